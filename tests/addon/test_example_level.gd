extends TestCase
## Plays the level example by its input actions.

const EXAMPLE = "res://addons/cripta/examples/level/level.tscn"

var _example


func before_each():
	_example = load(EXAMPLE).instantiate()
	add_child(_example)
	await _example.level.built


func test_the_keys_reach_the_exit_and_a_new_level_follows():
	var level = _example.level
	var falls = [record(level.fell_out), record(level.spikes_touched)]
	for depth in [1, 2]:
		var first = level.layout
		check_contains(_example.label.text, "Level %d" % depth)
		await _follow(first.route)
		if not check_eq(_example.depth, depth + 1, "the exit was reached"):
			return
		if level.layout == first:
			await level.built
		check(level.layout.to_text() != first.to_text())
		check_near(_example.player.position, level.start_position(), 1.0)
	check_eq(falls, [[], []])


func test_a_fall_leads_back_to_the_start():
	_example.player.position = _example.level.bounds().end + Vector2(0, 100)
	await ticks(3)
	check_near(_example.player.position, _example.level.start_position(), 1.0)
	check_eq(_example.camera.limit_right, int(_example.level.bounds().end.x))


func _follow(route):
	var depth = _example.depth
	await ticks(5)
	for move in route:
		var held = []
		for input in move.inputs:
			for _tick in input.ticks:
				held.append(input)
		for tick in 1000:
			if _example.depth != depth or _is_over(move, tick, held.size()):
				break
			_press(held[mini(tick, held.size() - 1)])
			await ticks(1)
	_press({direction = 0, jump = false})
	if _example.depth == depth:
		await ticks(2)


func _is_over(move, tick, length):
	var player = _example.player
	if move.kind != "walk":
		return tick >= length and player.is_on_floor()
	var goal = move.to.x + _example.level.bounds().position.x
	var is_blocked = player.is_on_wall() and tick > 0
	return is_blocked or (player.position.x - goal) * move.inputs[0].direction >= -0.5


func _press(input):
	var wanted = {ui_left = input.direction < 0, ui_right = input.direction > 0}
	wanted.ui_accept = input.jump
	for action in wanted:
		if wanted[action] and not Input.is_action_pressed(action):
			Input.action_press(action)
		elif not wanted[action]:
			Input.action_release(action)
