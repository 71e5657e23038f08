extends TestCase
## Whole tournaments among separate processes, shortened and at four times the speed.
## `cargo xtask online` plays the same ones in full.

const Trial = preload("trial.gd")
const TIMEOUT_SECONDS = 400
const PATIENCE_MSEC = 360_000

var trial = Trial.new()


func after_each():
	trial.stop()


func test_four_processes_end_with_the_same_scores():
	_play(2)
	check_eq(trial.problems(), [])
	check_eq(trial.players().size(), 4)


func test_three_agree_despite_delay_and_loss_when_the_fourth_is_killed():
	trial.delay_msec = 150.0
	trial.loss = 0.05
	trial.has_victim = true
	_play(7)
	check_eq(trial.problems(), [])
	check_eq([trial.players().size(), trial.host.result.order.size()], [3, 7])
	check(trial.relays.all(func(relay): return relay.lost > 0))
	check_contains(trial.host.log_lines, '"Guest 3" left seat')


func test_a_server_holds_a_tournament_and_goes_back_to_its_lobby():
	trial.is_dedicated = true
	_play(1)
	check_eq(trial.problems(), [])
	check_eq([trial.players().size(), trial.host.code], [4, null])
	for line in ['"Guest 4" joined', "Final result: ", '"Guest 1" left', "Back in the lobby"]:
		check_contains(trial.host.log_lines, line)


func _play(games):
	trial.conditions = {pace = 4, games = games}
	var deadline = Time.get_ticks_msec() + PATIENCE_MSEC
	while not trial.is_over() and Time.get_ticks_msec() < deadline:
		trial.pump()
		OS.delay_usec(1000)
