extends "crypt_case.gd"
## Tests the three weapons, and which of them beats which.

## Arnau's, at the start of a run.
const BASE_DAMAGE = [13, 9, 16]


func test_each_weapon_wounds_from_keys_and_from_a_pad():
	await enter()
	var buttons = [JOY_BUTTON_X, JOY_BUTTON_Y, JOY_BUTTON_B]
	for weapon in 3:
		var target = dummy(28, weapon)
		await tap(key(WEAPON_KEYS[weapon]), 60)
		await tap(button(buttons[weapon]), 60)
		check_eq([hero.weapon, lost(target)], [weapon, 2 * BASE_DAMAGE[weapon]])
		field.remove_foes_left_of(INF)


func test_the_triangle_is_felt_and_shown_on_an_enemy():
	await enter()
	for pair in [[SWORD, BOW], [BOW, MAGIC], [MAGIC, SWORD]]:
		await _check_blow(pair[0], pair[1], hero.sheet.value("advantage"), "↑")
		await _check_blow(pair[1], pair[0], 0.6, "↓")


func test_the_triangle_is_felt_and_shown_on_a_hero():
	await enter()
	make_heroes_hardy()
	for pair in [[SWORD, BOW], [BOW, MAGIC], [MAGIC, SWORD]]:
		for trial in [[0, 1.5, "↑"], [1, 0.6, "↓"]]:
			var before = hero.health
			hero.weapon = pair[1 - trial[0]]
			hero.take_hit(Hit.of(dummy(200, pair[trial[0]]), 100))
			check_eq(before - hero.health, roundi(100 * trial[1]))
			check_eq(words()[-1], "-%d%s" % [before - hero.health, trial[2]])


func test_the_third_blow_of_a_combo_is_heavy_unless_he_dawdles():
	await enter()
	var target = dummy(28)
	await swing_a_combo()
	var plain = BASE_DAMAGE[SWORD]
	check_eq(lost(target), 2 * plain + roundi(plain * hero.spec.weapons[SWORD].heavy_factor))
	for _blow in 3:
		check_eq(await damage_of(SWORD, target), plain)


func test_a_blow_knocks_a_weak_enemy_back():
	await enter()
	var enemy = toughen(spawn(of_level(1), 28))
	var before = enemy.position.x
	await tap(key(KEY_J), 20)
	check(enemy.position.x > before + 4.0)


func test_the_sword_cuts_an_arrow_but_not_a_spell():
	await enter()
	for trial in [[Projectile.ARROW, 0], [&"hex", 10]]:
		var from = hero.center() + Vector2(32, 0)
		field.shoot(trial[0], blow(10), from, Vector2(-60, 0))
		await tap(key(KEY_J), 60)
		check_eq([lost(hero), field.shots.size()], [trial[1], 0], trial[0])


func test_a_held_bow_waits_and_then_hits_harder():
	await enter()
	var target = dummy(100, BOW)
	press(key(KEY_K))
	await ticks(120)
	check_eq(lost(target), 0)
	let_go()
	await ticks(40)
	check_eq(lost(target), roundi(BASE_DAMAGE[BOW] * hero.spec.weapons[BOW].heavy_factor))


func test_only_a_full_draw_interrupts_a_cast():
	await enter()
	hero.protect(INF)
	for is_full in [false, true]:
		if is_full:
			press(key(KEY_K))
			await until(hero.attacks.is_fully_charged)
		var caster = toughen(spawn(run.rules.chapters[3].special_enemy, 80))
		var casts = record(caster.brain.struck)
		await until(func(): return caster.state == Fighter.State.WINDUP and caster.weapon == MAGIC)
		if not is_full:
			await tap(key(KEY_K), 0)
		let_go()
		await until(func(): return lost(caster) > 0 and caster.state != Fighter.State.WINDUP)
		check_eq(["Interrupted" in words(), casts.is_empty()], [is_full, is_full])
		field.remove_foes_left_of(INF)
		field.clear_attacks()
		await ticks(40)


func test_magic_stops_when_the_mana_runs_out():
	await enter()
	hero.sheet.set_base("base_mana_regen", 0)
	var casts = floori(hero.sheet.amount("mana") / hero.sheet.ability_info("magic").cost.mana)
	var target = dummy(60, MAGIC)
	var complaints = record(hero.attacks.mana_lacked)
	await hold(key(KEY_L), 60 * (casts + 1))
	check_eq(lost(target), casts * BASE_DAMAGE[MAGIC])
	check(complaints)


func test_a_guard_stops_sword_and_bow_but_not_magic():
	await enter()
	var target = dummy(28)
	target.enter(Fighter.State.GUARD)
	check_eq([await damage_of(SWORD, target), await damage_of(BOW, target)], [0, 0])
	check(await damage_of(MAGIC, target) > 0)


func _check_blow(weapon, held, factor, mark):
	var target = dummy(28, held)
	await tap(key(WEAPON_KEYS[weapon]), 30)
	check_eq(lost(target), roundi(BASE_DAMAGE[weapon] * factor))
	check_contains(words(), str(lost(target)) + mark)
	field.remove_foes_left_of(INF)
	await ticks(45)
