@tool
@icon("../icons/ProfileBody2D.svg")
class_name ProfileBody2D
extends CharacterBody2D
## A platformer character that moves by a [MovementProfile], just as levels are proven for it.
##
## It plays as it is, with the arrows and Space. Its origin is between its feet. Without a
## collision shape of yours it makes the profile's rectangle, and without a sprite it draws that.
## [br][br]For a bot, turn off [member use_input] and set [member held_direction],
## [member held_jump] and [member held_dash]. To take over each frame, override
## [method Node._physics_process] and call [method steer], then [method slide].

## A jump began, from the ground or in the air.
signal jumped
## It has come down on a floor.
signal landed
## One of the profile's ticks is about to read [member held_direction] and the rest. A bot that
## counts ticks sets them now.
signal tick_started

# Private, so that it stays out of the help and of scripts that extend this one.
# gdlint: disable=load-constant-name
const _ActionReader := preload("body_actions.gd")
const _NOT_PICTURES: Array[String] = [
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

## How it moves; Godot's stock character if empty. Share it with [member LevelGenerator.movement].
@export var profile: MovementProfile:
	set(value):
		profile = value
		if _profile_mover:
			_profile_mover.profile = value
		if is_inside_tree():
			_fit_shape()
## The colour of the rectangle that is drawn while it has no sprite.
@export var placeholder_color := Color("8da5f3"):
	set(value):
		placeholder_color = value
		queue_redraw()

@export_group("Input")
## Whether the actions below drive it. Otherwise code does, by [member held_direction] and the rest.
@export var use_input := true
## The input action that runs left.
@export var left_action := &"ui_left"
## The input action that runs right.
@export var right_action := &"ui_right"
## The input action that jumps.
@export var jump_action := &"ui_accept"
## The input action that dashes, if the profile has a dash; empty for none.
@export var dash_action := &""

## The stick, from −1 (left) to 1 (right).
var held_direction := 0.0
## Whether the jump button is down. Release it between jumps.
var held_jump := false
## Whether the dash button is down.
var held_dash := false

var _profile_mover: ProfileMover
var _action_reader: _ActionReader
var _own_collider: CollisionShape2D
var _fitted_size := Vector2.ZERO
var _is_moving_itself := false
var _shown := []


# Not `_ready`, which a script that extends this one would replace.
func _notification(what: int) -> void:
	if what == NOTIFICATION_TRANSFORM_CHANGED and _profile_mover:
		# Before it is drawn, or physics interpolation would smear a respawn.
		_profile_mover._notice_teleport()
	elif what == NOTIFICATION_READY:
		_fit_shape()
	elif what == NOTIFICATION_ENTER_TREE and is_node_ready():
		_fit_shape.call_deferred()
	elif what == NOTIFICATION_CHILD_ORDER_CHANGED and is_node_ready() and is_inside_tree():
		# Later, since a child that is leaving is still listed, and physics may be flushing queries.
		_fit_shape.call_deferred()


func _physics_process(_delta: float) -> void:
	if Engine.is_editor_hint():
		_follow_edits()
		return
	if use_input:
		_read_actions()
	_is_moving_itself = true
	steer(held_direction, held_jump, held_dash)
	slide()
	_is_moving_itself = false


func _draw() -> void:
	if get_children().any(_is_picture):
		return
	var size := _shape_size()
	draw_rect(Rect2(size * Vector2(-0.5, -1.0), size), placeholder_color)
	for x: float in [-0.28, 0.12]:
		var eye := Rect2(size * Vector2(x, -0.78), size * Vector2(0.16, 0.2))
		draw_rect(eye, placeholder_color.darkened(0.8))


func _get_configuration_warnings() -> PackedStringArray:
	var warnings := _missing_actions()
	if motion_mode != MOTION_MODE_GROUNDED or up_direction != Vector2.UP:
		warnings.append("A profile needs the Grounded motion mode and an up direction of (0, -1).")
	var size := _profile_or_stock().body_size
	for child: Node in get_children():
		var collider := child as CollisionShape2D
		if collider and collider.shape:
			var box := collider.shape as RectangleShape2D
			if box == null or box.size != size:
				warnings.append("Levels are proven for a rectangle of %s, not this shape." % size)
	return warnings


## Sets [member CharacterBody2D.velocity] for this frame. [param jump] and [param dash] say whether
## those buttons are down. Change the velocity afterwards for knockback and the like.
func steer(direction: float, jump: bool, dash := false) -> void:
	_get_profile_mover().steer(direction, jump, dash)


## Moves with [method CharacterBody2D.move_and_slide], and emits [signal landed] if it lands.
func slide() -> void:
	# A profile does not announce its edits.
	if _own_collider and _shape_size() != _fitted_size:
		_fit_shape()
	_get_profile_mover().slide()


## Puts its feet at a global position, at rest and with its jumps and dash restored.
func teleport(feet: Vector2) -> void:
	_get_profile_mover().teleport(feet)


## Whether a dash has ticks left.
func is_dashing() -> bool:
	return _profile_mover != null and _profile_mover.is_dashing()


func _get_profile_mover() -> ProfileMover:
	if _profile_mover == null:
		_profile_mover = ProfileMover.new(self, profile)
		_profile_mover.jumped.connect(jumped.emit)
		_profile_mover.landed.connect(landed.emit)
		_profile_mover.tick_started.connect(_pass_on_tick_start)
	return _profile_mover


func _pass_on_tick_start() -> void:
	tick_started.emit()
	if _is_moving_itself:
		_profile_mover.hold(held_direction, held_jump, held_dash)


func _shape_size() -> Vector2:
	var size := _profile_or_stock().body_size
	return size * _profile_mover._space.shape_scale() if _profile_mover else size


func _profile_or_stock() -> MovementProfile:
	return profile if profile else MovementProfile.new()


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
		var size := _fitted_size.abs()
		(_own_collider.shape as RectangleShape2D).size = size
		_own_collider.position.y = -size.y / 2.0
		_own_collider.disabled = has_shape
		_own_collider.visible = not has_shape


# A profile does not announce its edits.
func _follow_edits() -> void:
	var now := [_profile_or_stock().body_size, get_child_count(), _get_configuration_warnings()]
	if now != _shown:
		_shown = now
		_fit_shape()
		update_configuration_warnings()


func _is_picture(child: Node) -> bool:
	if child is Control:
		return child is ColorRect or child is TextureRect or child is NinePatchRect
	return child is Node2D and not _NOT_PICTURES.any(child.is_class)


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
	held_jump = _action_reader.is_down(jump_action)
	held_dash = _action_reader.is_down(dash_action)


func _missing_actions() -> PackedStringArray:
	var warnings := PackedStringArray()
	for action: StringName in [left_action, right_action, jump_action, dash_action]:
		# In the editor, InputMap is the editor's own.
		var exists := InputMap.has_action(action) or ProjectSettings.has_setting("input/" + action)
		if use_input and action and not exists:
			warnings.append('The input map has no action "%s".' % action)
	return warnings
