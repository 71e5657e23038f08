extends "crypt_case.gd"
## Tests the move of each weapon variant, with real keys.

const FIGHT_TICKS = 480


func test_each_button_has_four_variants_with_pictures_and_sounds():
	await enter()
	var slots = all_variants().map(func(id): return run.gear.info(id).slot)
	check_eq(Array(WeaponSpec.NAMES).map(slots.count), [4, 4, 4])
	for id in all_variants():
		var weapon = _wield(id)
		var move = hero.attacks.move_of(weapon)
		hero.weapon = weapon
		check(hero.sprite.sprite_frames.resource_path.ends_with("hero_%s.tres" % id), id)
		for it in move.blows + ([move.charged] if move.charged else []):
			check(Effects.FRAMES.has_animation(it.shot if it.shot else it.arc), id)
			check(ResourceLoader.exists("res://game/assets/sounds/%s.wav" % it.sound), id)
			for frames in ["hero", "biel"].map(func(him): return load(HeroArms.FRAMES % [him, id])):
				check(frames.has_animation(WeaponSpec.NAMES[weapon] + "_strike" + it.pose), id)


func test_each_build_has_two_weapons_that_give_its_status():
	var wanted = {
		pyre = "burn", blood = "bleed", plague = "poison", frost = "chill", storm = "shock"
	}
	var counts = {}
	for id in all_variants():
		var weapon = await _enter_with(id)
		var meta = run.gear.info(id).meta
		var build = meta.builds[0]
		counts[build] = counts.get(build, 0) + 1
		check_eq(BotBuild.new(build).weapon, weapon, id)
		check_eq(meta.get("gives", []), [wanted[build]] if build in wanted else [], id)
		var target = dummy(26, weapon)
		var wounds = record(target.sheet.damaged)
		var statuses = []
		await _fight(weapon, 130, func(): statuses.append_array(target.sheet.statuses()))
		if build in wanted:
			check(wanted[build] in statuses, id)
		if weapon != MAGIC:
			check(wounds.any(func(it): return "heavy" in it[2]), id + " has a heavy blow")
	check_eq(BotBuild.ids().map(func(build): return counts[build]), [2, 2, 2, 2, 2, 2])


func test_every_variant_deals_a_little_more_than_the_plain_weapon():
	var plain = []
	for weapon in 3:
		run = new_run()
		await enter()
		plain.append(await _damage_in_a_fight(weapon))
	for id in all_variants():
		var weapon = await _enter_with(id)
		var share = await _damage_in_a_fight(weapon) / float(plain[weapon])
		check(share >= 1.12 and share <= 1.35, "%s deals %.2f" % [id, share])


func test_artefacts_and_skills_work_with_every_variant():
	for id in all_variants():
		var weapon = await _enter_with(id)
		var firsts = []
		for is_helped in [false, true]:
			var target = dummy(26, weapon)
			var wounds = record(target.sheet.damaged)
			if is_helped:
				run.gear.take("glass_heart")
				add_to_stat(run, "arrow_piercing", 1)
				target.enter(Fighter.State.GUARD if weapon == BOW else Fighter.State.FREE)
			await tap(key(WEAPON_KEYS[weapon]), 0)
			await until(func(): return hero.state == Fighter.State.STRIKE)
			var landings = field.shots.map(func(shot): return record(shot.landed))
			await ticks(70)
			check(landings.all(func(it): return it.size() <= 1), id)
			firsts.append(wounds[0][0])
			field.remove_foes_left_of(INF)
		check(firsts[1] > firsts[0], id)


func test_the_cleaver_has_two_blows_and_the_second_hits_behind():
	await _enter_with("cleaver")
	var targets = [dummy(38), dummy(-22)]
	await _blows(1)
	check_eq(targets.map(_is_wounded), [true, false])
	await _blows(1)
	check_eq(targets.map(_is_wounded), [true, true])


func test_the_cleaver_and_soul_wave_make_one_wave():
	await _enter_with("cleaver")
	unlock(run, ["onda"])
	var wounds = record(dummy(100).sheet.damaged)
	await _blows(2)
	await ticks(30)
	check_eq(wounds.size(), 2)
	check(wounds[1][0] > 2.5 * wounds[0][0])


func test_the_thorn_blade_is_long_and_its_third_blow_is_longer_and_passes_a_guard():
	await _enter_with("thorn_blade")
	var targets = [dummy(58), dummy(95)]
	targets[1].enter(Fighter.State.GUARD)
	await _blows(2)
	check_eq(targets.map(_is_wounded), [true, false])
	await _blows(1)
	check_eq(targets.map(_is_wounded), [true, true])


func test_the_twin_fangs_stab_five_times_in_a_second_and_once_for_a_slow_tap():
	await _enter_with("twin_fangs")
	var attacks = record(hero.attacks.attacked)
	var combos = record(hero.attacks.combo_ended)
	await hold(key(KEY_J), 60)
	check_eq([attacks.size(), combos], [5, [[5]]])
	await ticks(60)
	await hold(key(KEY_J), 8)
	await ticks(30)
	check_eq(attacks.size(), 6)


func test_the_grave_pike_charges_through_foes_and_stops_at_a_ledge():
	await _enter_with("grave_pike", "#####" + "#".repeat(4) + "....")
	var targets = [dummy(44), dummy(90)]
	var from = hero.position.x
	await _blows(1)
	check_eq([targets.map(_is_wounded), hero.position.x], [[true, false], from])
	await _loose(SWORD)
	check(_is_wounded(targets[1]) and hero.position.x > from + 45.0)
	await _loose(SWORD)
	await _loose(SWORD)
	check(hero.is_on_floor() and hero.position.x < 9 * Ground.TILE and lost(hero) == 0)


func test_the_tide_bows_arrow_skips_once_and_a_full_draw_skips_on_and_brings_a_wave():
	await _enter_with("tide_bow")
	var targets = [dummy(70), dummy(120), dummy(170)]
	await tap(key(KEY_K), 90)
	check_eq(targets.map(_is_wounded), [true, true, false])
	var wounds = record(targets[2].sheet.damaged)
	await _loose(BOW)
	await ticks(40)
	check_eq(wounds.map(func(it): return "basic" in it[2]), [true, false])


func test_the_gale_bow_has_a_short_fan_that_blows_him_back_and_a_draw_of_three_arrows():
	await _enter_with("gale_bow")
	hero.position.x += 60.0
	var from = hero.position.x
	var far = dummy(150)
	await tap(key(KEY_K), 0)
	await until(func(): return not field.shots.is_empty())
	check_eq(field.shots.size(), 4)
	await ticks(60)
	check(hero.position.x < from - 15.0 and lost(far) == 0)
	var wounds = record(dummy(30).sheet.damaged)
	await _loose(BOW)
	check_eq(wounds.filter(func(it): return "heavy" in it[2]).size(), 3)


func test_the_wasp_crossbow_repeats_while_held_and_then_reloads():
	await _enter_with("wasp_crossbow")
	var attacks = record(hero.attacks.attacked)
	press(key(KEY_K))
	await ticks(50)
	check_eq(attacks.size(), 4)
	await ticks(30)
	check_eq(attacks.size(), 4)
	await ticks(20)
	check(attacks.size() > 4)


func test_the_thunder_bow_pierces_and_its_lightning_crosses_the_screen_but_no_wall():
	await _enter_with(
		"thunder_bow", "", {12: "#".rpad(24, ".") + "#", 13: "#.S".rpad(24, ".") + "#"}
	)
	var targets = [dummy(40), dummy(100), dummy(300), dummy(420)]
	await tap(key(KEY_K), 60)
	check_eq(targets.map(_is_wounded), [true, true, false, false])
	await _loose(BOW)
	check(lost(targets[2]) > 0 and lost(targets[3]) == 0)


func test_the_ember_staff_lobs_a_spell_that_explodes_where_it_lands():
	await _enter_with("ember_staff")
	var targets = [dummy(140, MAGIC), dummy(156, MAGIC), dummy(-20, MAGIC)]
	await tap(key(KEY_L), 0)
	await until(func(): return not field.shots.is_empty())
	await until(func(): return field.shots[0].velocity.y > 0.0)
	check(field.shots[0].position.y < hero.position.y - 38.0)
	await ticks(50)
	check_eq(targets.map(_is_wounded), [true, true, false])
	check_near(lost(targets[0]), 3 * lost(targets[1]), 1.5)


func test_the_dragon_censer_burns_all_who_are_near_for_little_mana_a_breath():
	await _enter_with("dragon_censer")
	var targets = [dummy(30), dummy(70), dummy(120)]
	var attacks = record(hero.attacks.attacked)
	await _fight(MAGIC, 90, func(): pass)
	check_eq(targets.map(_is_wounded), [true, true, false])
	check(attacks.size() >= 8)


func test_the_rime_sceptres_orb_is_slow_and_freezes_each_foe_that_it_passes():
	await _enter_with("rime_sceptre")
	var targets = [dummy(70), dummy(130)]
	var wounds = record(targets[0].sheet.damaged)
	await tap(key(KEY_L), 45)
	check_eq(wounds.size(), 0)
	await ticks(170)
	check_eq(wounds.size(), 4)
	check(targets.all(func(it): return it.sheet.has_tag("frozen")))


func test_the_wisps_find_a_foe_who_is_near_far_or_behind():
	for distance in [16, 150, -50]:
		await _enter_with("wisp_lantern")
		hero.position.x += 60.0
		var wounds = record(dummy(distance).sheet.damaged)
		await tap(key(KEY_L), 120)
		check_eq(wounds.size(), 3, "at %d" % distance)


func test_a_bot_fights_with_every_variant_and_mostly_uses_its_favourite():
	for id in all_variants():
		var weapon = await _enter_with(id)
		make_heroes_hardy()
		var skill = load("res://datos/bots/expert.tres").duplicate()
		skill.favourite_weapon = weapon
		var bot = Bot.new(skill, 1)
		area.add_child(bot)
		hero.sheet.set_base("base_mana_regen", 60)
		hero.input_source = bot
		bot.enter(area, hero)
		var target = dummy(150, weapon)
		var wounds = record(target.sheet.damaged)
		var attacks = record(hero.attacks.attacked)
		await ticks(480)
		check(attacks.count([weapon]) > 0.7 * attacks.size(), id)
		var own = wounds.filter(func(it): return WeaponSpec.NAMES[weapon] in it[2])
		check(own.size() >= 5, id)
		check(weapon == MAGIC or own.any(func(it): return "heavy" in it[2]), id)


func _loose(weapon):
	press(key(WEAPON_KEYS[weapon]))
	await until(hero.attacks.is_fully_charged)
	let_go()
	await ticks(60)


func _enter_with(id, floor_row = "", upper_rows = {}):
	run = new_run()
	await enter(floor_row, upper_rows)
	return _wield(id)


func _wield(id):
	run.gear.take(id)
	return WeaponSpec.NAMES.find(run.gear.info(id).slot)


func _is_wounded(foe):
	return lost(foe) > 0


func _blows(count):
	for _blow in count:
		await tap(key(KEY_J))
		await until(func(): return hero.state == Fighter.State.FREE)


## Attacks as fast as it can for this many ticks of the fight, and charges whatever can be charged.
func _fight(weapon, length, each_tick):
	var end = run.ticks + length
	while run.ticks < end:
		if hero.attacks.is_fully_charged():
			let_go()
		elif _held.is_empty() and hero.state != Fighter.State.WINDUP:
			press(key(WEAPON_KEYS[weapon]))
		each_tick.call()
		await ticks(1)
	let_go()


## The damage in a second, with statuses, to a foe who stays in reach. Mana does not run out.
func _damage_in_a_fight(weapon):
	var target = dummy(26, weapon)
	var last = [run.ticks]
	var keep_up = func():
		target.position.x = hero.position.x + 26.0
		hero.sheet.set_amount("mana", 60)
		target.sheet.advance((run.ticks - last[0]) / 60.0)
		last[0] = run.ticks
	hero.position.x += 80.0
	await _fight(weapon, FIGHT_TICKS, keep_up)
	return lost(target) * 60.0 / FIGHT_TICKS
