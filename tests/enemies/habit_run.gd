extends RefCounted
## A bot with one fixed habit, or with none, plays the first chapters of the real game.

## Death would cap the damage at the hero's health, with learning or without, so it has plenty.
const SPARE_HEALTH = 20_000
## What each kind of bot changes in its skill.
const HABITS = {
	sword = {only_weapon = 0},
	bow = {only_weapon = 1},
	magic = {only_weapon = 2},
	toward = {only_dodge = "toward"},
	away = {only_dodge = "away"},
	varied = {},
}


## Returns the `damage` that enemies dealt, the `seconds` in which one was awake, the `reads` and
## how many were `broken` and `kept`. The `outcome` is "seal" if the bot got that far.
static func play(parent, skill_name, habit, run_seed, is_learning, chapters):
	var skill = load("res://datos/bots/%s.tres" % skill_name).duplicate()
	for property in HABITS[habit]:
		skill.set(property, HABITS[habit][property])
	var autoplay = Autoplay.new(skill, run_seed, ErrorCounter.new())
	autoplay.is_learning = is_learning
	var tally = {damage = 0, seconds = 0.0, reads = 0, broken = 0, kept = 0}
	autoplay.game.screen_shown.connect(_watch.bind(autoplay, tally, chapters))
	parent.add_child(autoplay)
	tally.outcome = (await autoplay.finished).outcome
	if tally.outcome == "stuck":
		var area = autoplay.game.screen
		tally.outcome += " in %s at %s" % [autoplay.run.area_id(), area.heroes[0].position]
	tally.reads = autoplay.run.reads
	tally.broken = autoplay.run.reads_broken()
	autoplay.queue_free()
	await autoplay.tree_exited
	return tally


static func _watch(area, autoplay, tally, chapters):
	if area is not Area:
		return
	if area.run.seals == chapters and chapters < area.run.rules.chapters.size():
		autoplay.finished.emit({outcome = "seal"})
		return
	for sheet in area.run.brothers.sheets:
		sheet.set_bonus("trial", [{stat = "vida_bonus", value = SPARE_HEALTH}])
	area.heroes[0].wounded.connect(func(damage): tally.damage += damage)
	area.get_node("Reads").kept.connect(func(): tally.kept += 1)
	var clock = Timer.new()
	clock.process_callback = Timer.TIMER_PROCESS_PHYSICS
	clock.timeout.connect(_count_combat.bind(area, clock, tally))
	area.add_child(clock)
	clock.start(0.25)


static func _count_combat(area, clock, tally):
	if area.field.foes.any(func(foe): return foe is Enemy and foe.is_awake):
		tally.seconds += clock.wait_time
