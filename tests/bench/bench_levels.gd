extends "benchmark.gd"

const OutsideLevels := preload("../levels/outside_levels.gd")
const SEEDS := 1000


func bench_generation() -> void:
	var generator := LevelGenerator.new()
	generator.length = 300
	for title: String in ["stock", "hero"]:
		if title == "hero":
			generator.movement = load("res://datos/hero_movement.tres")
		var times := fastest(_jobs(generator, SEEDS), 3)
		times.sort()
		report("%s, 300 columns: median" % title, times[SEEDS / 2], "ms", 2)
		report("%s, 300 columns: 99th percentile" % title, times[SEEDS * 99 / 100], "ms", 16)


func bench_length() -> void:
	var short := LevelGenerator.new()
	var long := LevelGenerator.new()
	short.length = 300
	long.length = 3000
	var times := fastest(_jobs(short, 40) + _jobs(long, 40), 5)
	report(
		"ten times the length",
		total(times.slice(40)) / total(times.slice(0, 40)),
		"times the time",
		12
	)
	report(
		"ten times the length",
		_engine_bytes(long) / _engine_bytes(short),
		"times the engine's memory",
		12
	)


func bench_check() -> void:
	var folder := OS.get_environment("CRIPTA_OUTSIDE_DATA")
	if folder.is_empty():
		print("  skipped: CRIPTA_OUTSIDE_DATA is not set")
		return
	var generator: LevelGenerator = OutsideLevels.generator()
	var jobs: Array[Callable] = []
	for text: String in OutsideLevels.texts(folder.path_join("levels")).values():
		jobs.append(func() -> Dictionary: return generator.check(text))
	report(
		"check(), mean of %d levels" % jobs.size(), total(fastest(jobs, 20)) / jobs.size(), "ms", 3
	)


func bench_paint() -> void:
	var generator: LevelGenerator = load("res://datos/crypts/ossuary.tres").duplicate()
	generator.length = 330
	var layout := generator.generate(1)
	var layer := TileMapLayer.new()
	layer.tile_set = load("res://game/assets/tiles/dungeon.tres")
	var times := fastest([func() -> bool: return layout.paint(layer, Scenery.TILES)], 10)
	report("paint(), a crypt of %d columns" % layout.width, times[0], "ms")
	layer.free()


func _jobs(generator: LevelGenerator, count: int) -> Array[Callable]:
	var jobs: Array[Callable] = []
	for level_seed: int in count:
		jobs.append(func() -> LevelLayout: return generator.generate(level_seed))
	return jobs


func _engine_bytes(generator: LevelGenerator) -> float:
	var before := OS.get_static_memory_usage()
	var layouts := range(40).map(generator.generate)
	return float(OS.get_static_memory_usage() - before) / layouts.size()
