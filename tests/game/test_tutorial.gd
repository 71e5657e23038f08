extends "crypt_case.gd"
## Tests the lessons in the first dungeon.

const Areas = preload("../enemies/hunting/areas.gd")


func test_each_brother_is_taught_each_move_until_he_has_made_it():
	for brother in 2:
		run = new_run([brother])
		run.run_seed = Areas.find_seed(0, _starts_on_a_wide_floor)
		await open(Place.Stage.DUNGEON)
		for lesson in [["Move", KEY_D], ["Jump", KEY_SPACE], ["Dodge", KEY_Q]]:
			await ticks(30)
			check_contains(hud_text("LessonText"), lesson[0])
			await tap(key(lesson[1]), 40)
		check_contains(hud_text("LessonText"), "Dodge in the air")
		await tap(key(KEY_Q), 60)
		check_contains(hud_text("LessonText"), "Dodge in the air", "a roll is not enough")
		await _dodge_in_the_air()
		check_contains(hud_text("LessonText"), "[J] for a combo")
		await _walk_up_to_the_effigy()
		check_eq(await damage_of(BOW, field.foes[0]), 0, "the wrong weapon")
		await swing_a_combo()
		check_contains(hud_text("LessonText"), "Hold [K]")
		await _walk_up_to_the_effigy()
		await damage_of(BOW, field.foes[0])
		check_contains(hud_text("LessonText"), "Hold [K]", "a tap is not a full draw")
		await loose_a_full_draw()
		check_contains(hud_text("LessonText"), "[L] spends mana")
		await _walk_up_to_the_effigy()
		await damage_of(MAGIC, field.foes[0])
		check_contains(hud_text("LessonText"), "[S]+[J]")
		await _walk_up_to_the_effigy()
		check_eq(await damage_of(SWORD, field.foes[0]), 0, "a blow from the side")
		await _strike_down_at_the_effigy()
		check(not area.hud.get_node("%Lesson").visible and not run.has_lessons)
		check_eq(
			[run.kills, run.souls, run.progression.xp_total], [0, 0, 0], "effigies pay nothing"
		)


func test_the_lessons_follow_into_the_next_rooms_and_then_end():
	await open(Place.Stage.DUNGEON)
	for code in [KEY_D, KEY_SPACE, KEY_Q]:
		await tap(key(code), 50)
	await _dodge_in_the_air()
	hero.motor.put_at(area.spot_in(1))
	await ticks(10)
	check(not field.foes.any(func(foe): return foe is Effigy), "none among real enemies")
	field.remove_foes_left_of(INF)
	await ticks(5)
	check(field.foes[0] is Effigy and area.hud.get_node("%Lesson").visible)
	for room in range(2, Tutorial.ROOMS + 1):
		hero.motor.put_at(area.spot_in(room))
		await ticks(5)
	field.remove_foes_left_of(INF)
	await ticks(5)
	check_eq([field.foes, area.hud.get_node("%Lesson").visible], [[], false])


func test_an_effigy_never_appears_on_a_hero_whom_the_camera_has_not_reached():
	await open(Place.Stage.DUNGEON)
	for code in [KEY_D, KEY_SPACE, KEY_Q]:
		await tap(key(code), 50)
	await _dodge_in_the_air()
	field.remove_foes_left_of(INF)
	area.set_physics_process(false)
	field.view.position.x += 2000.0
	await ticks(5)
	check_eq(field.foes, [])
	area.set_physics_process(true)
	await ticks(5)
	check(absf(field.foes[0].position.x - hero.position.x) > Ground.TILE - 1.0)


func test_the_next_run_goes_on_from_the_lesson_that_was_reached_unless_it_is_a_replay():
	await open(Place.Stage.DUNGEON)
	for code in [KEY_D, KEY_SPACE]:
		await tap(key(code), 50)
	var past = Journal.new().merged(RunSummary.journal_of(run))
	for first_lesson in ["Dodge", "Move"]:
		run = new_run([0])
		run.past = past
		await open(Place.Stage.DUNGEON)
		await ticks(5)
		check_contains(hud_text("LessonText"), first_lesson)
		past.note(Journal.LESSONS)


func test_the_lessons_are_over_when_the_heroes_leave_the_dungeon():
	await open(Place.Stage.DUNGEON)
	check(run.has_lessons)
	area.door.used.emit()
	check(not run.has_lessons)


func test_an_effigy_is_a_dummy_that_shows_its_weapon_and_rocks_when_it_is_hit():
	await enter()
	for weapon in [SWORD, BOW, MAGIC]:
		var effigy = spawn(Tutorial.EFFIGY, 60)
		effigy.set_lesson_weapon(weapon)
		await ticks(3)
		var held = WeaponSpec.NAMES[effigy.weapon]
		check(effigy.sprite.sprite_frames not in run.chapter().race)
		check_eq(effigy.sprite.animation, held + "_idle")
		effigy.take_hit(Hit.raw(hero, 1))
		await ticks(3)
		check_eq(effigy.sprite.animation, held + "_hurt")


func _starts_on_a_wide_floor(plan):
	var ground = Ground.new(plan.to_level([]))
	return [-112.0, 112.0].all(func(x): return ground.can_walk(ground.feet_in(plan.start), x))


func _dodge_in_the_air():
	await ticks(30)
	await hold(key(KEY_SPACE), 8)
	await tap(key(KEY_Q), 90)


func _strike_down_at_the_effigy():
	var effigy = field.foes[0]
	var towards = key(KEY_D if effigy.position.x > hero.position.x else KEY_A)
	press(key(KEY_SPACE))
	press(towards)
	await until(func(): return absf(effigy.position.x - hero.position.x) < 12.0)
	let_go()
	press(key(KEY_S))
	await tap(key(KEY_J), 40)
	let_go()


func _walk_up_to_the_effigy():
	var effigy = field.foes[0]
	press(key(KEY_D if effigy.position.x > hero.position.x else KEY_A))
	await until(func(): return absf(effigy.position.x - hero.position.x) < 26.0)
	let_go()
	await ticks(2)
