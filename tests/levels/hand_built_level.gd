extends "physics_level.gd"
## A level whose moving platforms are built as the manual tells users to build their own: each is an
## `AnimatableBody2D` that is put at `mover_position` in every tick.

var _platforms = []


func _init(level, tile_size, layer_number):
	var without_movers = level.duplicate()
	without_movers.movers = []
	super(without_movers, tile_size, layer_number)
	layout = level
	_platforms = layout.movers.map(_add_platform)


func _physics_process(delta):
	super(delta)
	for index in _platforms.size():
		_platforms[index].position = layout.mover_position(index, tick) * _tile


func _add_platform(mover):
	var collider = CollisionShape2D.new()
	collider.shape = RectangleShape2D.new()
	collider.shape.size = Vector2(mover.width, 0.25) * _tile
	collider.position = collider.shape.size / 2.0
	collider.one_way_collision = true
	var body = AnimatableBody2D.new()
	body.collision_layer = collision_layer
	body.collision_mask = 0
	body.position = Vector2(mover.from) * _tile
	body.add_child(collider)
	add_child(body)
	return body
