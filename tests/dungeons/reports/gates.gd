extends SceneTree
## `cargo xtask dungeons gates`: a search with a real body and random inputs tries every lock and
## gate of 42 dungeons, without its item and with it. The argument is the first seed.

const SampleSettings = preload("../sample_settings.gd")
const Trials = preload("../trials.gd")
const ROOMS = 16
const TICKS = 15_000


func _initialize():
	await process_frame
	var dungeon_seed = int(OS.get_cmdline_user_args()[0])
	var results = []
	for character in SampleSettings.NAMES:
		for _set in SampleSettings.UPGRADE_SETS:
			for it in await Trials.attack(root, character, dungeon_seed, ROOMS, TICKS):
				results.append(it)
				if it.is_passed_early:
					push_error("%s, seed %d: got past %s" % [character, dungeon_seed, it.id])
			dungeon_seed += 1
	print("%-12s %8s %14s %11s" % ["Item", "Tried", "Passed without", "Passed with"])
	var ids = {}
	results.map(func(it): ids[it.id] = true)
	for id in ids:
		var own = results.filter(func(it): return it.id == id)
		var early = own.filter(func(it): return it.is_passed_early).size()
		var later = own.filter(func(it): return it.is_passed_later).size()
		print("%-12s %8d %14d %11d" % [id, own.size(), early, later])
	quit()
