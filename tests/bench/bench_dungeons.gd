extends "benchmark.gd"

const SampleSettings := preload("../dungeons/sample_settings.gd")


func bench_generation() -> void:
	for character: String in ["stock", "hero"]:
		for upgrades: Array in [[], ["air jump"], ["air jump", "dash", "wall jump"]]:
			var times := _times(_generator(character, upgrades, 20), 60)
			var title := "%s, 20 rooms, %d upgrades" % [character, upgrades.size()]
			report(title + ": median", times[30], "ms", 50)
			report(title + ": slowest", times[-1], "ms")


func bench_size() -> void:
	for upgrades: Array in [[], ["air jump"]]:
		var small := _times(_generator("stock", upgrades, 20), 40)
		var large := _times(_generator("stock", upgrades, 200), 10)
		var title := "ten times the rooms, %d upgrades" % upgrades.size()
		report(title, large[5] / small[20], "times the median", 15)


func bench_refusal() -> void:
	var generator := DungeonGenerator.new()
	generator.upgrades = {"feather": {"jump_speed": 410}}
	report("refusing an upgrade that is too weak", _times(generator, 10)[5], "ms")


## With upgrades, it also has two keys.
func _generator(character: String, upgrades: Array, room_count: int) -> DungeonGenerator:
	var generator := DungeonGenerator.new()
	generator.movement = SampleSettings.profile_of(character)
	generator.room_count = room_count
	generator.keys = ["red", "blue"] if upgrades else []
	for id: String in upgrades:
		generator.upgrades[id] = SampleSettings.changes(id, generator.movement)
	return generator


## One for each seed, from the shortest to the longest.
func _times(generator: DungeonGenerator, count: int) -> Array[float]:
	var jobs: Array[Callable] = []
	for dungeon_seed: int in count:
		jobs.append(func() -> DungeonLayout: return generator.generate(dungeon_seed))
	var times := fastest(jobs, 2)
	times.sort()
	return times
