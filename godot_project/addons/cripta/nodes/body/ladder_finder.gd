@tool
extends RefCounted
## Finds out whether a body overlaps a ladder: an [Area2D] in the group "ladder", or a tile whose
## custom data has "ladder" on, or the "symbol" H.

## All the bodies that climb share one finder, which is freed with the last of them.
static var _shared_id := 0

var _layers: Dictionary[TileMapLayer, bool] = {}
var _cell_shape := RectangleShape2D.new()


static func for_tree(tree: SceneTree) -> RefCounted:
	var finder := instance_from_id(_shared_id) as RefCounted
	if finder == null:
		finder = new(tree)
		_shared_id = finder.get_instance_id()
	return finder


func _init(tree: SceneTree) -> void:
	tree.node_added.connect(_on_node_added)
	tree.node_removed.connect(_on_node_removed)
	for layer: Node in tree.root.find_children("*", "TileMapLayer", true, false):
		_on_node_added(layer)


## Whether [param body] would overlap a ladder if it were moved by [param offset].
func overlaps(body: CollisionObject2D, offset: Vector2) -> bool:
	var world := body.get_world_2d()
	for part: Array in _shapes_of(body):
		var shape: Shape2D = part[0]
		var place := (part[1] as Transform2D).translated(offset)
		for layer: TileMapLayer in _layers:
			if layer.get_world_2d() == world and _overlaps_tile(layer, shape, place):
				return true
		for node: Node in body.get_tree().get_nodes_in_group(&"ladder"):
			var area := node as Area2D
			if area and area.get_world_2d() == world and _overlaps_area(area, shape, place):
				return true
	return false


func _overlaps_area(area: Area2D, shape: Shape2D, place: Transform2D) -> bool:
	for part: Array in _shapes_of(area):
		if shape.collide(place, part[0], part[1]):
			return true
	return false


func _overlaps_tile(layer: TileMapLayer, shape: Shape2D, place: Transform2D) -> bool:
	var tiles := layer.tile_set
	if tiles == null or not layer.enabled or is_zero_approx(layer.global_transform.determinant()):
		return false
	var has_flag := tiles.has_custom_data_layer_by_name("ladder")
	var has_symbol := tiles.has_custom_data_layer_by_name("symbol")
	if not has_flag and not has_symbol:
		return false
	var rect := layer.global_transform.affine_inverse() * place * shape.get_rect()
	var first := layer.local_to_map(rect.position)
	var cells := Rect2i(first, layer.local_to_map(rect.end) - first + Vector2i.ONE)
	cells = cells.abs().intersection(layer.get_used_rect())
	_cell_shape.size = tiles.tile_size
	for y: int in range(cells.position.y, cells.end.y):
		for x: int in range(cells.position.x, cells.end.x):
			var data := layer.get_cell_tile_data(Vector2i(x, y))
			if data == null:
				continue
			var is_ladder := has_flag and is_same(data.get_custom_data("ladder"), true)
			if is_ladder or (has_symbol and str(data.get_custom_data("symbol")) == "H"):
				var cell := layer.global_transform.translated_local(
					layer.map_to_local(Vector2i(x, y))
				)
				if shape.collide(place, _cell_shape, cell):
					return true
	return false


# Returns each enabled shape with its global transform.
static func _shapes_of(object: CollisionObject2D) -> Array[Array]:
	var shapes: Array[Array] = []
	for id: int in object.get_shape_owners():
		if not object.is_shape_owner_disabled(id):
			var place := object.global_transform * object.shape_owner_get_transform(id)
			for index: int in object.shape_owner_get_shape_count(id):
				shapes.append([object.shape_owner_get_shape(id, index), place])
	return shapes


func _on_node_added(node: Node) -> void:
	if node is TileMapLayer:
		_layers[node as TileMapLayer] = true


func _on_node_removed(node: Node) -> void:
	if node is TileMapLayer:
		_layers.erase(node as TileMapLayer)
