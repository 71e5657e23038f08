extends "crypt_case.gd"
## Small measurements for `test_builds.gd`. Each probe plays a short scene in a new crypt, and
## returns a number for which higher is better.

## The probes that need a hole in the floor.
const FLOORS = {pit = "#####^^^"}


func measure(probe):
	await enter(FLOORS.get(probe, ""))
	return await call("_" + probe)


func _health():
	return hero.health


func _armour():
	hero.take_hit(blow(100))
	return -lost(hero)


func _lives():
	for lives in range(1, 5):
		hero.take_hit(blow(hero.max_health * 100))
		if not hero.is_alive():
			return lives


func _grace():
	hero.take_hit(blow(1))
	return await until(hero.is_exposed)


func _thorns():
	var attacker = dummy(28)
	hero.take_hit(Hit.of(attacker, 1))
	return lost(attacker)


func _pit():
	var falls = record(hero.motor.fell)
	await hold(key(KEY_D), 40)
	check(falls)
	return -lost(hero)


func _heart():
	_bleed()
	area.add_pickup(Pickup.HEART, run.rules.heart_health, hero.center())
	await ticks(3)
	return hero.health


func _sword():
	return await damage_of(SWORD, dummy(28))


func _bow():
	return await damage_of(BOW, dummy(28, BOW))


func _magic():
	return await damage_of(MAGIC, dummy(28, MAGIC))


func _advantage():
	return await damage_of(MAGIC, dummy(28, SWORD))


func _attack_speed():
	var busy = 0
	for code in WEAPON_KEYS:
		await tap(key(code))
		busy += await until(func(): return hero.state == Fighter.State.FREE)
	return -busy


func _reach():
	return await damage_of(
		SWORD, dummy(hero.spec.weapons[SWORD].reach + of_level(3).body_size.x / 2.0 + 1.0)
	)


func _many_blows():
	var target = dummy(28)
	for _blow in 150:
		target.take_hit(hero.attacks.new_hit(SWORD))
	return lost(target)


func _far_sword():
	return await damage_of(SWORD, dummy(90))


func _far_arrow():
	return await damage_of(BOW, dummy(200, BOW))


func _second_foe_of_an_arrow():
	dummy(60)
	return await damage_of(BOW, dummy(90))


func _second_foe_of_a_spell():
	dummy(60)
	return await damage_of(MAGIC, dummy(78))


func _full_draw():
	var target = dummy(40, BOW)
	await loose_a_full_draw()
	return lost(target)


func _combo():
	var target = dummy(28)
	await swing_a_combo()
	return lost(target)


func _health_from_a_combo():
	_bleed()
	await _combo()
	return hero.health


func _sword_when_rich():
	run.souls = 1000
	return await _sword()


func _sword_when_dying():
	_bleed()
	return await _sword()


func _sword_after_magic():
	await tap(key(KEY_L), 40)
	return await _sword()


func _sword_in_the_air():
	await tap(key(KEY_SPACE))
	return await _sword()


func _sword_on_the_dying():
	var target = dummy(28)
	target.health = 1000
	return await damage_of(SWORD, target)


func _sword_on_a_spell():
	var caster = dummy(100, MAGIC)
	field.shoot(&"hex", Hit.of(caster, 10), hero.center() + Vector2(32, 0), Vector2(-80, 0))
	return await damage_of(SWORD, caster)


func _dodge():
	var target = dummy(30)
	await tap(key(KEY_Q), 40)
	return lost(target)


func _mana():
	return hero.sheet.maximum("mana")


func _mana_regained():
	hero.sheet.set_amount("mana", 0)
	await ticks(30)
	return hero.sheet.amount("mana")


func _magic_without_mana():
	hero.sheet.set_amount("mana", 0)
	return await _magic()


func _mana_from_a_kill():
	hero.sheet.set_amount("mana", 0)
	await _kill()
	return hero.sheet.amount("mana")


func _health_from_a_kill():
	_bleed()
	await _kill()
	return hero.health


func _souls_from_a_kill():
	await _kill()
	return run.souls


func _xp_from_a_kill():
	await _kill()
	return run.progression.xp_total


func _neighbour_of_a_kill():
	var neighbour = dummy(56)
	await _kill()
	return lost(neighbour)


func _secrecy():
	await _sword()
	return -run.memory.history.to_dict().attacks.size()


func _map():
	await open(Place.Stage.DUNGEON)
	return range(area.plan.rooms.size()).filter(area.hud.map.is_room_shown).size()


func _purse():
	return run.souls


func _bargain():
	run.souls = 1000
	run.place.stocks[0] = {items = ["temper_bow"], sold = [], rerolls = 0}
	area.menus.open_shop(0)
	check(area.menus.shop.buy("temper_bow"))
	return run.souls


func _artefacts():
	return run.gear.artefacts().size()


func _ability_on(distance):
	var target = dummy(distance)
	await tap(key(KEY_I), 60)
	return lost(target)


func _ability_behind():
	return await _ability_on(-24)


func _ability_ahead():
	return await _ability_on(70)


func _ability_afar():
	return await _ability_on(200)


func _sword_after_ability():
	var target = dummy(28)
	await tap(key(KEY_I))
	return await damage_of(SWORD, target)


func _health_from_ability():
	_bleed()
	await tap(key(KEY_I))
	return hero.health


func _blow_after_ability():
	await tap(key(KEY_I))
	return await _armour()


func _bleed():
	hero.health = 1


func _kill():
	area.add_level_enemy(0, of_level(3), field.ground.cell_at(hero.position + Vector2(32, -1)))
	var enemy = field.foes[-1]
	enemy.set_physics_process(false)
	enemy.health = 1
	await tap(key(KEY_J), 80)
	check_eq(run.kills, 1)
