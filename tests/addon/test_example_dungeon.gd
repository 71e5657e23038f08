extends TestCase
## Plays the dungeon example by its input actions, and opens it again halfway.

const EXAMPLE = "res://addons/cripta/examples/dungeon/dungeon.tscn"

var _example


func test_the_keys_collect_the_items_and_reach_the_exit_across_a_save():
	await _open()
	var items = _example.dungeon.layout.items
	for item in items:
		await _go_to(item.cell, func(): return _example.dungeon.state.has(item.id))
		check_contains(_example.label.text, _example.HINTS[item.id])
	var before = _example.dungeon.state.to_dict()
	_example.free()
	await _open()
	check_contains(_example.label.text, "Welcome back")
	check_eq(_example.dungeon.state.to_dict(), before)
	var dungeon = _example.dungeon
	var exits = record(dungeon.exit_reached)
	var builds = record(dungeon.built)
	await _go_to(dungeon.layout.exit, func(): return not exits.is_empty())
	if exits and not builds:
		await dungeon.built
	await ticks(2)
	check_eq([dungeon.layout.seed, dungeon.state.held], [2, []])
	check_eq(_example.get_node("Hud/Map").state, dungeon.state)


func _open():
	_example = load(EXAMPLE).instantiate()
	_example.save_path = scratch_path("dungeon.save")
	add_child(_example)
	await ticks(5)


func _go_to(cell, has_arrived):
	var dungeon = _example.dungeon
	var agent = PlatformerAgent.new()
	var profile = dungeon.generator.movement_with(dungeon.state.held)
	agent.actions = {left = "ui_left", right = "ui_right", jump = "ui_accept"}
	agent.navigation = PlatformerNavigation.create(LevelGeometry.from_scene(dungeon), profile)
	dungeon.player.add_child(agent)
	agent.target_position = dungeon.feet_position(cell)
	await until(has_arrived, 6000, "the bot got to %s" % cell)
	agent.free()
