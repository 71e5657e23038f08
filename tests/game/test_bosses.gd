extends "crypt_case.gd"
## Tests each boss in its own arena, with its own brain.

## The hero stands at each of these distances in turn, so that the boss uses every pattern.
const DISTANCES = [44.0, 110.0, 170.0]
const MOST_ATTACKS = 60


func test_each_has_its_own_body_arena_behaviour_and_lines():
	var bosses = run.rules.chapters.map(func(it): return it.boss)
	check_eq(bosses.size(), 6)
	for property in [
		"frames", "arena", "behaviour", "greeting", "threat", "last_words", "dropped_weapon"
	]:
		var values = bosses.map(func(it): return it.get(property))
		check(values.all(func(it): return values.count(it) == 1), property)


func test_each_has_three_telegraphed_patterns_that_wound_and_a_fourth_once_roused():
	for chapter in run.rules.chapters.size():
		var boss = await _meet(chapter)
		check_eq(await _patterns_that_wound(boss, 3), ["bow", "magic", "sword"], boss.spec.title)
		await until(boss.is_exposed)
		boss.take_hit(Hit.raw(hero, boss.health - boss.max_health / 2))
		await ticks(2)
		check(boss.is_in_second_phase)
		check_contains(hud_text("Speech"), boss.spec.threat)
		check_eq(
			await _patterns_that_wound(boss, 4),
			["bow", "magic", "special", "sword"],
			boss.spec.title
		)


func test_each_is_weak_to_one_weapon_and_says_so():
	check(run.rules.weakness_factor > 1.0)
	for chapter in run.rules.chapters.size():
		var boss = pin(await _meet(chapter))
		hero.motor.put_at(boss.position - Vector2(boss.body_size.x / 2.0 + 20.0, 0))
		for step in [1, 2, 3]:
			var weapon = (boss.spec.weakness + step) % 3
			boss.weapon = weapon
			var factor = run.rules.weakness_factor if step == 3 else 1.0
			var expected = roundi(hero.attacks.new_hit(weapon).damage * factor)
			check_eq(await damage_of(weapon, boss), expected, boss.spec.title)
			check_eq(area.hud.get_node("%Weakness").visible, step == 3)


func test_each_keeper_yields_its_weapon_and_only_then_its_seal():
	for chapter in run.rules.chapters.size() - 1:
		var boss = pin(await _meet(chapter))
		var spec = boss.spec
		var seal = field.foes.filter(func(it): return it is Seal)[0]
		hero.motor.put_at(seal.position - Vector2(28, 0))
		check_eq(await damage_of(SWORD, seal), 0)
		boss.take_hit(Hit.raw(hero, boss.health))
		check_eq(run.gear.wielded[Gear.weapon_of(spec.dropped_weapon)], spec.dropped_weapon)
		press(key(KEY_J))
		await until(func(): return area.is_over)
		check_eq([run.seals, run.place.chapter, run.souls], [1, chapter + 1, spec.souls])


func _meet(chapter):
	run = new_run()
	run.place.chapter = chapter
	make_heroes_hardy()
	await open(Place.Stage.ARENA)
	return area.boss


## Stands through attacks until `count` patterns have wounded him, and returns their names.
func _patterns_that_wound(boss, count):
	var found = []
	var is_winding_up = func(): return boss.state == Fighter.State.WINDUP
	for attack in MOST_ATTACKS:
		await until(is_winding_up, 1200, boss.spec.title)
		var pattern = "special" if boss.brain.rule == "special" else WeaponSpec.NAMES[boss.weapon]
		# Shots left by an earlier attack must not count for this pattern.
		field.clear_attacks()
		# Nor may the invulnerability from an earlier wound protect him from it.
		hero._invulnerable = 0.0
		for foe in field.foes.filter(func(it): return it is Enemy and it != boss):
			foe.take_hit(Hit.raw(hero, foe.health))
		var clock = run.ticks
		var before = hero.health
		await until(func(): return not is_winding_up.call())
		check(run.ticks - clock >= 24, "%s's %s came too soon" % [boss.spec.title, pattern])
		for _tick in 150:
			if hero.health < before or is_winding_up.call():
				break
			await ticks(1)
		if hero.health < before and pattern not in found:
			found.append(pattern)
		if found.size() == count:
			break
		# After a miss the next attack has begun. Cancel it, or he would stay where attacks miss.
		if is_winding_up.call():
			boss.stun(0.2)
		var side = -1.0 if boss.position.x > field.view.get_center().x else 1.0
		var x = boss.position.x + side * DISTANCES[attack % DISTANCES.size()]
		hero.motor.put_at(Vector2(x, boss.motor.floor_y))
	found.sort()
	return found


func test_a_bot_breaks_a_seal_that_it_stands_in_the_middle_of():
	run = new_run()
	run.place.spend("boss")
	await open(Place.Stage.ARENA)
	var bot = Bot.new(load("res://datos/bots/average.tres"), 1)
	add_child(bot)
	bot.enter(area, hero)
	hero.input_source = bot
	hero.motor.put_at(field.foes[0].position + Vector2(0.4, 0))
	await until(func(): return run.seals == 1)
	check_eq(run.seals, 1)
