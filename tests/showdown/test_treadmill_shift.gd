extends "stage_case.gd"
## Tests the minigame Treadmill Shift and its bot.

const DELAY = 9


func _hold(player, arrow):
	player.move = int(arrow == ShowdownShifts.Arrow.RIGHT) - int(arrow == ShowdownShifts.Arrow.LEFT)
	player.jump = arrow == ShowdownShifts.Arrow.UP
	player.down = arrow == ShowdownShifts.Arrow.DOWN


func _shift_state(seat = 0, game = stage):
	return game.state_of(game.runners[seat])


## Presses a seat's next arrow, or another one, `count` times.
func _press(seat, count, is_right = true, game = stage):
	for _index in count:
		var shift_state = _shift_state(seat, game)
		_hold(players[seat], (shift_state.arrows()[shift_state.progress] + int(not is_right)) % 4)
		await ticks(2)
		_hold(players[seat], -1)
		await ticks(2)


func _shift_begins(index, game = stage):
	await until(func(): return game.shift.get("index") == index)


func test_the_right_arrows_change_gear_and_tilt_the_belt():
	await play(rules_for("treadmill_shift"), 1, 1)
	await _shift_begins(0)
	var shift = stage.shift
	check_eq(shift["arrows"].size(), 4 if absi(shift["to"] - 3) == 1 else 6)
	await _press(0, shift["arrows"].size() - 1)
	check_eq(_shift_state().gear(), 3)
	await _press(0, 1)
	check_eq(_shift_state().gear(), shift["to"])
	await _shift_begins(1)
	var from_hinge = stage.runners[0].position - Treadmill.HINGE
	var slope = Vector2(Treadmill.PLACES[0], -Treadmill.TREAD).angle() - from_hinge.angle()
	check_near(rad_to_deg(slope), ShowdownShifts.incline(shift["to"]), 0.01)
	check_eq([_shift_state().place, stage.runners[0].health], [0, 100])


func test_a_wrong_arrow_keeps_the_combo_and_costs_three_tenths_of_what_is_left():
	await play(rules_for("treadmill_shift"), 1, 1)
	await _shift_begins(0)
	await _press(0, 2)
	_hold(players[0], (_shift_state().arrows()[2] + 1) % 4)
	var left = _shift_state().share_left(stage.time + RoundClock.TICK)
	stage.manager.step()
	check_near(_shift_state().share_left(stage.time), left * 0.7, 1e-6)
	await ticks(10)
	check_eq([_shift_state().progress, _shift_state().mistakes], [2, 1], "holding is one press")


func test_interact_is_up_and_a_slight_tilt_is_nothing():
	var controls = Controls.new()
	controls.move = 0.4
	controls.interact = true
	check_eq(ShiftController.arrows_in(controls), [ShowdownShifts.Arrow.UP])


func test_running_out_drops_a_place_and_failing_at_the_bottom_explodes():
	await play(rules_for("treadmill_shift"), 1, 1, 2)
	var runner = stage.runners[0]
	for place in [1, 2]:
		await _shift_begins(place)
		check_eq([_shift_state().place, runner.health], [place, 100 - 33 * place])
	await _shift_begins(3)
	check_eq(runner.exit, Runner.Exit.FAILURE)


func test_those_who_explode_in_one_shift_go_by_arrows_and_then_mistakes():
	await play(rules_for("treadmill_shift"), 1, 4)
	await _shift_begins(0)
	await _press(0, 1, false)
	await _shift_begins(2)
	for seat in 4:
		await _press(seat, [2, 0, 3, 2][seat])
	# He explodes first of all, and still has the most arrows.
	await _press(2, 2, false)
	check_eq(Array(await finish_of_round()), [2, 3, 0, 1])
	check(stage.remaining_runners().is_empty())


func test_the_last_at_the_bottom_must_make_the_shift():
	await play(rules_for("treadmill_shift"), 1, 4)
	await _shift_begins(2)
	for seat in 3:
		await _press(seat, 3, false)
	await until(func(): return stage.remaining_runners().size() == 1)
	await ticks(2)
	check_eq(stage.manager.phase, RoundManager.Phase.PLAY)
	await _press(3, _shift_state(3).arrows().size())
	check_eq(stage.manager.phase, RoundManager.Phase.SETTLING)
	check_eq((await finish_of_round())[0], 3)


func test_the_knob_goes_along_the_gate_through_neutral():
	for from in range(1, 6):
		for to in range(1, 6):
			var at = GearStick.slot_of(from)
			var route = GearStick.route(at, to)
			for corner in route:
				check(corner.x == at.x or corner.y == 0.0 and at.y == 0.0)
				at = corner
			check_eq([route[0].y, at], [0.0, GearStick.slot_of(to)])


func test_any_detail_is_safe_and_a_true_one_is_kept():
	var shift = ShowdownShifts.new().shift(1, 0)
	for extra_bits in range(0, 1 << 16, 37):
		var shift_state = ShiftState.unpack(extra_bits, shift)
		check(shift_state.place < Treadmill.PLACES.size())
		check(shift_state.progress <= shift["arrows"].size())
		if extra_bits >> 2 & 7 <= 4:
			check_eq(shift_state.pack(), extra_bits)


func test_the_host_shows_a_delayed_guest_whose_last_moment_counts():
	await play_online(rules_for("treadmill_shift"), DELAY)
	var guest = machines[1].screen
	await _shift_begins(0, guest)
	check_eq(guest.shift, stage.tuning.shifts.shift(stage.round_seed, 0))
	await _press(0, 1, false, guest)
	await _press(0, guest.shift["arrows"].size() - 1, true, guest)
	await ticks(30)
	var shown = stage.treadmills[0].shift_state
	check_eq([shown.progress, shown.mistakes], [_shift_state(0, guest).progress, 1])
	check_near(shown.lost, _shift_state(0, guest).lost, 0.02)
	await until(func(): return _shift_state(0, guest).share_left(guest.time + 0.05) == 0.0)
	await _press(0, 1, true, guest)
	await ticks(40)
	shown = stage.treadmills[0].shift_state
	check_eq([shown.gear(), shown.place, stage.runners[0].health], [guest.shift["to"], 0, 100])


func test_the_host_knows_how_far_an_exploded_guest_got():
	await play_online(rules_for("treadmill_shift"), DELAY)
	var guest = machines[1].screen
	await _shift_begins(2, guest)
	await _press(0, 2, true, guest)
	await until(func(): return _shift_state(0, guest).share_left(guest.time + 0.05) == 0.0)
	await _press(0, 1, true, guest)
	await until(func(): return not stage.runners[0].is_in_round())
	check_eq(stage.score(stage.runners[0]).slice(0, 4), [2, 0, 3, 0])
	check_eq([stage.runners[0].exit, stage.runners[0].health], [Runner.Exit.FAILURE, 34])


func test_a_bot_takes_over_in_the_middle_of_a_combo():
	await play_online(rules_for("treadmill_shift"), DELAY)
	var guest = machines[1].screen
	await _shift_begins(1, guest)
	await _press(0, 2, true, guest)
	await ticks(DELAY + 4)
	machines[0].director.session.link.drop(machines[1].director.session.link)
	await until(func(): return stage.runners[0].is_local())
	check_eq(
		[_shift_state().place, _shift_state().progress, _shift_state().is_shifting()], [1, 2, true]
	)
	await until(func(): return not _shift_state().is_shifting())
	check_eq([_shift_state().place, _shift_state().has_failed], [1, false])


func test_shifts_that_passed_in_silence_are_forgiven():
	var shifts = ShowdownShifts.new()
	var now = shifts.shift(1, 3)
	var driver = ShiftController.new(0.3)
	driver.resume(ShiftState.unpack(2, shifts.shift(1, 1)), now, now["start"] + 0.1)
	driver.step(now, now["start"] + now["seconds"] + 0.1, Controls.new(), Controls.new())
	check_eq([driver.shift_state.place, driver.shift_state.gear()], [2, now["to"]])


func test_bots_end_it_the_same_way_from_a_seed_and_experts_last_longer():
	await check_bots_by_seed_and_skill("treadmill_shift")
