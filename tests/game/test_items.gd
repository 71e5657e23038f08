extends "crypt_case.gd"
## Tests the exact numbers of some artefacts, and of shields. Arnau deals 13 with the sword,
## 9 with the bow and 16 with magic. `test_builds.gd` checks that no item is left without an effect.


func test_the_damage_bonuses_of_artefacts_add_up_and_tempering_multiplies_them():
	await _enter_with(["glass_heart"])
	check_eq([hero.max_health, _power()], [128, 1.4])
	run.gear.equip("purse")
	for trial in [[300, 1.6], [5000, 1.8]]:
		run.souls = trial[0]
		check_near(_power(), trial[1], 0.001)
	run.gear.equip("brand")
	for trial in [[52, 1.8], [51, 2.4]]:
		hero.health = trial[0]
		check_near(_power(), trial[1])
	["comet", "temper_sword", "temper_sword"].map(run.gear.equip)
	check_eq(await damage_of(SWORD, dummy(28)), roundi(13 * 1.24 * 2.4))
	await tap(key(KEY_SPACE))
	check_near(_power(), 2.9)


func test_the_chain_rewards_one_weapon_and_the_mask_a_change():
	await _enter_with(["chain", "mask"])
	add_to_stat(run, "sword_damage", 87)
	var target = dummy(28)
	var wounds = []
	for weapon in [SWORD, SWORD, SWORD, SWORD, SWORD, SWORD, SWORD, MAGIC, SWORD, SWORD]:
		wounds.append(await damage_of(weapon, target))
	check_eq(wounds, [100, 105, 110, 115, 120, 125, 125, 36, 150, 105])
	check_eq(_power(), 1.0, "an ability gains nothing")


func test_a_kill_gives_mana_and_explodes_and_the_blast_is_never_critical():
	await _enter_with(["lantern", "keg"])
	hero.sheet.set_base("base_mana_regen", 0)
	hero.sheet.set_base("critical_chance", 1)
	hero.sheet.set_amount("mana", 0)
	var victim = pin(spawn(of_level(1), 100))
	var near = dummy(140)
	var far = dummy(160)
	victim.take_hit(Hit.raw(hero, victim.health))
	await ticks(20)
	check_eq([hero.sheet.amount("mana"), lost(near), lost(far)], [20.0, DUMMY_HEALTH / 2, 0])


func test_the_coin_finishes_a_foe_below_a_quarter_but_not_a_boss():
	await _enter_with(["coin"])
	var target = dummy(28)
	target.take_hit(Hit.raw(hero, DUMMY_HEALTH * 0.75))
	check_eq(target.health, DUMMY_HEALTH / 4)
	target.take_hit(Hit.raw(hero, 1))
	check(not target.is_alive())
	await open(Place.Stage.ARENA)
	area.boss.take_hit(Hit.raw(hero, area.boss.health - 1))
	check_eq(area.boss.health, 1)


func test_the_chalice_pays_for_missing_mana_with_health_but_never_the_last():
	await _enter_with(["chalice"])
	hero.sheet.set_base("base_mana_regen", 0)
	hero.sheet.set_amount("mana", 0)
	hero.health = 4
	var target = dummy(60, MAGIC)
	var wounds = record(hero.damaged)
	check_eq([await damage_of(MAGIC, target), await damage_of(MAGIC, target)], [16, 0])
	check_eq([hero.health, hero.sheet.amount("mana"), wounds], [2, 0.0, []])


func test_a_ward_goes_before_the_veil_and_neither_stops_a_pit():
	unlock(run, ["egida"])
	await _enter_with(["veil"])
	var bubble = hero.get_node("Bubble")
	await tap(key(KEY_I))
	hero.take_damage(5, ["pit", "chasm"])
	hero.sheet.dispel(Fighter.UNTOUCHABLE)
	hero.take_hit(blow(10))
	check_eq([hero.sheet.cooldown_left("veil"), hero.invulnerable_seconds()], [0.0, 0.5])
	await ticks(2)
	check(bubble.visible)
	hero.take_hit(blow(10))
	check_eq([lost(hero), hero.sheet.cooldown_left("veil")], [5, 40.0])
	await ticks(2)
	check(not bubble.visible)
	hero.take_hit(blow(10))
	check_eq(lost(hero), 15)


func test_a_short_protection_never_cuts_a_longer_one_and_none_outlasts_the_area():
	await enter()
	var left = []
	for seconds in [2.0, 1.0, INF, 1.0]:
		hero.protect(seconds)
		left.append(hero.invulnerable_seconds())
	check_eq(left, [2.0, 2.0, INF, INF])
	await enter()
	check(hero.is_exposed())


func test_the_cloak_cuts_once_and_the_mirror_returns_a_shot_three_times_as_hard():
	await _enter_with(["cloak", "mirror"])
	var caster = dummy(100, MAGIC)
	field.shoot(&"hex", Hit.of(caster, 10), hero.center() + Vector2(32, 0), Vector2(-80, 0))
	check_eq(await damage_of(SWORD, caster), 30)
	var target = dummy(30)
	await tap(key(KEY_Q), 40)
	check_eq(lost(target), 13)


func test_thorns_wound_like_any_hit_but_not_a_foe_that_is_out_of_reach():
	add_to_stat(run, "thorns", 4)
	await enter()
	var attacker = dummy(28)
	hero.take_hit(Hit.of(attacker, 1))
	check_eq([lost(attacker), attacker.damage_taken, "4" in words()], [4, 4, true])
	attacker.enter(Fighter.State.DODGE)
	hero.take_hit(Hit.of(attacker, 1))
	check_eq(lost(attacker), 4)


func test_critical_hits_follow_the_runs_seed():
	var fights = []
	for run_seed in [1, 1, 2]:
		run = Run.new(MetaProgresion.new(), run_seed)
		add_to_stat(run, "critical_chance", 0.5)
		await enter()
		var target = dummy(28)
		var wounds = record(target.sheet.damaged)
		for _blow in 24:
			target.take_hit(hero.attacks.new_hit(SWORD))
		fights.append(wounds.map(func(it): return it[0]))
	check(fights[0] == fights[1] and fights[0] != fights[2])
	check(13.0 in fights[0] and 23.0 in fights[0])


func _enter_with(items):
	items.map(run.gear.equip)
	await enter()


## The factor on an attack that is not made with a weapon's button.
func _power():
	return hero.attacks.empower(Hit.raw(hero, 1.0)).damage
