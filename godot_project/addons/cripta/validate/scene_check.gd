@tool
extends RefCounted
## Checks whether a character can get from a scene's Start marker to its Exit marker. The editor's
## button and the validator both use it.
##
## It names Cripta's native classes only through ClassDB. See validate.gd for the reason.

## In a scene that has no tiles, a marker this far above the ground counts as on it.
const SNAP_DISTANCE := 16.0
const BACKTRACK_DOUBT := "The route that was found goes back further than the limit allows."

## "yes", "no" or "unknown".
var verdict := "unknown"
## Why the verdict is unknown.
var doubts: Array[String] = []
## The path of the feet along the route, if one was found.
var route_line := PackedVector2Array()
## In global pixels: the feet at the start, the goal, and the place nearest to the goal that the
## character is known to reach.
var from: Vector2
var to: Vector2
var furthest: Vector2
## Lines along the ground that the character is known to reach, and along its jumps from there.
var ledges := []
var jumps := []
## The scene's LevelGeometry. It is null if the markers are missing.
var geometry: RefCounted
## A copy of the MovementProfile.
var profile: Resource
## How many tiles the character may go back to the left, or −1 for no limit.
var backtrack_tiles := -1

## The transform from the layer's cells to global pixels, if the markers are under a layer.
var _cells: Variant
var _exit_area: Rect2
var _snap_distance := SNAP_DISTANCE


## Reads the scene. [param holder] is the parent of the markers. [param character] may be null, and
## then the character collides with [param mask], or with the holder's tiles if that is 0.
func _init(
	root: Node, holder: Node, movement: Resource, character: CharacterBody2D = null, mask := 0
) -> void:
	for title: String in ["Start", "Exit"]:
		if holder.get_node_or_null(title) is not Marker2D:
			doubts.append('"%s" needs a Marker2D child named "%s".' % [holder.name, title])
	if doubts:
		return
	profile = movement.duplicate() if movement else ClassDB.instantiate("MovementProfile")
	if character and mask == 0:
		geometry = ClassDB.class_call_static("LevelGeometry", "for_character", root, character)
	else:
		mask = mask if mask else _layers_of(holder)
		geometry = ClassDB.class_call_static("LevelGeometry", "from_scene", root, mask)
	var tile_set := tile_set_of(holder)
	if tile_set and tile_set.tile_shape == TileSet.TILE_SHAPE_SQUARE:
		_cells = _global_transform(holder).scaled_local(tile_set.tile_size)
		_snap_distance = _cells.y.length()
	from = _area_of(holder.get_node("Start")).get_center()
	_exit_area = _area_of(holder.get_node("Exit"))
	to = _exit_area.get_center()
	furthest = from


## Returns the nodes that are levels: each layer that has a Start or an Exit, and the root if it has
## both.
static func holders_in(root: Node) -> Array[Node]:
	var holders: Array[Node] = []
	var nodes: Array[Node] = [root]
	for node: Node in nodes + root.find_children("*", "Node2D"):
		var is_layer := node is TileMapLayer or node.is_class("TileMap")
		var has_both := ["Start", "Exit"].all(
			func(title: String) -> bool: return node.get_node_or_null(title) is Marker2D
		)
		if (
			(node == root and has_both)
			or (is_layer and (node.has_node("Start") or node.has_node("Exit")))
		):
			holders.append(node)
	return holders


static func tile_set_of(holder: Node) -> TileSet:
	return holder.get("tile_set") if holder is TileMapLayer or holder.is_class("TileMap") else null


## Returns the rectangle around one of a LevelGeometry's shapes.
static func bounds_of(shape: Dictionary) -> Rect2:
	var area := Rect2(shape.points[0], Vector2.ZERO)
	for point: Vector2 in shape.points:
		area = area.expand(point)
	return area.grow(shape.radius)


## Finds the verdict. It may be called on another thread.
func run() -> void:
	if geometry == null:
		return
	var navigation := _navigation(true)
	if navigation == null:
		doubts.append("The profile has values that are not allowed.")
		return
	from = _on_ground(navigation, from)
	to = _on_ground(navigation, to)
	var result := _check(navigation)
	if backtrack_tiles >= 0 and result.verdict == "yes" and _goes_back_too_far(result.route):
		result = _check(_navigation(false))
		if result.verdict != "yes":
			result.merge({verdict = "unknown", doubts = [BACKTRACK_DOUBT]}, true)
	verdict = result.verdict
	doubts.assign(result.doubts)
	route_line = navigation.get_route_line(result.route)
	furthest = result.furthest
	ledges = navigation.get_ledges(from)
	jumps = navigation.get_jumps(from)


## Returns the layer's cell at a global position. A point on top of a floor is in the cell above it.
func cell_at(point: Vector2) -> Vector2i:
	return Vector2i((_cells.affine_inverse() * (point + Vector2.UP)).floor())


## Names a place for the user: its cell if the markers are under a layer, or else its position.
func describe(point: Vector2) -> String:
	return "the cell %s" % cell_at(point) if _cells else str(Vector2i(point.round()))


func _navigation(may_go_left: bool) -> RefCounted:
	return ClassDB.class_call_static(
		"PlatformerNavigation", "create", geometry, profile, may_go_left
	)


# Under a layer, touching any part of the exit's cell is enough.
func _check(navigation: RefCounted) -> Dictionary:
	var result: Dictionary = navigation.check(from, to)
	if result.verdict == "yes" or not _exit_area.has_area():
		return result
	var nearest: Vector2 = result.furthest.clamp(_exit_area.position, _exit_area.end)
	var second: Dictionary = navigation.check(from, nearest)
	if second.verdict == "yes":
		to = nearest
	return second if second.verdict == "yes" or result.verdict == "no" else result


func _on_ground(navigation: RefCounted, point: Vector2) -> Vector2:
	var ground: Vector2 = navigation.get_ground_below(point)
	return ground if ground.distance_to(point) <= _snap_distance * 0.75 else point


func _goes_back_too_far(moves: Array) -> bool:
	var step: float = maxf(profile.run_speed, profile.dash_speed) / profile.ticks_per_second
	var rightmost := from.x
	for move: Dictionary in moves:
		var ticks := {-1: 0, 0: 0, 1: 0}
		for input: Dictionary in move.inputs:
			ticks[signi(input.direction)] += input.ticks
		# A jump that turns in the air goes beyond its two ends.
		var swing: float = mini(ticks[-1], ticks[1]) * step
		var back: float = maxf(rightmost, move.from.x + swing) - move.to.x
		if maxf(back, rightmost - move.from.x + swing) > backtrack_tiles * profile.tile_size:
			return true
		rightmost = maxf(rightmost, maxf(move.from.x, move.to.x) + swing)
	return false


# Under a layer, a marker stands for its whole cell, unless a slope or a wall takes a part of that.
func _area_of(marker: Marker2D) -> Rect2:
	var point := Rect2(_global_transform(marker).origin, Vector2.ZERO)
	if not _cells:
		return point
	var cell: Rect2 = (_cells * Rect2(cell_at(point.position), Vector2.ONE)).grow(-1.0)
	for shape: Dictionary in geometry.get_shapes():
		if shape.kind == "solid" and not shape.moves and bounds_of(shape).intersects(cell):
			return point
	return cell


static func _layers_of(holder: Node) -> int:
	var tile_set := tile_set_of(holder)
	var layers := 0
	for index: int in tile_set.get_physics_layers_count() if tile_set else 0:
		layers |= tile_set.get_physics_layer_collision_layer(index)
	return layers if layers else 1


# Outside the tree, the engine does not keep global transforms up to date.
static func _global_transform(item: CanvasItem) -> Transform2D:
	var parent := item.get_parent() as CanvasItem
	var is_alone := parent == null or item.top_level
	return item.get_transform() if is_alone else _global_transform(parent) * item.get_transform()
