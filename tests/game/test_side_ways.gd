extends "crypt_case.gd"
## Tests the side ways of generated crypts.


## Steers to each lantern and strikes it, with the stick and the buttons that a player has.
class Acrobat:
	extends InputSource

	var hero
	var way
	var _has_jumped = false

	func reset():
		pass

	func poll():
		var controls = Controls.new()
		var unlit = way.lanterns.filter(func(it): return it.animation == SideWay.UNLIT)
		var goal = (unlit[0] if unlit else way.cache).position
		var offset = goal - hero.position
		var is_falling = hero.velocity.y > 0.0
		controls.move = signf(offset.x) if absf(offset.x) > 3.0 else 0.0
		controls.jump = not is_falling and (not _has_jumped or not hero.is_on_floor())
		_has_jumped = _has_jumped or not hero.is_on_floor()
		if is_falling:
			controls.dodge = absf(offset.x) > 60.0
			controls.down = true
			controls.attack = 0 if unlit and absf(offset.x) < 30.0 else Controls.NO_ATTACK
		return controls


func test_every_crypt_has_two_or_three_and_both_brothers_can_empty_each():
	for chapter in 5:
		for brother in 2:
			await _open_crypt(chapter, chapter + 1, brother)
			var ways = area.side_ways.ways
			var where = "%s, with %s" % [run.chapter().title, hero.spec.title]
			check(ways.size() in [2, 3], "%d in %s" % [ways.size(), where])
			ways.sort_custom(func(a, b): return a.start.x < b.start.x)
			for way in ways:
				await _try(way)
				check(
					way.is_spent,
					(
						"%s at %s %s %s"
						% [where, way.start, way.position - way.start, hero.position - way.start]
					)
				)


func test_no_ledge_that_the_moves_could_reach_is_a_dead_end():
	for chapter in 5:
		await _open_crypt(chapter, chapter + 1, 0)
		for stage in [Place.Stage.CRYPT, Place.Stage.DUNGEON]:
			await open(stage)
			var ground = field.ground
			var geometry = LevelGeometry.from_layout(area.layout, Ground.TILE)
			var navigation = PlatformerNavigation.create(geometry, hero.spec.movement)
			var door = ground.feet_in(area.layout.exit)
			var ledges = ground.footings_in(Rect2i(0, 1, area.layout.width, area.layout.height - 1))
			if stage == Place.Stage.DUNGEON:
				ledges = ledges.filter(
					func(feet): return area.plan.room_at(ground.cell_at(feet)) >= 0
				)
			check(ledges.size() > 100)
			check_eq(ledges.filter(func(feet): return not navigation.can_reach(feet, door)), [])


func test_a_cache_stays_locked_for_a_hero_who_only_touches_it_or_lands_on_the_way():
	await _open_crypt(1, 1, 1)
	var way = area.side_ways.ways[0]
	hero.motor.put_at(way.start)
	await ticks(3)
	way.lanterns.map(func(it): it.strike())
	check(way.is_unlocked())
	await ticks(3)
	check(not way.is_unlocked())
	hero.motor.put_at(way.position + Vector2(0, 12))
	await ticks(3)
	check(not way.is_spent)


func test_the_camera_lets_him_go_back_for_another_try():
	await _open_crypt(1, 1, 0)
	var way = area.side_ways.ways[0]
	hero.motor.put_at(way.start)
	await ticks(3)
	way.lanterns[0].strike()
	hero.motor.put_at(way.position + Vector2(60, 0))
	await ticks(2)
	check(field.left_edge < way.start.x)


func test_a_cache_pays_once_and_at_most_one_offers_artefacts():
	await _open_crypt(1, 2, 0)
	var offers = 0
	for way in area.side_ways.ways:
		var souls = run.souls
		way.spend()
		way.reached.emit()
		offers += int(not run.choices.is_empty())
		check(run.souls > souls or not run.choices.is_empty())
		run.choices.clear()
	check(offers <= 1)
	var place = run.place.to_dict()
	run.place = Place.new()
	run.place.from_dict(place)
	await open(Place.Stage.CRYPT)
	check(area.side_ways.ways.all(func(it): return it.is_spent))


func _open_crypt(chapter, run_seed, brother):
	run = Run.new(MetaProgresion.new(), run_seed)
	run.party.assign([brother])
	run.place.chapter = chapter
	await open(Place.Stage.CRYPT)
	hero.protect(INF)


func _try(way):
	hero.input_source = _inputs[0]
	hero.motor.put_at(way.start)
	await ticks(50)
	field.remove_foes_left_of(INF)
	var acrobat = Acrobat.new()
	acrobat.hero = hero
	acrobat.way = way
	hero.input_source = acrobat
	# The menu of a cache's artefacts would pause the test.
	way.reached.connect(func(): run.choices.clear())
	for tick in 300:
		await ticks(1)
		if way.is_spent or (tick > 5 and hero.is_on_floor()):
			break
	hero.input_source = _inputs[0]
	acrobat.free()
