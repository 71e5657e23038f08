class_name MovingPlatform
extends Machine
## A ferry or a lift: one of a layout's `movers`.

const TEXTURE := preload("res://game/assets/props/platform.png")

var _index: int
var _columns: int
var _body := StaticBody2D.new()


func _init(ground: Ground, index: int) -> void:
	var mover := ground.layout.movers[index]
	super(ground, mover["from"].x, mover["to"].x + mover["width"])
	_index = index
	_columns = mover["width"]
	_body.collision_mask = 0
	_body.position = _corner()
	_body.add_child(_deck(_columns))
	_body.add_child(_strip(TEXTURE, _columns))
	add_child(_body)


# An AnimatableBody2D would carry its riders a tick late, and let them slip in every hit-stop.
func advance(bodies: Array[CharacterBody2D]) -> void:
	var corner := _corner()
	var shift := corner - _body.position
	if shift == Vector2.ZERO:
		return
	var riders := bodies.filter(_stands_on.bind(_body.position, _columns))
	# Whichever is in the other's way moves first.
	if shift.y > 0.0:
		_place(corner)
	for rider: CharacterBody2D in riders:
		rider.move_and_collide(shift)
	if shift.y <= 0.0:
		_place(corner)


func _place(corner: Vector2) -> void:
	_body.position = corner
	_body.force_update_transform()


func _corner() -> Vector2:
	return _ground.layout.mover_position(_index, _ground.tick) * Ground.TILE
