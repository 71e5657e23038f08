@tool
extends RefCounted
## Draws the rooms, the doors and the marks of a DungeonMap, as rectangles of whole pixels.

const DungeonColors := preload("../dungeon/dungeon_colors.gd")
const MapFrame := preload("map_frame.gd")

## Each mark has its own shape, so that colour is not the only difference. They are rows of dots.
const MARKS: Dictionary[String, Array] = {
	"key": ["##.", "##.", "..#"],
	"upgrade": [".#.", "#.#", ".#."],
	"exit": ["###", "#.#", "#.#"],
	"treasure": ["...", "###", "###"],
	"secret": ["...", "###", "###"],
	"challenge": ["#.#", ".#.", "#.#"],
	"shop": [".##", ".#.", "##."],
	"rest": [".#.", "###", ".#."],
}
const OTHER_MARK := ["###", "###", "###"]

## The DungeonMap. It has no type, because that script loads this one.
var _map: Variant
var _state: DungeonState
var _frame: MapFrame
var _line: int
## The box of each room that is shown.
var _boxes: Dictionary[int, Rect2i] = {}


func _init(map: Control, state: DungeonState, frame: MapFrame, shown: Dictionary) -> void:
	_map = map
	_state = state
	_frame = frame
	_line = frame.line
	var window := Rect2i(Vector2i.ZERO, map.size).grow(4 * _line)
	for room: int in shown:
		var box := _box_of(room)
		if box.intersects(window):
			_boxes[room] = box


func draw() -> void:
	var layout := _state.layout
	for room: int in _boxes:
		var wall: Color = _map.wall_color if _state.is_visited(room) else _map.unvisited_color
		_draw_frame(_boxes[room], _map.current_wall_color if room == _state.room else wall)
		_map.draw_rect(_boxes[room].grow(-_line), _floor_color(room))
	for door: int in layout.doors.size():
		var rooms: Vector2i = layout.doors[door]["rooms"]
		if (rooms.x in _boxes or rooms.y in _boxes) and _map.is_door_shown(door):
			_draw_door(door)
	for room: int in _boxes:
		var role: String = layout.rooms[room]["role"]
		var color: Color = _map.role_colors.get(
			role, DungeonColors.ROLES.get(role, Color.TRANSPARENT)
		)
		if not _state.is_used_up("spot", room):
			_draw_mark(room, _map.icons.get(role), MARKS.get(role, OTHER_MARK), color)
	for item: Dictionary in layout.items:
		var id: String = item["id"]
		if item["room"] in _boxes and not _state.has(id):
			var dots: Array = MARKS.get(item["kind"], OTHER_MARK)
			_draw_mark(item["room"], _map.icons.get(id), dots, _map.item_color(id))


func _floor_color(room: int) -> Color:
	if room == _state.room:
		return _map.current_room_color
	return _map.room_color if _state.is_visited(room) else Color(_map.room_color, 0.3)


# The walls are four rectangles, because a room's colour may be transparent.
func _draw_frame(box: Rect2i, color: Color) -> void:
	var sides := box.grow_individual(0, -_line, 0, -_line)
	_map.draw_rect(box.grow_side(SIDE_BOTTOM, _line - box.size.y), color)
	_map.draw_rect(box.grow_side(SIDE_TOP, _line - box.size.y), color)
	_map.draw_rect(sides.grow_side(SIDE_LEFT, _line - box.size.x), color)
	_map.draw_rect(sides.grow_side(SIDE_RIGHT, _line - box.size.x), color)


func _draw_door(index: int) -> void:
	var door := _state.layout.doors[index]
	var rooms: Vector2i = door["rooms"]
	var first := _box_of(rooms.x)
	var second := _box_of(rooms.y)
	var is_sideways := first.end.x <= second.position.x or second.end.x <= first.position.x
	var across := 0 if is_sideways else 1
	var along := 1 - across
	# The opening goes through both walls and the gap between them.
	var opening := Rect2i()
	opening.position[across] = mini(first.end[across], second.end[across]) - _line
	opening.size[across] = 3 * _line
	var low := maxi(first.position[along], second.position[along]) + _line
	var high := mini(first.end[along], second.end[along]) - _line
	opening.size[along] = clampi(high - low - _line, _line, 2 * _line)
	var middle := _frame.point_of(door["rect"].get_center())[along]
	opening.position[along] = clampi(middle - _line, low, maxi(low, high - opening.size[along]))
	var is_explored := _state.is_visited(rooms.x) and _state.is_visited(rooms.y)
	var is_known := _state.is_visited(rooms.x) or _state.is_visited(rooms.y)
	if not _state.is_open(index):
		var is_locked: bool = door["kind"] != "shortcut"
		_map.draw_rect(opening, _map.item_color(door["key"]) if is_locked else _map.shortcut_color)
	elif is_known and not is_explored:
		_map.draw_rect(opening, _map.unexplored_color)
	else:
		var rim := Vector2i.ZERO
		rim[along] = _line
		var passage := Rect2i(opening.position - rim, opening.size + 2 * rim)
		_map.draw_rect(passage, _map.wall_color if is_explored else _map.unvisited_color)
		_map.draw_rect(opening, _map.room_color)
	if door["kind"] == "drop":
		# A stem below the opening makes it an arrow that points down.
		var tip := Rect2i(opening.position.x, opening.end.y - _line, _line, 2 * _line)
		_map.draw_rect(tip, _map.wall_color if is_explored else _map.unexplored_color)


func _draw_mark(room: int, icon: Texture2D, dots: Array, color: Color) -> void:
	var inside := _boxes[room].grow(-_line)
	var middle := inside.get_center()
	if icon:
		_map.draw_texture(icon, middle - Vector2i(icon.get_size() / 2.0))
		return
	if color.a == 0.0:
		return
	var space := mini(inside.size.x, inside.size.y)
	if space < 3 * _line:
		_map.draw_rect(square_in(inside, middle, mini(space, 2 * _line)), color)
		return
	var corner := square_in(inside, middle, 3 * _line).position
	for y: int in 3:
		for x: int in 3:
			if dots[y][x] == "#":
				_map.draw_rect(Rect2i(corner + Vector2i(x, y) * _line, Vector2i.ONE * _line), color)


func _box_of(room: int) -> Rect2i:
	return _frame.box_of(_state.layout.rooms[room]["rect"])


## Returns the square that is as near to [param middle] as it can be inside [param area].
static func square_in(area: Rect2i, middle: Vector2i, side: int) -> Rect2i:
	var size := Vector2i.ONE * side
	return Rect2i((middle - Vector2i.ONE * (side >> 1)).clamp(area.position, area.end - size), size)
