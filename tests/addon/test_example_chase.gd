extends TestCase
## Plays the chase example by its input actions.

const FOLDER = "res://addons/cripta/examples/chase/"
const ACTIONS = {left = "ui_left", right = "ui_right", jump = "ui_accept"}


func test_its_profile_is_what_the_probe_measures():
	var probe = MovementProbe.new()
	add_child(probe)
	var result = await probe.measure(load(FOLDER + "player.tscn"), ACTIONS)
	var saved = load(FOLDER + "player_movement.tres")
	for property in ClassDB.class_get_property_list("MovementProfile", true):
		var is_exact = property.name not in ["error_px", "body_size"]
		if property.usage & PROPERTY_USAGE_STORAGE and is_exact:
			check_eq(saved.get(property.name), result.profile.get(property.name), property.name)
	check_near(saved.body_size, result.profile.body_size, 0.001)
	check_near(saved.error_px, result.error_px, 0.1)


func test_a_player_who_waits_is_caught_and_one_who_runs_gets_away():
	var example = load(FOLDER + "chase.tscn").instantiate()
	add_child(example)
	await example.level.built
	var level = example.level
	var bot = PlatformerAgent.new()
	bot.actions = ACTIONS
	example.player.add_child(bot)
	var geometry = LevelGeometry.from_scene(level)
	bot.navigation = PlatformerNavigation.create(geometry, level.generator.movement)
	var jumps = level.layout.route.filter(func(move): return move.kind == "jump")
	bot.target_position = jumps[3].to + level.bounds().position
	await until(func(): return not bot.is_active(), 900)
	check(example.player.position.x > level.start_position().x + 400)
	await until(func(): return example.player.position.x < level.start_position().x + 1, 900)
	var exits = record(level.exit_reached)
	bot.target_position = level.exit_position()
	await until(func(): return exits.size() == 1, 2000)
