extends SceneTree
## The process that playthrough.gd starts. It runs the user's level, and a [PlatformerAgent] presses
## the player's input actions. Its arguments are the files of the request and of the answer.

const BodyShape := preload("../nodes/body/body_shape.gd")

## The level gets this many physics frames to set itself up, and the player as many to land.
const SETTLE_FRAMES := 10
## The player gets this many seconds, and three times as long as the route should take.
const SPARE_SECONDS := 60.0
## The goal counts as touched from this many pixels away.
const REACH := 4.0

var _request: Dictionary
var _player: CharacterBody2D
var _failure := ""


func _initialize() -> void:
	var files := OS.get_cmdline_user_args()
	_request = FileAccess.open(files[0], FileAccess.READ).get_var()
	# The autoloads are ready only after this.
	await process_frame
	var result: Variant = await _play()
	if result is Array:
		FileAccess.open(files[1], FileAccess.WRITE).store_var(result)
	quit()


# Returns whether the player arrived, and a sentence. A script error gives null.
func _play() -> Variant:
	var problem: String = await _set_up()
	if problem:
		return [false, problem]
	var profile := MovementProfile.new()
	for property: String in _request.profile:
		profile.set(property, _request.profile[property])
	var geometry := LevelGeometry.for_character(current_scene, _player)
	var navigation := PlatformerNavigation.create(geometry, profile)
	var result := navigation.check(_feet(), _request.to)
	if result.verdict != "yes":
		var doubts := " ".join(result.doubts)
		return [false, 'In the running game, the answer is "%s". %s' % [result.verdict, doubts]]
	var agent := PlatformerAgent.new()
	agent.navigation = navigation
	agent.actions = _request.actions
	agent.failed.connect(func(reason: String) -> void: _failure = reason)
	_player.add_child(agent)
	# An agent can put its own mistakes right, but only on its way to a place where it can stand.
	if navigation.get_ground_below(_request.to).distance_to(_request.to) <= REACH:
		agent.target_position = _request.to
	else:
		agent.follow(result.route)
	return await _watch(result.route)


func _set_up() -> String:
	var level := _instantiate(_request.level)
	if level == null:
		return 'The scene "%s" cannot be loaded.' % _request.level
	if _request.player and LevelGeometry.find_player(level) == null:
		var added := _instantiate(_request.player)
		if added is not CharacterBody2D:
			return 'The root of "%s" is not a CharacterBody2D.' % _request.player
		added.add_to_group(&"player")
		added.position = _request.from
		level.add_child(added)
	root.add_child(level)
	current_scene = level
	for stage: int in 2:
		_player = LevelGeometry.find_player(current_scene) if current_scene else null
		if _player:
			_player.global_position += _request.from - _feet() + Vector2(0.0, -0.1)
			_player.velocity = Vector2.ZERO
		for frame: int in SETTLE_FRAMES:
			await physics_frame
	return (
		"" if _is_alive() else 'No player was found. Put its CharacterBody2D in the group "player".'
	)


func _watch(route: Array) -> Array:
	var ticks := 0
	for move: Dictionary in route:
		ticks += move.get("period", 0)
		for input: Dictionary in move.inputs:
			ticks += input.ticks
	var rate := Engine.physics_ticks_per_second
	var place := Vector2i(_feet())
	for frame: int in int(SPARE_SECONDS * rate) + 3 * ticks:
		if not _is_alive():
			return [false, "The player was removed at %s. Did it die there?" % place]
		place = Vector2i(_feet())
		if _rect().grow(REACH).has_point(_request.to):
			return [true, "Your player got there in %.1f seconds." % (float(frame) / rate)]
		if _failure:
			return [false, "The player stopped at %s. %s" % [place, _failure]]
		await physics_frame
	return [
		false, "The player did not arrive, and was last at %s. Does the profile fit it?" % place
	]


func _is_alive() -> bool:
	return is_instance_valid(_player) and _player.is_inside_tree()


func _rect() -> Rect2:
	return _player.global_transform * BodyShape.rect_of(_player)


func _feet() -> Vector2:
	return Vector2(_rect().get_center().x, _rect().end.y)


static func _instantiate(path: String) -> Node:
	var scene := load(path) as PackedScene
	return scene.instantiate() if scene else null
