extends "crypt_case.gd"
## Tests each read with real keys: its warning, the punishment for a habit and the reward for
## breaking it.

const PROJECT_ONLY = true
const NAMES = WeaponSpec.NAMES

var enemy
var reads:
	get:
		return area.get_node("Reads")


func before_each():
	run.weapon_reads_broken = 1
	run.dodge_reads_broken = 1


## Keeps attacking a knight with one weapon, until it raises its ward.
func get_read(weapon):
	make_heroes_hardy()
	await enter()
	enemy = toughen(spawn(of_level(3), 60))
	for _try in 400:
		if is_instance_valid(reads.current) and reads.current is WeaponRead:
			return true
		await attack(weapon)
	return check(false, "it was never read")


func attack(weapon):
	hero.sheet.set_amount("mana", 1000)
	var gap = enemy.position.x - hero.position.x
	if absf(gap) > 28.0 or signf(gap) != hero.facing:
		await hold(key(KEY_D if gap > 0.0 else KEY_A), 3)
	if absf(gap) < 36.0 or weapon != SWORD:
		await tap(key(WEAPON_KEYS[weapon]), 3)


func answer(weapon):
	var read = reads.current
	var answers = record(read.answered)
	await until(func(): return read.is_open() and hero.is_exposed() and hero.has_control())
	while answers.is_empty() and is_instance_valid(read):
		await attack(weapon)
	return answers


## Rolls one way from each of a knight's attacks, until its shade comes out.
func get_dodge_read(choice):
	make_heroes_hardy()
	await enter()
	hero.motor.put_at(Vector2(240, FLOOR_Y))
	enemy = toughen(spawn(of_level(3), 60))
	for _try in 30:
		await until(func(): return enemy.state == Fighter.State.WINDUP or run.reads > 0)
		if is_instance_valid(reads.current):
			# Neither an earlier shot nor the grace after an earlier wound may decide the test.
			field.clear_attacks()
			hero.sheet.dispel(Fighter.UNTOUCHABLE)
			return true
		await until(func(): return hero.has_control() and hero.is_on_floor())
		await roll(HabitWatcher.side_of_dodge(choice, hero, enemy))
		await until(func(): return enemy.state != Fighter.State.WINDUP)
	return check(false, "it was never read")


func roll(side):
	press(key(KEY_D if side > 0.0 else KEY_A))
	await tap(key(KEY_Q))
	let_go()


func test_keeping_to_a_weapon_is_punished():
	for weapon in [SWORD, BOW, MAGIC]:
		run = new_run()
		if not await get_read(weapon):
			return
		check_eq([reads.current.weapon, run.reads], [weapon, 1])
		var health = enemy.health
		check_eq(await answer(weapon), [[false]], NAMES[weapon])
		var wounds = record(hero.wounded)
		await until(func(): return not wounds.is_empty(), 60, NAMES[weapon])
		var full = enemy.damage * run.rules.ward_damage_factor
		check_eq(wounds, [[roundi(full * hero.sheet.value("damage_taken"))]])
		check_eq(enemy.health, health, "the ward stopped every %s attack" % NAMES[weapon])


func test_a_press_just_before_the_ring_closes_is_not_punished_although_its_arrow_flies_later():
	if not await get_read(BOW):
		return
	var read = reads.current
	var answers = record(read.answered)
	await until(func(): return read.age > enemy.brain.bet.opens_in - 0.1)
	await tap(key(KEY_K), 0)
	check(not read.is_open())
	var late_shots = []
	hero.attacks.attacked.connect(func(_weapon): late_shots.append(read.is_open()))
	await ticks(50)
	check_eq([late_shots.has(true), answers], [true, []])


func test_the_punishment_grows_while_the_habit_is_kept_and_a_broken_read_ends_that():
	for case in [{streak = 2, growth = 1.5}, {streak = 9, growth = 2.0}]:
		run = new_run()
		run.from_dict(run.to_dict().merged({kept_streaks = {"weapon": case.streak}}, true))
		if not await get_read(BOW):
			return
		await answer(BOW)
		var wounds = record(hero.wounded)
		await until(func(): return not wounds.is_empty(), 60)
		var full = enemy.damage * run.rules.ward_damage_factor * case.growth
		check_eq(wounds, [[roundi(full * hero.sheet.value("damage_taken"))]])
		check_eq(run.to_dict().kept_streaks, {"weapon": case.streak + 1})
	if await get_read(BOW):
		await answer(MAGIC)
		check_eq(run.kept_streaks, {"weapon": 0})


func test_another_weapon_staggers_the_enemy_for_a_while():
	for weapon in [SWORD, BOW, MAGIC]:
		run = new_run()
		if not await get_read(weapon):
			return
		check_eq(await answer(BOW if weapon == MAGIC else MAGIC), [[true]], NAMES[weapon])
		check_eq([enemy.state, run.weapon_reads_broken], [Fighter.State.HURT, 1])
		var health = enemy.health
		enemy.take_hit(Hit.raw(hero, 50))
		check_eq(health - enemy.health, 125)
		check(
			await until(func(): return enemy.sheet.value("damage_taken") == 1.0) > 120, "it lasts"
		)


func test_the_warning_is_safe_and_so_is_waiting():
	if not await get_read(SWORD):
		return
	var read = reads.current
	var answers = record(read.answered)
	var wounds = record(hero.wounded)
	while read.age < 0.2:
		await attack(SWORD)
	await until(func(): return not is_instance_valid(reads.current))
	check_eq([answers, wounds, enemy.sheet.value("damage_taken")], [[], [], 1.0])
	var health = enemy.health
	enemy.take_hit(Hit.raw(hero, 50))
	check_eq(health - enemy.health, 50, "the ward is gone")


func test_a_shade_waits_where_the_usual_roll_ends():
	for choice in ["toward", "away"]:
		run = new_run()
		if not await get_dodge_read(choice):
			return
		var read = reads.current
		var answers = record(read.answered)
		await until(func(): return read.is_open() and hero.has_control() and hero.is_on_floor())
		var wounds = record(hero.wounded)
		check_eq(read.side, HabitWatcher.side_of_dodge(choice, hero, enemy))
		await roll(read.side)
		await until(func(): return not wounds.is_empty(), 40, choice)
		check_eq(answers, [[false]], choice)


func test_rolling_the_other_way_staggers_the_enemy():
	run.dodge_reads_broken = 0
	if not await get_dodge_read("toward"):
		return
	var read = reads.current
	check(area.hud.get_node("%ReadLesson").visible, "the first read is a lesson")
	await until(func(): return read.is_open() and hero.has_control())
	var wounds = record(hero.wounded)
	await roll(-read.side)
	await ticks(60)
	check_eq([enemy.state, wounds, run.dodge_reads_broken], [Fighter.State.HURT, [], 1])
	check(not area.hud.get_node("%ReadLesson").visible)


func test_an_answer_during_the_warning_is_credited():
	if not await get_dodge_read("toward"):
		return
	var answers = record(reads.current.answered)
	await roll(-reads.current.side)
	await until(func(): return not answers.is_empty(), 90)
	check_eq(answers, [[true]])


func test_the_curse_ends_with_its_caster():
	if not await get_dodge_read("away"):
		return
	await until(func(): return not field.hazards.is_empty())
	enemy.take_hit(Hit.raw(hero, enemy.health))
	await ticks(3)
	check_eq(field.hazards, [])


func test_standing_on_the_cursed_floor_is_an_ordinary_hit():
	if not await get_dodge_read("away"):
		return
	var answers = record(reads.current.answered)
	var wounds = record(hero.wounded)
	await until(func(): return not wounds.is_empty(), 120)
	check_eq(wounds, [[roundi(enemy.damage * hero.sheet.value("damage_taken"))]])
	check_eq(answers, [])


func test_a_player_who_has_broken_a_read_is_never_taught_again():
	var profile = Profile.new(scratch_path(""))
	var first = new_run([0], profile.meta)
	first.weapon_reads_broken = 2
	profile.settle(first)
	run = RunSetup.new().new_run(Profile.new(scratch_path("")), 1, first.rules)
	check_eq(run.taught_reads, ["weapon"])
	if await get_read(BOW):
		check(not area.hud.get_node("%ReadLesson").visible)


func test_a_read_is_taught_once_in_a_run_even_if_it_is_not_broken():
	var shown = []
	for visit in 2:
		var saved = run.to_dict().merged({weapon_reads_broken = 0}, true)
		run = new_run()
		run.from_dict(saved)
		if await get_read(BOW):
			shown.append(area.hud.get_node("%ReadLesson").visible)
	check_eq(shown, [true, false])


func test_a_reader_that_dies_leaves_nothing_behind():
	if not await get_read(BOW):
		return
	enemy.take_hit(Hit.raw(hero, enemy.health))
	await ticks(30)
	check(not is_instance_valid(reads.current))


func test_the_report_names_only_real_habits():
	check_eq(HabitReport.of(run), [])
	await enter()
	enemy = dummy(30)
	enemy.is_awake = true
	for _combo in HabitReport.FEWEST:
		await swing_a_combo()
	var names = HabitReport.of(run).map(func(habit): return [habit.name, habit.share])
	check_eq(names, [["Trusts the sword", 1.0], ["Finishes combos", 1.0]])
	var resumed = new_run()
	resumed.from_dict(run.to_dict())
	check_eq(HabitReport.of(resumed), HabitReport.of(run), "habits are saved with the run")


func test_nothing_is_learned_in_an_empty_room():
	await enter()
	for _roll in 3:
		await roll(1.0)
		await ticks(50)
	await swing_a_combo()
	check_eq(run.memory.history.habits(), {})
