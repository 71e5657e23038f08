extends "floor_case.gd"
## Tests that the host ignores well-formed reports that are dishonest or out of date.

const POSE = RunnerFigure.Pose


func test_a_barge_counts_only_where_it_is_allowed_and_for_as_long_as_one_lasts():
	for has_barging in [false, true]:
		await _take_the_guests_place(has_barging)
		var barging = await _ticks_of_barging(func(_tick): return POSE.BARGE)
		check(barging >= 15 and barging <= 30 if has_barging else barging == 0, str(barging))
		clear_sessions()


func test_barges_come_no_more_often_than_their_cooldown():
	await _take_the_guests_place(true)
	var barging = await _ticks_of_barging(func(at): return POSE.BARGE if at % 12 < 9 else POSE.RUN)
	check_eq(barging, 3 * 9)


func test_each_of_a_guests_true_barges_counts():
	var rules = floor_rules()
	rules.minigames[0].has_barging = true
	rules.minigames[0].must_run = false
	await play_online(rules, 9)
	for seat in [1, 2, 3]:
		stage.runners[seat].input = _new_player()
		stage.runners[seat].position.y -= 4000.0
	var poses = [record(machines[1].screen.runners[0].pose_changed)]
	poses.append(record(stage.runners[0].pose_changed))
	for tick in 330:
		players[0].dodge = tick % 2 == 0
		await ticks(1)
	check_eq(poses.map(func(it): return it.count([POSE.BARGE])), [4, 4])


func test_a_runner_who_stands_cannot_look_as_if_he_were_out():
	await _take_the_guests_place(false)
	await _ticks_of_barging(func(_tick): return POSE.OUT)
	check_eq(stage.runners[0].pose, POSE.IDLE)


func test_one_guests_early_reports_do_not_crowd_out_anothers():
	await _take_the_guests_place(false)
	stage.runners[1].seat.peer = 3
	var soon = {round = stage.manager.round_id, tick = stage.clock.tick + 5}
	for _report in 100:
		_say(soon.merged({kind = Message.Kind.HIT, seat = 0, at = Vector2.ZERO, hazard = 0}))
	_say(soon.merged({kind = Message.Kind.EXIT, seat = 1, exit = Runner.Exit.FALL}), 3)
	await ticks(10)
	check_eq(stage.runners[1].exit, Runner.Exit.FALL)


func test_no_reports_log_an_error_or_stop_a_round_whenever_their_sender_leaves():
	var random = RandomNumberGenerator.new()
	random.seed = 1
	for spec in load(ShowdownRules.PATH).minigames:
		for leaves_at in [-10, 150, 250]:
			var rules = rules_for(spec.id)
			rules.minigames[0].time_limit = 4.0
			await seat_a_guest(rules, 0)
			machines[1].process_mode = Node.PROCESS_MODE_DISABLED
			machines[0].director.begin()
			await until(func(): return stage is Minigame)
			while stage.manager.phase != RoundManager.Phase.SCORES and stage.clock.tick < 400:
				if stage.clock.tick < leaves_at:
					_say_anything(random)
				elif stage.clock.tick == leaves_at:
					stage.session.link.drop(machines[1].director.session.link)
				stage.manager.step()
			check_eq(stage.session.tournament.round_index, 1, spec.id)
			clear_sessions()


func _take_the_guests_place(has_barging):
	var rules = floor_rules()
	rules.minigames[0].has_barging = has_barging
	await play_online(rules, 0)
	machines[1].process_mode = Node.PROCESS_MODE_DISABLED
	await ticks(2)


func _ticks_of_barging(pose_at):
	var barging = 0
	for tick in 200:
		var body = stage.runners[0].to_body().merged({pose = pose_at.call(tick)}, true)
		_say({kind = Message.Kind.BODY, round = stage.manager.round_id, body = body})
		await ticks(1)
		barging += int(stage.runners[0].is_barging())
	return barging


func _say_anything(random):
	var reach = MessageCodec.MAX_COORDINATE if random.randf() < 0.5 else 400.0
	var fields = {
		seat = 0,
		round = stage.manager.round_id,
		tick = stage.clock.tick + random.randi_range(-80, 80),
		at = Vector2(random.randf_range(-reach, reach), random.randf_range(-reach, reach)),
		pose = random.randi() % POSE.size(),
		faces_left = random.randf() < 0.5,
		fuse = random.randf(),
		extra_bits = random.randi() % 65536,
		hazard = [0, 1, Hazards.FIRST_BARGE_ID, Hazards.FIRST_SPAWNED_ID][random.randi() % 4],
		exit = random.randi_range(1, Runner.Exit.size() - 1),
	}
	var kinds = [Message.Kind.HIT, Message.Kind.HIT, Message.Kind.PENALTY, Message.Kind.EXIT]
	var kind = kinds[random.randi() % 4] if random.randf() < 0.04 else Message.Kind.BODY
	_say(fields.merged({kind = kind, body = fields}))


func _say(message, peer = 2):
	stage.session.link.message_received.emit(message, peer)
