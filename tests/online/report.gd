extends SceneTree
## The script behind `cargo xtask online`. It plays three tournaments at once among separate
## processes, and prints their traffic.

const ProcessTournament = preload("process_tournament.gd")
const LONGEST_MSEC = 1_500_000


func _initialize():
	var tournament_runs = {
		"A host and three guests": ProcessTournament.new(),
		"The same with 150 ms of delay and 5% loss each way, and a guest killed":
		ProcessTournament.new(),
		"A server and four guests, with 50 to 80 ms of delay and 1% loss each way":
		ProcessTournament.new(),
	}
	var all = tournament_runs.values()
	_set_all(all[1], {delay_msec = 150.0, loss = 0.05, has_victim = true})
	_set_all(all[2], {delay_msec = 50.0, jitter_msec = 30.0, loss = 0.01, is_dedicated = true})
	for tournament_run in all:
		tournament_run.session_seed = _option("seed", 1)
		tournament_run.conditions = {pace = _option("pace", 1), games = _option("games", 0)}
	_play(all)
	var is_sound = true
	for title in tournament_runs:
		print("\n## %s\n" % title)
		is_sound = _describe(tournament_runs[title]) and is_sound
	quit(0 if is_sound else 1)


func _option(key, default):
	for argument in OS.get_cmdline_user_args():
		if argument.begins_with("--%s=" % key):
			return argument.get_slice("=", 1).to_int()
	return default


func _set_all(tournament_run, values):
	for key in values:
		tournament_run.set(key, values[key])


func _play(tournament_runs):
	var rounds = 0
	while (
		Time.get_ticks_msec() < LONGEST_MSEC
		and not tournament_runs.all(func(it): return it.is_over())
	):
		for tournament_run in tournament_runs:
			tournament_run.pump()
		var begun = tournament_runs[0].host.events_of("play")
		if begun.size() > rounds:
			rounds = begun.size()
			print("Round %d: %s" % [rounds, begun[-1].game])
		OS.delay_usec(1000)


func _describe(tournament_run):
	var problems = tournament_run.problems()
	for process in tournament_run.players():
		print("    %s" % (process.lines[-1] if process.lines else "nothing"))
	var verdicts = {CONFIRMED = 0}
	for hit in tournament_run.host.events_of("hit"):
		verdicts[hit.verdict] = verdicts.get(hit.verdict, 0) + 1
	var confirmed = verdicts.CONFIRMED
	verdicts.erase("CONFIRMED")
	var refused = tournament_run.host.events_of("hit").size() - confirmed
	print("\nHits: %d confirmed, %d refused %s" % [confirmed, refused, verdicts if refused else ""])
	for moved in tournament_run.host.events_of("bot_moved"):
		var facts = [
			tournament_run.fatal_round + 1, moved.seat + 1, moved.tick / 60.0, moved.round + 1
		]
		print("Killed 2 s into round %d; a bot moved seat %d at %.1f s of round %d" % facts)
	_describe_clocks(tournament_run)
	_describe_traffic(tournament_run.traffic)
	tournament_run.stop()
	for problem in problems:
		print("FAILED: %s" % problem)
	return problems.is_empty()


func _describe_clocks(tournament_run):
	var host_times = {}
	for mark in tournament_run.host.events_of("mark"):
		host_times[mark.round] = mark.time
	var gaps = []
	var frames = Vector2.ZERO
	for guest in tournament_run.guests:
		for mark in guest.events_of("mark").filter(func(it): return it.round in host_times):
			gaps.append(
				absf(mark.time - host_times[mark.round]) * 1000.0 * tournament_run.conditions.pace
			)
		for rest in guest.events_of("rest"):
			frames += Vector2(rest.uneven, rest.frames)
	gaps.sort()
	if gaps:
		var facts = [gaps[gaps.size() / 2], gaps[-1], frames.x, frames.y]
		print(
			"Guests' clocks: %d ms from the host's (median), %d at most; " % facts.slice(0, 2),
			"%d of %d frames of play took more or fewer steps than one" % facts.slice(2)
		)


func _describe_traffic(traffic):
	print(
		"\n| A guest, in play | Up, B/s | Packets/s | Down, B/s | Packets/s |\n|---|--:|--:|--:|--:|"
	)
	var all = {seconds = 0.0, up = Vector2i(), down = Vector2i()}
	for game in traffic:
		_print_row(game, traffic[game])
		for key in all:
			all[key] += traffic[game][key]
	if traffic:
		_print_row("All", all)


func _print_row(title, sum):
	var up = sum.up / sum.seconds
	var down = sum.down / sum.seconds
	print("| %s | %.0f | %.1f | %.0f | %.1f |" % [title, up.x, up.y, down.x, down.y])
