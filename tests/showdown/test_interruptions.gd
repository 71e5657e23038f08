extends "floor_case.gd"
## Tests messages that cross each other, and guests that leave at a bad time.

const DELAY = 9

var guest:
	get:
		return machines[1].screen


func test_a_server_plays_no_tournament_for_a_leader_who_starts_it_and_goes():
	var link = DelayedLink.new()
	var server = open_machine(floor_rules(), link, 1, true).director
	link.peer_joined.emit(2)
	link.message_received.emit({kind = Message.Kind.TAKE_SEAT, slot = 0, name = ""}, 2)
	link.message_received.emit(
		{kind = Message.Kind.REQUEST_SCREEN, screen = Session.Screen.STANDINGS}, 2
	)
	link.peer_left.emit(2)
	await ticks(5)
	check_eq([server.current_screen, link.join_refusal.call()], [Session.Screen.LOBBY, ""])


func test_a_guest_who_stands_up_as_the_tournament_starts_leaves_his_seat_to_a_bot():
	await seat_a_guest(floor_rules(), DELAY)
	machines[1].director.session.roster.leave_seat(0)
	await _begin()
	check_eq(machines.map(func(it): return it.director.session.roster.player_count()), [0, 0])
	check(stage.runners[0].input is RunnerBot)


func test_an_exit_that_he_foresaw_after_the_end_is_taken_back_and_he_wins():
	await _play_still()
	await until(func(): return stage.clock.tick > 30 and stage.clock.tick % 3 == 1)
	_end_with_the_guest_standing()
	await until(func(): return guest.clock.tick > stage.manager.end_tick)
	guest.report_exit(guest.runners[0], Runner.Exit.FUSE)
	check_eq((await finish_of_round())[0], 0)
	check(guest.runners[0].is_in_round() and guest.runners[0].figure.visible)
	check_eq(guest.runners[0].pose, RunnerFigure.Pose.IDLE)
	check(not guest.get_node("Hud").cards[0].get_node("%Skull").visible)
	check_eq(guest.get_node("Hud").cards[0].modulate, Color.WHITE)


func test_a_finish_that_the_host_refuses_does_not_keep_its_star():
	await _play_still()
	guest.report_exit(guest.runners[0], Runner.Exit.FINISH)
	await ticks(2 * DELAY + 6)
	check_eq(guest.runners[0].pose, RunnerFigure.Pose.OUT)
	check(not guest.get_node("Hud").cards[0].get_node("%Star").visible)


func test_a_silent_guest_does_not_win_by_being_dropped_after_the_end():
	await _play_still()
	machines[1].process_mode = Node.PROCESS_MODE_DISABLED
	await ticks(60)
	_end_with_the_guest_standing()
	await ticks(10)
	stage.session.link.drop(guest.session.link)
	check_eq((await finish_of_round())[3], 0)


func test_every_fuse_goes_out_when_play_stops_and_stays_out():
	await play_online(floor_rules(), DELAY)
	await ticks(100)
	_end_with_the_guest_standing()
	await ticks(2)
	var changes = record(stage.runners[0].fuse_changed)
	await ticks(30)
	check_eq(
		[stage.runners[0].fuse_fraction, guest.runners[0].fuse_fraction, changes], [1.0, 1.0, []]
	)


func test_a_bot_takes_over_a_burning_fuse():
	await play_online(floor_rules(), DELAY)
	await ticks(100)
	stage.session.link.drop(guest.session.link)
	await ticks(2)
	check_near(stage.runners[0].fuse_fraction, 0.5, 0.1)


func test_a_winner_who_leaves_the_podium_at_once_is_still_named():
	await _play_still()
	_end_with_the_guest_standing()
	await until(func(): return stage is Podium)
	machines[0].director.session.link.drop(machines[1].director.session.link)
	await ticks(200)
	check_eq(stage.get_node("%Heading").text, "Guest wins!")


func test_a_minigame_that_was_abandoned_does_not_open_the_next_tournament():
	var rules = floor_rules()
	for id in ["second", "third"]:
		rules.minigames.append(rules.minigames[0].duplicate())
		rules.minigames[-1].id = id
	var director = open_machine(rules, Link.new(), 5).director
	var last = ""
	for _tournament in 10:
		director.begin()
		await until(func(): return stage is Minigame)
		check(stage.spec.id != last, last)
		last = stage.spec.id
		director.return_to_lobby()
		await ticks(2)


func test_hurrying_is_not_offered_where_bots_have_all_the_seats():
	open_machine(floor_rules(), Link.new(), 1).director.session.roster.take_seat(0, null, "")
	await _begin()
	await ticks(2)
	check(not stage.get_node("Hud/%Hurry").visible)


func test_tournaments_leave_nothing_behind():
	var rules = load(ShowdownRules.PATH).duplicate(true)
	rules.minigames = rules.minigames.duplicate()
	for index in rules.minigames.size():
		rules.minigames[index] = rules.minigames[index].duplicate()
		rules.minigames[index].time_limit = 2.0
		rules.minigames[index].heats = 1
	for wait in ["introduction", "countdown", "settling", "scores"]:
		rules.set(wait, 0.05)
	var director = open_machine(rules, Link.new(), 1).director
	var counts = []
	for _tournament in 3:
		director.begin()
		await director.tournament_finished
		director.return_to_lobby()
		await ticks(200)
		counts.append(Performance.get_monitor(Performance.OBJECT_COUNT))
	check(counts[2] <= counts[1], str(counts))


func _play_still():
	var rules = floor_rules()
	rules.minigames[0].must_run = false
	await play_online(rules, DELAY)


func _end_with_the_guest_standing():
	for seat in [1, 2, 3]:
		stage.report_exit(stage.runners[seat], Runner.Exit.FUSE)
	stage.manager._check_for_end()
