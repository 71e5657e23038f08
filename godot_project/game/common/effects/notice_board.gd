class_name NoticeBoard
extends Container
## Puts each of its children, which are plates of text, where it hides the least of the play.
##
## A plate moves when it has been in the way for a moment. Until then its background is thinner. Its
## text is never faded.

const GROUP := &"notice_boards"
## No plate may cover a control that is in this group.
const AVOIDED := &"notices"
## The cost of hiding one pixel of each kind of thing. `ROOM` is the space over a ledge, where
## chests and doors stand and characters jump.
const PLATE_COST := 400.0
const HUD_COST := 100.0
const BODY_COST := 12.0
const LEDGE_COST := 10.0
const ROOM_COST := 0.12
## The cost of each pixel between a plate and its usual place.
const DISTANCE_COST := Vector2(3.0, 1.0)
## A plate that is being read moves only to a place that costs this much less.
const MOVING_COST := 900.0
const LEDGE_HEIGHT := 6.0
const ROOM_HEIGHT := 80.0
## The distance between the places that are tried.
const STEP := Vector2(40, 6)
const CHECK_SECONDS := 0.25
## A plate moves after this many checks in a row have found a better place, so not for a jump.
const PATIENCE := 3
const THIN := 0.55

## The parts of the HUD that no plate may cover.
@export var kept_clear: Array[Control] = []
## Whether the usual place of a plate is at the bottom, and not at the top.
@export var prefers_bottom := false

var _field: Playfield
var _bodies: Callable
## The size with which each plate on show was placed.
var _sizes: Dictionary[Control, Vector2] = {}
var _checks_failed: Dictionary[Control, int] = {}
var _since_check := 0.0


func _ready() -> void:
	add_to_group(GROUP)
	set_process(false)


func _notification(what: int) -> void:
	if what == NOTIFICATION_SORT_CHILDREN:
		_place_new_plates()


# It polls, since moving has no signal.
func _process(delta: float) -> void:
	if _sizes.is_empty():
		return
	_since_check += delta
	if _since_check >= CHECK_SECONDS:
		_since_check = 0.0
		_sizes.keys().map(_check)
	var bodies: Array = _bodies.call()
	for plate: Control in _sizes:
		var rect := plate.get_global_rect()
		rect.position += _field.view.position
		var alpha := THIN if _checks_failed[plate] > 0 or bodies.any(rect.intersects) else 1.0
		plate.self_modulate.a = move_toward(plate.self_modulate.a, alpha, 5.0 * delta)


## `bodies` returns the rectangles of the characters, in the level's pixels.
func watch(field: Playfield, bodies: Callable) -> void:
	_field = field
	_bodies = bodies
	set_process(Effects.are_visible)


## Returns the rectangles of the plates on show.
func plate_rects() -> Array:
	return _sizes.keys().map(func(plate: Control) -> Rect2: return plate.get_global_rect())


func _place_new_plates() -> void:
	var others := _other_notices()
	for plate: Control in _sizes.keys():
		var has_changed := not plate.visible or _sizes[plate] != plate.get_combined_minimum_size()
		if has_changed or others.any(plate.get_rect().intersects):
			_sizes.erase(plate)
	for plate: Control in get_children():
		if plate.visible and plate not in _sizes:
			plate.reset_size()
			plate.position = _best_place(plate, _obstacles_for(plate))
			_sizes[plate] = plate.size
			_checks_failed[plate] = 0


func _check(plate: Control) -> void:
	var obstacles := _obstacles_for(plate)
	var cost := _cost(plate.get_rect(), obstacles)
	var best := _best_place(plate, obstacles) if cost > MOVING_COST else plate.position
	var is_in_the_way := _cost(Rect2(best, plate.size), obstacles) + MOVING_COST < cost
	_checks_failed[plate] = _checks_failed[plate] + 1 if is_in_the_way else 0
	if _checks_failed[plate] >= PATIENCE:
		_checks_failed[plate] = 0
		plate.position = best


func _best_place(plate: Control, obstacles: Dictionary[Rect2, float]) -> Vector2:
	var spare := (size - plate.size).max(Vector2.ZERO)
	var columns := ceili(spare.x / 2.0 / STEP.x)
	var best := Vector2.ZERO
	var lowest := INF
	for column: int in range(-columns, columns + 1):
		for row: int in ceili(spare.y / STEP.y) + 1:
			var place := Vector2(spare.x / 2.0, 0.0) + STEP * Vector2(column, row)
			place = place.clamp(Vector2.ZERO, spare).floor()
			var cost := _cost(Rect2(place, plate.size), obstacles)
			if cost < lowest:
				lowest = cost
				best = place
	return best


func _cost(rect: Rect2, obstacles: Dictionary[Rect2, float]) -> float:
	var rise := size.y - rect.end.y if prefers_bottom else rect.position.y
	var cost := Vector2(absf(rect.get_center().x - size.x / 2.0), rise).dot(DISTANCE_COST)
	for obstacle: Rect2 in obstacles:
		cost += rect.intersection(obstacle).get_area() * obstacles[obstacle]
	return cost


# Returns what `plate` should not hide, in this node's pixels, with the cost of each of its pixels.
func _obstacles_for(plate: Control) -> Dictionary[Rect2, float]:
	var found: Dictionary[Rect2, float] = {}
	for other: Control in _sizes:
		if other != plate:
			found[other.get_rect().grow(1.0)] = PLATE_COST
	for other: Rect2 in _other_notices():
		found[other.grow(1.0)] = PLATE_COST
	for part: Control in kept_clear:
		if part.is_visible_in_tree():
			found[Rect2(part.global_position - global_position, part.size)] = HUD_COST
	if _field == null:
		return found
	var corner := _field.view.position + global_position
	for body: Rect2 in _bodies.call():
		if body.intersects(_field.view):
			found[Rect2(body.position - corner, body.size)] = BODY_COST
	for ledge: Rect2 in _ledges():
		var place := ledge.position - corner
		found[Rect2(place, ledge.size)] = LEDGE_COST
		found[Rect2(place.x, place.y - ROOM_HEIGHT, ledge.size.x, ROOM_HEIGHT)] = ROOM_COST
	return found


# Returns the notices on show that have a place of their own, in this node's pixels.
func _other_notices() -> Array[Rect2]:
	var rects: Array[Rect2] = []
	for notice: Control in get_tree().get_nodes_in_group(AVOIDED):
		if notice.get_parent() != self and notice.is_visible_in_tree():
			rects.append(Rect2(notice.global_position - global_position, notice.size))
	return rects


# Returns the top edges of all in view that can be stood on or that hurts, in the level's pixels.
func _ledges() -> Array[Rect2]:
	var ground := _field.ground
	var first := ground.cell_at(_field.view.position)
	var last := ground.cell_at(_field.view.end - Vector2.ONE)
	var ledges: Array[Rect2] = []
	for row: int in range(maxi(first.y, 1), last.y + 1):
		for column: int in range(first.x, last.x + 1):
			var is_open := ground.kind_at(column, row - 1) != Ground.Cell.SOLID
			if not is_open or ground.kind_at(column, row) == Ground.Cell.AIR:
				continue
			var edge := Rect2(
				Vector2(column, row) * Ground.TILE, Vector2(Ground.TILE, LEDGE_HEIGHT)
			)
			if ledges and ledges[-1].end == edge.position + Vector2(0, LEDGE_HEIGHT):
				ledges[-1] = ledges[-1].merge(edge)
			else:
				ledges.append(edge)
	for machine: Node in ground.machines.get_children() if ground.machines else []:
		var platform := machine as LevelMovingPlatform
		if (
			platform != null
			and _field.view.intersects(Rect2(platform.global_position, platform.size))
		):
			ledges.append(Rect2(platform.global_position, platform.size))
	return ledges
