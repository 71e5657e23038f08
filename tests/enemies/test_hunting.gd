extends "../game/crypt_case.gd"
## How each kind of the game's enemies gets to the hero, and a small part of reports/hunting.gd.

const PROJECT_ONLY = true
const Camper = preload("hunting/camper.gd")
const Census = preload("hunting/census.gd")
const Runner = preload("hunting/runner.gd")

var _census


func test_each_kind_jumps_or_climbs_as_high_as_its_own_movement_allows():
	var highest = {bonewall = 1, skeleton = 2, kindler = 2, cultist = 3, knight = 5}
	for kind in highest:
		for tiles in [highest[kind], highest[kind] + 1]:
			await _enter_with_a_tower(tiles)
			var enemy = _hunter(kind, 200)
			await ticks(10)
			await until(func(): return enemy.agent._senses.is_fresh)
			check_eq(enemy.agent.sense().reachable, tiles == highest[kind], "%s %d" % [kind, tiles])
			await until(func(): return lost(hero) > 0, 900, "%s %d" % [kind, tiles])


func test_a_skeleton_drops_to_the_hero_and_hops_up_a_step():
	await enter("", {9: "#.........=====", 12: "###", 13: "###.S"})
	make_heroes_hardy()
	var skeleton = _hunter("skeleton", 0)
	skeleton.position = field.ground.feet_in(Vector2i(12, 8))
	await until(func(): return skeleton.position.y > FLOOR_Y - 1.0)
	hero.motor.put_at(field.ground.feet_in(Vector2i(1, 11)))
	await until(func(): return skeleton.sprite.animation == &"sword_jump")
	await until(func(): return skeleton.is_on_floor())
	check_near(skeleton.position.y, hero.position.y, 0.1)


func test_a_lurker_climbs_a_wall_that_a_knight_cannot_jump():
	await _enter_with_a_tower(7)
	var lurker = _hunter("lurker", 200)
	var climbing_ticks = [0]
	var is_up = func():
		climbing_ticks[0] += int(lurker.sprite.animation == &"climb")
		return lurker.is_on_floor() and absf(lurker.position.y - hero.position.y) < 1.0
	await until(is_up)
	check(climbing_ticks[0] > 40, str(climbing_ticks))


func test_a_harrier_flies_round_a_floor_to_dive_at_a_hero_under_it():
	await enter("", {8: "#".repeat(16)})
	make_heroes_hardy()
	var harrier = _hunter("harrier", 0)
	harrier.position = field.ground.feet_in(Vector2i(5, 7))
	await until(harrier.motor.is_rushing, 900)
	await until(func(): return lost(hero) > 0, 60)


func test_a_skeleton_that_cannot_reach_the_hero_throws_and_then_hides_if_it_is_hurt():
	await enter("#####^^^^^^^", {12: "#".rpad(15, ".") + "##", 13: "#.S".rpad(15, ".") + "##"})
	make_heroes_hardy()
	var skeleton = toughen(_hunter("skeleton", 170))
	await until(func(): return not field.shots.is_empty())
	check_eq(field.shots[0].animation, skeleton.spec.missile)
	await until(func(): return lost(hero) > 0)
	skeleton.health -= 1
	await until(func(): return not field.ground.is_clear(skeleton.center(), hero.center()), 1200)
	check_eq(_census.accidents, [])


func test_every_kind_curses_the_floor_under_a_hero_who_is_walled_off():
	var rows = {}
	for row in 14:
		rows[row] = ("#.S" if row == 13 else "#").rpad(6, ".") + "##"
	var specials = ["bonewall", "lurker", "kindler", "harrier", "sporecaller"]
	for kind in ["skeleton", "skullroller", "angler", "hammerer", "toller", "burrower"] + specials:
		run = new_run()
		await enter("", rows)
		make_heroes_hardy()
		var enemy = _hunter(kind, 150)
		var waited = await until(func(): return not field.hazards.is_empty(), 700, kind)
		check(waited >= enemy.spec.curse_after * 60, kind)
		check_eq(lost(hero), 0, "the floor warns first")
		await until(func(): return lost(hero) > 0, 60, kind)
		check(enemy.is_alive(), kind)


func test_two_skeletons_take_both_sides_of_the_hero():
	await enter()
	make_heroes_hardy()
	hero.position.x = 180.0
	var pair = [_hunter("skeleton", 80), _hunter("skeleton", 100)]
	var sides = func(): return pair.map(func(it): return it.side_of_target())
	await until(func(): return sides.call() in [[1.0, -1.0], [-1.0, 1.0]])


func test_two_enemies_attack_at_once_from_the_third_chapter():
	for chapter in [1, 2]:
		run = new_run()
		run.place.chapter = chapter
		await enter()
		make_heroes_hardy()
		var pack = [100, 120, 140].map(func(distance): return _hunter("cultist", distance))
		var most = 0
		for _tick in 300:
			await ticks(1)
			most = maxi(most, pack.filter(func(it): return it.state == Fighter.State.WINDUP).size())
		check_eq(most, chapter)


func test_a_skeleton_gets_its_blow_in_between_quick_hits():
	await enter()
	make_heroes_hardy()
	var skeleton = toughen(_hunter("skeleton", 24))
	var blows = record(skeleton.brain.struck)
	for _hit in 8:
		skeleton.take_hit(hero.attacks.new_hit(SWORD))
		await ticks(20)
	check(not blows.is_empty())


func test_enemies_across_a_room_wake_after_a_moment_and_later_in_the_tutorial():
	for kills in [1, 0]:
		run = new_run()
		run.kills = kills
		await open(Place.Stage.DUNGEON)
		var floors = field.ground.footings_in(area.plan.rooms[1].rect.grow(-2))
		hero.motor.put_at(floors.min())
		await ticks(2)
		field.remove_foes_left_of(INF)
		floors = floors.filter(field.view.grow(-32).has_point)
		floors.sort_custom(
			func(a, b): return a.distance_to(hero.position) > b.distance_to(hero.position)
		)
		var far = [EnemySpawner.spawn(field, of_level(1), floors[0])]
		var waited = await until(func(): return far.all(func(it): return it.is_awake))
		var grace = run.chapter().room_grace if kills > 0 else Tutorial.ROOM_GRACE
		check(floors[0].distance_to(hero.position) > 7 * Ground.TILE, "too far to notice him")
		check(waited > 30 and waited <= grace * 60 + 60, str(waited))


func test_a_hero_who_stands_still_is_hit_in_rooms_and_crypts():
	var camper = Camper.new(1)
	add_child(camper)
	for chapter in [1, 3]:
		await camper.try_dungeon(chapter, run.rules.enemies, 6)
	await camper.try_crypt(2, 2)
	check(camper.waits.size() >= 12, str(camper.waits))
	check_eq([camper.safe_places, camper.census.accidents], [[], []])


func test_running_past_the_first_chapter_is_costly():
	var runner = Runner.new()
	add_child(runner)
	var damage = await runner.play(1)
	check(damage[0] + damage[1] >= 50, str(damage))


func _hunter(kind, distance):
	var enemy = spawn(load("res://datos/enemies/%s.tres" % kind), distance)
	enemy.is_awake = true
	_census = Census.new()
	add_child(_census)
	_census.watch(area)
	return enemy


## The hero stands at the back of a block that is this many tiles high.
func _enter_with_a_tower(tiles):
	var rows = {13: "#.S"}
	for row in range(14 - tiles, 14):
		rows[row] = "######" + ("S" if row == 13 else "")
	run = new_run()
	await enter("", rows)
	make_heroes_hardy()
	hero.motor.put_at(field.ground.feet_in(Vector2i(2, 13 - tiles)))
