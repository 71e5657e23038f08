extends "crypt_case.gd"
## Tests the second enemy of each crypt, and where `SpawnTable` puts it.

const WEAKNESSES = {
	Skullroller = SWORD, Angler = BOW, Hammerer = MAGIC, Toller = SWORD, Burrower = MAGIC
}


func test_each_crypt_has_one_that_warns_and_then_wounds():
	var specs = run.rules.chapters.slice(0, -1).map(func(it): return it.second_enemy)
	check_eq(specs.map(func(it): return it.title), WEAKNESSES.keys())
	for spec in specs:
		run = new_run()
		await enter()
		var enemy = spawn(spec, 80)
		await _until_it_winds_up(enemy)
		check_eq(Hit.counter_to(enemy.weapon), WEAKNESSES[spec.title], spec.title)
		await ticks(33)
		check_eq([enemy.state, lost(hero)], [Fighter.State.WINDUP, 0], spec.title)
		await until(func(): return lost(hero) > 0, 180, spec.title)


func test_a_bot_dodges_each_of_them():
	var skill = load("res://datos/bots/expert.tres").duplicate()
	skill.dodge_rate = 1.0
	skill.timing_noise = 0.0
	for title in WEAKNESSES:
		run = new_run()
		await enter()
		hero.position.x = 170.0
		var enemy = _spawn(title, 80)
		var random = RandomNumberGenerator.new()
		random.seed = 1
		var dodger = Dodger.new()
		dodger.dodging = BotDodging.new(hero, skill, random, BotReads.new(area, skill, random))
		add_child(dodger)
		hero.input_source = dodger
		await until(func(): return enemy.state == Fighter.State.STRIKE, 600, title)
		await ticks(125)
		check_eq(lost(hero), 0, title)


func test_a_skullroller_rolls_under_a_jump_and_is_dazed_by_a_wall():
	await enter()
	hero.position.x = 90.0
	var roller = _spawn("Skullroller", 90)
	await until(func(): return roller.motor.is_rushing() and roller.position.x < 140.0)
	press(key(KEY_SPACE))
	await until(func(): return roller.sheet.has_tag("dazed"), 90)
	check_eq([lost(hero), roller.state, roller.motor.is_rushing()], [0, Fighter.State.HURT, false])
	check(roller.position.x < 2 * Ground.TILE)


func test_a_rolling_skullroller_blocks_from_the_side_and_is_dazed_from_above():
	await enter()
	var roller = toughen(_spawn("Skullroller", 110))
	await until(roller.motor.is_rushing)
	roller.take_hit(hero.attacks.new_hit(SWORD))
	check_eq([lost(roller), roller.motor.is_rushing()], [0, true])
	hero.position.y -= 24.0
	roller.take_hit(hero.attacks.new_hit(SWORD))
	check(lost(roller) > 0 and roller.sheet.has_tag("dazed") and not roller.motor.is_rushing())


func test_a_downward_strike_bounces_off_a_rolling_skullroller():
	await enter()
	hero.position.x = 150.0
	var roller = toughen(_spawn("Skullroller", 100))
	await until(func(): return roller.state == Fighter.State.WINDUP and roller.state_age > 0.7)
	await hold(key(KEY_SPACE), 22)
	press(key(KEY_S))
	await tap(key(KEY_J))
	await until(func(): return roller.sheet.has_tag("dazed"), 30)
	check(lost(hero) == 0 and lost(roller) > 0 and hero.velocity.y < 0.0)


func test_a_skullroller_stops_at_a_pit_and_is_not_dazed():
	await enter("####...")
	hero.position.x = 150.0
	hero.protect(INF)
	var roller = _spawn("Skullroller", 70)
	await until(roller.motor.is_rushing)
	await until(func(): return not roller.motor.is_rushing())
	check_near(roller.position.x, 7 * Ground.TILE + 12.0, 6.0)
	check(roller.is_on_floor() and not roller.sheet.has_tag("dazed"))


func test_an_angler_drags_the_hero_in_and_then_clubs_him():
	await enter()
	var angler = _spawn("Angler", 105)
	await until(func(): return lost(hero) > 0)
	var first_wound = lost(hero)
	await until(hero.has_control, 60)
	check_near(angler.position.x - hero.position.x, FishingLine.NEAREST, 6.0)
	await until(func(): return lost(hero) > 2 * first_wound, 150)


func test_an_angler_never_drags_him_over_a_pit():
	await enter("######..")
	hero.position.x = 70.0
	_spawn("Angler", 90).is_awake = true
	await until(func(): return field.shots.any(func(it): return it.animation == &"hook"))
	await until(func(): return lost(hero) > 0)
	var wound = lost(hero)
	await ticks(50)
	check(hero.position.x <= 70.0 and hero.is_on_floor())
	check_eq(lost(hero), wound)


func test_a_hammerer_is_hard_in_front_soft_behind_and_slow_to_turn():
	await enter()
	var smith = pin(_spawn("Hammerer", 30))
	var from_the_front = await damage_of(BOW, smith)
	smith.facing = 1.0
	check_near(await damage_of(BOW, smith), 4.0 * from_the_front, 3.0)
	smith.set_physics_process(true)
	await ticks(40)
	check_eq(smith.facing, 1.0)
	await until(func(): return smith.facing == -1.0, 40)


func test_a_hammerer_sends_a_wave_along_the_floor():
	await enter()
	_spawn("Hammerer", 100)
	await until(func(): return not field.shots.is_empty())
	check_eq([field.shots[0].animation, field.shots[0].velocity.y], [Projectile.WAVE, 0.0])


func test_a_tollers_ring_hastens_its_allies_and_spares_a_hero_beyond_it():
	await enter()
	var toller = _spawn("Toller", 80)
	var allies = [dummy(130), dummy(300)]
	await _until_it_winds_up(toller)
	hero.position.x = toller.position.x + BellRing.RADIUS + 20.0
	await until(func(): return not field.hazards.is_empty())
	await until(field.hazards.is_empty)
	check_eq(
		(allies + [toller]).map(func(it): return it.sheet.value("pace") > 1.0), [true, false, false]
	)
	check_eq(lost(hero), 0)


func test_a_burrower_cannot_be_hit_underground_and_bursts_where_it_warned():
	await enter()
	hero.position.x = 150.0
	var grub = _spawn("Burrower", 100)
	await until(func(): return not grub.is_exposed())
	check_eq(grub.sprite.animation, &"tunnel")
	await until(func(): return not field.hazards.is_empty())
	check_near(grub.position.x, 150.0, 3.0)
	await hold(key(KEY_A), 16)
	await until(grub.is_exposed, 30)
	await ticks(60)
	check_eq([lost(hero), grub.state, grub.sprite.animation], [0, Fighter.State.STRIKE, &"strike"])
	await until(func(): return not grub.is_exposed())
	await until(func(): return not field.hazards.is_empty())
	field.clear_attacks()
	await until(grub.is_exposed, 5, "it surfaces if its warning is cleared")


func test_a_level_has_both_of_its_own_and_those_of_earlier_chapters():
	run.place.route.assign([0, 3])
	var table = SpawnTable.new(run)
	var titles = {}
	for _post in 200:
		var spec = table.pick(1, run.rules.special_enemy_share)
		titles[spec.title] = true
	titles.sort()
	check_eq(titles.keys(), ["Bonewall", "Harrier", "Skeleton", "Skullroller", "Toller"])
	var own = table.pick(1, 1.0)
	check(table.pick(1, 1.0) != own, "they come in turn")


func test_the_first_rooms_of_a_run_have_only_ordinary_enemies():
	var table = SpawnTable.new(run)
	var has_own = func(depth):
		return range(100).any(
			func(_post): return not table.pick_in_room({depth = depth}).is_ordinary
		)
	check_eq([has_own.call(1), has_own.call(SpawnTable.FIRST_ROOMS_DEPTH + 1)], [false, true])


func _spawn(title, distance):
	return spawn(load("res://datos/enemies/%s.tres" % title.to_lower()), distance)


func _until_it_winds_up(enemy):
	await until(func(): return enemy.state == Fighter.State.WINDUP, 600, enemy.spec.title)


## A bot that does nothing but dodge.
class Dodger:
	extends InputSource

	var dodging

	func reset():
		pass

	func poll():
		var controls = Controls.new()
		dodging.watch()
		dodging.press(controls)
		return controls
