extends "dungeon_case.gd"
## Tests what helps a new player in a dungeon: the arrows and the first chest.


func test_arrows_point_to_new_rooms_and_always_mark_a_hole_in_the_floor():
	await begin_in(func(plan): return plan.doors.any(_is_hatch))
	var door = area.plan.doors.find_custom(_is_hatch)
	var data = area.plan.doors[door]
	var lower = int(data.spots[1].y > data.spots[0].y)
	await stand_at(door, lower)
	check_eq(_arrows_in(data), [[Vector2.UP, true]])
	await stand_at(door, 1 - lower)
	check_eq(_arrows_in(data), [[Vector2.DOWN, false]])
	await stand_at(door, lower)
	check_eq(_arrows_in(data), [])


func test_no_arrow_gives_a_secret_away():
	await begin_in(func(plan): return door_of("secret", plan) >= 0, [0], 3)
	await stand_at(door_of("secret"), 0)
	check_eq(_arrows_in(area.plan.doors[door_of("secret")]), [])


func test_only_the_first_chest_of_a_run_adds_a_choice_to_its_souls():
	var roles = rules.chest_souls.keys()
	var has_both = func(plan):
		return room_of(roles[0], plan) >= 0 and room_of("treasure", plan) >= 0
	for is_first in [true, false]:
		await begin_in(has_both, [0], 0)
		if not is_first:
			await visit(area.spot_in(room_of("treasure")))
			await open_chest()
		var souls = run.souls
		await visit(area.spot_in(room_of(roles[0])))
		await tap(key(KEY_E))
		check_eq([run.souls > souls, run.choices.size()], [true, int(is_first)])
		if is_first:
			await Choosing.take_first(self)


func _is_hatch(door):
	return door.kind == "open" and door.rect.size.x > door.rect.size.y and door.rooms.x > 0


func _arrows_in(door):
	var gap = Ground.in_pixels(door.rect).grow(1)
	var arrows = area.signs.arrows().filter(func(it): return gap.has_point(it.at))
	return arrows.map(func(it): return [it.way, it.is_new])
