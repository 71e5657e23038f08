extends RefCounted
## Opens the real game's areas for the measurements of how enemies hunt.

## A hero who is measured must not die.
const SPARE_HEALTH = 100_000


static func new_run(run_seed, chapter = 0):
	var run = Run.new(MetaProgresion.new(), run_seed)
	run.place.chapter = chapter
	for sheet in run.brothers.sheets:
		sheet.set_bonus("trial", [{stat = "vida_bonus", value = SPARE_HEALTH}])
	return run


## Returns the first seed of a run whose dungeon in `chapter` makes `suits` true.
static func find_seed(chapter, suits):
	for run_seed in 200:
		if suits.call(DungeonPicker.pick(new_run(run_seed, chapter))):
			return run_seed
	push_error("No dungeon of chapter %d suits the test." % chapter)
	return 0


## `properties` are set before the area enters the tree.
static func open(parent, run, stage, input, properties = {}):
	run.place.stage = stage
	var area = Campaign.AREAS[stage].instantiate()
	area.run = run
	area.input_sources.assign([input])
	for key in properties:
		area.set(key, properties[key])
	parent.add_child(area)
	return area


static func close(area):
	area.queue_free()
	await area.tree_exited
