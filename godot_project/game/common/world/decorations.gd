class_name Decorations
extends Node2D
## Places torches, props and shafts of light at random on the floors and ceilings of a level.

const TORCH := preload("res://game/common/world/torch.tscn")
## The height of the centre of a torch's sprite above the floor. Its light is there too.
const TORCH_HEIGHT := 52.0
const TORCH_POST := Vector2(20, 62)
## This and the other spacings are in tiles.
const TORCH_SPACING := 11
const FLOOR_SPACING := Vector2i(4, 8)
const ROOF_SPACING := Vector2i(6, 13)
## Floors fewer than this many rows apart count as one for spacing, or every stair would get a
## torch.
const STOREY := 4
## The empty rows needed under a hanging prop, so that it does not cover the characters.
const HEADROOM := 2
const SHAFT_SPACING := Vector2i(13, 24)
const SHAFT_ROOM := 6
## In pixels.
const SHAFT_WIDTH := Vector2(36, 64)
const TORCH_RADIUS := 104.0
const PROP_RADIUS := 56.0
## The heights that a wall torch may have, from the top of the room. It takes the first that is
## free.
const WALL_TORCH_HEIGHTS: Array[float] = [186.0, 221.0, 150.0]
const WALL_TORCH := Vector2(12, 24)
const FLICKER := 0.045
const LEDGE := "###"
const OPENING := "..."

## The light of all that it has placed.
var lamps: Array[Lamp] = []

var _taken: Array[Rect2] = []
var _room_looks: Dictionary[Rect2i, RoomLook] = {}
var _rows: PackedStringArray
var _look: Look
var _last_prop: Texture2D
var _random := RandomNumberGenerator.new()
## For each row, the first column in which the next torch or prop may be placed.
var _next_torch := PackedInt32Array()
var _next_standing := PackedInt32Array()
var _next_hanging := PackedInt32Array()


## `rows` is the level as text. Nothing is put in `taken`, which is in pixels. The keys of
## `room_looks` are areas in tiles. The same seed gives the same decorations.
func decorate(
	rows: PackedStringArray,
	look: Look,
	level_seed: int,
	taken: Array[Rect2],
	room_looks: Dictionary[Rect2i, RoomLook]
) -> void:
	for old: Node in get_children():
		old.free()
	lamps.clear()
	_taken = taken.duplicate()
	_room_looks = room_looks
	_rows = rows
	_look = look
	_last_prop = null
	_random.seed = level_seed
	for next: PackedInt32Array in [_next_torch, _next_standing, _next_hanging]:
		next.resize(rows.size())
		next.fill(0)
	for room: Rect2i in room_looks:
		for x: float in room_looks[room].wall_torches:
			_add_wall_torch(room.position * Ground.TILE + Vector2(x, 0))
	for cell: Vector2i in _cells_beside_walls(1):
		if cell.x >= _next_standing[cell.y]:
			_stand(cell)
	var next_shaft := SHAFT_SPACING.x if room_looks.is_empty() else rows[0].length()
	for cell: Vector2i in _cells_beside_walls(-1):
		if cell.x >= next_shaft and _is_open(cell, 1, SHAFT_ROOM):
			_let_light_in(cell)
			next_shaft = cell.x + _random.randi_range(SHAFT_SPACING.x, SHAFT_SPACING.y)
		if cell.x >= _next_hanging[cell.y]:
			_hang(cell)


## Returns the empty cells that have a floor below (`side` 1) or a ceiling above (−1), left to
## right.
func _cells_beside_walls(side: int) -> Array[Vector2i]:
	var cells: Array[Vector2i] = []
	for row: int in range(1, _rows.size() - 1):
		var left := _rows[row].find(OPENING)
		while left >= 0:
			var ledge := _rows[row + side].find(LEDGE, left)
			if ledge < 0:
				break
			if ledge == left:
				cells.append(Vector2i(left + 1, row))
			left = _rows[row].find(OPENING, maxi(ledge, left + 1))
	cells.sort()
	return cells


func _stand(cell: Vector2i) -> void:
	var feet := (Vector2(cell) + Vector2(0.5, 1.0)) * Ground.TILE
	var room_look := _room_look_at(cell)
	if room_look == null and cell.x >= _next_torch[cell.y]:
		# A torch that is due takes the next spot that has room, before any prop can.
		var post := Rect2(feet - Vector2(0.5, 1.0), TORCH_POST * Vector2(0, -1)).abs()
		if not _is_air(post) or _is_taken(feet, TORCH_POST * Vector2(1, -1)):
			return
		_add_torch(feet - Vector2(0, TORCH_HEIGHT))
		_taken.append(Rect2(feet - TORCH_POST * Vector2(0.5, 1.0), TORCH_POST))
		_reserve(_next_torch, cell, TORCH_SPACING)
	else:
		var prop := _pick(room_look.floor_props if room_look else _look.floor_props)
		if prop == null or not _is_open(cell, -1, _rows_of(prop)):
			return
		if _is_taken(feet, prop.get_size() * Vector2(1, -1)):
			return
		_add_prop(prop, feet - Vector2(0, prop.get_height() / 2.0))
	_reserve(_next_standing, cell, _random.randi_range(FLOOR_SPACING.x, FLOOR_SPACING.y))


func _hang(cell: Vector2i) -> void:
	var room_look := _room_look_at(cell)
	var prop := _pick(room_look.roof_props if room_look else _look.roof_props)
	var hook := (Vector2(cell) + Vector2(0.5, 0.0)) * Ground.TILE
	if prop == null or _is_taken(hook, prop.get_size()):
		return
	if _is_open(cell, 1, _rows_of(prop) + HEADROOM):
		_add_prop(prop, hook + Vector2(0, prop.get_height() / 2.0))
		_reserve(_next_hanging, cell, _random.randi_range(ROOF_SPACING.x, ROOF_SPACING.y))


func _add_wall_torch(top: Vector2) -> void:
	for height: float in WALL_TORCH_HEIGHTS:
		var area := Rect2(top + Vector2(0, height) - WALL_TORCH / 2.0, WALL_TORCH)
		var is_free := not _is_taken(area.position + Vector2(WALL_TORCH.x / 2.0, 0), WALL_TORCH)
		if is_free and _is_air(area):
			_add_torch(area.get_center())
			_taken.append(area)
			return


func _is_air(area: Rect2) -> bool:
	var first := Vector2i(area.position / Ground.TILE)
	var last := Vector2i(area.end / Ground.TILE)
	for row: int in range(first.y, last.y + 1):
		if row < 0 or row >= _rows.size():
			return false
		if _rows[row].count(".", first.x, last.x + 1) <= last.x - first.x:
			return false
	return true


func _let_light_in(cell: Vector2i) -> void:
	var drop := SHAFT_ROOM
	while cell.y + drop < _rows.size() and _rows[cell.y + drop][cell.x] != Ground.SOLID:
		drop += 1
	var width := _random.randf_range(SHAFT_WIDTH.x, SHAFT_WIDTH.y)
	var size := Vector2(width, (drop + 4) * Ground.TILE)
	lamps.append(Lamp.shaft(Vector2(cell + Vector2i.UP) * Ground.TILE, size, _look.shaft_light))


func _room_look_at(cell: Vector2i) -> RoomLook:
	for room: Rect2i in _room_looks:
		if room.has_point(cell):
			return _room_looks[room]
	return null


## Returns whether something already covers a rectangle of `size` that hangs centred below `anchor`.
## A negative height means above `anchor`.
func _is_taken(anchor: Vector2, size: Vector2) -> bool:
	var area := Rect2(anchor - Vector2(size.x / 2.0, 0), size).abs()
	for other: Rect2 in _taken:
		if other.intersects(area):
			return true
	return false


## Returns whether three columns around a cell are empty for `count` rows up (-1) or down (1).
func _is_open(cell: Vector2i, direction: int, count: int) -> bool:
	for step: int in count:
		var row := cell.y + step * direction
		if row < 0 or row >= _rows.size() or _rows[row].substr(cell.x - 1, 3) != OPENING:
			return false
	return true


func _reserve(next: PackedInt32Array, cell: Vector2i, columns: int) -> void:
	for row: int in range(maxi(cell.y - STOREY + 1, 0), mini(cell.y + STOREY, next.size())):
		next[row] = cell.x + columns


## Returns a random prop that differs from the last one if possible, or null if there are none.
func _pick(props: Array[Texture2D]) -> Texture2D:
	if props.is_empty():
		return null
	var index := _random.randi() % props.size()
	return props[(index + 1) % props.size()] if props[index] == _last_prop else props[index]


func _rows_of(prop: Texture2D) -> int:
	return ceili(prop.get_height() / Ground.TILE)


func _add_torch(at: Vector2) -> void:
	var torch: AnimatedSprite2D = TORCH.instantiate()
	torch.position = at
	torch.play(_look.torch)
	torch.frame = _random.randi() % torch.sprite_frames.get_frame_count(_look.torch)
	lamps.append(Lamp.pool(at + Vector2(0, -2), TORCH_RADIUS, _look.torchlight, FLICKER))
	add_child(torch)


func _add_prop(texture: Texture2D, at: Vector2) -> void:
	var prop := Sprite2D.new()
	prop.texture = texture
	prop.position = at
	prop.use_parent_material = true
	add_child(prop)
	if texture in _look.prop_lights:
		lamps.append(Lamp.pool(at, PROP_RADIUS, _look.prop_lights[texture], FLICKER))
	_last_prop = texture
