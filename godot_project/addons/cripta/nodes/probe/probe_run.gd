extends Node
## One measurement of a [MovementProbe]. It plays the stages that a [MovementFitter] asks for.

const ActionPresser := preload("../body/action_presser.gd")
const BodyReader := preload("body_reader.gd")
const ProbeStage := preload("probe_stage.gd")
## How often the stages are played again, because something else pressed one of the actions.
const MAX_REPEATS := 20

## The instance id of the run that presses the actions now. Any other one waits for its turn.
static var _current_id := 0

## It is empty until the run is over.
var result := {}

var _scene: PackedScene
var _presser: ActionPresser
var _relay := Relay.new()
var _fitter: MovementFitter
## The copy whose shape and settings are read.
var _sample: ProbeStage
var _stages: Array[ProbeStage] = []
var _body_problems: Array[String] = []
var _rate := 0
var _repeats := 0
var _is_disturbed := false
## The strength of each action that the player holds. It is pressed again at the end.
var _held: Dictionary[StringName, float] = {}


## Passes the presser's events on to each stage. It is in a viewport of its own, so that the game's
## menus never get them.
class Relay:
	extends Node
	var stages: Array[ProbeStage] = []

	func _input(event: InputEvent) -> void:
		for stage: ProbeStage in stages:
			stage.push_input(event)


static func failure(cause: String) -> Dictionary:
	return _refusal(["There is no profile, because %s." % cause])


static func _refusal(problems: Array[String]) -> Dictionary:
	return {"profile": null, "error_px": INF, "problems": problems}


func _init(scene: PackedScene, actions: Dictionary) -> void:
	_scene = scene
	_presser = ActionPresser.new(_relay, actions)
	_relay.stages = _stages
	var viewport := SubViewport.new()
	viewport.size = Vector2i(2, 2)
	viewport.render_target_update_mode = SubViewport.UPDATE_DISABLED
	viewport.add_child(_relay)
	add_child(viewport)
	process_mode = PROCESS_MODE_ALWAYS
	process_physics_priority = 2147483647
	if _presser.problems():
		result = _refusal(_presser.problems())
	elif scene == null or not scene.can_instantiate():
		result = failure("the scene is null or empty")


func _enter_tree() -> void:
	get_tree().physics_frame.connect(_on_tick_started)


func _exit_tree() -> void:
	get_tree().physics_frame.disconnect(_on_tick_started)
	if result.is_empty():
		_finish(failure("the probe left the scene tree"))


func _input(event: InputEvent) -> void:
	if _current_id != get_instance_id():
		return
	for action: StringName in _presser.action_names():
		if event.is_action_pressed(action):
			_held[action] = event.get_action_strength(action)
			_is_disturbed = true
		elif event.is_action_released(action):
			_held.erase(action)


# This runs after every other node, so it sees the end of the tick.
func _physics_process(_delta: float) -> void:
	if result or (_current_id != get_instance_id() and is_instance_id_valid(_current_id)):
		return
	if Engine.time_scale != 1.0:
		_finish(failure("Engine.time_scale must be 1 while the probe measures"))
	elif _sample == null and _fitter == null:
		# It runs for a tick first, because a script may change its settings then.
		_sample = ProbeStage.new(_scene)
		add_child(_sample)
	elif _fitter == null:
		_start()
	elif Engine.physics_ticks_per_second != _rate:
		_finish(failure("the physics rate changed while the probe measured"))
	elif _is_disturbed:
		_repeats += 1
		if _repeats > MAX_REPEATS:
			_finish(failure("something else keeps pressing or releasing the actions"))
		else:
			_next_stages()
	else:
		_watch()


func _on_tick_started() -> void:
	if _current_id == get_instance_id():
		_is_disturbed = _is_disturbed or _presser.is_overruled()
		_presser.deliver()


func _start() -> void:
	var reader := BodyReader.new(_sample.body if is_instance_valid(_sample.body) else null)
	_sample.queue_free()
	if reader.failure:
		_finish(failure(reader.failure))
		return
	_body_problems = reader.problems
	if get_tree().paused and _presser.has("up"):
		_body_problems.append("Ladders may be missed, as areas detect nothing in a paused tree.")
	_current_id = get_instance_id()
	_rate = Engine.physics_ticks_per_second
	for action: StringName in _presser.action_names():
		if Input.is_action_pressed(action):
			_held[action] = Input.get_action_strength(action)
	_fitter = MovementFitter.create(
		reader.profile, _presser.has("dash"), _presser.has("up"), _presser.has("down")
	)
	_next_stages()


func _next_stages() -> void:
	_clear_stages()
	for description: Dictionary in _fitter.next_stages():
		var stage := ProbeStage.new(_scene)
		add_child(stage)
		stage.build(description)
		_stages.append(stage)
	if _stages.is_empty():
		var found := _fitter.get_result()
		(found.problems as Array).append_array(_body_problems)
		_finish(found)


func _watch() -> void:
	var feet := PackedVector2Array()
	var on_floor := PackedByteArray()
	for stage: ProbeStage in _stages:
		feet.append(stage.feet())
		on_floor.append(int(stage.is_on_floor()))
	var cue := _fitter.watch(feet, on_floor)
	if cue.is_empty():
		_next_stages()
		return
	for index: int in cue.opened:
		_stages[index].open_trapdoor()
	_presser.press(cue.direction, cue.vertical, cue.jump, cue.dash)


func _clear_stages() -> void:
	for stage: ProbeStage in _stages:
		stage.queue_free()
	_stages.clear()
	_presser.release()
	for action: StringName in _presser.action_names().filter(Input.is_action_pressed):
		Input.action_release(action)
	_is_disturbed = false


func _finish(found: Dictionary) -> void:
	result = found
	if _current_id == get_instance_id():
		_current_id = 0
		_clear_stages()
		for action: StringName in _held:
			Input.action_press(action, _held[action])
