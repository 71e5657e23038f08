extends "dungeon_case.gd"
## Tests the portals that open in a dungeon's emptied rooms.


func test_a_portal_opens_with_the_key_and_takes_both_brothers_once_to_an_untried_door():
	await begin_in(_has_a_plain_way_to_the_key, [0, 1])
	var room = room_of("item")
	await _walk_to(room)
	check_eq(area.portals.portal, null)
	await visit(area.rewards.keys[0].feet)
	var known = area.state.visited.duplicate()
	await visit(area.portals.portal.feet)
	await tap(key(KEY_E), 10)
	check(area.room != room and area.state.visited == known)
	var is_untried = func(door):
		var side = int(door.rooms.y == area.room)
		var is_here = area.field.ground.feet_in(door.spots[side]).distance_to(hero.position) < 8.0
		return is_here and door.rooms[1 - side] not in known
	check(area.plan.doors.any(is_untried))
	check(area.field.view.encloses(area.heroes[1].hitbox()))
	await quit_and_continue()
	await visit(area.spot_in(room))
	check_eq(area.portals.portal, null)


func test_a_portal_never_leads_past_the_ambush():
	await begin_in(_has_a_plain_way_to_the_key)
	var ambush = room_of(Ambush.ROLE)
	var rooms = _ways(area.plan).keys()
	for room in rooms + [ambush]:
		area.state.enter_room(room)
	await visit(area.rewards.keys[0].feet)
	await visit(area.portals.portal.feet)
	await tap(key(KEY_E), 10)
	check(area.room in rooms)


func _has_a_plain_way_to_the_key(plan):
	var room = room_of("item", plan)
	var doors = plan.doors.filter(func(it): return room in [it.rooms.x, it.rooms.y])
	return room in _ways(plan) and doors.size() == 1


## For each room before the ambush and the locks, the room from which it is entered.
func _ways(plan):
	var ways = {0: -1}
	for _pass in plan.rooms.size():
		for door in plan.doors.filter(func(it): return it.kind == "open"):
			if door.rooms.x in ways and plan.rooms[door.rooms.y].role != Ambush.ROLE:
				ways.get_or_add(door.rooms.y, door.rooms.x)
	return ways


func _walk_to(room):
	var from = _ways(area.plan)[room]
	if from >= 0:
		await _walk_to(from)
		await stand_at(
			area.plan.doors.find_custom(func(it): return it.rooms == Vector2i(from, room)), 1
		)
