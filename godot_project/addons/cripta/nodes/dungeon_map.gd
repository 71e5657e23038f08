@tool
@icon("../icons/DungeonMap.svg")
class_name DungeonMap
extends Control
## A minimap of a dungeon: the rooms that the player has seen, their doors, and what is in them.
##
## Give it a [member view] or a [member state], and it redraws itself after every change. It draws
## only whole pixels, so it stays sharp in a pixel-art game. To add marks of your own, draw them in
## a handler of [signal CanvasItem.draw]:
## [codeblock]
## map.draw.connect(func(): map.draw_circle(map.cell_to_map(boss_cell), 2, Color.RED))
## [/codeblock]

## Which rooms are drawn.
enum Reveal {
	## The rooms that the player has been in.
	VISITED,
	## Every room and door, except the secrets that have not been found.
	ALL_BUT_SECRETS,
	## Every room and door.
	EVERYTHING,
}

# gdlint: disable=load-constant-name
const _DungeonColors := preload("dungeon/dungeon_colors.gd")
const _LayoutCheck := preload("dungeon/layout_check.gd")
const _MapFrame := preload("dungeon_map/map_frame.gd")
const _MapPainter := preload("dungeon_map/map_painter.gd")

## The view whose dungeon and player are drawn. If this is empty, set [member state] yourself.
@export var view: DungeonView:
	set(value):
		view = value
		set_process_internal(view != null and not Engine.is_editor_hint())
## Which rooms are drawn.
@export var reveal := Reveal.VISITED:
	set(value):
		reveal = value
		_refresh()
## If [code]true[/code], the player stays in the middle of the map. Otherwise the map shrinks until
## the drawn rooms fit, and follows the player only if they do not fit at the smallest size.
@export var follow_player := false:
	set(value):
		follow_player = value
		_refresh()
## The size on the map of a room of one screen, in pixels. It is smaller if the map shrinks to fit.
@export var screen_pixels := Vector2i(36, 24):
	set(value):
		screen_pixels = value.clampi(1, 4096)
		_refresh()
## The width of a wall, in pixels. Doors and marks grow with it. Use 1 in a pixel-art game.
@export_range(1, 8, 1, "or_greater", "suffix:px") var line_width := 2:
	set(value):
		line_width = clampi(value, 1, 256)
		_refresh()

@export_group("Colors")
## The colour behind the rooms.
@export var background_color := Color("12141fe6"):
	set(value):
		background_color = value
		queue_redraw()
## The inside of a visited room.
@export var room_color := Color("2f3654"):
	set(value):
		room_color = value
		queue_redraw()
## The walls of a visited room.
@export var wall_color := Color("aebfd4"):
	set(value):
		wall_color = value
		queue_redraw()
## The inside of the room that the player is in.
@export var current_room_color := Color("5d6c94"):
	set(value):
		current_room_color = value
		queue_redraw()
## The walls of that room, and the player's dot.
@export var current_wall_color := Color.WHITE:
	set(value):
		current_wall_color = value
		queue_redraw()
## The walls of a room that is revealed but not visited.
@export var unvisited_color := Color("566088"):
	set(value):
		unvisited_color = value
		queue_redraw()
## An open door to a room that has not been visited.
@export var unexplored_color := Color("fff3b0"):
	set(value):
		unexplored_color = value
		queue_redraw()
## A shortcut that is still shut.
@export var shortcut_color := _DungeonColors.SHORTCUT:
	set(value):
		shortcut_color = value
		queue_redraw()
## The colour of each key or upgrade, and of its doors. See [method item_color].
@export var item_colors: Dictionary[String, Color] = {}:
	set(value):
		item_colors = value
		queue_redraw()
## The colour of the mark for each role, in place of the default. A transparent colour hides a mark.
## A role of your own has a mark only if it is here or in [member icons].
@export var role_colors: Dictionary[String, Color] = {}:
	set(value):
		role_colors = value
		queue_redraw()

@export_group("Icons")
## A picture to draw in place of the plain mark, by the id of an item or the name of a role.
@export var icons: Dictionary[String, Texture2D] = {}:
	set(value):
		icons = value
		queue_redraw()

## The dungeon, and what the player has done in it.
var state: DungeonState:
	set(value):
		var problem := _LayoutCheck.problem_in(value.layout) if value else ""
		if problem:
			push_error("DungeonMap.state: " + problem)
			return
		if state:
			state.changed.disconnect(_refresh)
		state = value
		if state:
			state.changed.connect(_refresh)
		_refresh()
## The cell that the player is in, which is drawn as a dot. With (−1, −1), there is no dot.
var player_cell := -Vector2i.ONE:
	set(value):
		if value != player_cell:
			player_cell = value
			_place_dot()

## The next two are worked out when they are first needed after a change.
var _frame: _MapFrame
var _shown: Dictionary[int, bool] = {}
## The player's dot is a node, because a large map is too slow to draw at each step.
var _dot: ColorRect


func _init() -> void:
	mouse_filter = MOUSE_FILTER_IGNORE
	clip_contents = true


# This is not `_draw`, so that a subclass and the handlers of `draw` paint over the map.
func _notification(what: int) -> void:
	if what == NOTIFICATION_RESIZED:
		_refresh()
	elif what == NOTIFICATION_INTERNAL_PROCESS and is_instance_valid(view):
		_follow_view()
	elif what == NOTIFICATION_DRAW:
		draw_rect(Rect2(Vector2.ZERO, size), background_color)
		_place_dot()
		if state:
			_MapPainter.new(self, state, _get_frame(), _shown).draw()


## Returns whether a room is drawn.
func is_room_shown(room: int) -> bool:
	return _get_frame() != null and room in _shown


## Returns whether a door is drawn.
func is_door_shown(door: int) -> bool:
	if state == null or door < 0 or door >= state.layout.doors.size():
		return false
	var rooms: Vector2i = state.layout.doors[door]["rooms"]
	var is_known := reveal == Reveal.EVERYTHING or not state.is_hidden(door)
	return is_known and (is_room_shown(rooms.x) or is_room_shown(rooms.y))


## Returns the pixel of this control at which a cell of the dungeon is drawn.
func cell_to_map(cell: Vector2i) -> Vector2:
	return Vector2(_get_frame().point_of(cell)) if state else Vector2.ZERO


## Returns the rectangle of this control in which a room is drawn, with its walls.
func room_to_map(room: int) -> Rect2:
	if state == null or room < 0 or room >= state.layout.rooms.size():
		push_error("DungeonMap.room_to_map: the dungeon has no room %d" % room)
		return Rect2()
	return _get_frame().box_of(state.layout.rooms[room]["rect"])


## Returns the colour of a key or an upgrade: the one in [member item_colors], or else the one that
## [method DungeonView.item_color] gives.
func item_color(id: String) -> Color:
	if id in item_colors:
		return item_colors[id]
	if is_instance_valid(view):
		return view.item_color(id)
	return _DungeonColors.of_item(state.layout if state else null, id)


func _follow_view() -> void:
	if state != view.state:
		state = view.state
	var has_player := state and is_instance_valid(view.player) and view.player.is_inside_tree()
	player_cell = view.cell_at_feet(view.player.global_position) if has_player else -Vector2i.ONE


func _refresh() -> void:
	_frame = null
	queue_redraw()


func _place_dot() -> void:
	if state and _get_frame().look_at_cell(_focus()):
		queue_redraw()
	if _dot == null:
		_dot = ColorRect.new()
		_dot.mouse_filter = MOUSE_FILTER_IGNORE
		_dot.use_parent_material = true
		add_child(_dot, false, INTERNAL_MODE_FRONT)
	_dot.visible = state != null and state.room >= 0 and player_cell.x >= 0
	if _dot.visible:
		var inside := Rect2i(room_to_map(state.room)).grow(-line_width)
		var square := _MapPainter.square_in(inside, _frame.point_of(player_cell), 2 * line_width)
		_dot.position = square.position
		_dot.size = square.size
		_dot.color = current_wall_color


func _get_frame() -> _MapFrame:
	if _frame == null and state:
		_shown = _find_shown_rooms()
		var known := Rect2i()
		for room: int in _shown:
			var rect: Rect2i = state.layout.rooms[room]["rect"]
			known = known.merge(rect) if known.has_area() else rect
		_frame = _MapFrame.new(state.layout.screen_size, screen_pixels, line_width, size)
		if not follow_player:
			_frame.fit(known)
		_frame.look_at_cell(_focus())
	return _frame


func _focus() -> Vector2i:
	if player_cell.x >= 0:
		return player_cell
	return state.layout.rooms[maxi(state.room, 0)]["rect"].get_center()


func _find_shown_rooms() -> Dictionary[int, bool]:
	var shown: Dictionary[int, bool] = {}
	for room: int in state.visited:
		shown[room] = true
	if reveal == Reveal.VISITED:
		return shown
	shown[0] = true
	for door: int in state.layout.doors.size():
		if reveal == Reveal.EVERYTHING or not state.is_hidden(door):
			var rooms: Vector2i = state.layout.doors[door]["rooms"]
			shown[rooms.x] = true
			shown[rooms.y] = true
	return shown
