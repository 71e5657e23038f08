extends "stage_case.gd"
## Tests the minigame Sky Is Falling and its bot.

var runner:
	get:
		return stage.runners[0]


func test_a_piece_is_harmless_while_loose_then_hurts_and_leaves_him_beside_it():
	var piece = await _first_piece(0.0)
	runner.position.x = piece.position.x + 3.0
	await until(func(): return piece.state == FallingStone.State.FALLING)
	check_eq(runner.health, 100)
	await until(func(): return piece.state == FallingStone.State.STANDING)
	await ticks(2)
	check_eq(runner.health, 100 - stage.sky.block_damage)
	check(not piece.area().intersects(runner.hitbox()))
	check(stage.hall().grow(0.5).encloses(runner.hitbox()))


func test_a_block_can_be_hopped_and_a_pillar_forces_a_turn():
	for is_pillar in [false, true]:
		var piece = await _first_piece(float(is_pillar))
		var way = 1.0 if piece.position.x > 240.0 else -1.0
		runner.position.x = piece.position.x - way * 40.0
		await until(func(): return piece.state == FallingStone.State.STANDING)
		players[0].move = way
		players[0].jump = true
		await ticks(60)
		check_eq((runner.position.x - piece.position.x) * way < -16.0, is_pillar)
		clear_sessions()


func test_a_piece_that_has_crumbled_is_no_longer_in_the_way():
	var piece = await _first_piece(1.0)
	var x = piece.position.x
	var way = 1.0 if x > 240.0 else -1.0
	runner.position.x = x - way * 40.0
	await until(stage.hazards.all.is_empty)
	players[0].move = way
	await ticks(25)
	check((runner.position.x - x) * way > 0.0)


func test_a_guest_sees_the_same_masonry_with_no_message_about_it():
	await play_online(rules_for("sky_is_falling"), 9, 4, true)
	var seen = [{}, {}]
	var refusals = record(stage.hit_manager.referee.hit_refused)
	while stage.manager.phase == RoundManager.Phase.PLAY:
		for at in 2:
			var screen = machines[at].screen
			seen[at][screen.clock.tick] = screen.hazards.all.map(func(it): return it.area())
		await ticks(1)
	var shared = seen[0].keys().filter(func(tick): return tick in seen[1])
	check(shared.size() > 600)
	check_eq(shared.filter(func(tick): return seen[0][tick] != seen[1][tick]), [])
	check_eq(stage.session.link.sent.filter(func(it): return it.get("hazards", []).size()), [])
	check_eq(refusals, [])
	check(runner.health < 100, "his hits count")


# The only piece for a minute.
func _first_piece(pillar_chance):
	var rules = rules_for("sky_is_falling")
	var spec = rules.minigames[0]
	spec.must_run = false
	spec.rockfall = spec.rockfall.duplicate()
	spec.rockfall.first_interval = 60.0
	spec.rockfall.pillar_chance = pillar_chance
	await play(rules, 1, 4)
	await until(func(): return not stage.hazards.all.is_empty())
	return stage.hazards.all[0]
