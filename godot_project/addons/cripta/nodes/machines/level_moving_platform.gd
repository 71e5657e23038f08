@icon("../../icons/LevelMovingPlatform.svg")
class_name LevelMovingPlatform
extends LevelMachine
## A one-way platform that moves back and forth: one of a layout's [member LevelLayout.movers].
##
## It makes its own collision and draws nothing. To give it your art, make a scene with this node as
## its root, and assign the scene to [member LevelMachines.platform_scene]:
## [codeblock]
## extends LevelMovingPlatform
##
## func _ready():
##     $NinePatchRect.size.x = size.x
## [/codeblock]


# This is not `_enter_tree`, because a script that extends this one would replace that method.
func _notification(what: int) -> void:
	if what == NOTIFICATION_ENTER_TREE and _floor_body:
		get_tree().physics_frame.connect(_clear_velocity)
	elif what == NOTIFICATION_EXIT_TREE and _floor_body:
		get_tree().physics_frame.disconnect(_clear_velocity)


func _read_layout() -> void:
	var mover := machines.layout.movers[index]
	_occupy_cells(mover["from"], mover["width"], _FLOOR_THICKNESS)
	var far_end: float = mover["to"].x * machines.tile_size
	_left_limit = minf(_left_limit, far_end)
	_right_limit = maxf(_right_limit, far_end + size.x)
	_add_one_way_floor()
	# A LevelGeometry takes the platform from the layout, and leaves out bodies in this group.
	_floor_body.add_to_group(&"_cripta_moving_floor")


# An AnimatableBody2D is not used, because it takes its velocity from the previous frame. That is
# wrong when the time scale changes or the clock stops, and its riders then slip.
func _follow_clock(bodies: Array, _first_tick: int) -> void:
	var moves_bodies := machines.carry_mode == LevelMachines.CarryMode.MOVE_BODIES
	# A level's route expects the delay of one tick that Godot's own moving platforms have.
	var target := _position_at(machines.time if moves_bodies else maxf(machines.time - 1.0, 0.0))
	var motion := machines.global_transform.basis_xform(target - position)
	var rise := -motion.dot(global_transform.y.normalized())
	# A rising platform must still catch the feet that it has passed in this frame.
	_floor_shape.one_way_collision_margin = maxf(machines.one_way_margin, rise + signf(rise))
	if target == position:
		return
	if moves_bodies:
		_move_with_riders(target, motion, bodies.filter(_is_stood_on_by))
		return
	var seconds := get_physics_process_delta_time()
	# A platform that wakes up jumps to its place, and that jump must not throw anybody.
	if is_awake and seconds > 0.0:
		_floor_body.constant_linear_velocity = motion / seconds
	_move_to(target)


func _move_with_riders(target: Vector2, motion: Vector2, riders: Array) -> void:
	# The platform moves first on the way down, or it would block its riders.
	var is_descending := target.y > position.y
	if is_descending:
		_move_to(target)
	for rider: Node2D in riders:
		if rider is PhysicsBody2D:
			(rider as PhysicsBody2D).move_and_collide(motion)
		else:
			rider.global_position += motion
	if not is_descending:
		_move_to(target)


func _move_to(target: Vector2) -> void:
	position = target
	if is_inside_tree():
		_floor_body.force_update_transform()


func _position_at(time: float) -> Vector2:
	var tick := floori(time)
	var cell := machines.layout.mover_position(index, tick)
	if time > tick:
		cell = cell.lerp(machines.layout.mover_position(index, tick + 1), time - tick)
	return cell * machines.tile_size


# This runs as each physics frame begins, so a platform that is paused or asleep carries nobody.
func _clear_velocity() -> void:
	if _floor_body.constant_linear_velocity != Vector2.ZERO:
		_floor_body.constant_linear_velocity = Vector2.ZERO
