extends Node2D
## Builds and runs the moving platforms, traps and crumbling floors of a [LevelView]'s layout.

const Watch := preload("level_watch.gd")

const FIRE := Color("ff8a3d")
## A trap glows for this many ticks before it is deadly.
const WARNING_TICKS := 30
## In global pixels: a standing body floats less than this above its floor.
const STANDING_GAP := 0.12

var _view: LevelView
var _watch: Watch
var _layout: LevelLayout
var _side: float
var _movers: Array[StaticBody2D] = []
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
		_movers.append(StaticBody2D.new())
		_add_deck(_movers[-1], mover["from"], mover["width"], brush)
	for crumble: Dictionary in _layout.crumbles:
		_crumbles.append(StaticBody2D.new())
		_add_deck(_crumbles[-1], crumble["cell"], crumble["width"], brush)
		_crumbles[-1].modulate = Color(0.75, 0.65, 0.65)
		for column: int in crumble["width"]:
			view.erase_cell(crumble["cell"] + border + Vector2i(column, 0))


func _notification(what: int) -> void:
	# A platform that has stopped must not carry a body that still moves.
	if what == NOTIFICATION_PAUSED:
		for deck: StaticBody2D in _movers:
			deck.constant_linear_velocity = Vector2.ZERO


func _physics_process(delta: float) -> void:
	var time := _watch.time_after(delta)
	for index: int in _movers.size():
		# Bodies meet a platform where it was as their tick began.
		_move(index, maxf(time - 1.0, 0.0), delta)
	var boxes := _watch.present().map(_watch.cells_of) if _crumbles else []
	for index: int in _crumbles.size():
		_crumble(index, boxes, floori(time))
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


# An AnimatableBody2D would get its velocity from the frame before. That is wrong when the time
# scale changes, and not a number after a frame at time scale 0.
func _move(index: int, time: float, delta: float) -> void:
	var deck := _movers[index]
	var tick := floori(time)
	var corner := _layout.mover_position(index, tick)
	corner = corner.lerp(_layout.mover_position(index, tick + 1), time - tick) * _side
	var shift := global_transform.basis_xform(corner - deck.position)
	deck.constant_linear_velocity = shift / delta if delta > 0.0 else Vector2.ZERO
	# A lift must catch feet that it has risen past in this frame.
	var rise := maxf(-shift.dot(global_transform.y.normalized()), 0.0)
	(deck.get_child(0) as CollisionShape2D).one_way_collision_margin = 1.0 + rise
	if corner != deck.position:
		deck.position = corner
		deck.force_update_transform()


func _crumble(index: int, boxes: Array, next_tick: int) -> void:
	var crumble := _layout.crumbles[index]
	var gap := maxf(0.02, STANDING_GAP / _view.get_cell_transform().y.length())
	var top := Rect2(Vector2(crumble["cell"]) - Vector2(0, gap), Vector2(crumble["width"], gap))
	if boxes.any(func(box: Rect2) -> bool: return box.intersects(top)):
		_trodden.get_or_add(index, _view.tick)
	if index not in _trodden:
		return
	var past_delay: int = next_tick - _trodden[index] - crumble["delay"]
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
