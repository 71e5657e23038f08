extends "crypt_case.gd"
## What the tree's stats and unlocks do in a fight.


func test_every_node_can_be_bought_and_changes_a_stat_or_unlocks_something():
	await enter()
	run.progression.ganar_xp(1_000_000)
	for id in run.tree.ids():
		run.tree.respec()
		var steps = run.tree.planear(id).pasos
		check(steps.slice(0, -1).all(run.tree.invertir), id)
		var before = _sheet()
		check(run.tree.invertir(id), id)
		check(_sheet() != before, id)


func test_attack_stats_raise_the_damage_of_their_weapon():
	await enter()
	_set_bases({fuerza = 20, destreza = 30, poder = 40, ataque = 2, ventaja = 2})
	check_eq(await _damage(KEY_J, dummy(28)), 8 + 10 + 2)
	check_eq(await _damage(KEY_K, dummy(28, EnemyBrain.Weapon.BOW)), 4 + 15 + 2)
	check_eq(await _damage(KEY_L, dummy(28)), (11 + 20) * 2)
	_set_bases({critico = 1, dano_critico = 3})
	check_eq(await _damage(KEY_J, dummy(28)), 60)


func test_reach_and_speed_change_the_sword():
	await enter()
	check_eq(await _damage(KEY_J, dummy(42)), 0)
	var slow = hero.arsenal.recovery()
	_set_bases({alcance = 8, velocidad = 100})
	check_eq(await _damage(KEY_J, dummy(42)), 13)
	check_near(hero.arsenal.recovery(), slow / 2)


func test_defence_thorns_and_grace_answer_a_blow():
	await enter()
	_set_bases({defensa = 50, espinas = 7, gracia = 2})
	var attacker = dummy(28)
	field.strike(hero.hitbox(), Hit.of(attacker, 40))
	await ticks(90)
	check_eq([hero.health, attacker.health, hero.is_exposed()], [130, 993, false])


func test_kills_and_hearts_heal_and_souls_multiply():
	await enter()
	_set_bases({sed = 5, curacion = 2, almas = 2})
	var attacker = spawn(1, 200)
	field.strike(hero.hitbox(), Hit.of(attacker, 100))
	attacker.take_hit(Hit.of(hero, 999))
	var level_gain = hero.max_health - 150
	check_eq(hero.health, 55 + level_gain)
	crypt.add_pickup(Pickup.HEART, 20, hero.center())
	await ticks(120)
	check_eq([hero.health, run.souls], [95 + level_gain, 20])


func test_second_wind_saves_one_life():
	await enter()
	run.progression.desbloquear("segundo_aliento")
	var blow = Hit.of(dummy(200), 999)
	hero.take_hit(blow)
	check_eq(hero.health, 51)
	hero.take_hit(blow)
	check(not hero.is_alive())


func test_soul_wave_reaches_past_the_sword():
	await _check_unlock("onda", KEY_J, [90], [0], [7])


func test_piercing_arrows_wound_two():
	await _check_unlock("perforar", KEY_K, [60, 100], [5, 0], [5, 5])


func test_soulburst_wounds_a_neighbour():
	await _check_unlock("estallido", KEY_L, [60, 90], [24, 0], [24, 24])


func test_taunt_makes_an_archer_charge_with_the_sword():
	await enter()
	var archer = spawn(2, 140)
	archer.is_awake = true
	await tap(key(KEY_I), 5)
	check_eq(archer.weapon, EnemyBrain.Weapon.BOW)
	run.progression.desbloquear("provocar")
	await tap(key(KEY_I), 240)
	check_eq(archer.weapon, EnemyBrain.Weapon.SWORD)
	check(archer.position.x - hero.position.x < 60)


func test_unlearning_vigor_neither_kills_nor_cures():
	await enter()
	run.progression.dar_puntos(5)
	run.tree.invertir_build({vigor = 5})
	hero.take_hit(Hit.of(dummy(200), 200))
	run.tree.respec()
	check_eq(hero.health, 1)
	run.tree.invertir_build({vigor = 5})
	check_eq(hero.health, 50)


func _sheet():
	return [run.stats.claves().map(run.stats.valor), run.progression.desbloqueos()]


func _set_bases(bases):
	for stat in bases:
		check(run.stats.existe(stat), stat)
		run.stats.definir(stat, bases[stat])


func _damage(code, target):
	return (await _damages(code, [target]))[0]


func _damages(code, targets):
	await tap(key(code), 60)
	var damages = targets.map(func(target): return 1000 - target.health)
	field.dismiss_foes_behind(INF)
	return damages


func _check_unlock(unlock, code, distances, without, with):
	await enter()
	check_eq(await _damages(code, distances.map(dummy)), without)
	run.progression.desbloquear(unlock)
	check_eq(await _damages(code, distances.map(dummy)), with)
