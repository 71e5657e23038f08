extends "crypt_case.gd"
## Tests each boss in its own arena, with its own brain: its greeting, moves, weakness and shell.

## A roll can follow another after this many seconds, with a little to spare.
const SHORTEST_GAP = 0.75
const SHORTEST_OPENING = 1.0
const LONGEST_MOVE = 2.5
const QUICK_LEVELS = [{}, {}, {telegraph = 0.4, cooldown = 0.1}]


func test_each_has_its_own_body_arena_behaviour_and_lines():
	var bosses = run.rules.chapters.map(func(it): return it.boss)
	check_eq(bosses.size(), 6)
	for property in [
		"frames",
		"arena",
		"arena_change",
		"behaviour",
		"moves",
		"greeting",
		"threat",
		"last_words",
		"dropped_weapon",
	]:
		var values = bosses.map(func(it): return it.get(property))
		check(values.all(func(it): return values.count(it) == 1), property)


func test_each_string_is_telegraphed_leaves_time_to_roll_and_ends_in_an_opening():
	for chapter in run.rules.chapters:
		var rules = _attack_rules(chapter.boss)
		var used = {}
		for rule in rules.values():
			var where = "%s's %s" % [chapter.boss.title, rule.id]
			var next = rules.get(rule.get("then"))
			used[rule.data.move] = true
			check(rule.weight == 0 or rule.telegraph >= 0.6, where)
			check(rule.weight == 0 or next != null, where + " is a string")
			if next == null:
				check(rule.recovery >= SHORTEST_OPENING, where)
			else:
				check(rule.recovery + next.telegraph >= SHORTEST_GAP, where)
		check_eq(_sorted(used.keys()), _sorted(chapter.boss.moves.data.moves.keys()))


func test_every_move_wounds_a_hero_who_stands_still_and_can_be_avoided():
	for chapter in run.rules.chapters.size():
		var boss = await _meet(chapter)
		var weapons = {}
		for rule in _attack_rules(boss.spec).values():
			weapons[rule.data.move] = rule.weapon
		weapons.erase("brood")
		for move in weapons:
			var entry = boss.spec.moves.data.moves[move]
			var distance = 44.0 if entry.parts[0].kind in ["swing", "blast", "march"] else 110.0
			var where = "%s's %s" % [boss.spec.title, move]
			var wounded_after = await _face(boss, move, weapons[move], distance, INF)
			if check(is_finite(wounded_after), where + " wounds"):
				var rolled = await _face(boss, move, weapons[move], distance, wounded_after - 0.1)
				check(is_inf(rolled), where + " is avoided by a roll")


func test_a_rule_with_no_move_makes_the_usual_attack_of_its_weapon():
	for chapter in run.rules.chapters:
		var names = [SWORD, BOW, MAGIC].map(
			func(weapon): return BossMove.for_rule(chapter.boss, {}, weapon).name
		)
		check_eq(names, chapter.boss.moves.data.usual.values())
	expect_error("has no move called pirouette")
	check_eq(BossMove.for_rule(run.chapter().boss, {move = "pirouette"}, SWORD).name, "cleave")


func test_between_strings_it_holds_the_weapon_that_beats_the_habit():
	var boss = await _meet(0)
	for _attack in 12:
		run.memory.record_attack({weapon = BOW})
	for _string in 3:
		await until(func(): return boss.state == Fighter.State.WINDUP)
		await until(func(): return boss.brain.rule in ["stand_ground", "press", "breathe"])
		await ticks(3)
		check_eq([boss.state, boss.weapon], [Fighter.State.FREE, SWORD])


func test_it_does_not_attack_until_its_greeting_has_been_read():
	var boss = await _meet(0, false)
	var lines = record(boss.introduction.line_began)
	hero.motor.put_at(boss.position - Vector2(40, 0))
	await until(func(): return boss.state != Fighter.State.FREE, 900)
	check_eq(lines.map(func(it): return it[0]), boss.spec.greeting)
	check(boss.introduction.is_over and not area.hud.dialogue.visible)
	check(run.seconds() > BossIntroduction.LINE_SECONDS * lines.size())


func test_hue_quotes_the_habits_of_this_run():
	await _meet(5, false)
	check_eq(area.boss.greeting()[-1], HabitReport.NOTHING_SEEN)
	check_eq(area.boss.second_phase_line(), area.boss.spec.threat)
	for attack in 10:
		run.memory.record_attack({weapon = BOW if attack > 0 else SWORD})
		run.memory.observe("combo", "full", {})
	await open(Place.Stage.ARENA)
	var lines = record(area.boss.introduction.line_began)
	await until(func(): return area.boss.introduction.is_over, 900)
	check_contains(lines[-1][0], "The bow, 9 times out of 10.")
	check_contains(area.boss.second_phase_line(), "last blow, 10 times out of 10.")


func test_its_roar_does_not_use_up_the_punishment_for_a_broken_read():
	await _meet(0)
	var boss = area.boss
	boss.sheet.apply(Enemy.VULNERABLE)
	boss.take_hit(Hit.raw(hero, boss.max_health * 0.3))
	await ticks(20)
	check(boss.is_exposed() and not boss.is_in_second_phase)
	boss.sheet.dispel(Enemy.VULNERABLE)
	await ticks(3)
	check(boss.is_in_second_phase)


func test_blows_hurry_its_greeting_and_do_no_damage():
	var boss = await _meet(0, false)
	run.gear.take("ember_staff")
	hero.motor.put_at(boss.position - Vector2(40, 0))
	await tap(key(KEY_L), 30)
	press(key(KEY_J))
	await boss.introduction.ended
	check_eq([lost(boss), lost(hero), boss.is_weakness_known], [0, 0, false])
	check(run.seconds() < 4.0)


func test_a_hit_with_its_weakness_shows_the_mark_of_its_bar_whatever_it_holds():
	for chapter in run.rules.chapters.size():
		var boss = pin(await _meet(chapter))
		var weakness = boss.spec.weakness
		var icon = area.hud.get_node("%Weakness")
		hero.motor.put_at(boss.position - Vector2(boss.body_size.x / 2.0 + 20.0, 0))
		boss.weapon = (weakness + 1) % 3
		var plain = roundi(hero.attacks.new_hit(boss.weapon).damage)
		check_eq([await damage_of(boss.weapon, boss), icon.visible], [plain, false])
		for held in 3:
			boss.weapon = held
			var hit = hero.attacks.new_hit(weakness)
			var before = boss.health
			boss.take_hit(hit)
			check_eq(before - boss.health, roundi(hit.damage * hero.sheet.value("advantage")))
			check(icon.visible)
			check_contains(words(), "%d%s" % [before - boss.health, icon.get_node("Arrow").text])
		check(not words().any(func(it): return "↓" in it), boss.spec.title)


func test_one_key_raises_a_shell_until_a_dodge_or_another_weapon():
	var boss = pin(await _meet(2))
	for answer in [KEY_Q, KEY_K]:
		hero.motor.put_at(boss.position - Vector2(50, 0))
		var began = run.seconds()
		press(key(KEY_J))
		await until(func(): return boss.shell.is_up, 900)
		check_near(run.seconds() - began, boss.spec.shell_seconds, 0.6)
		var health = boss.health
		await ticks(120)
		let_go()
		check_eq(boss.health, health)
		check(area.hud.get_node("%Blocked").visible and not area.hud.get_node("%Weakness").visible)
		check_contains(hud_text("Banner"), "shell")
		await ticks(30)
		await tap(key(answer), 60)
		check(not boss.shell.is_up and area.hud.get_node("%Weakness").visible)


func test_a_dodge_that_cuts_is_one_key_too():
	var boss = pin(await _meet(0))
	run.gear.equip("cloak")
	while run.seconds() < boss.spec.shell_seconds + 2.0:
		hero.motor.put_at(boss.position - Vector2(30, 0))
		await tap(key(KEY_Q), 50)
	check(lost(boss) > 0 and boss.shell.is_up)


func test_a_shell_also_stops_what_artefacts_add_to_a_blow():
	var boss = await _meet(0)
	boss.introduction.end()
	pin(boss).shell.is_up = true
	var shard = Hit.raw(hero, 30)
	shard.tags.append("triggered")
	boss.take_hit(shard)
	check_eq(lost(boss), 0)


func test_a_seal_breaks_only_after_its_keeper_and_then_offers_its_weapon():
	for chapter in run.rules.chapters.size() - 1:
		var boss = pin(await _meet(chapter))
		var spec = boss.spec
		var seal = field.foes.filter(func(it): return it is Seal)[0]
		hero.motor.put_at(seal.position - Vector2(28, 0))
		check_eq(await damage_of(SWORD, seal), 0)
		boss.take_hit(Hit.raw(hero, boss.health))
		check_eq(run.choices, [])
		press(key(KEY_J))
		await until(func(): return run.seals == 1)
		check_eq(run.choices[0][0], spec.dropped_weapon)
		check_eq(run.souls, roundi(spec.souls * run.depth().boss_reward_factor))


func test_a_bot_breaks_a_seal_from_its_middle_or_from_the_platform_above_it():
	for offset in [Vector2(0.4, 0), Vector2(16.6, -48)]:
		run = new_run()
		run.place.chapter = 1
		run.place.spend("boss")
		await open(Place.Stage.ARENA)
		var bot = Bot.new(load("res://datos/bots/average.tres"), 1)
		add_child(bot)
		bot.enter(area, hero)
		hero.input_source = bot
		hero.motor.put_at(field.foes[0].position + offset)
		await until(func(): return run.seals == 1)
		check_eq(run.seals, 1, str(offset))


func _meet(chapter, skips_greeting = true):
	run = new_run()
	run.place.chapter = chapter
	make_heroes_hardy()
	await open(Place.Stage.ARENA)
	if skips_greeting:
		area.boss.introduction.end()
	return area.boss


## The boss's own rules that attack, by id.
func _attack_rules(spec):
	var rules = {}
	for rule in load(EnemyMemory.RULES % spec.rule_file).data.rules:
		if rule.action == "attack":
			rules[rule.id] = rule
	return rules


func _sorted(names):
	names.sort()
	return names


## Makes the boss use `move` once on a hero at `distance`, who rolls at it `roll_after` seconds into
## the wind-up, and then jumps the waves of a landing. Returns the seconds until he is wounded, or
## INF.
func _face(boss, move, weapon, distance, roll_after):
	var rule = {id = move, action = "attack", weapon = weapon, data = {move = move}, cooldown = 99}
	var facts = load(EnemyMemory.RULES % boss.spec.rule_file).data.facts
	var book = RuleBook.new()
	check_eq(
		book.load_text(JSON.stringify({facts = facts, rules = [rule], levels = QUICK_LEVELS})), []
	)
	await until(
		func(): return not boss.motor.is_rushing() and hero.is_exposed() and hero.is_on_floor()
	)
	field.clear_attacks()
	boss._stagger(0.0)
	boss.brain.rules = book
	boss.position = Vector2(240.0, boss.motor.floor_y - boss.spec.hover)
	hero.motor.put_at(Vector2(boss.position.x + boss._struck_facing * distance, boss.motor.floor_y))
	await until(func(): return boss.state == Fighter.State.WINDUP)
	var began = run.seconds()
	var before = hero.health
	var end = minf(roll_after + 0.8, LONGEST_MOVE)
	while run.seconds() - began < end and hero.health == before:
		if run.seconds() - began >= roll_after:
			roll_after = INF
			press(key(KEY_D if boss.position.x > hero.position.x else KEY_A))
			press(key(KEY_Q))
		elif hero.state == Fighter.State.DODGE:
			let_go()
		elif is_inf(roll_after) and end < LONGEST_MOVE and boss.move.later_parts:
			press(key(KEY_SPACE))
		await ticks(1)
	let_go()
	return run.seconds() - began if hero.health < before else INF
