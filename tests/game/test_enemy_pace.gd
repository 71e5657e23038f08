extends "crypt_case.gd"
## Tests what the stat `pace` changes in an enemy, and what it must leave alone.

const PACES = [0.6, 1.0, 1.6]
const BLOWS = 6


func test_it_changes_the_time_between_attacks_and_not_the_warning():
	for kind in ["skeleton", "bonewall"]:
		var rests = []
		for pace in PACES:
			var enemy = await _meet(load("res://datos/enemies/%s.tres" % kind), pace, 24)
			rests.append((await _rests_of(enemy)).reduce(func(sum, it): return sum + it))
			var warning = await until(func(): return enemy.state != Fighter.State.WINDUP)
			check(warning >= 35, "%s warns for %d ticks" % [kind, warning])
		check(rests[0] > 1.3 * rests[1] and rests[2] < 0.85 * rests[1], "%s %s" % [kind, rests])


func test_it_slows_a_flier():
	var harrier = await _meet(load("res://datos/enemies/harrier.tres"), 0.6, 300)
	await until(func(): return harrier.velocity != Vector2.ZERO)
	check_near(harrier.velocity.length(), 0.6 * harrier.profile.run_speed, 0.5)


func test_it_slows_a_boss_and_lengthens_its_rest():
	var rests = []
	for pace in [1.0, 0.85]:
		run = new_run()
		await open(Place.Stage.ARENA)
		hero.protect(INF)
		var boss = area.boss
		boss.sheet.set_base("pace", pace)
		boss.introduction.end()
		# The short rests are those inside a combo.
		rests.append((await _rests_of(boss)).filter(func(it): return it > 90).min())
		boss.enter(Fighter.State.FREE)
		boss.agent.action = EnemyBrain.Action.RETREAT
		check_near(absf(boss.motor._run_speed(0.0)), pace * boss.spec.speed, 0.5)
	check_near(rests[1], rests[0] / 0.85, 4.0)


func test_an_enemy_clears_pits_at_any_pace():
	for pace in PACES:
		var enemy = await _meet(of_level(1), pace, 250, "######..###..##.")
		enemy.spec = enemy.spec.duplicate()
		enemy.spec.curse_after = INF
		var has_arrived = func():
			check(enemy.position.y < FLOOR_Y + 4.0, "it fell at the pace %s" % pace)
			return enemy.position.x < 6 * Ground.TILE and enemy.is_on_floor()
		await until(has_arrived, 1500, str(pace))


func _meet(spec, pace, distance, floor_row = ""):
	run = new_run()
	await enter(floor_row)
	hero.protect(INF)
	var enemy = spawn(spec, distance)
	enemy.sheet.set_base("pace", pace)
	enemy.is_awake = true
	return enemy


## The ticks from each of its next blows to the wind-up after it.
func _rests_of(enemy):
	var rests = []
	for _blow in BLOWS:
		await until(func(): return enemy.state == Fighter.State.STRIKE, 900)
		rests.append(await until(func(): return enemy.state == Fighter.State.WINDUP, 900))
	return rests
