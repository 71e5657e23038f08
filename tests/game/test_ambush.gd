extends "dungeon_case.gd"
## Tests the room that bars its doors, and that nobody can be trapped in it.

var _door
var _side


func test_it_bars_the_doors_until_the_last_wave_is_dead_and_then_pays_once():
	await _walk_in()
	check(not await passes(_door, _side))
	var chest = area.rewards.chests[0]
	await _try_the_chest()
	check_eq([chest.visible, run.gear.artefacts()], [false, []])
	check_eq(await _slay_the_waves(), run.ambush_waves())
	await _try_the_chest()
	check_eq(run.gear.artefacts().size(), 1)
	await stand_at(_door, _side)
	check(await passes(_door, _side))
	var kills = run.kills
	for is_reloaded in [false, true]:
		if is_reloaded:
			await quit_and_continue()
		await _try_the_chest()
		await ticks(70)
		check_eq([area.field.foes, area.ambush.is_active], [[], false])
		check_eq([run.gear.artefacts().size(), run.kills], [1, kills])


func test_each_dungeon_uses_each_of_its_halls():
	for chapter in 5:
		var halls = rules.chapters[chapter].dungeon.templates.size()
		check(halls >= 3)
		for hall in halls:
			var has_it = func(plan): return plan.rooms[room_of(Ambush.ROLE, plan)].template == hall
			check(
				has_it.call(
					DungeonPicker.pick(Areas.new_run(Areas.find_seed(chapter, has_it), chapter))
				)
			)


func test_a_curse_from_its_chest_adds_no_wave_to_it_after_loading():
	await _walk_in()
	await _slay_the_waves()
	run.gear.take("war_horn")
	await quit_and_continue()
	await ticks(70)
	check_eq([area.field.foes, area.ambush.is_active], [[], false])


func test_a_run_that_is_loaded_in_the_middle_goes_on_with_those_left():
	await _walk_in()
	await _next_wave()
	slay(area.field.foes[0])
	await quit_and_continue()
	check(area.ambush.is_active)
	check(not await passes(_door, _side), "loading is no way out")
	var left = run.ambush_waves().duplicate()
	left[0] -= 1
	check_eq(await _slay_the_waves(), left)


func test_a_brother_in_the_doorway_is_brought_inside_alive_or_not():
	for is_down in [false, true]:
		await begin_in(_has_an_open_door, [0, 1])
		_find_the_door()
		await stand_at(_door, _side)
		var second = area.heroes[1]
		var bars = Ground.in_pixels(
			area.plan.doors[_door].rect.intersection(area.plan.rooms[area.room].rect)
		)
		second.motor.put_at(Vector2(bars.get_center().x, bars.end.y))
		if is_down:
			kill(second)
		var health = second.health
		await _spring_it()
		await ticks(20)
		check(not bars.intersects(second.hitbox()) and second.is_on_floor())
		check_eq([area.room_at(second.center()), second.health], [area.room, health])
		await _slay_the_waves()
		check(area.rewards.chests[0].visible)


func test_an_enemy_that_is_lost_or_out_of_reach_is_brought_back():
	await _walk_in()
	await _next_wave()
	var lost = area.field.foes[0]
	var aloof = area.field.foes[1]
	lost.position.y += 400.0
	await ticks(2)
	check_eq(area.room_at(lost.center()), area.room)
	slay(lost)
	aloof.set_physics_process(false)
	aloof.position = hero.position + Vector2(0, -72)
	aloof.position.x = area.field.view.get_center().x
	var is_near = func(): return absf(aloof.position.y - hero.position.y) < 1.0
	check_near(await until(is_near, 1200), Ambush.PATIENCE * 60, 30)


func _try_the_chest():
	hero.motor.put_at(area.rewards.chests[0].feet)
	await ticks(3)
	await open_chest()


func _has_an_open_door(plan):
	return _open_door_of(plan) >= 0


func _open_door_of(plan):
	var room = room_of(Ambush.ROLE, plan)
	var is_open = func(it): return it.kind == "open" and room in [it.rooms.x, it.rooms.y]
	return plan.doors.find_custom(is_open)


func _find_the_door():
	_door = _open_door_of(area.plan)
	_side = int(area.plan.doors[_door].rooms.y == room_of(Ambush.ROLE))


func _walk_in():
	await begin_in(_has_an_open_door)
	_find_the_door()
	await stand_at(_door, _side)
	await _spring_it()


func _spring_it():
	check(not area.ambush.is_active, "it waits until a hero is well inside")
	press(key_through(_door, 1 - _side))
	await until(func(): return area.ambush.is_active)
	let_go()
	hero.protect(INF)


func _next_wave():
	await until(func(): return not area.field.foes.is_empty() or not area.ambush.is_active)


## Returns the size of each wave.
func _slay_the_waves():
	var sizes = []
	area.heroes.map(func(it): it.protect(INF))
	await _next_wave()
	while area.ambush.is_active:
		sizes.append(area.field.foes.size())
		# A warded elite survives the first blows.
		for foe in area.field.foes.duplicate():
			while foe.is_alive():
				slay(foe)
				await ticks(int(foe.is_alive()))
		await _next_wave()
	return sizes
