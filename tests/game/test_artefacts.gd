extends "crypt_case.gd"
## Tests what the artefacts of the builds and the curses do. Each has a test whose name starts with
## its id, and `test_builds.gd` fails for an artefact that has neither that nor a probe.
## The hero's sword damage and potency are 100 here.


func test_tinderbox_burns_with_spells_and_heavy_blows():
	await _with("tinderbox")
	check_eq(_stacks_after("burn", [[SWORD], [SWORD, "heavy"], [MAGIC]]), [0, 1, 1])


func test_cinder_boots_leave_a_trail_that_burns_only_foes():
	await _with("cinder_boots")
	var foes = [dummy(40), dummy(160)]
	await tap(key(KEY_Q), 40)
	check_eq(_stacks(foes + [hero], "burn"), [1, 0, 0])
	await ticks(190)
	foes[0].sheet.dispel("burn")
	await ticks(35)
	check_eq(_stacks(foes, "burn"), [0, 0], "the fire has gone out")


func test_salamander_turns_a_burn_into_mana():
	await _with("salamander")
	hero.sheet.set_amount("mana", 0)
	_afflicted(100, "burn").sheet.advance(0.5)
	check_eq(hero.sheet.amount("mana"), 2.0)


func test_bellows_wound_the_burning_at_each_spell():
	await _with("bellows")
	var foes = [_afflicted(100, "burn"), dummy(120)]
	hero.facing = -1.0
	hero.sheet.raise("attack", null, 1.0, ["magic"])
	check_eq(foes.map(lost), [80, 0])


func test_pitch_pot_burns_hotter_and_leaves_a_fire():
	await _with("pitch_pot")
	var foes = [_afflicted(100, "burn"), dummy(120)]
	foes[0].sheet.advance(0.5)
	check_eq(lost(foes[0]), 60)
	await _slay(foes[0])
	check_eq(foes[1].sheet.stacks("burn"), 1)


func test_captive_sun_calls_one_meteor_in_four_seconds():
	await _with("captive_sun")
	var foes = [dummy(100), dummy(130)]
	for _spell in 2:
		_hit(foes[0], MAGIC)
	check_eq([lost(foes[1]), _stacks(foes, "burn")], [220, [1, 1]])


func test_icicle_chills_with_spells_and_heavy_blows():
	await _with("icicle")
	check_eq(_stacks_after("chill", [[BOW], [BOW, "heavy"], [MAGIC]]), [0, 1, 2])


func test_snow_globe_chills_around_a_dodge():
	await _with("snow_globe")
	var foes = [dummy(30), dummy(150)]
	await tap(key(KEY_Q), 5)
	check_eq([foes.map(lost), _stacks(foes, "chill")], [[40, 0], [2, 0]])


func test_cold_hand_feeds_on_the_chilled():
	await _with("cold_hand")
	hero.sheet.set_amount("mana", 0)
	var target = _afflicted(100, "chill")
	check_eq([_hit(dummy(150), SWORD), _hit(target, MAGIC), _hit(target, SWORD)], [100, 100, 125])
	check_eq(hero.sheet.amount("mana"), 4.0)


func test_ice_pick_lets_a_spell_shatter():
	await _with("ice_pick")
	var target = _afflicted(100, "frozen")
	check_eq([_hit(target, SWORD), _hit(target, MAGIC)], [100, 500])


func test_hailstone_adds_two_chilling_shards_to_a_spell():
	await _with("hailstone")
	var target = dummy(80, MAGIC)
	check_eq([await damage_of(MAGIC, target), target.sheet.stacks("chill")], [16 + 70, 2])


func test_winter_crown_punishes_chill_and_scatters_ice():
	await _with("winter_crown")
	check_eq(_hit(_afflicted(300, "chill", 2), SWORD), 120)
	var foes = [_afflicted(100, "frozen"), dummy(50), dummy(160)]
	_hit(foes[0], SWORD, "heavy")
	await ticks(40)
	check_eq(foes.map(lost), [420, 120, 120])


func test_copper_string_shocks_with_arrows():
	await _with("copper_string")
	check_eq(_stacks_after("shock", [[SWORD], [BOW]]), [0, 1])


func test_amber_charges_one_hit_after_a_run():
	await _with("amber")
	check_eq(_stacks_after("shock", [[SWORD]]), [0])
	await hold(key(KEY_D), 85)
	check_eq(_stacks_after("shock", [[SWORD], [SWORD]]), [1, 0])


func test_spark_jar_quickens_attacks_with_each_arc():
	await _with("spark_jar")
	var target = _afflicted(100, "shock")
	for _arc in 2:
		_hit(target, BOW)
		hero.sheet.advance(0.5)
	check_near(hero.sheet.value("attack_speed"), 1.1)


func test_lightning_rod_strikes_with_a_heavy_hit():
	await _with("lightning_rod")
	var target = dummy(100)
	check_eq([_hit(target, BOW), _hit(target, BOW, "heavy")], [100, 160])
	check_eq(target.sheet.stacks("shock"), 1)


func test_tuning_fork_lengthens_the_arc():
	await _with("tuning_fork")
	var foes = [_afflicted(60, "shock"), dummy(110), dummy(160), dummy(210), dummy(260)]
	_hit(foes[0], BOW)
	check_eq(foes.map(lost), [100, 78, 78, 78, 0])


func test_thunderhead_strikes_the_shocked_every_two_seconds():
	await _with("thunderhead")
	var foes = [_afflicted(100, "shock"), dummy(120)]
	await ticks(240)
	check_eq(foes.map(lost), [200, 0])


func test_razor_bleeds_with_the_sword():
	await _with("razor")
	check_eq(_stacks_after("bleed", [[BOW], [SWORD], [SWORD, "heavy"]]), [0, 1, 2])


func test_spurs_bleed_with_a_dodge_or_from_the_air():
	await _with("spurs")
	var target = dummy(30)
	await tap(key(KEY_Q), 40)
	check_eq([target.sheet.stacks("bleed"), _stacks_after("bleed", [[SWORD]])], [3, [0]])
	await ticks(10)
	await tap(key(KEY_SPACE))
	check_eq(_stacks_after("bleed", [[SWORD]]), [3])


func test_stiletto_rewards_a_hit_from_behind():
	await _with("stiletto")
	var target = dummy(28)
	check_eq(_hit(target, SWORD), 100)
	target.facing = 1.0
	check_eq(_hit(target, SWORD), 150)


func test_bloated_tick_heals_on_a_burst_but_not_from_a_summoned_foe():
	await _with("bloated_tick")
	hero.health = 10
	for is_summoned in [false, true]:
		var target = _afflicted(100, "bleed", 5)
		target.is_summoned = is_summoned
		_hit(target, BOW)
		check_eq(hero.health, 12)
	check_near(hero.sheet.value("attack_speed"), 1.2)


func test_meat_hook_splashes_a_burst():
	await _with("meat_hook")
	var foes = [_afflicted(100, "bleed", 5), dummy(130), dummy(200)]
	_hit(foes[0], BOW)
	check_eq([foes.map(lost), _stacks(foes, "bleed")], [[300, 40, 0], [2, 2, 0]])


func test_crimson_moon_throws_waves_after_a_burst():
	await _with("crimson_moon")
	var target = dummy(120)
	check_eq(await damage_of(SWORD, target), 0)
	_hit(_afflicted(300, "bleed", 5), BOW)
	check_eq(await damage_of(SWORD, target), 30)


func test_adder_poisons_with_arrows():
	await _with("adder")
	check_eq(_stacks_after("poison", [[SWORD], [BOW], [BOW, "heavy"]]), [0, 2, 4])


func test_rotten_apple_poisons_those_who_stand_close():
	await _with("rotten_apple")
	var foes = [dummy(40), dummy(100)]
	await ticks(60)
	check_eq(_stacks(foes, "poison"), [2, 0])


func test_toadstool_weakens_the_poisoned():
	await _with("toadstool")
	var wounds = []
	for foe in [dummy(100), _afflicted(120, "poison")]:
		hero.health = hero.max_health
		hero.take_hit(Hit.raw(foe, 40))
		wounds.append(lost(hero))
	check_eq(wounds, [40, 30])


func test_plague_flask_leaves_a_cloud_after_a_full_draw():
	await _with("plague_flask")
	var foes = [dummy(100, BOW), dummy(118)]
	await damage_of(BOW, foes[0])
	check_eq(_stacks(foes, "poison"), [0, 0])
	await loose_a_full_draw()
	check_eq(_stacks(foes, "poison"), [2, 2])


func test_beak_mask_rewards_each_stack():
	await _with("beak_mask")
	check_eq(_hit(_afflicted(100, "poison", 5), BOW), 120)


func test_rat_king_strengthens_poison_and_leaves_a_cloud():
	await _with("rat_king")
	var target = _afflicted(100, "poison")
	target.sheet.advance(1.0)
	check_eq(lost(target), 17)
	await _slay(target)
	var latecomer = dummy(100)
	await ticks(32)
	check_eq(latecomer.sheet.stacks("poison"), 2)


func test_buckler_raises_one_shield_with_a_heavy_blow():
	await _with("buckler")
	var target = dummy(28)
	var wounds = []
	for kind in ["", "heavy", "heavy"]:
		_hit(target, SWORD, kind)
		hero.take_hit(blow(10))
		wounds.append(lost(hero))
	check_eq(wounds, [10, 10, 20])


func test_tortoise_shields_a_hero_who_stands_still_near_a_foe():
	await _with("tortoise")
	await ticks(65)
	check(not hero.sheet.has_tag("shielded"), "there is no foe")
	dummy(90)
	await hold(key(KEY_D), 40)
	check(not hero.sheet.has_tag("shielded"), "he has moved")
	await ticks(90)
	check(hero.sheet.has_tag("shielded"))


func test_bramble_bursts_at_a_wound_and_at_a_shield():
	await _with("bramble")
	var target = dummy(30)
	hero.take_hit(blow(1))
	hero.sheet.apply("warded")
	hero.take_hit(blow(1))
	check_eq([lost(target), lost(hero)], [500, 1])


func test_maul_quakes_with_a_heavy_blow():
	await _with("maul")
	var foes = [dummy(28), dummy(60)]
	_hit(foes[0], SWORD)
	_hit(foes[0], SWORD, "heavy")
	check_eq(foes.map(lost), [300, 100])


func test_cracked_bell_rewards_a_shield_and_stuns_when_it_breaks():
	await _with("cracked_bell")
	var target = dummy(40)
	hero.sheet.apply("warded")
	check_eq(_power(), 1.5)
	hero.take_hit(blow(1))
	check_eq([_power(), target.sheet.has_tag("stun")], [1.0, true])


func test_colossus_heart_sends_a_wave_as_strong_as_the_hero():
	await _with("colossus_heart")
	var target = dummy(90)
	await swing_a_combo()
	check_eq([hero.max_health, lost(target)], [190, 19])


func test_hourglass_rewards_only_a_dodge_through_an_attack():
	await _with("hourglass")
	await tap(key(KEY_Q), 60)
	check_eq(_power(), 1.0)
	field.shoot(&"hex", blow(10), hero.center() + Vector2(40, 0), Vector2(-120, 0))
	await tap(key(KEY_Q), 25)
	check_eq([_power(), lost(hero)], [1.6, 0])


func test_fools_cap_rewards_a_broken_read():
	await _with("fools_cap")
	hero.sheet.set_amount("mana", 0)
	hero.sheet.raise("read_broken", dummy(100).sheet)
	check_eq([_power(), hero.sheet.amount("mana")], [1.5, hero.sheet.maximum("mana")])


func test_gravestone_quakes_and_stuns_with_a_downward_strike():
	await _with("gravestone")
	var foes = [dummy(28), dummy(60)]
	_hit(foes[0], SWORD)
	_hit(foes[0], SWORD, "plunge")
	check_eq([lost(foes[1]), foes[1].sheet.has_tag("stun")], [100, true])


func test_hue_prism_gives_every_status_after_a_change_of_weapon():
	await _with("hue_prism")
	var target = dummy(28)
	await damage_of(BOW, target)
	check_eq(target.sheet.statuses().size(), 0)
	await damage_of(SWORD, target)
	check_eq(target.sheet.statuses().size(), 5)


func test_twin_locket_doubles_every_third_hit():
	await _with("twin_locket")
	var target = dummy(28)
	check_eq(range(4).map(func(_blow): return _hit(target, SWORD, "basic")), [100, 100, 200, 100])


func test_obol_buys_one_life_with_all_souls():
	for souls in [149, 400]:
		run = new_run()
		await _with("obol")
		run.souls = souls
		hero.take_hit(blow(9999))
		check_eq([hero.is_alive(), run.souls], [true, 0] if souls == 400 else [false, 149])
	run.souls = 400
	hero.take_hit(blow(9999))
	check(not hero.is_alive())


func test_gilded_tooth_trades_souls_for_tougher_foes():
	var usual = run.new_enemy_sheet(of_level(3)).maximum("health")
	await _with("gilded_tooth")
	run.gain_souls(100)
	check_eq(run.souls, 150)
	check_near(spawn(of_level(3), 100).max_health, usual * 1.2, 1.0)


func test_war_horn_trades_damage_for_a_wave():
	await _with("war_horn")
	check_eq(_power(), 1.25)
	await open(Place.Stage.DUNGEON)
	check_eq(run.ambush_waves(), [3, 3, 3])


func test_evil_eye_trades_rare_finds_for_elites():
	await enter()
	var usual = [_rare_finds(), _elite_share()]
	await _with("evil_eye")
	check(_rare_finds() > usual[0])
	check_near(_elite_share() - usual[1], 0.12, 0.04)


func test_shackles_trade_dodges_for_armour():
	await _with("shackles")
	await tap(key(KEY_Q), 30)
	check(hero.dodge_cooldown > 0.8)
	hero.take_hit(blow(100))
	check_eq(lost(hero), 70)


func test_hollow_heart_trades_hearts_for_kills():
	await _with("hollow_heart")
	hero.health = 10
	await _slay(dummy(100))
	check_eq(hero.health, 13)
	area.add_pickup(Pickup.HEART, 20, hero.center())
	await ticks(3)
	check_eq(hero.health, 23)
	run.souls = 100
	Shop.new(run, area.heroes, 0).buy("heal")
	check_eq(hero.health, 23 + roundi(0.15 * hero.max_health))


func test_witch_knot_trades_armour_for_statuses():
	await _with("witch_knot")
	var target = _afflicted(100, "burn")
	target.sheet.advance(0.5)
	hero.take_hit(blow(40))
	check_eq([lost(target), lost(hero)], [60, 50])


func test_noose_trades_health_for_speed_but_never_the_last():
	await _with("noose")
	check_near(hero.sheet.value("attack_speed"), 1.3)
	hero.health = 2
	for _dodge in 2:
		await tap(key(KEY_Q), 50)
		check_eq(hero.health, 1)


func _elite_share():
	var enemy = dummy(100)
	return (
		range(500).filter(func(it): return not Elite.roll(run, enemy, it).is_empty()).size() / 500.0
	)


func _with(item):
	run.gear.equip(item)
	add_to_stat(run, "sword_damage", 87)
	await enter()


func _afflicted(distance, status, stacks = 1):
	var foe = dummy(distance)
	foe.sheet.apply(status, hero.sheet, stacks)
	return foe


## Deals 100 to `target`, which holds the same weapon, and returns all that it loses at once.
func _hit(target, weapon, tag = ""):
	var before = target.health
	var hit = hero.attacks.new_hit(weapon)
	hit.damage = 100.0
	hit.tags.assign([tag] if tag else [])
	target.weapon = weapon
	target.take_hit(hit)
	return before - target.health


## The stacks of `status` that each of `hits`, a weapon and perhaps a tag, gives to a new foe.
func _stacks_after(status, hits):
	var foes = []
	for hit in hits:
		foes.append(dummy(100))
		_hit.callv([foes[-1]] + hit)
	return _stacks(foes, status)


func _stacks(fighters, status):
	return fighters.map(func(it): return it.sheet.stacks(status))


func _slay(foe):
	foe.take_hit(Hit.raw(hero, foe.health))
	await ticks(10)


func _power():
	return hero.attacks.empower(Hit.raw(hero, 1.0)).damage


func _rare_finds():
	var finds = range(60).map(func(draw): return Loot.new(run, str(draw)).artefact())
	return finds.filter(func(id): return run.gear.kind_of(id) != "common").size()
