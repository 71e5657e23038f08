extends RefCounted
## The average bot plays the real game with one weapon.

## Death would cap the damage at the hero's health, with learning or without, so it has plenty.
const SPARE_HEALTH = 20_000


## The damage that enemies deal in a run, and its `outcome`.
static func play(parent, weapon, run_seed, is_learning):
	var skill = load("res://datos/bots/average.tres").duplicate()
	skill.only_weapon = weapon
	var autoplay = Autoplay.new(skill, run_seed, ErrorCounter.new())
	parent.add_child(autoplay)
	var crypt = await autoplay.game.screen_shown
	crypt.run.memory.is_learning = is_learning
	crypt.run.stats.aplicar_efectos("trial", [{stat = "vida_bonus", valor = SPARE_HEALTH}])
	var tally = {damage = 0}
	crypt.field.hero.wounded.connect(func(damage): tally.damage += damage)
	tally.merge(await autoplay.finished)
	autoplay.queue_free()
	await autoplay.tree_exited
	return tally
