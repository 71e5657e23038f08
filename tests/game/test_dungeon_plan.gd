extends "traversal/traversal_case.gd"
## Tests the generated dungeons, and checks that a hero can cross every room template.

const RoomTrial = preload("traversal/room_trial.gd")


# One character and one orientation are enough. The hero with an air jump can follow the same
# route, and a mirrored room has the mirrored route.
func test_the_addon_finds_a_round_trip_of_every_template_with_every_set_of_openings():
	for room in load(RoomTemplate.PATH).data.rooms:
		var template = RoomTemplate.new(room, false)
		for openings in RoomTrial.openings_of(template):
			var trial = RoomTrial.new(template, openings)
			var stops = trial.round_trip(Course.ARNAU)
			for index in stops.size():
				check(
					trial.has_route(stops[index - 1], stops[index], Course.ARNAU),
					"%s open to %s, to %s" % [template.id, openings, stops[index]]
				)


func test_no_ledge_of_any_template_is_a_trap_or_out_of_a_bots_reach():
	for template in RoomTemplate.load_all():
		for openings in RoomTrial.openings_of(template):
			var trial = RoomTrial.new(template, openings)
			var ground = Ground.new(trial.layout(trial.anchor, trial.stops[0]))
			var navigation = Course.navigation_of(ground.layout, true)
			var home = ground.feet_in(trial.anchor)
			# The roof is a ledge too, outside the room.
			for ledge in navigation.get_ledges().filter(func(it): return it[0].y > 0.5):
				var label = "%s open to %s, %s" % [template.id, openings, ledge[0] / Ground.TILE]
				check(navigation.can_reach(home, ledge[0]), label)
				check(navigation.can_reach(ledge[0], home), label + " and back")


func test_real_bodies_take_every_link_both_ways_and_reach_the_chests_and_the_entrance():
	var walkers = {}
	for level_seed in 3:
		var plan = _plan(level_seed, 4 + 4 * level_seed)
		var course = add_course(plan.layout)
		var goals = (
			_tour(plan, 0, []) + (plan.chests + [plan.layout.exit]).map(course.ground.feet_in)
		)
		for walker in [course.add_walker(Course.ARNAU, 8), course.add_walker(Course.biel(), 2)]:
			walker.goals = goals.duplicate()
			walkers["seed %d, body %d" % [level_seed, walkers.size() % 2]] = walker
	await check_arrivals(walkers, 20000)


func test_a_seed_decides_the_plan():
	var plan = _plan(7, 8)
	check_eq(_digest(_plan(7, 8)), _digest(plan))
	check(_digest(_plan(8, 8)) != _digest(plan))
	check_eq(
		[DungeonPlan.VERSION, _digest(plan)],
		[1, "9f46ba1217a7e564c3d448a3f028f038"],
		"a change must raise VERSION"
	)


func test_plans_are_networks_with_loops_and_dead_ends():
	var loops = 0
	var hidden_chests = 0
	for level_seed in 90:
		var plan = _plan(level_seed, 4 + level_seed % 9)
		check_eq(plan.rooms.size(), 4 + level_seed % 9)
		check(plan.layout.width <= 150 and plan.layout.height <= 51)
		check_eq(_room_of(plan, plan.layout.start), 0)
		check(_room_of(plan, plan.layout.exit) not in plan.neighbours(0) + [0])
		var toured = _tour(plan, 0, []).map(plan.room_at)
		check(range(plan.rooms.size()).all(func(room): return room in toured))
		loops += int(plan.links.size() >= plan.rooms.size())
		for chest in plan.chests:
			hidden_chests += int(plan.neighbours(_room_of(plan, chest)).size() == 1)
	check(loops > 50, "%d of 90 have a loop" % loops)
	check(hidden_chests > 120, "%d of 180 chests are in dead ends" % hidden_chests)


func test_everything_stands_on_floor_with_room_around_it():
	for level_seed in 90:
		var plan = _plan(level_seed, 4 + level_seed % 9)
		var ground = Ground.new(plan.layout)
		check_eq(plan.chests.size(), 2)
		for cell in plan.chests + plan.enemies:
			check(_is_flat(ground, cell, 1), "seed %d, %s" % [level_seed, cell])
		check(_is_flat(ground, plan.layout.exit, 6), "seed %d" % level_seed)
		for rows in range(1, 5):
			check_eq(plan.layout.symbol_at(plan.layout.exit + Vector2i.UP * rows), ".")
		for room in plan.rooms.size():
			var count = plan.enemies.filter(plan.rooms[room].has_point).size()
			check(count in ([2, 3, 4] if room > 0 else [0]), "%d enemies" % count)
			check(ground.is_footing(plan.anchor(room)))
			check_eq(plan.room_at(plan.anchor(room)), room)


func test_every_template_has_two_enemies_away_from_all_its_openings():
	for template in RoomTemplate.load_all():
		var cells = template.enemy_cells(template.sides)
		check(cells.size() >= 2, template.id)
		check(cells.all(func(cell): return cell.x >= 5 and cell.x <= 24), template.id)


func test_a_point_outside_belongs_to_the_nearest_room():
	var plan = _plan(1, 6)
	for room in plan.rooms.size():
		if plan.rooms[room].position.x == 0:
			check_eq(plan.room_at(Vector2(-5, plan.anchor(room).y)), room)


func test_what_is_not_proven_is_refused():
	var weak = Course.ARNAU.duplicate()
	weak.jump_speed = 200
	expect_error("proven only for")
	check_eq(DungeonPlan.generate(1, 6, [weak]), null)
	expect_error("4 to 12 rooms")
	check_eq(_plan(1, 16), null)


func test_the_map_shows_only_what_has_been_seen():
	var plan = _plan(2, 12)
	var map = HudMap.new()
	add_child(map)
	map.watch(plan)
	check(map.custom_minimum_size.x <= 66 and map.custom_minimum_size.y <= 32)
	var rooms = range(plan.rooms.size())
	map.show_rooms([0], 0, [], false)
	await ticks(2)
	check_eq(rooms.filter(map.is_shown), [0])
	check_eq(rooms.filter(map.is_hinted), rooms.filter(func(it): return it in plan.neighbours(0)))
	check_eq(map.chest_rooms(), [])
	map.show_rooms([0], 0, [0], true)
	await ticks(2)
	check_eq(rooms.filter(map.is_shown), rooms)
	check_eq(map.chest_rooms(), [_room_of(plan, plan.chests[1])])


func _plan(level_seed, room_count):
	return DungeonPlan.generate(level_seed, room_count, [Course.ARNAU, Course.biel()])


func _digest(plan):
	return (plan.layout.to_text() + str(plan.enemies, plan.chests)).md5_text()


func _room_of(plan, cell):
	return plan.rooms.find_custom(func(room): return room.has_point(cell))


## The anchors along a walk from `room` that takes each link there and back.
func _tour(plan, room, taken):
	var anchors = []
	for other in plan.neighbours(room):
		var link = Vector2i(mini(room, other), maxi(room, other))
		if link not in taken:
			taken.append(link)
			anchors += [plan.anchor(other)] + _tour(plan, other, taken) + [plan.anchor(room)]
	return anchors


func _is_flat(ground, cell, columns):
	var feet = ground.feet_in(cell)
	var reach = columns * Ground.TILE
	return ground.can_walk(feet, reach) and ground.can_walk(feet + Vector2(16, 0), -reach - 16)
