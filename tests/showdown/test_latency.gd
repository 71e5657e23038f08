extends "floor_case.gd"
## Tests a round with a guest that is 150 ms away from the host.

const DELAY = 9

var guest:
	get:
		return machines[1].screen


func before_each():
	var rules = floor_rules()
	rules.minigames[0].must_run = false
	await play_online(rules, DELAY)
	await ticks(30)


func test_his_clock_keeps_the_hosts_time():
	check_near(guest.clock.tick, stage.clock.tick, 3)


func test_a_hit_on_his_screen_costs_health_once_the_host_agrees():
	add_hazard(1, guest.runners[0].position)
	await ticks(2)
	check_eq([guest.runners[0].pose, guest.runners[0].health], [RunnerFigure.Pose.HURT, 100])
	await ticks(2 * DELAY + 3)
	check_eq([guest.runners[0].health, stage.runners[0].health], [75, 75])


func test_what_he_dodged_on_his_screen_does_not_hurt_him():
	var left_behind = guest.runners[0].position
	players[0].move = 1.0
	await ticks(DELAY)
	add_hazard(1, left_behind)
	check(stage.hazards.all[0].touches(stage.runners[0]), "the host sees him in it")
	await ticks(50)
	check_eq(stage.runners[0].health, 100)


func test_a_hit_by_something_that_the_host_did_not_see_there_is_refused():
	var refusals = record(stage.hit_manager.referee.hit_refused)
	add_hazard(1, guest.runners[0].position, [machines[1]])
	add_hazard(1, guest.runners[0].position - Vector2(0, 100), [machines[0]])
	await ticks(30)
	check_eq(refusals, [[0, 1, ShowdownReferee.Verdict.TOO_FAR]])
	check_eq(stage.runners[0].health, 100)


func test_he_cannot_speak_for_another_seat():
	var about = {round = guest.manager.round_id, seat = 1, tick = guest.clock.tick}
	guest.session.link.send_to_host(
		about.merged({kind = Message.Kind.EXIT, exit = Runner.Exit.FUSE})
	)
	guest.session.link.send_to_host(about.merged({kind = Message.Kind.PENALTY}))
	await ticks(30)
	check_eq([stage.runners[1].exit, stage.runners[1].health], [Runner.Exit.NONE, 100])


func test_eliminations_are_ranked_by_when_they_happened_and_not_when_they_were_heard():
	guest.report_exit(guest.runners[0], Runner.Exit.FUSE)
	await ticks(5)
	for seat in [1, 2, 3]:
		stage.report_exit(stage.runners[seat], Runner.Exit.FUSE)
	check_eq((await finish_of_round())[3], 0)


func test_falling_silent_does_not_win_a_round():
	machines[1].process_mode = Node.PROCESS_MODE_DISABLED
	await ticks(60)
	for seat in [1, 2, 3]:
		stage.report_exit(stage.runners[seat], Runner.Exit.FUSE)
	check_eq((await finish_of_round())[3], 0)


func test_a_guest_is_told_while_his_round_waits_for_the_host():
	var notice = guest.get_node("Hud/%Stall")
	await ticks(60)
	check(not notice.visible)
	machines[0].process_mode = Node.PROCESS_MODE_DISABLED
	await ticks(80)
	check(notice.visible)
	machines[0].process_mode = Node.PROCESS_MODE_INHERIT
	await ticks(90)
	check(not notice.visible)


func test_a_bot_goes_on_from_where_he_was():
	var seat = stage.runners[0].seat
	var at = guest.runners[0].position
	stage.session.link.drop(guest.session.link)
	check(seat.is_bot and stage.runners[0].input is RunnerBot)
	check_near(stage.runners[0].position, at, 0.5)
	check_eq(stage.get_node("Hud/%NewsText").text, "Guest has left, and a bot plays on")
	await ticks(30)
	check(stage.runners[0].position.distance_to(at) > 30.0)


func test_both_machines_reach_the_same_podium():
	await until(func(): return machines.all(func(it): return it.screen is Podium))
	check_eq([guest.points, guest.standings], [stage.points, stage.standings])
	check_eq([guest.can_choose, stage.can_choose], [false, true])
	check_eq(guest.seats.map(_apply_costume), stage.seats.map(_apply_costume))


func _apply_costume(seat):
	return [seat.display_name(), seat.costume.color, seat.costume.number, seat.costume.crest]
