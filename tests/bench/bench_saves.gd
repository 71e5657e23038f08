extends "benchmark.gd"

const Memory := preload("../save/memory.gd")
const PATH := "user://bench.save"
const MEGABYTE := 1_000_000.0


func bench_memory() -> void:
	var cost: Dictionary = Memory.of_a_save(PATH, "records", 440_000)
	report("the file", cost.file / MEGABYTE, "MB")
	report("the data in the engine", cost.data / MEGABYTE, "MB")
	for step: String in ["saving", "loading"]:
		report("%s, beyond the data" % step, float(cost[step]) / cost.file, "times the file", 10)
	cost = Memory.of_a_save(PATH, "shared text", 100_000)
	report("refusing 100 GB of text", cost.saving / MEGABYTE, "MB")
