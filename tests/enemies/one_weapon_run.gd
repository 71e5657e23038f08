extends RefCounted
## The average bot plays the real game's first dungeon, crypt and boss with one weapon.

## Death would cap the damage at the hero's health, with learning or without, so it has plenty.
const SPARE_HEALTH = 20_000


## The `damage` that enemies deal by area, and the `outcome`: "seal" if the bot got that far.
static func play(parent, weapon, run_seed, is_learning):
	var skill = load("res://datos/bots/average.tres").duplicate()
	skill.only_weapon = weapon
	var autoplay = Autoplay.new(skill, run_seed, ErrorCounter.new())
	var tally = {damage = [0, 0, 0]}
	autoplay.game.screen_shown.connect(_watch.bind(autoplay, tally, is_learning))
	parent.add_child(autoplay)
	tally.merge(await autoplay.finished)
	autoplay.queue_free()
	await autoplay.tree_exited
	return tally


static func _watch(area, autoplay, tally, is_learning):
	if area is not Area:
		return
	var run = area.run
	if run.seals > 0:
		autoplay.finished.emit({outcome = "seal"})
		return
	run.memory.is_learning = is_learning
	run.stats.aplicar_efectos("trial", [{stat = "vida_bonus", valor = SPARE_HEALTH}])
	area.heroes[0].wounded.connect(func(damage): tally.damage[run.place.stage] += damage)
