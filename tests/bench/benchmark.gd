extends RefCounted
## The base of every `bench_*.gd` file.


## The shortest time of each job, in milliseconds. The jobs take turns, so that a busy spell of the
## machine falls on all of them.
func fastest(jobs: Array[Callable], rounds: int) -> Array[float]:
	var best: Array[float] = []
	best.resize(jobs.size())
	best.fill(INF)
	for _round: int in rounds:
		for index: int in jobs.size():
			var start := Time.get_ticks_usec()
			var result: Variant = jobs[index].call()
			best[index] = minf(best[index], (Time.get_ticks_usec() - start) / 1000.0)
			# What a job returns is freed here, outside its time.
			result = null
	return best


## Prints a figure, and whether it is within [param target]. A miss does not fail the run.
func report(label: String, value: float, unit: String, target: float = INF) -> void:
	var line := "  %-44s %10.2f %s" % [label, value, unit]
	if is_finite(target):
		line += "  (%s: at most %s)" % ["met" if value <= target else "MISSED", target]
	print(line)


func total(values: Array[float]) -> float:
	return values.reduce(func(sum: float, value: float) -> float: return sum + value)
