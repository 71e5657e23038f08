class_name BlobShadow
extends Sprite2D
## A fighter's round shadow. It lies on the floor below, and shrinks as the fighter rises.

const REACH := 128.0

var _ray := PhysicsRayQueryParameters2D.new()

@onready var _fighter: Fighter = get_parent()


func _ready() -> void:
	offset.y = 1.0
	set_physics_process(Effects.are_visible)


func _physics_process(_delta: float) -> void:
	position.y = 0.0 if _fighter.is_on_floor() else _drop()
	visible = position.y < REACH
	var nearness := 1.0 - 0.6 * position.y / REACH
	var half_width := roundf((_fighter.body_size.x / 2.0 + 4.0) * nearness)
	scale.x = 2.0 * half_width / texture.get_width()


func _drop() -> float:
	var feet := _fighter.global_position
	_ray.from = feet + Vector2.UP
	_ray.to = feet + Vector2(0, REACH)
	_ray.collision_mask = _fighter.collision_mask
	var met := get_world_2d().direct_space_state.intersect_ray(_ray)
	return REACH if met.is_empty() else met["position"].y - feet.y
