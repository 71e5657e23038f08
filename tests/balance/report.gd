extends SceneTree
## Prints the results of the balance runs. A stuck run or a logged error fails the report, but a
## missed balance target does not.

const Sweep = preload("sweep.gd")


func _initialize():
	var sweep = Sweep.new()
	var results = {}
	for player in sweep.players():
		results[player] = sweep.seeds().map(func(it): return _read(sweep.path_of(player, it)))
		_describe(player, results[player])
		for at in results[player].size():
			var run = results[player][at]
			if run.outcome not in ["victory", "death"]:
				push_error(
					"%s, seed %d: %s in %s" % [player, sweep.seeds()[at], run.outcome, run.end]
				)
	print("")
	_judge(results)
	quit()


func _read(path):
	return JSON.parse_string(FileAccess.get_file_as_string(path))


func _wins(runs):
	return runs.filter(func(run): return run.outcome == "victory")


func _mean(values):
	return values.reduce(func(sum, value): return sum + value, 0.0) / maxi(values.size(), 1)


func _tally(values):
	var counts = {}
	for value in values:
		counts[value] = counts.get(value, 0) + 1
	counts.sort()
	return ", ".join(counts.keys().map(func(key): return "%s: %d" % [key, counts[key]]))


func _describe(player, runs):
	var wins = _wins(runs)
	print("\n%s: %d wins in %d runs" % [player, wins.size(), runs.size()])
	print("  runs by seals broken  ", _tally(runs.map(func(run): return int(run.seals))))
	print("  fragments a run       %.0f" % _mean(runs.map(func(run): return run.fragments)))
	if wins:
		var minutes = wins.map(func(run): return run.ticks / 3600.0)
		print(
			(
				"  minutes to win        %.1f (%.1f to %.1f)"
				% [_mean(minutes), minutes.min(), minutes.max()]
			)
		)
		print("  wins by brother       ", _tally(wins.map(func(run): return run.brother)))
		print("  wins by branch        ", _tally(wins.map(func(run): return run.branch)))
	print("  area               reached  died  level  seconds  damage %  falls")
	for at in runs.map(func(run): return run.areas.size()).max():
		_describe_area(runs.filter(func(run): return run.areas.size() > at), at)


func _describe_area(runs, at):
	var areas = runs.map(func(run): return run.areas[at])
	var deaths = runs.filter(
		func(run): return run.areas.size() == at + 1 and run.outcome == "death"
	)
	var ends = runs.map(func(run): return (run.areas + [run])[at + 1].ticks)
	var row = [
		areas[0].name,
		runs.size(),
		deaths.size(),
		_mean(areas.map(func(area): return area.level)),
		(_mean(ends) - _mean(areas.map(func(area): return area.ticks))) / 60.0,
		_mean(areas.map(func(area): return 100.0 * area.damage / area.health)),
		_mean(areas.map(func(area): return area.falls)),
	]
	print("  %-18s %7d %5d %6.1f %8.0f %9.0f %6.1f" % row)


func _share(runs, is_counted):
	return runs.filter(is_counted).size() / float(runs.size())


func _verdict(is_met, target):
	print("%-7s%s" % ["met" if is_met else "MISSED", target])


func _judge(results):
	var rates = {}
	for player in results:
		rates[player] = _wins(results[player]).size() / float(results[player].size())
	if "expert" in results:
		var wins = _wins(results.expert)
		_verdict(rates.expert >= 0.5 and rates.expert <= 0.9, "the expert wins 50 to 90% of runs")
		for key in ["brother", "branch"]:
			var has_won = func(run): return wins.any(func(win): return win[key] == run[key])
			_verdict(results.expert.all(has_won), "the expert wins with each " + key)
	if "average" in results:
		_verdict(rates.average < 0.3, "the average bot wins under 30%")
	if "average" in results and "upgraded" in results:
		_verdict(
			rates.upgraded >= rates.average + 0.25, "all upgrades add 25 points or more to that"
		)
	if "novice" in results:
		var one = _share(results.novice, func(run): return run.seals >= 1)
		var three = _share(results.novice, func(run): return run.seals >= 3)
		_verdict(one > 0.5, "the novice breaks a seal in most runs")
		_verdict(three <= 0.1, "the novice breaks three in 10% of runs or fewer")
