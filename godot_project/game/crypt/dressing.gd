class_name Dressing
extends Node2D
## Scatters torches and props over every floor and roof of a level.

const TORCH := preload("res://game/crypt/torch.tscn")
## From the floor to the middle of a torch's frame, which is where a standing one has its light.
const TORCH_HEIGHT := 52.0
## In tiles, as are the spacings.
const TORCH_ROOM := 4
const TORCH_SPACING := 11
const FLOOR_SPACING := Vector2i(4, 8)
const ROOF_SPACING := Vector2i(6, 13)
## Rows closer than this share their spacing, or every step of a stair would get a torch.
const STOREY := 4
## Open rows under a hanging prop, to keep it clear of whoever walks there.
const HEADROOM := 2
const LEDGE := "###"
const OPENING := "..."

var _rows: PackedStringArray
var _look: Look
var _last_prop: Texture2D
var _random := RandomNumberGenerator.new()
## For each row, the first column that may have another.
var _next_torch := PackedInt32Array()
var _next_standing := PackedInt32Array()
var _next_hanging := PackedInt32Array()


## `rows` is the level as text. The same seed gives the same dressing.
func dress(rows: PackedStringArray, look: Look, level_seed: int) -> void:
	for old: Node in get_children():
		old.free()
	_rows = rows
	_look = look
	_last_prop = null
	_random.seed = level_seed
	for next: PackedInt32Array in [_next_torch, _next_standing, _next_hanging]:
		next.resize(rows.size())
		next.fill(0)
	for cell: Vector2i in _cells_beside_masonry(1):
		if cell.x >= _next_standing[cell.y]:
			_stand(cell)
	for cell: Vector2i in _cells_beside_masonry(-1):
		if cell.x >= _next_hanging[cell.y]:
			_hang(cell)


## From left to right, the cells with a ledge in the row below (1) or above (-1).
func _cells_beside_masonry(side: int) -> Array[Vector2i]:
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
	if cell.x >= _next_torch[cell.y] and _is_open(cell, -1, TORCH_ROOM):
		_add_torch(feet - Vector2(0, TORCH_HEIGHT))
		_reserve(_next_torch, cell, TORCH_SPACING)
	else:
		var prop := _pick(_look.floor_props)
		if prop == null or not _is_open(cell, -1, _rows_of(prop)):
			return
		_add_prop(prop, feet - Vector2(0, prop.get_height() / 2.0))
	_reserve(_next_standing, cell, _random.randi_range(FLOOR_SPACING.x, FLOOR_SPACING.y))


func _hang(cell: Vector2i) -> void:
	var prop := _pick(_look.roof_props)
	if prop and _is_open(cell, 1, _rows_of(prop) + HEADROOM):
		var hook := (Vector2(cell) + Vector2(0.5, 0.0)) * Ground.TILE
		_add_prop(prop, hook + Vector2(0, prop.get_height() / 2.0))
		_reserve(_next_hanging, cell, _random.randi_range(ROOF_SPACING.x, ROOF_SPACING.y))


## Whether three columns around a cell are empty for `count` rows up (-1) or down (1).
func _is_open(cell: Vector2i, direction: int, count: int) -> bool:
	for step: int in count:
		var row := cell.y + step * direction
		if row < 0 or row >= _rows.size() or _rows[row].substr(cell.x - 1, 3) != OPENING:
			return false
	return true


func _reserve(next: PackedInt32Array, cell: Vector2i, columns: int) -> void:
	for row: int in range(maxi(cell.y - STOREY + 1, 0), mini(cell.y + STOREY, next.size())):
		next[row] = cell.x + columns


## Never the same twice running, if there is a choice; null if there are none.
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
	(torch.get_node(^"Glow") as Sprite2D).modulate = _look.torchlight
	add_child(torch)


func _add_prop(texture: Texture2D, at: Vector2) -> void:
	var prop := Sprite2D.new()
	prop.texture = texture
	prop.position = at
	add_child(prop)
	_last_prop = texture
