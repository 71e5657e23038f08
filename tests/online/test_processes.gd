extends TestCase
## Whole tournaments among separate processes, shortened and at four times the speed.
## `cargo xtask online` plays the same ones in full.

const ProcessTournament = preload("process_tournament.gd")
const TIMEOUT_SECONDS = 400
const PATIENCE_MSEC = 360_000
const REAL_TIME = true

var tournament_run = ProcessTournament.new()


func after_each():
	tournament_run.stop()


func test_four_processes_end_with_the_same_scores():
	_play(2)
	check_eq(tournament_run.problems(), [])
	check_eq(tournament_run.players().size(), 4)


func test_three_agree_despite_delay_and_loss_when_the_fourth_is_killed():
	tournament_run.delay_msec = 150.0
	tournament_run.loss = 0.05
	tournament_run.has_victim = true
	_play(7)
	check_eq(tournament_run.problems(), [])
	check_eq([tournament_run.players().size(), tournament_run.host.result.order.size()], [3, 7])
	check(tournament_run.relays.all(func(relay): return relay.lost > 0))
	check_contains(tournament_run.host.log_lines, '"Guest 3" left seat')


func test_a_server_holds_a_tournament_and_goes_back_to_its_lobby():
	tournament_run.is_dedicated = true
	_play(1)
	check_eq(tournament_run.problems(), [])
	check_eq([tournament_run.players().size(), tournament_run.host.code], [4, null])
	for line in ['"Guest 4" joined', "Final result: ", '"Guest 1" left', "Back in the lobby"]:
		check_contains(tournament_run.host.log_lines, line)


func _play(games):
	tournament_run.conditions = {pace = 4, games = games}
	var deadline = Time.get_ticks_msec() + PATIENCE_MSEC
	while not tournament_run.is_over() and Time.get_ticks_msec() < deadline:
		tournament_run.pump()
		OS.delay_usec(1000)
