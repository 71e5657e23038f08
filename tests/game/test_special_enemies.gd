extends "crypt_case.gd"
## Tests the special enemy and the proximity hazard that each crypt introduces.

const WEAKNESSES = {
	Bonewall = MAGIC, Lurker = SWORD, Kindler = BOW, Harrier = BOW, Sporecaller = SWORD
}


func test_each_crypt_has_its_own_kind_which_is_weak_to_one_weapon():
	await enter()
	var natives = _natives()
	check_eq(natives.map(func(it): return it.title), WEAKNESSES.keys())
	for spec in natives:
		for weapon in 3:
			var enemy = pin(spawn(spec, 28))
			await damage_of(weapon, enemy)
			var is_weak = lost(enemy) > hero.attacks.new_hit(weapon).damage + 1.0
			check_eq(is_weak, weapon == WEAKNESSES[spec.title], "%s, %d" % [spec.title, weapon])
			field.remove_foes_left_of(INF)
			hero.sheet.set_amount("mana", 1000)


func test_each_shows_its_attack_and_then_wounds():
	for spec in _natives():
		run = new_run()
		await enter()
		var enemy = spawn(spec, 100)
		await _until_it_winds_up(enemy)
		await ticks(24)
		check_eq([enemy.state, lost(hero)], [Fighter.State.WINDUP, 0], spec.title)
		await until(func(): return lost(hero) > 0, 180, spec.title)


func test_a_bonewall_is_open_only_from_behind_or_while_it_bashes():
	await enter()
	var wall = pin(spawn(_native("Bonewall"), 28))
	check_eq([await damage_of(SWORD, wall), await damage_of(BOW, wall)], [0, 0])
	wall.facing = 1.0
	check(await damage_of(SWORD, wall) > 0)
	wall.facing = -1.0
	wall.set_physics_process(true)
	await _until_it_winds_up(wall)
	check(await damage_of(SWORD, wall) > 0)


func test_a_lurker_pounces_on_where_the_hero_stood():
	await enter()
	hero.position.x = 150.0
	var lurker = spawn(_native("Lurker"), 90)
	await _until_it_winds_up(lurker)
	await hold(key(KEY_A), 24)
	await until(lurker.motor.is_rushing)
	await until(func(): return not lurker.motor.is_rushing())
	check_near(lurker.position.x, 150.0, 8.0)
	check_eq(lost(hero), 0)


func test_a_lurker_spits_over_a_pit_that_is_too_wide_and_does_not_pounce():
	await enter("####.....")
	hero.position.x = 60.0
	var lurker = spawn(_native("Lurker"), 100)
	await until(func(): return not field.shots.is_empty())
	check_eq(field.shots[0].animation, &"spit")
	await ticks(300)
	check(lurker.position.x > 9 * Ground.TILE and lost(hero) > 0)


func test_a_kindler_dies_in_its_burst_unless_it_is_shot_first():
	await enter()
	spawn(_native("Kindler"), 100)
	await until(field.foes.is_empty)
	await ticks(90)
	var wound = lost(hero)
	check(wound > 0)
	var kindler = spawn(_native("Kindler"), 100)
	kindler.health = 1
	await tap(key(KEY_K), 180)
	check_eq([field.foes.size(), lost(hero)], [0, wound])


func test_a_harrier_hovers_above_the_sword_but_not_the_bow():
	await enter()
	var harrier = spawn(_native("Harrier"), 100)
	await until(func(): return harrier.position.y <= FLOOR_Y - harrier.spec.hover + 0.5)
	pin(harrier).position.x = hero.position.x + 20.0
	check_eq(await damage_of(SWORD, harrier), 0)
	harrier.position.x += 60.0
	check(await damage_of(BOW, harrier) > 0)


func test_a_sporecaller_leaves_clouds_and_heals_its_fellows():
	await enter()
	make_heroes_hardy()
	spawn(_native("Sporecaller"), 100)
	await until(func(): return not field.hazards.is_empty())
	check(field.hazards[0].is_hostile() and field.hazards[0].seconds > 1.0)
	var patient = dummy(150)
	patient.health = 1
	await until(func(): return patient.health > 1, 1800)


func test_each_snare_warns_and_wounds_only_one_who_stays():
	var chapters = run.rules.chapters.filter(func(it): return it.proximity_hazard != null)
	check_eq(chapters.size(), 2)
	for chapter in chapters:
		for stays in [true, false]:
			run = new_run()
			run.place.chapter = run.rules.chapters.find(chapter)
			await enter()
			var snares = area.get_node("Interactables").get_children().filter(
				func(it): return it is ProximityHazard
			)
			hero.motor.put_at(Vector2(snares[0].position.x, FLOOR_Y))
			await until(func(): return not field.hazards.is_empty())
			if not stays:
				press(key(KEY_A))
			await ticks(24)
			check_eq(lost(hero), 0, "it warns for 0.4 s")
			await ticks(ceili(60 * chapter.proximity_hazard.warning))
			check_eq(lost(hero) > 0, stays, chapter.title)


func _natives():
	return run.rules.chapters.slice(0, -1).map(func(it): return it.special_enemy)


func _native(title):
	return _natives().filter(func(it): return it.title == title)[0]


func _until_it_winds_up(enemy):
	await until(func(): return enemy.state == Fighter.State.WINDUP, 600, enemy.spec.title)
