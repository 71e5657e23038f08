@tool
extends RefCounted
## Draws the part of a [SkillTreeView]'s tree that is in sight.

const SkillTreeCamera := preload("skill_tree_camera.gd")
const SkillTreeLook := preload("skill_tree_look.gd")
const SkillTreeMap := preload("skill_tree_map.gd")

## By [enum Map.State].
const STYLES: Array[StringName] = [&"locked", &"open", &"available", &"owned", &"mastered"]
## Further out than this, or with more nodes in sight, they are plain marks.
const LEAST_ZOOM := 0.35
const MOST_NODES := 400
const MOST_DASHES := 32.0
const MOST_PIPS := 6
const LEAST_FONT_SIZE := 8

var map := SkillTreeMap.new()
var camera := SkillTreeCamera.new()
var look: SkillTreeLook
## Sets of nodes: those on the previewed path, and those that a search found.
var path: Dictionary[int, bool] = {}
var matches: Dictionary[int, bool] = {}
var icons: Dictionary[String, Texture2D] = {}
## The plain marks' lines, in grid units, by colour. Clear it when the ranks change.
var overview: Dictionary[StringName, PackedVector2Array] = {}

var _view: SkillTreeView


func _init(view: SkillTreeView) -> void:
	_view = view


func rect_of(node: int) -> Rect2:
	var size := (look.node_size * camera.zoom).round().maxf(2.0)
	return Rect2((camera.to_view(map.places[node]) - size / 2.0).round(), size)


## The nodes that may reach into [param rect].
func nodes_in(rect: Rect2) -> PackedInt32Array:
	var found := PackedInt32Array()
	var area := camera.to_grid(rect.grow(look.node_size.length() * camera.zoom + 2.0))
	var places := map.places
	for node: int in places.size():
		if area.has_point(places[node]):
			found.append(node)
	return found


## What a node takes up around its centre, with its marks and titles, at a zoom of 1.
func footprint() -> Rect2:
	var side: float = maxf(look.constants.mark_size, look.constants.pip_size) + 5.0
	var line := look.font.get_height(look.font_size)
	var box := Rect2(-look.node_size / 2.0, look.node_size)
	if _view.show_names:
		side = maxf(side, (look.cell.x - box.size.x) / 2.0)
	var above := line + _gap() if _view.show_branches else 0.0
	return box.grow_individual(side, above, side, line + 2.0 if _view.show_names else 2.0)


## The id of the topmost node at [param point], or "".
func id_at(point: Vector2) -> String:
	var found := ""
	for node: int in nodes_in(Rect2(point, Vector2.ZERO)):
		if rect_of(node).has_point(point):
			found = map.ids[node]
	return found


func reveal(id: String) -> void:
	var around := footprint()
	var centre := camera.to_view(map.places[map.index_of[id]])
	camera.reveal(Rect2(centre + around.position * camera.zoom, around.size * camera.zoom))


## Tells the camera of the tree and the room, less [param header] pixels at the top.
func frame(header: float) -> void:
	var margin: float = look.constants.margin
	var corner := Vector2(margin, margin + header)
	var around := footprint()
	camera.cell = look.cell
	camera.limits = Vector2(_view.min_zoom, maxf(_view.min_zoom, _view.max_zoom))
	camera.room = Rect2(corner, (_view.size - corner - Vector2(margin, margin)).maxf(1.0))
	camera.content = Rect2(
		map.bounds.position * look.cell + around.position, map.bounds.size * look.cell + around.size
	)
	camera.settle()


func paint(selected: int) -> void:
	var whole := Rect2(Vector2.ZERO, _view.size)
	_view.draw_style_box(look.styles.panel, whole)
	var seen := nodes_in(whole)
	if camera.zoom < LEAST_ZOOM or seen.size() > MOST_NODES:
		_paint_overview()
	else:
		_paint_links(camera.to_grid(whole))
		# A pass for each kind of thing lets the renderer batch them.
		var rects := Array(seen).map(rect_of)
		for part: Callable in [_paint_frame, _paint_marks, _paint_face]:
			for index: int in seen.size():
				part.call(seen[index], rects[index])
	for node: int in seen if path or matches else PackedInt32Array():
		if node in matches:
			_view.draw_rect(rect_of(node).grow(2.5), look.colors.match_color, false, 3.0)
		elif node in path and node != selected:
			var width: float = look.constants.link_width
			_view.draw_rect(rect_of(node).grow(width / 2.0), look.colors.path_color, false, width)
	if _view.show_branches:
		_paint_branches()
	if selected >= 0:
		_view.draw_style_box(look.styles.focus, rect_of(selected))


func _paint_links(area: Rect2) -> void:
	var width: float = roundf(look.constants.link_width * camera.zoom)
	width = width if width > 1.0 else -1.0
	var boxes := map.link_boxes
	for index: int in boxes.size():
		if not area.intersects(boxes[index], true):
			continue
		var link := map.links[index]
		var from := camera.to_view(map.places[link.x]).round()
		var to := camera.to_view(map.places[link.y]).round()
		var color: Color = look.colors.link_color
		if map.ranks[link.x] >= link.z:
			color = look.colors.owned_color
		elif link.x in path and link.y in path:
			color = look.colors.path_color
		if link.w:
			var dash := maxf(2.0 * absf(width), from.distance_to(to) / MOST_DASHES)
			_view.draw_dashed_line(from, to, color, width, dash)
		else:
			_view.draw_line(from, to, color, width)


func _paint_frame(node: int, rect: Rect2) -> void:
	_view.draw_style_box(look.styles[STYLES[map.state(node)]], rect)


func _paint_marks(node: int, rect: Rect2) -> void:
	var beside := Vector2(rect.position.x, rect.get_center().y)
	var state := map.state(node)
	if state == SkillTreeMap.State.LOCKED:
		_paint_mark(&"locked", beside, look.colors.locked_modulate)
	elif state != SkillTreeMap.State.OPEN and map.tree.puede_invertir(map.ids[node]):
		_paint_mark(&"available", beside, look.colors.available_color)
	var ranks: int = map.nodes[node].rangos
	var pip: float = maxf(3.0, roundf(look.constants.pip_size * camera.zoom))
	var gap := ceilf(pip / 3.0)
	if ranks > MOST_PIPS:
		var at := Vector2(rect.end.x + gap, beside.y)
		_write("%d/%d" % [map.ranks[node], ranks], at, -1.0, look.colors.font_color, 0.7)
		return
	var top := roundf(beside.y - ranks * (pip + gap) / 2.0)
	for rank: int in ranks:
		var box := Rect2(rect.end.x + gap + 2.0, top + rank * (pip + gap), pip, pip)
		if rank < map.ranks[node]:
			_view.draw_rect(box, look.colors.owned_color)
		else:
			_view.draw_rect(box.grow(-floorf(pip / 3.0)), look.colors.link_color)


## The theme's icon, or else a padlock or a plus on a grid of five by five.
func _paint_mark(mark: StringName, beside: Vector2, color: Color) -> void:
	if mark in look.icons:
		var size := look.icons[mark].get_size() * camera.zoom
		var corner := (beside - size * Vector2(1.0, 0.5)).round()
		_view.draw_texture_rect(look.icons[mark], Rect2(corner, size), false, color)
		return
	var dot: float = maxf(1.0, roundf(look.constants.mark_size * camera.zoom / 5.0))
	var at := (beside - Vector2(8.0, 2.5) * dot).round()
	var parts: Array[Rect2] = [Rect2(0, 2, 5, 1), Rect2(2, 0, 1, 5)]
	if mark == &"locked":
		parts = [Rect2(0, 2, 5, 4), Rect2(1, -1, 3, 1), Rect2(0.5, 0, 1, 2), Rect2(3.5, 0, 1, 2)]
	for part: Rect2 in parts:
		_view.draw_rect(Rect2(at + part.position * dot, part.size * dot), color)


func _paint_face(node: int, rect: Rect2) -> void:
	var is_locked := map.state(node) == SkillTreeMap.State.LOCKED
	var tint: Color = look.colors.locked_modulate if is_locked else Color.WHITE
	var ink: Color = look.colors.font_color * tint
	var title := _view.atr(map.nodes[node].nombre)
	var icon := _icon(map.nodes[node].icono)
	if icon:
		var ratio := look.node_size * 0.8 / icon.get_size().maxf(1.0)
		var scale := minf(ratio.x, ratio.y)
		# Whole multiples keep pixel art crisp.
		var size := icon.get_size() * (floorf(scale) if scale > 1.0 else scale) * camera.zoom
		var corner := (rect.get_center() - size / 2.0).round()
		_view.draw_texture_rect(icon, Rect2(corner, size), false, tint)
	else:
		_write(title.left(2), Vector2(rect.position.x, rect.get_center().y), rect.size.x, ink, 1.2)
	if _view.show_names and look.font_size * 0.8 * camera.zoom >= LEAST_FONT_SIZE:
		var width := (look.cell.x - 4.0) * camera.zoom
		var under := Vector2(rect.get_center().x - width / 2.0, rect.end.y)
		_write(title, under + Vector2(0, look.font_size * 0.8 * camera.zoom), width, ink, 0.8)


func _paint_branches() -> void:
	var rise := look.node_size.y / 2.0 + look.font.get_height(look.font_size) / 2.0 + _gap()
	for branch: String in map.branches:
		var box := map.branches[branch].grow_individual(0.7, 0.0, 0.7, 0.0)
		var at := camera.to_view(box.position) - Vector2(0.0, maxf(rise * camera.zoom, 10.0))
		var width := box.size.x * look.cell.x * camera.zoom
		if at.x < _view.size.x and at.x + width > 0.0 and width > 40.0:
			var scale := maxf(1.0, 0.75 / camera.zoom)
			_write(_view.atr(branch), at, width, look.colors.branch_color, scale)


# Bought nodes are filled, those on offer are a plus, and the rest a short bar.
func _paint_overview() -> void:
	if overview.is_empty():
		_trace_overview()
	_view.draw_set_transform(camera.origin, 0.0, look.cell * camera.zoom)
	for color: StringName in overview:
		if overview[color]:
			var width := 0.5 if color == &"owned_color" else -1.0
			_view.draw_multiline(overview[color], look.colors[color], width)
	_view.draw_set_transform(Vector2.ZERO)


func _trace_overview() -> void:
	for color: StringName in [&"link_color", &"font_color", &"available_color", &"owned_color"]:
		overview[color] = PackedVector2Array()
	for link: Vector4i in map.links:
		overview[&"link_color"].append_array([map.places[link.x], map.places[link.y]])
	var arm := Vector2(0.25, 0.0)
	for node: int in map.ids.size():
		var at := map.places[node]
		var color := &"owned_color" if map.ranks[node] > 0 else &"font_color"
		if map.ranks[node] == 0 and map.tree.puede_invertir(map.ids[node]):
			color = &"available_color"
			overview[color].append_array([at - arm.orthogonal(), at + arm.orthogonal()])
		overview[color].append_array([at - arm, at + arm])


## [param at] is the middle of the line's left end.
func _write(text: String, at: Vector2, width: float, color: Color, scale: float) -> void:
	var size := roundi(look.font_size * scale * camera.zoom)
	if size < LEAST_FONT_SIZE:
		return
	var font := look.font
	var base := (at + Vector2(0.0, font.get_ascent(size) - font.get_height(size) / 2.0)).round()
	var outline: Color = look.colors.font_outline_color
	var centre := HORIZONTAL_ALIGNMENT_CENTER
	if outline.a > 0.0 and scale < 1.0:
		_view.draw_string_outline(font, base, text, centre, width, size, 8, outline)
	_view.draw_string(font, base, text, centre, width, size, color)


func _gap() -> float:
	return ceilf(look.node_size.y / 8.0)


func _icon(icono: String) -> Texture2D:
	if icono not in icons:
		var found: Variant = null
		var file := icono if icono.is_absolute_path() else _view.icon_folder.path_join(icono)
		if _view.icon_provider.is_valid():
			found = _view.icon_provider.call(icono)
		elif icono and ResourceLoader.exists(file, "Texture2D"):
			found = load(file)
		icons[icono] = found if found is Texture2D else null
	return icons[icono]
