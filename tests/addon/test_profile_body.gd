extends TestCase

const Characters = preload("../levels/characters.gd")


## Presses what the route says, through the properties that a bot would use.
class Follower:
	extends ProfileBody2D
	var view
	var moves = []
	var age = 0

	func _physics_process(delta):
		while moves and _is_over(moves[0]):
			moves.pop_front()
			age = 0
		var input = {direction = 0, jump = false, dash = false}
		var elapsed = 0
		for next in moves[0].inputs if moves else []:
			if age >= elapsed:
				input = next
			elapsed += next.ticks
		age += 1
		held_direction = input.direction
		held_jump = input.jump
		held_dash = input.dash
		super(delta)

	func _is_over(move):
		if move.kind == "wait":
			return (view.tick + 1) % move.period == move.phase
		if move.kind == "walk":
			var has_arrived = (position.x - move.to.x) * move.inputs[0].direction >= -0.5
			return has_arrived or (is_on_wall() and age > 0)
		return age >= move.inputs.reduce(func(sum, it): return sum + it.ticks, 0) and is_on_floor()


func test_every_character_follows_its_route_over_the_built_in_tiles():
	var characters = Characters.all()
	for title in characters:
		var generator = LevelGenerator.new()
		generator.movement = characters[title]
		generator.length = 120
		generator.height = 40
		generator.difficulty = 0.8
		check_eq(await _play(generator, 3), "exit_reached", title)


func test_it_gets_past_every_kind_of_machine():
	for kind in ["movers", "traps", "crumbles"]:
		var found = _level_with(kind)
		if check(found, kind):
			check_eq(await _play(found[0], found[1]), "exit_reached", kind)


func test_the_default_actions_run_and_jump():
	var body = await _standing()
	var events = [record(body.jumped), record(body.landed)]
	Input.action_press("ui_right")
	Input.action_press("ui_accept")
	await ticks(1)
	check_eq(body.velocity, Vector2(300, -400))
	Input.action_release("ui_right")
	await ticks(70)
	check_eq(events, [[[]], [[]]])


func test_code_drives_it_when_input_is_off():
	var body = await _standing()
	body.use_input = false
	body.held_direction = -0.5
	Input.action_press("ui_right")
	await ticks(1)
	check_eq(body.velocity.x, -150.0)


func test_its_shape_follows_the_profile_unless_it_has_one():
	var body = await _standing()
	var profile = MovementProfile.new()
	profile.body_size = Vector2(10, 50)
	body.profile = profile
	check_eq(body.get_child(0, true).shape.size, Vector2(10, 50))
	var other = ProfileBody2D.new()
	var collider = CollisionShape2D.new()
	collider.shape = CircleShape2D.new()
	other.add_child(collider)
	add_child(other)
	check_eq(other.get_child_count(true), 1)
	check_contains(other._get_configuration_warnings(), "rectangle")


func test_it_warns_once_of_another_tick_rate_and_of_a_missing_action():
	var body = ProfileBody2D.new()
	body.profile = MovementProfile.new()
	body.profile.ticks_per_second = 30
	body.jump_action = &"leap"
	check_eq(body._get_configuration_warnings().size(), 2)
	expect_error("ticks_per_second is 30")
	expect_error('no action "leap"')
	add_child(body)
	await ticks(5)


func _level_with(kind):
	var generator = LevelGenerator.new()
	generator.movement = Characters.all().hero
	for level_seed in 10:
		for theme in Characters.themes():
			generator.theme = theme
			if generator.generate(level_seed).get(kind):
				return [generator, level_seed]
	return null


func _standing():
	var view = LevelView.new()
	view.player = ProfileBody2D.new()
	add_child(view)
	add_child(view.player)
	view.show_layout(LevelLayout.from_text("..S...E\n#######"))
	await ticks(5)
	check(view.player.is_on_floor())
	return view.player


func _play(generator, level_seed):
	var view = LevelView.new()
	view.generator = generator
	view.level_seed = level_seed
	var bot = Follower.new()
	bot.view = view
	bot.use_input = false
	bot.profile = generator.movement
	view.player = bot
	add_child(view)
	add_child(bot)
	var events = []
	for event in ["exit_reached", "spikes_touched", "trap_touched", "fell_out"]:
		view.connect(event, func(_body): events.append(event))
	if view.generate():
		await ticks(3)
		bot.moves = view.layout.route.duplicate()
		while events.is_empty() and view.tick < 2 * view.layout.metrics.ticks + 1200:
			await ticks(1)
	bot.free()
	view.free()
	return events[0] if events else "stopped"
