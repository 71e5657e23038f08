extends Node2D
## Builds and runs the moving platforms, traps and crumbling floors of a [LevelView]'s layout.

const Watch := preload("level_watch.gd")

const FIRE := Color("ff8a3d")
## A trap glows for this many ticks before it is deadly.
const WARNING_TICKS := 30

var _view: LevelView
var _watch: Watch
var _layout: LevelLayout
var _side: float
var _movers: Array[AnimatableBody2D] = []
var _crumbles: Array[StaticBody2D] = []
## The tick at which each crumbling floor was stood on.
var _trodden: Dictionary[int, int] = {}


## [param brush] is that of platforms, or null.
func _init(view: LevelView, watch: Watch, brush: Variant) -> void:
	_view = view
	_watch = watch
	_layout = view.layout
	_side = view.tile_set.tile_size.x
	use_parent_material = true
	# Before the bodies move.
	process_physics_priority = -1
	var border := Vector2i.ONE * int(view.extend_edges)
	position = border * _side
	for mover: Dictionary in _layout.movers:
		_movers.append(AnimatableBody2D.new())
		_add_deck(_movers[-1], mover["from"], mover["width"], brush)
	for crumble: Dictionary in _layout.crumbles:
		_crumbles.append(StaticBody2D.new())
		_add_deck(_crumbles[-1], crumble["cell"], crumble["width"], brush)
		_crumbles[-1].modulate = Color(0.75, 0.65, 0.65)
		for column: int in crumble["width"]:
			view.erase_cell(crumble["cell"] + border + Vector2i(column, 0))


func _physics_process(_delta: float) -> void:
	for index: int in _movers.size():
		_movers[index].position = _layout.mover_position(index, _view.tick + 1) * _side
	var boxes := _watch.present().map(_watch.cells_of)
	for index: int in _crumbles.size():
		_crumble(index, boxes)
	if _layout.traps:
		queue_redraw()


func _draw() -> void:
	for index: int in _layout.traps.size():
		var trap := _layout.traps[index]
		var size := Vector2(trap["width"], trap["height"]) * _side
		var area := Rect2(trap["cell"] * _side, size)
		var is_near := _layout.is_trap_deadly(index, _view.tick + WARNING_TICKS)
		var is_deadly := _layout.is_trap_deadly(index, _view.tick)
		draw_rect(area, Color(FIRE, 0.85 if is_deadly else 0.25 if is_near else 0.06))
		draw_rect(area.grow_side(SIDE_TOP, _side / 8.0 - size.y), FIRE.darkened(0.3))


func _crumble(index: int, boxes: Array) -> void:
	var crumble := _layout.crumbles[index]
	var top := Rect2(Vector2(crumble["cell"]) - Vector2(0, 0.02), Vector2(crumble["width"], 0.02))
	if boxes.any(func(box: Rect2) -> bool: return box.intersects(top)):
		_trodden.get_or_add(index, _view.tick)
	if index not in _trodden:
		return
	var past_delay: int = _view.tick + 1 - _trodden[index] - crumble["delay"]
	var is_back: bool = past_delay >= crumble["absence"]
	var is_gone := past_delay >= 0 and not is_back
	var deck := _crumbles[index]
	deck.collision_layer = 0 if is_gone else _physics_layer()
	deck.modulate.a = 1.0 if is_back else 0.15 if is_gone else 0.7
	if is_back:
		_trodden.erase(index)


func _add_deck(body: StaticBody2D, cell: Vector2i, width: int, brush: Variant) -> void:
	var shape := RectangleShape2D.new()
	shape.size = Vector2(width, 0.25) * _side
	var collider := CollisionShape2D.new()
	collider.shape = shape
	collider.position = shape.size / 2.0
	collider.one_way_collision = true
	body.add_child(collider)
	if brush != null:
		var picture := TileMapLayer.new()
		picture.tile_set = _view.tile_set
		picture.collision_enabled = false
		picture.use_parent_material = true
		picture.position.x = -_side
		LevelLayout.from_text("S%sE" % "=".repeat(width)).paint(picture, {"=": brush})
		body.add_child(picture)
	body.use_parent_material = true
	body.collision_layer = _physics_layer()
	body.collision_mask = 0
	body.position = cell * _side
	add_child(body)


func _physics_layer() -> int:
	var tile_set := _view.tile_set
	return (
		tile_set.get_physics_layer_collision_layer(0) if tile_set.get_physics_layers_count() else 1
	)
