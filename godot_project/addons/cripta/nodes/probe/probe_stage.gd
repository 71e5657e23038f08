extends SubViewport
## A private world with one copy of the player's scene in it. It is never drawn or heard.

const BodyShape := preload("../body/body_shape.gd")
const ALL_LAYERS := 0xFFFFFFFF

## The first character in the scene, or null.
var body: CharacterBody2D

var _trapdoor: CollisionObject2D
## The middle of the body's shape, in its own coordinates, and the way from there to its feet.
var _middle: Vector2
var _middle_to_feet: Vector2


func _init(scene: PackedScene) -> void:
	size = Vector2i(2, 2)
	render_target_update_mode = UPDATE_DISABLED
	var copy := scene.instantiate()
	if copy == null:
		return
	var nodes: Array[Node] = [copy]
	nodes.append_array(copy.find_children("*", "", true, false))
	for node: Node in nodes:
		if body == null:
			body = node as CharacterBody2D
	for node: Node in nodes:
		if node is AudioStreamPlayer:
			(node as AudioStreamPlayer).volume_linear = 0.0
		if body and node != body and not body.is_ancestor_of(node):
			_switch_off(node)
	add_child(copy)


func _enter_tree() -> void:
	# Scripts may ask for the size of the screen.
	size_2d_override = get_tree().root.get_visible_rect().size


## Adds the parts of a stage of a [MovementFitter], and puts the body at its start.
func build(description: Dictionary) -> void:
	if not is_instance_valid(body):
		return
	var rect := BodyShape.rect_of(body)
	_middle = rect.get_center()
	_middle_to_feet = Vector2(0.0, (body.global_transform * rect).size.y / 2.0)
	body.global_position += description.start - feet() + Vector2(0.0, -0.1)
	for part: Dictionary in description.parts:
		_add_part(part.points, part.kind)


func open_trapdoor() -> void:
	if _trapdoor:
		_trapdoor.collision_layer = 0


## Returns where the body's feet are. It is not finite once the body is gone.
func feet() -> Vector2:
	if not is_instance_valid(body) or not body.is_inside_tree():
		return Vector2.INF
	return body.global_transform * _middle + _middle_to_feet


func is_on_floor() -> bool:
	return is_instance_valid(body) and body.is_on_floor()


func _add_part(points: PackedVector2Array, kind: String) -> void:
	var collider := CollisionShape2D.new()
	var polygon := ConvexPolygonShape2D.new()
	polygon.points = points
	collider.shape = polygon
	var object: CollisionObject2D = Area2D.new() if kind == "ladder" else StaticBody2D.new()
	object.collision_layer = _solid_layers()
	if kind == "ladder":
		object.name = "Ladder"
		object.add_to_group(&"ladder")
		object.collision_layer = ALL_LAYERS
	elif kind == "platform":
		collider.one_way_collision = true
		# Some scripts drop through platforms by ignoring their layer, which is usually the last.
		object.collision_layer = nearest_po2(object.collision_layer + 1) >> 1
	elif kind == "trapdoor":
		_trapdoor = object
	object.add_child(collider)
	add_child(object)


# The layers that the body's own areas watch are avoided, because those may be for enemies.
func _solid_layers() -> int:
	var layers := body.collision_mask
	for area: Area2D in body.find_children("*", "Area2D", true, false):
		if layers & ~area.collision_mask != 0 and area.collision_mask & 1 == 0:
			layers &= ~area.collision_mask
	return layers


# A scene may have a piece of a level around its character.
static func _switch_off(node: Node) -> void:
	if node is CollisionObject2D:
		(node as CollisionObject2D).collision_layer = 0
		(node as CollisionObject2D).collision_mask = 0
	elif node is TileMapLayer:
		(node as TileMapLayer).collision_enabled = false
