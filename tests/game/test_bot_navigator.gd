extends "traversal/traversal_case.gd"
## Tests that `BotNavigator` gets a body through levels: over gaps, up ledges and past machines.

const THEMES = ["ossuary", "cistern", "forge", "belfry", "crypt"]
const GAP = """
	....................
	....................
	....................
	....................
	....................
	.S................E.
	########....########
	########....########
"""
const SHELF = """
	#............#
	#..........E.#
	#.........####
	#............#
	#............#
	#............#
	#.S..........#
	##############
"""


func test_both_brothers_cross_every_theme_without_a_fall_or_a_step_left():
	var walkers = {}
	for theme in THEMES:
		walkers["Arnau in " + theme] = _enter_crypt(theme, 1, 0.7, Course.ARNAU, 0)
		walkers["Biel in " + theme] = _enter_crypt(theme, 2, 0.2, Course.biel(), 0)
	await check_arrivals(walkers, 6000)
	for label in walkers:
		check_eq(walkers[label].falls, 0, label)
		check(not walkers[label].has_pressed_left, label)


func test_a_clumsy_bot_falls_but_arrives():
	var walkers = {}
	for theme in THEMES:
		walkers[theme] = _enter_crypt(theme, 3, 0.7, Course.ARNAU, 20)
	await check_arrivals(walkers, 9000)
	check(walkers.values().any(func(walker): return walker.falls > 0))


func test_stopping_whenever_it_is_not_committed_is_safe():
	var walkers = {}
	for theme in ["ossuary", "cistern", "forge", "belfry"]:
		walkers[theme] = _enter_crypt(theme, 4, 0.5, Course.ARNAU, 0)
	for tick in 12000:
		if walkers.values().all(func(walker): return walker.goals.is_empty()):
			break
		for walker in walkers.values():
			if tick % 211 > 150 and walker.idle_ticks == 0 and not walker.navigator.is_committed():
				walker.idle_ticks = 70
		await ticks(1)
	await check_arrivals(walkers, 0)
	for label in walkers:
		check_eq(walkers[label].falls, 0, label)


func test_it_finds_its_way_from_a_moving_platform():
	var walker = _enter_crypt("cistern", 1, 0.5, Course.ARNAU, 0)
	var ground = walker.get_parent().ground
	var mover = ground.layout.movers[0]
	walker.position = (Vector2(mover.from) + Vector2(1, 0)) * Ground.TILE
	walker.goals = [ground.feet_in(mover.to + Vector2i(mover.width + 1, -1))]
	walker.idle_ticks = mover.dwell + mover.travel / 2
	await ticks(walker.idle_ticks)
	check(walker.navigator.is_committed())
	await check_arrivals({rider = walker}, mover.travel + mover.dwell)
	check_eq(walker.falls, 0)


func test_it_steps_back_if_it_is_too_far_forward_on_a_moving_platform():
	var walker = _enter_crypt("cistern", 1, 0.5, Course.ARNAU, 0)
	var ground = walker.get_parent().ground
	var mover = ground.layout.movers[0]
	walker.position = (Vector2(mover.from) + Vector2(mover.width, 0)) * Ground.TILE + Vector2(5, 0)
	walker.goals = [ground.feet_in(mover.to + Vector2i(mover.width + 1, -1))]
	await check_arrivals({rider = walker}, 3 * (mover.travel + mover.dwell))
	check_eq(walker.falls, 0)


func test_it_steps_ashore_after_a_hit_has_made_it_miss_its_moment():
	var walker = _enter_crypt("cistern", 1, 0.5, Course.ARNAU, 0)
	var ground = walker.get_parent().ground
	var mover = ground.layout.movers[0]
	walker.position = (Vector2(mover.from) + Vector2(1, 0)) * Ground.TILE
	walker.goals = [ground.feet_in(mover.to + Vector2i(mover.width + 1, -1))]
	walker.idle_ticks = mover.dwell + mover.travel + mover.dwell / 2
	await ticks(walker.idle_ticks)
	walker.navigator.forget_route()
	await check_arrivals({rider = walker}, mover.travel)
	check_eq(walker.falls, 0)


func test_it_gets_off_crumbling_floors_though_its_goal_is_out_of_reach():
	var walker = _enter_crypt("ossuary", 1, 0.5, Course.ARNAU, 0)
	var ground = walker.get_parent().ground
	walker.goals = [Vector2(-100, 0)]
	walker.position = ground.feet_in(ground.layout.crumbles[0].cell + Vector2i.UP)
	await ticks(400)
	check_eq(walker.falls, 0)
	check(ground.is_footing(walker.position))


func test_it_fetches_the_pickups_on_the_upper_ways():
	var walker = _enter_crypt("forge", 1, 0.5, Course.ARNAU, 0)
	var ground = walker.get_parent().ground
	var pickups = ground.layout.pickups.map(func(it): return ground.feet_in(it.cell))
	check(pickups.size() > 1)
	walker.goals = pickups + walker.goals
	await check_arrivals({fetcher = walker}, 6000)


func test_every_ledge_of_a_crypt_leads_to_the_exit_from_its_very_end():
	for theme in THEMES:
		for level_seed in 4:
			var ground = Ground.new(Course.crypt(theme, level_seed, 0.7, 400))
			var navigation = Course.navigation_of(ground.layout, false)
			var exit = ground.feet_in(ground.layout.exit)
			var ends = navigation.get_ledges().map(func(it): return it[-1])
			# This leaves out the moving platforms, and the roof, which is outside the level.
			ends = ends.filter(
				func(it): return it.y > 0.5 and it.x < exit.x and _is_still(ground, it)
			)
			var stuck = ends.filter(func(it): return navigation.find_route(it, exit).is_empty())
			check(ends.size() > 20)
			check_eq(stuck, [], "%s %d" % [theme, level_seed])


func test_it_stays_put_while_it_cannot_reach_its_goal():
	var course = add_course(LevelLayout.from_text(SHELF))
	var walker = course.add_walker()
	var behind = course.ground.feet_in(Vector2i(1, 6))
	walker.goals = [course.ground.feet_in(course.ground.layout.exit)]
	await ticks(30)
	check_eq([walker.jumps, walker.position.x], [0, course.ground.feet_in(Vector2i(2, 6)).x])
	walker.goals = [behind]
	await check_arrivals({walker = walker}, 60)


func test_it_is_committed_only_while_in_the_air_over_a_gap():
	var course = add_course(LevelLayout.from_text(GAP))
	var walker = course.add_walker()
	walker.goals = [course.ground.feet_in(course.ground.layout.exit)]
	await ticks(10)
	var mismatches = 0
	for tick in 150:
		mismatches += int(walker.navigator.is_committed() == walker.is_on_floor())
		await ticks(1)
	check_eq([mismatches, walker.jumps, walker.goals], [0, 1, []])


func _is_still(ground, feet):
	var cell = ground.cell_at(feet + Vector2(-Ground.TILE / 2.0, 1))
	return ground.kind_at(cell.x, cell.y) != Ground.Cell.AIR


func _enter_crypt(theme, level_seed, difficulty, movement, jump_noise):
	var course = add_course(Course.crypt(theme, level_seed, difficulty, 200))
	var walker = course.add_walker(movement, jump_noise, true)
	walker.goals = [course.ground.feet_in(course.ground.layout.exit)]
	return walker
