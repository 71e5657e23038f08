extends "crypt_case.gd"


func test_an_enemy_of_each_level_telegraphs_and_then_wounds():
	await enter()
	for level in [1, 2, 3]:
		var enemy = spawn(level, 100)
		var health = hero.health
		var longest_windup = 0.0
		while hero.health == health:
			await ticks(1)
			if enemy.state == Fighter.State.WINDUP:
				longest_windup = maxf(longest_windup, enemy.state_age)
		check_eq([enemy.brain.level, health - hero.health], [level, int(enemy.spec.damage)])
		check(longest_windup >= 0.4, "level %d showed it for %s s" % [level, longest_windup])
		field.dismiss_foes_behind(INF)
		await ticks(90)


func test_a_knight_draws_the_counter_to_what_the_hero_used_on_another():
	await enter()
	dummy(28)
	await hold(key(KEY_K), 200)
	field.dismiss_foes_behind(INF)
	var knight = spawn(3, 100)
	await ticks(5)
	check_eq(knight.weapon, EnemyBrain.Weapon.SWORD)
	dummy(28)
	await hold(key(KEY_J), 400)
	await ticks(60)
	check_eq(knight.weapon, EnemyBrain.Weapon.MAGIC)
	check_contains(crypt.hud.get_node("%Banner").text, "expect your sword")


func test_a_slain_enemy_gives_its_souls_and_xp_once():
	await enter()
	var enemy = spawn(1, 28)
	var spec = enemy.spec
	await hold(key(KEY_J), 200)
	check_eq([run.kills, run.souls, run.progression.xp_total], [1, spec.souls, spec.xp])
	check_eq(field.foes, [])


func test_no_enemy_leaves_its_ledge():
	await enter("#####..###^^")
	hero.max_health = 100_000
	hero.health = 100_000
	var enemies = [1, 2, 3].map(spawn.bind(96))
	for _swing in 30:
		await tap(key(KEY_J), 30)
	for enemy in enemies:
		check_near(enemy.position.y, FLOOR_Y, 0.1)
		check(enemy.position.x > 112 and enemy.position.x < 160, str(enemy.position))


func test_the_gate_shuts_and_the_seal_waits_for_the_wardens_death():
	await enter()
	var checkpoints = record(crypt.checkpoint_reached)
	press(key(KEY_D))
	await crypt.checkpoint_reached
	after_each()
	await hold(key(KEY_A), 60)
	check_eq(checkpoints.size(), 1)
	check_near(hero.hitbox().position.x, (120 - 29) * 16.0, 0.01)
	var seal = field.foes[0]
	field.strike(seal.hitbox(), Hit.of(hero, 9999))
	check_eq([seal is Seal, run.seals], [true, 0])
	crypt.warden.take_hit(Hit.of(hero, 9999))
	field.strike(seal.hitbox(), Hit.of(hero, 9999))
	check_eq([run.seals, crypt.is_decided], [1, true])
	check_eq(run.souls, run.rules.boss.souls, "souls in the air are counted")
