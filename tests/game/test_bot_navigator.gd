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
		walkers[theme] = _enter_crypt(theme, 3, 0.7, Course.ARNAU, 14)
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
	check(walker.navigator.can_reach(walker.goals[0], false))
	await check_arrivals({rider = walker}, mover.travel + mover.dwell)
	check_eq(walker.falls, 0)


func test_it_gets_off_crumbling_floors_though_its_goal_is_behind():
	var walker = _enter_crypt("ossuary", 1, 0.5, Course.ARNAU, 0)
	var ground = walker.get_parent().ground
	walker.goals = [walker.position]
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
			var pathfinder = LedgePathfinder.new(ground, Course.ARNAU, false)
			var ledges = pathfinder.graph.ledges
			var exit = ledges.of_cell(ground.layout.exit + Vector2i.DOWN)
			var stuck = ledges.all.filter(
				func(it): return it != exit and pathfinder.next(it, it.right, exit) == null
			)
			check_eq(stuck.map(func(it): return it.cell), [], "%s %d" % [theme, level_seed])


func test_it_knows_what_it_cannot_reach():
	var course = add_course(LevelLayout.from_text(SHELF))
	var walker = course.add_walker()
	var behind = course.ground.feet_in(Vector2i(1, 6))
	walker.goals = [course.ground.feet_in(course.ground.layout.exit)]
	await ticks(30)
	check(not walker.navigator.can_reach(walker.goals[0], true))
	check_eq(walker.jumps, 0)
	check(walker.navigator.can_reach(behind, true))
	check(not walker.navigator.can_reach(behind, false))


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


func _enter_crypt(theme, level_seed, difficulty, movement, jump_noise):
	var course = add_course(Course.crypt(theme, level_seed, difficulty, 200))
	var walker = course.add_walker(movement, jump_noise)
	walker.may_go_left = false
	walker.goals = [course.ground.feet_in(course.ground.layout.exit)]
	return walker
