extends "traversal/traversal_case.gd"
## Tests that bodies and bots get past moving platforms, fire traps and crumbling floors.

const TRAP = {cell = Vector2i(4, 3), width = 2, height = 3, safe = 50, deadly = 30}
const CRUMBLE = {cell = Vector2i(10, 6), width = 2, delay = 20, absence = 60}
const FERRY = {from = Vector2i(14, 6), to = Vector2i(19, 6), width = 3, dwell = 20, travel = 60}
const LIFT = {from = Vector2i(14, 6), to = Vector2i(14, 2), width = 3, dwell = 20, travel = 53}
const SEAT = Vector2(24, 0)


func test_a_trap_warns_for_four_tenths_of_a_second_and_burns_only_while_it_shows_fire():
	var course = _course_with("traps", TRAP)
	course.add_walker()
	var flame = course.machines.get_child(0).get_child(-1)
	var shown = []
	var burning = []
	for tick in TRAP.safe + TRAP.deadly:
		await ticks(1)
		shown.append(flame.animation if flame.visible else "")
		burning.append(course.ground.is_deadly(Rect2(70, 68, 12, 28)))
		check(not course.ground.is_deadly(Rect2(52, 68, 12, 28)), "beside it")
	check_eq(burning, shown.map(func(it): return it == &"fire_column"))
	check_eq(burning.count(true), TRAP.deadly)
	var first_fire = shown.find(&"fire_column")
	check_eq(shown.slice(first_fire - 24, first_fire).count(&"warning"), 24)


func test_traps_and_crumbling_floors_are_not_footing():
	for case in [["traps", TRAP, 4], ["crumbles", CRUMBLE, 10]]:
		var ground = _course_with(case[0], case[1]).ground
		var before = ground.feet_in(Vector2i(case[2] - 2, 5))
		check(ground.can_walk(before, Ground.TILE), case[0])
		check(not ground.can_walk(before, 2 * Ground.TILE), case[0])


func test_a_floor_shakes_gives_way_and_comes_back():
	var course = _course_with("crumbles", CRUMBLE)
	var sprite = course.machines.get_child(0).get_node("Sprite")
	var walker = course.add_walker()
	await ticks(2 * CRUMBLE.delay)
	check_eq(sprite.position, Vector2.ZERO, "nobody is on it")
	for visit in 2:
		walker.position = Vector2(176, 96)
		var offsets = {}
		for tick in CRUMBLE.delay - 1:
			await ticks(1)
			offsets[sprite.position] = true
		check(offsets.size() > 2, "it shakes")
		check_near(walker.position.y, 96.0, 0.5, "it holds")
		await ticks(CRUMBLE.absence + 5)
		check_eq(walker.falls, visit + 1)


func test_platforms_carry_a_body_through_hit_stops():
	for mover in [FERRY, LIFT]:
		var course = _course_with("movers", mover)
		var walker = course.add_walker()
		walker.position = mover.from * Ground.TILE + SEAT
		var platform = course.machines.get_child(0)
		var widest_slip = 0.0
		while course.ground.tick < 2 * (mover.dwell + mover.travel):
			await ticks(1)
			widest_slip = maxf(widest_slip, walker.position.distance_to(platform.position + SEAT))
			if Engine.get_physics_frames() % 25 == 0:
				course.frozen_ticks = 5
			if course.ground.tick == mover.dwell + mover.travel:
				check_eq(platform.position, mover.to * Ground.TILE)
		check_near(widest_slip, 0.0, 0.5)
		check(walker.is_on_floor())


func test_far_machines_sleep_and_wake_in_step_with_the_clock():
	var course = _course_with("movers", FERRY)
	var platform = course.machines.get_child(0)
	var walker = course.add_walker()
	walker.position.x = 80 * Ground.TILE
	await ticks(FERRY.dwell + FERRY.travel + 2)
	check_eq(platform.position, FERRY.from * Ground.TILE)
	walker.position.x = 40 * Ground.TILE
	await ticks(3)
	check_eq(platform.position, FERRY.to * Ground.TILE)


func _course_with(list, machine):
	var rows = []
	for row in 5:
		rows.append(".".repeat(90))
	rows.append(".S".rpad(89, ".") + "E")
	rows.append("##########==#..........".rpad(90, "#"))
	var layout = LevelLayout.from_text("\n".join(rows))
	var machines: Array[Dictionary] = [machine]
	layout.set(list, machines)
	return add_course(layout)
