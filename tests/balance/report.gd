extends SceneTree
## Prints the results of the balance runs. A stuck run or a logged error fails the report, but a
## missed balance target does not.

const Sweep = preload("sweep.gd")
const CRYPTS = 5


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
		print("  empty time in a win   %.0f%%" % (100.0 * _empty_share(wins)))
		print(
			"  artefacts in a win    %.1f" % _mean(wins.map(func(run): return run.artefacts.size()))
		)
		print("  shared by two wins    %.0f%%" % (100.0 * _overlap(wins)))
	for key in ["brother", "build"]:
		var records = _records(runs, key)
		var parts = records.keys().map(func(it): return "%s: %d of %d" % ([it] + records[it]))
		print("  wins by %-13s " % key, ", ".join(parts))
	print("  orders in the first 20 runs  %d" % _orders(runs))
	for key in ["depth", "name"]:
		_describe_areas(runs, key)


## Groups the areas by `key`: by their depth, or by their own name.
func _describe_areas(runs, key):
	var groups = {}
	for run in runs:
		for at in run.areas.size():
			var area = run.areas[at]
			area.length = (run.areas + [run])[at + 1].ticks - area.ticks
			area.is_last = at == run.areas.size() - 1 and run.outcome == "death"
			groups.get_or_add(area[key], []).append(area)
	print("  area                 reached  died  level  seconds  empty %  damage %  falls")
	for title in groups:
		var areas = groups[title]
		var mean = func(field): return _mean(areas.map(func(area): return area[field]))
		var row = [
			title,
			areas.size(),
			areas.filter(func(area): return area.is_last).size(),
			mean.call("level"),
			mean.call("length") / 60.0,
			100.0 * mean.call("empty") / mean.call("length"),
			_mean(areas.map(func(area): return 100.0 * area.damage / area.health)),
			mean.call("falls"),
		]
		print("  %-20s %7d %5d %6.1f %8.0f %8.0f %9.0f %6.1f" % row)


## For each value of `key`: its wins and its runs.
func _records(runs, key):
	var records = {}
	for run in runs:
		var record = records.get_or_add(run[key], [0, 0])
		record[0] += int(run.outcome == "victory")
		record[1] += 1
	return records


func _empty_share(runs):
	var empty_of = func(run): return run.areas.reduce(func(sum, area): return sum + area.empty, 0)
	return _mean(runs.map(empty_of)) / _mean(runs.map(func(run): return run.ticks))


## The share of one run's artefacts that another run has too, on average over every pair.
func _overlap(runs):
	var shares = []
	for one in runs:
		for other in runs.filter(func(run): return not is_same(run, one)):
			shares.append(_share(one.artefacts, other.artefacts.has))
	return _mean(shares)


## Only a run that has entered every crypt has an order.
func _orders(runs):
	var orders = {}
	for run in runs.slice(0, 20).filter(func(run): return run.route.size() >= CRYPTS):
		orders[run.route.slice(0, CRYPTS)] = true
	return orders.size()


func _share(runs, is_counted):
	return runs.filter(is_counted).size() / float(runs.size())


func _verdict(is_met, target):
	print("%-7s%s" % ["met" if is_met else "MISSED", target])


func _judge(results):
	var rates = {}
	for player in results:
		rates[player] = _wins(results[player]).size() / float(results[player].size())
	if "expert" in results:
		_verdict(rates.expert >= 0.5 and rates.expert <= 0.9, "the expert wins 50 to 90% of runs")
		_judge_variety(results.expert)
	if "pair" in results:
		_verdict(rates.pair >= 0.5 and rates.pair <= 0.9, "two experts win 50 to 90%")
	if "top" in results:
		_verdict(
			rates.top > 0.0 and rates.top <= 0.25, "on the top rung it wins, but in 25% or fewer"
		)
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


func _judge_variety(runs):
	var wins = _wins(runs)
	var minutes = _mean(wins.map(func(run): return run.ticks / 3600.0))
	_verdict(minutes >= 20.0 and minutes <= 30.0, "its wins take 20 to 30 minutes")
	_verdict(_empty_share(wins) < 0.25, "under a quarter of that time is empty")
	_verdict(
		wins.size() > 1 and _overlap(wins) < 1.0 / 3.0,
		"two wins share under a third of their artefacts"
	)
	_verdict(_orders(runs) >= 8, "20 runs take at least eight orders of crypts")
	for key in ["brother", "build"]:
		var rates = _records(runs, key).values().map(func(it): return it[0] / float(it[1]))
		_verdict(
			rates.min() > 0.0 and rates.max() <= 2.0 * rates.min(),
			"every %s wins, and none over twice as often as another" % key
		)
