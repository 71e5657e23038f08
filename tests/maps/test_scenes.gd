extends "map_case.gd"
## Checks a map of scenes with planted faults, and confirms the findings with a real body.

const MapPanel = preload("res://addons/cripta/editor/map/map_panel.gd")


func test_a_body_follows_the_route_into_a_soft_lock_and_cannot_jump_out():
	var checker = checker_of(sample_map(scratch_path("map")))
	var result = checker.check()
	check_eq(kinds(result), ["soft_lock in cellar"])
	var finding = result.findings[0]
	check_eq(finding.route[0].rooms, ["hall", "cellar"])
	var body = await play(checker, finding.route)
	check_near(body.position, finding.position, 4.0)
	check_eq(body.get_meta("touched"), [])
	var random = RandomNumberGenerator.new()
	random.seed = 1
	var area = Rect2(body.position, Vector2.ZERO)
	for attempt in 80:
		body.held_direction = random.randi_range(-1, 1)
		body.held_jump = not body.held_jump
		for tick in 12:
			await ticks(1)
			area = area.expand(body.position)
	check(area.size.x > 200 and area.size.y > 30, "it has tried")
	check(area.position.x > 9 * TILE and area.position.y > 8 * TILE, "it is still in the cellar")


func test_a_body_follows_the_route_through_a_sequence_break():
	var tower = TOWER.duplicate()
	tower[7] = "#.........######"
	var checker = checker_of(sample_map(scratch_path("map"), tower))
	var result = checker.check()
	check_eq(kinds(result), ["soft_lock in cellar", "sequence_break in tower"])
	check_contains(result.findings[1].message, 'exit at (464, 144) in "tower" without "wings"')
	var body = await play(checker, result.findings[1].route)
	check_eq(body.get_meta("touched"), ["Key", "Door", "End"])


func test_a_body_takes_what_the_exit_needs_and_gets_there():
	var checker = checker_of(sample_map(scratch_path("map")))
	var result = checker.check()
	check_eq([result.rooms.cellar.needs, result.rooms.tower.needs], [[[]], [["key"]]])
	check_eq([result.exit.needs, result.exit.is_exact], [[["key", "wings"]], true])
	check_eq(result.items.keys(), ["key", "wings", "hall/Coin", "cellar/Coin"])
	var body = await play(checker, result.exit.route)
	check_eq(body.get_meta("touched"), ["Key", "Door", "Wings", "End"])


func test_a_body_jumps_for_an_item_in_the_air():
	var checker = checker_of(sample_map(scratch_path("map")))
	var body = await play(checker, checker.check().items["hall/Coin"].route)
	check_eq([body.get_meta("touched"), body.is_on_floor()], [["Coin"], true])


func test_an_unknown_area_is_a_doubt_until_the_map_says_what_it_is():
	var map = sample_map(scratch_path("map"))
	var tower = room_of(TOWER)
	var mist = Area2D.new()
	mist.name = "Mist"
	tower.add_child(mist)
	add_box(mist, Rect2(7 * TILE, 0, 2 * TILE, 10 * TILE))
	map.rooms[2].scene = save_scene(scratch_path("misty.tscn"), tower)
	var result = checker_of(map).check()
	check_eq([kinds(result), result.exit.verdict], [["unreachable? in tower"], "unknown"])
	check_contains(result.findings[0].doubts, 'In "tower", "Mist" might be a hazard')
	check_eq(checker_of(map.merged({harmless = ["Mi*"]})).check().exit.verdict, "yes")
	check_eq(checker_of(map.merged({hazard = ["Mist"]})).check().exit.verdict, "no")


func test_a_body_that_can_move_freely_makes_doubts_and_no_faults():
	var map = sample_map(scratch_path("map"))
	var hall = room_of(HALL)
	var crate = RigidBody2D.new()
	crate.name = "Crate"
	hall.add_child(crate)
	add_box(crate, Rect2(16 * TILE, 5 * TILE, TILE, TILE))
	map.rooms[0].scene = save_scene(scratch_path("crate.tscn"), hall)
	var findings = checker_of(map).check().findings
	check(findings.size() > 0)
	for finding in findings:
		check_contains(finding.doubts, 'In "hall", "Crate"')
	check_eq(kinds(checker_of(map.merged({harmless = ["Crate"]})).check()), ["soft_lock in cellar"])


func test_a_lift_is_a_way_out_of_the_cellar():
	var map = sample_map(scratch_path("map"))
	var cellar = room_of(CELLAR)
	var lift = AnimatableBody2D.new()
	lift.name = "Lift"
	cellar.add_child(lift)
	add_box(lift, Rect2(10 * TILE, 0, 2 * TILE, 8))
	lift.get_child(0).one_way_collision = true
	var ride = Animation.new()
	ride.length = 3.0
	ride.loop_mode = Animation.LOOP_PINGPONG
	ride.track_set_path(ride.add_track(Animation.TYPE_VALUE), "Lift:position")
	ride.track_insert_key(0, 0.0, Vector2(0, 4 * TILE))
	ride.track_insert_key(0, 3.0, Vector2(0, -2 * TILE))
	var player = AnimationPlayer.new()
	player.add_animation_library("", AnimationLibrary.new())
	player.get_animation_library("").add_animation("ride", ride)
	player.autoplay = "ride"
	player.callback_mode_process = AnimationMixer.ANIMATION_CALLBACK_MODE_PROCESS_PHYSICS
	cellar.add_child(player, true)
	map.rooms[1].scene = save_scene(scratch_path("lift.tscn"), cellar)
	var result = checker_of(map).check()
	check_eq([kinds(result), result.exit.verdict], [[], "yes"])


func test_a_load_names_every_problem_and_keeps_the_map():
	var map = sample_map(scratch_path("map"))
	var checker = checker_of(map)
	var cases = [
		[{start = "Spwan"}, 'room "hall" has no Node2D "Spwan"'],
		[{scene = "res://none.tscn"}, '"res://none.tscn" does not exist'],
		[{locks = [{at = "Spawn", keys = ["key"]}]}, "has nothing that stops the player"],
		[{position = [1]}, "position"],
	]
	for case in cases:
		var wrong = map.duplicate(true)
		wrong.rooms[0].merge(case[0], true)
		check_contains(checker.from_dict(wrong), case[1])
	var with = func(changes): return checker.from_dict(map.merged(changes, true))
	check_contains(with.call({upgrades = {wings = {air_jump = 1}}}), 'did you mean "air_jumps"')
	check_contains(with.call({characters = [map.rooms[0].scene]}), "is not a MovementProfile")
	check_contains(with.call({player = map.rooms[0].scene}), "must be a CharacterBody2D")
	check_eq(kinds(checker.check()), ["soft_lock in cellar"])
	checker.cancel()
	check_eq(checker.check().error, "no map is loaded")


func test_each_character_is_read_from_its_file():
	var map = sample_map(scratch_path("map"))
	map.characters = [scratch_path("short.tres"), scratch_path("high.tres")]
	var profile = MovementProfile.new()
	ResourceSaver.save(profile, map.characters[0])
	profile.jump_speed = 560
	ResourceSaver.save(profile, map.characters[1])
	map.upgrades.wings.body_size = [20, 26]
	var characters = checker_of(map).check().characters
	check_eq(characters.map(func(it): return it.exit.needs), [[["key", "wings"]], [["key"]]])


func test_the_panel_lists_the_findings_and_points_to_their_rooms():
	var path = scratch_path("map.json")
	FileAccess.open(path, FileAccess.WRITE).store_string(
		JSON.stringify(sample_map(scratch_path("map")))
	)
	var panel = MapPanel.new()
	add_child(panel)
	var finished = record(panel.check_finished)
	var chosen = record(panel.room_chosen)
	panel.path = path
	panel.start()
	until_sleep_usec = 5000
	await until(func(): return finished.size() == 1, 6000)
	var row = panel.find_children("*", "Tree", false, false)[0].get_root().get_child(0)
	check_contains(row.get_text(0), "Soft Lock: The player can get stuck")
	row.select(0)
	row.get_child(0).select(0)
	check_eq(chosen.map(func(it): return it[0].scene.get_file()), ["cellar.tscn", "hall.tscn"])
	check_eq(chosen[0][0].origin, Vector2(0, 8 * TILE))
