extends RefCounted
## Lets a PlatformerAgent play generated levels with an unchanged player scene, through its actions.

const FAILURES = ["spikes_touched", "trap_touched", "fell_out"]


## Returns the levels' `failures`, and their mean `reach_used`.
static func play(parent, scene, actions, profile, seeds, length):
	var generator = LevelGenerator.new()
	generator.movement = profile
	generator.length = length
	var failures = []
	var reach_used = 0.0
	for level_seed in seeds:
		generator.difficulty = (level_seed % 5) / 4.0
		var layout = generator.generate(level_seed)
		var outcome = generator.error
		if layout:
			reach_used += layout.metrics.reach_used / seeds.size()
			outcome = await _play_level(parent, scene, actions, generator, layout)
		if outcome != "exit":
			failures.append("seed %d: %s" % [level_seed, outcome])
	return {failures = failures, reach_used = reach_used}


static func _play_level(parent, scene, actions, generator, layout):
	var view = LevelView.new()
	view.generator = generator
	view.generate_on_ready = false
	var body = _body_of(scene)
	view.player = body
	var agent = PlatformerAgent.new()
	agent.actions = actions
	body.add_child(agent)
	parent.add_child(view)
	parent.add_child(body)
	view.show_layout(layout)
	view.tile_set.set_physics_layer_collision_layer(0, body.collision_mask)
	_add_ladder_areas(view)
	var outcomes = []
	view.exit_reached.connect(func(_body): outcomes.append("exit"))
	for failure in FAILURES:
		view.connect(failure, func(_body): outcomes.append("%s at %s" % [failure, body.position]))
	agent.failed.connect(func(reason): outcomes.append("%s At %s" % [reason, body.position]))
	var tree = parent.get_tree()
	while view.tick < 10:
		await tree.physics_frame
	var geometry = LevelGeometry.from_layout(layout, generator.movement.tile_size)
	agent.navigation = PlatformerNavigation.create(geometry, generator.movement)
	agent.follow(layout.route)
	while outcomes.is_empty() and view.tick < 2 * layout.metrics.ticks + 600:
		await tree.physics_frame
	var outcome = outcomes[0] if outcomes else "stopped at %s" % body.position
	body.free()
	view.free()
	await tree.process_frame
	return outcome


# A script that finds ladders with an Area2D needs its game to put areas on the ladder tiles.
static func _add_ladder_areas(view):
	var area = Area2D.new()
	area.add_to_group("ladder")
	for cell in view.get_used_cells().filter(func(it): return view.layout.symbol_at(it) == "H"):
		var collider = CollisionShape2D.new()
		collider.shape = RectangleShape2D.new()
		collider.shape.size = view.tile_set.tile_size
		collider.position = view.map_to_local(cell)
		area.add_child(collider)
	view.add_child(area)


static func _body_of(scene):
	var root = scene.instantiate()
	if root is CharacterBody2D:
		return root
	var body = root.find_children("*", "CharacterBody2D")[0]
	body.get_parent().remove_child(body)
	root.free()
	return body
