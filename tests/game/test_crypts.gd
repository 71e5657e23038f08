extends "crypt_case.gd"
## Tests the generated crypts of a run.


func test_a_hero_who_jumps_over_the_exit_still_goes_through_it():
	await enter()
	hero.motor.put_at(field.ground.feet_in(area.layout.exit) - Vector2(0, 70))
	await ticks(2)
	check(area.is_over)


func test_every_crypt_has_a_route_for_both_brothers_and_enemies_of_three_levels():
	var rules = load(Run.RULES)
	for chapter in 5:
		var levels = {}
		for run_seed in 3:
			var run = Run.new(MetaProgresion.new(), run_seed)
			run.place.chapter = chapter
			var layout = Crypt.layout_of(run)
			var feet = Ground.new(layout).feet_in(layout.start)
			for brother in rules.brothers:
				var route = layout.route_from(feet, brother.movement, false)
				check(route, "%s in %s, seed %d" % [brother.title, run.chapter().title, run_seed])
			for post in layout.enemies:
				levels[post.level] = true
		check_eq(levels.size(), 3, rules.chapters[chapter].title)


func test_each_crypt_has_its_own_theme_and_look():
	var chapters = load(Run.RULES).chapters.slice(0, -1)
	check_eq(chapters.size(), 5)
	for chapter in chapters:
		var is_alike = func(it):
			return it.look == chapter.look or it.crypt.theme == chapter.crypt.theme
		check_eq(chapters.filter(is_alike), [chapter])


func test_the_ossuarys_floors_really_give_way():
	await open(Place.Stage.CRYPT)
	var crumble = area.layout.crumbles[0]
	var feet = field.ground.feet_in(crumble.cell + Vector2i.UP)
	hero.motor.put_at(feet)
	hero.protect(INF)
	await ticks(crumble.delay - 5)
	check_near(hero.position.y, feet.y, 0.5, "it holds at first")
	await until(func(): return hero.position.y > feet.y + 8, 30, "for him to fall")
