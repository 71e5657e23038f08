extends "crypt_case.gd"
## Tests what each boss's second phase does to its arena, while the boss itself is kept still.

## For each chapter, a place on the floor that its change makes dangerous.
const DANGEROUS_X = [96.0, 240.0, 240.0, 128.0, 56.0, 232.0]
const SHORTEST_WARNING = 1.0


func test_each_change_warns_then_wounds_and_ends_with_the_boss():
	for chapter in run.rules.chapters.size():
		var boss = await _rouse(chapter, DANGEROUS_X[chapter])
		var title = boss.spec.title
		var began = run.seconds()
		check_contains(hud_text("Speech"), boss.spec.threat)
		await until(func(): return lost(hero) > 0, 600, title)
		check(run.seconds() - began > Boss.ROAR_SECONDS + SHORTEST_WARNING / 2.0, title)
		boss.take_hit(Hit.raw(hero, boss.health))
		var health = hero.health
		for x in range(24, 460, 16):
			hero.motor.put_at(Vector2(x, FLOOR_Y))
			await ticks(6)
			check(hero.is_on_floor() and field.hazards.is_empty(), "%s, %d" % [title, x])
		check(hero.health >= health, title)


func test_the_wardens_platforms_fall_with_whoever_stands_on_them():
	await _rouse(0, 0.0)
	hero.motor.put_at(Vector2(68, 176))
	await ticks(60)
	check_near(hero.position.y, 176.0, 0.1)
	await ticks(120)
	check_near(hero.position.y, FLOOR_Y, 0.1)
	check_eq(lost(hero), 0)


func test_a_bot_of_either_brother_keeps_out_of_each_change():
	var skill = load("res://datos/bots/expert.tres").duplicate()
	skill.dodge_rate = 1.0
	for chapter in run.rules.chapters.size():
		await _rouse(chapter, DANGEROUS_X[chapter], [0, 1])
		for brother in area.heroes:
			brother.input_source = Bot.new(skill, brother.player)
			add_child(brother.input_source)
			brother.input_source.enter(area, brother)
		await until(func(): return run.seconds() > 7.0, 1200)
		check_eq(area.heroes.map(lost), [0, 0], area.boss.spec.title)


func test_a_fall_into_hues_floor_ends_beside_the_pit_even_for_a_fallen_brother():
	await _rouse(5, DANGEROUS_X[5], [0, 1])
	area.heroes[1].health = 0
	var falls = area.heroes.map(func(it): return record(it.motor.fell))
	await ticks(330)
	for brother in area.heroes:
		check_eq(falls[brother.player].size(), 1)
		check(field.ground.is_footing(brother.position))


func test_a_pit_that_closes_lifts_a_hero_out():
	var boss = await _rouse(5, DANGEROUS_X[5])
	await until(func(): return hero.position.y > FLOOR_Y + 20.0)
	boss.take_hit(Hit.raw(hero, boss.health))
	await ticks(20)
	check_near(hero.position.y, FLOOR_Y, 0.1)


func test_a_run_that_is_saved_during_a_change_resumes_in_the_whole_arena():
	var boss = await _rouse(5, DANGEROUS_X[5])
	var whole = field.ground.layout.to_text()
	await until(func(): return field.ground.layout.to_text() != whole)
	var saved = run.to_dict()
	run = new_run()
	run.from_dict(saved)
	await open(Place.Stage.ARENA)
	boss = area.boss
	check_eq([field.ground.layout.to_text(), field.hazards, lost(boss)], [whole, [], 0])


func _rouse(chapter, hero_x, party = [0]):
	run = new_run(party)
	run.place.chapter = chapter
	make_heroes_hardy()
	await open(Place.Stage.ARENA)
	var boss = toughen(area.boss)
	for brother in area.heroes:
		brother.motor.put_at(Vector2(hero_x, FLOOR_Y))
	boss.take_hit(Hit.raw(hero, boss.health / 2))
	boss.brain.interrupt(1000.0)
	return boss
