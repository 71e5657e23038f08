@tool
@icon("../icons/ProfileBody2D.svg")
class_name ProfileBody2D
extends CharacterBody2D
## A ready-made platformer character that moves by a [MovementProfile], exactly as the level
## generator assumes.
##
## Add it to a scene, and it runs with the arrow keys and jumps with Space. To add your own
## movement, such as knockback, extend it:
## [codeblock]
## @tool
## extends ProfileBody2D
##
## var knockback := Vector2.ZERO
##
## func _physics_process(_delta):
##     if Engine.is_editor_hint():
##         return
##     steer(Input.get_axis("ui_left", "ui_right"), Input.is_action_pressed("ui_accept"))
##     velocity += knockback
##     knockback = Vector2.ZERO
##     slide()
## [/codeblock]
## Its origin is between its feet. If you add no collision shape, it uses the profile's shape.
## If you add no sprite, it draws that shape. For a bot, turn off [member use_input] and set
## [member held_direction], [member held_vertical], [member held_jump] and [member held_dash].

## Emitted when a jump starts, of any kind.
signal jumped
## Emitted when the body lands on a floor.
signal landed
## Emitted before each tick, which is one step of the profile. A bot that counts ticks should set
## [member held_direction], [member held_jump] and [member held_dash] in its handler.
signal tick_started

# These are private, so that they do not appear in the help or clash with a subclass's names.
# gdlint: disable=load-constant-name
const _ActionReader := preload("body/action_reader.gd")
const _ProfileShape := preload("body/profile_shape.gd")
const _INVISIBLE_CLASSES: Array[String] = [
	"CollisionShape2D",
	"CollisionPolygon2D",
	"Area2D",
	"RayCast2D",
	"ShapeCast2D",
	"Camera2D",
	"Marker2D",
	"RemoteTransform2D",
	"AudioStreamPlayer2D",
	"AudioListener2D",
	"Light2D",
	"LightOccluder2D",
	"CPUParticles2D",
	"GPUParticles2D",
	"VisibleOnScreenNotifier2D",
]

## How the body moves. Use the same resource as [member LevelGenerator.movement]. If this is empty,
## the body moves like Godot's template for a [CharacterBody2D].
@export var profile: MovementProfile:
	set(value):
		profile = value
		if _profile_mover:
			_profile_mover.profile = value
		if is_inside_tree():
			_fit_shape()
## The colour of the shape that is drawn when the body has no sprite.
@export var placeholder_color := Color("8da5f3"):
	set(value):
		placeholder_color = value
		queue_redraw()

@export_group("Input")
## If [code]true[/code], the input actions below control the body. Otherwise your code sets [member
## held_direction], [member held_vertical], [member held_jump] and [member held_dash].
@export var use_input := true
## The input action for running left.
@export var left_action := &"ui_left"
## The input action for running right.
@export var right_action := &"ui_right"
## The input action for climbing up, or dashing upwards. It may be empty.
@export var up_action := &"ui_up"
## The input action for climbing down, dashing downwards, or dropping through a platform. It may be
## empty.
@export var down_action := &"ui_down"
## The input action for jumping.
@export var jump_action := &"ui_accept"
## The input action for dashing, if the profile has a dash. It may be empty.
@export var dash_action := &""

## The direction to run in, from −1 (left) to 1 (right).
var held_direction := 0.0
## The direction to climb or dash in, from −1 (up) to 1 (down).
var held_vertical := 0.0
## Whether the jump button is held. Release it between two jumps.
var held_jump := false
## Whether the dash button is held.
var held_dash := false

var _profile_mover: ProfileMover
var _default_profile: MovementProfile
var _action_reader: _ActionReader
var _own_collider: CollisionShape2D
var _fitted_size := Vector2.ZERO
var _fitted_shape := MovementProfile.BodyShape.RECTANGLE as int
var _is_moving_itself := false
var _editor_state := []


# This is not `_ready`, because a subclass would replace that method.
func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSFORM_CHANGED and _profile_mover:
		# A respawn must be noticed before the body is drawn, or physics interpolation would show it
		# sliding there.
		_profile_mover._detect_teleport()
	elif what == NOTIFICATION_READY:
		_fit_shape()
	elif what == NOTIFICATION_ENTER_TREE and is_node_ready():
		_fit_shape.call_deferred()
	elif what == NOTIFICATION_CHILD_ORDER_CHANGED and is_node_ready() and is_inside_tree():
		# This is deferred, because a child that is leaving is still listed, and because shapes
		# cannot change while physics is flushing queries.
		_fit_shape.call_deferred()


func _physics_process(_delta: float) -> void:
	if Engine.is_editor_hint():
		_follow_edits()
		return
	if use_input:
		_read_actions()
	_is_moving_itself = true
	steer(held_direction, held_jump, held_dash, held_vertical)
	slide()
	_is_moving_itself = false


func _draw() -> void:
	if get_children().any(_is_visual):
		return
	var size := _shape_size()
	_ProfileShape.draw(self, _profile_or_default().body_shape, size, placeholder_color)
	for x: float in [-0.28, 0.12]:
		var eye := Rect2(size * Vector2(x, -0.78), size * Vector2(0.16, 0.2))
		draw_rect(eye, placeholder_color.darkened(0.8))


func _get_configuration_warnings() -> PackedStringArray:
	var warnings := _missing_actions()
	if motion_mode != MOTION_MODE_GROUNDED or up_direction != Vector2.UP:
		warnings.append("A profile needs the Grounded motion mode and an up direction of (0, -1).")
	var movement := _profile_or_default()
	for child: Node in get_children():
		var collider := child as CollisionShape2D
		if collider and collider.shape and not _ProfileShape.matches(collider, movement):
			var wanted := _ProfileShape.describe(movement)
			warnings.append("Levels are proven for %s, not this shape." % wanted)
	return warnings


## Sets [member CharacterBody2D.velocity] for this frame. [param direction] is from −1 (left) to 1
## (right). [param jump] and [param dash] say whether those buttons are held. [param vertical] is
## from −1 (up) to 1 (down). For knockback, change the velocity after this call and before [method
## slide].
func steer(direction: float, jump: bool, dash := false, vertical := 0.0) -> void:
	_get_profile_mover().steer(direction, jump, dash, vertical)


## Moves the body with [method CharacterBody2D.move_and_slide]. Call it after [method steer].
func slide() -> void:
	# A profile emits no signal when it is edited, so the shape is compared in every frame.
	if (
		_own_collider
		and (_shape_size() != _fitted_size or _profile_or_default().body_shape != _fitted_shape)
	):
		_fit_shape()
	_get_profile_mover().slide()


## Moves the body's feet to a global position, stops it, and gives back its air jumps and its dash.
func teleport(feet: Vector2) -> void:
	_get_profile_mover().teleport(feet)


## Returns [code]true[/code] during a dash.
func is_dashing() -> bool:
	return _profile_mover != null and _profile_mover.is_dashing()


## Returns [code]true[/code] while the body holds on to a ladder.
func is_climbing() -> bool:
	return _profile_mover != null and _profile_mover.is_climbing()


func _get_profile_mover() -> ProfileMover:
	if _profile_mover == null:
		_profile_mover = ProfileMover.new(self, profile)
		_profile_mover.jumped.connect(jumped.emit)
		_profile_mover.landed.connect(landed.emit)
		_profile_mover.tick_started.connect(_on_tick_started)
	return _profile_mover


func _on_tick_started() -> void:
	tick_started.emit()
	if _is_moving_itself:
		_profile_mover.hold(held_direction, held_jump, held_dash, held_vertical)


func _shape_size() -> Vector2:
	var size := _profile_or_default().body_size
	return size * _profile_mover._axes.shape_scale() if _profile_mover else size


func _profile_or_default() -> MovementProfile:
	if profile == null and _default_profile == null:
		_default_profile = MovementProfile.new()
	return profile if profile else _default_profile


func _fit_shape() -> void:
	queue_redraw()
	var has_shape := get_children().any(
		func(child: Node) -> bool: return child is CollisionShape2D or child is CollisionPolygon2D
	)
	if _own_collider == null and not has_shape:
		_own_collider = CollisionShape2D.new()
		_own_collider.shape = RectangleShape2D.new()
		add_child(_own_collider, false, INTERNAL_MODE_FRONT)
	if _own_collider:
		_fitted_size = _shape_size()
		_fitted_shape = _profile_or_default().body_shape
		_ProfileShape.fit(_own_collider, _fitted_shape, _fitted_size.abs())
		# Setting this is an error in a handler of an Area2D, which may well set the profile.
		if _own_collider.disabled != has_shape:
			_own_collider.disabled = has_shape
		_own_collider.visible = not has_shape


# A profile emits no signal when it is edited, so the editor compares it in every frame.
func _follow_edits() -> void:
	var shape := _ProfileShape.describe(_profile_or_default())
	var now := [shape, get_child_count(), _get_configuration_warnings()]
	if now != _editor_state:
		_editor_state = now
		_fit_shape()
		update_configuration_warnings()


func _is_visual(child: Node) -> bool:
	if child is Control:
		return child is ColorRect or child is TextureRect or child is NinePatchRect
	return child is Node2D and not _INVISIBLE_CLASSES.any(child.is_class)


func _read_actions() -> void:
	if _action_reader == null:
		_action_reader = _ActionReader.new()
		add_child(_action_reader, false, INTERNAL_MODE_BACK)
		for warning: String in _missing_actions():
			push_warning("%s: %s" % [name, warning])
	_action_reader.begin_frame()
	held_direction = (
		_action_reader.strength_of(right_action) - _action_reader.strength_of(left_action)
	)
	held_vertical = (
		_action_reader.strength_of(down_action) - _action_reader.strength_of(up_action)
	)
	held_jump = _action_reader.is_down(jump_action)
	held_dash = _action_reader.is_down(dash_action)


func _missing_actions() -> PackedStringArray:
	var warnings := PackedStringArray()
	var actions := [left_action, right_action, up_action, down_action, jump_action, dash_action]
	for action: StringName in actions:
		# In the editor, InputMap has the editor's actions, and the game's are in the settings.
		var exists := InputMap.has_action(action) or ProjectSettings.has_setting("input/" + action)
		if use_input and action and not exists:
			warnings.append('The input map has no action "%s".' % action)
	return warnings
