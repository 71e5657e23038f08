@tool
extends RefCounted
## Draws the visible part of a SkillTreeView's tree, and knows where each skill is on the screen.

const SkillIcons := preload("skill_icons.gd")
const TreeCamera := preload("tree_camera.gd")
const TreeSnapshot := preload("tree_snapshot.gd")
const TreeTheme := preload("tree_theme.gd")

## The name of the style for each state in the snapshot.
const STYLES: Array[StringName] = [&"locked", &"open", &"available", &"owned", &"mastered"]
## Below this zoom, or with more skills visible, a simplified overview is drawn to keep drawing
## fast.
const MIN_DETAILED_ZOOM := 0.35
const MAX_DETAILED_NODES := 400
const MAX_DASHES := 32.0
## A pip is a small square that stands for one rank. More ranks than this are shown as a number.
const MAX_PIPS := 6
const MIN_FONT_SIZE := 8

var snapshot := TreeSnapshot.new():
	set(value):
		snapshot = value
		_overview.clear()
var camera := TreeCamera.new()
var icons := SkillIcons.new()
var theme: TreeTheme
var shows_names := true
var shows_branches := true

## The overview's lines in grid units, by the name of their colour. It is empty when out of date.
var _overview: Dictionary[StringName, PackedVector2Array] = {}
## The set of skills on the highlighted path.
var _path: Dictionary[int, bool] = {}
var _view: Control


func _init(view: Control) -> void:
	_view = view


func reload_ranks() -> void:
	snapshot.reload_ranks()
	_overview.clear()


## Returns where a skill is drawn, in the view's pixels.
func rect_of(node: int) -> Rect2:
	var size := (theme.node_size * camera.zoom).round().maxf(2.0)
	return Rect2((camera.to_view(snapshot.positions[node]) - size / 2.0).round(), size)


## Returns the skills that may overlap [param rect].
func _nodes_in(rect: Rect2) -> PackedInt32Array:
	var found := PackedInt32Array()
	var area := camera.to_grid(rect.grow(theme.node_size.length() * camera.zoom + 2.0))
	var positions := snapshot.positions
	for node: int in positions.size():
		if area.has_point(positions[node]):
			found.append(node)
	return found


## Returns the space that a skill takes around its centre, including its marks and text, at a zoom
## of 1.
func _skill_extent() -> Rect2:
	var side: float = maxf(theme.constants.mark_size, theme.constants.pip_size) + 5.0
	var line := theme.font.get_height(theme.font_size)
	var box := Rect2(-theme.node_size / 2.0, theme.node_size)
	if shows_names:
		side = maxf(side, (theme.cell.x - box.size.x) / 2.0)
	var above := line + _branch_gap() if shows_branches else 0.0
	return box.grow_individual(side, above, side, line + 2.0 if shows_names else 2.0)


## Returns the id of the topmost skill at [param point], or "".
func id_at(point: Vector2) -> String:
	var found := ""
	for node: int in _nodes_in(Rect2(point, Vector2.ZERO)):
		if rect_of(node).has_point(point):
			found = snapshot.ids[node]
	return found


func pan_to(id: String) -> void:
	var around := _skill_extent()
	var centre := camera.to_view(snapshot.positions[snapshot.index_of[id]])
	camera.reveal(Rect2(centre + around.position * camera.zoom, around.size * camera.zoom))


## Gives the camera the size of the tree and of the view. The top [param header] pixels stay free.
func update_camera(header: float, min_zoom: float, max_zoom: float) -> void:
	var margin: float = theme.constants.margin
	var corner := Vector2(margin, margin + header)
	var around := _skill_extent()
	camera.cell = theme.cell
	camera.limits = Vector2(min_zoom, maxf(min_zoom, max_zoom))
	camera.view_area = Rect2(corner, (_view.size - corner - Vector2(margin, margin)).maxf(1.0))
	camera.content = Rect2(
		snapshot.bounds.position * theme.cell + around.position,
		snapshot.bounds.size * theme.cell + around.size
	)
	camera.update()


## Draws the tree. [param selected_id] may be empty. [param path] and [param match_ids] are the ids
## of the skills to highlight.
func paint(selected_id: String, path: PackedStringArray, match_ids: PackedStringArray) -> void:
	var selected: int = snapshot.index_of.get(selected_id, -1)
	var matches := _set_of(match_ids)
	_path = _set_of(path)
	var whole := Rect2(Vector2.ZERO, _view.size)
	_view.draw_style_box(theme.styles.panel, whole)
	var visible_nodes := _nodes_in(whole)
	if camera.zoom < MIN_DETAILED_ZOOM or visible_nodes.size() > MAX_DETAILED_NODES:
		_paint_overview()
	else:
		_paint_links(camera.to_grid(whole))
		# Drawing all parts of one kind together lets the renderer batch them.
		var rects := Array(visible_nodes).map(rect_of)
		for part: Callable in [_paint_frame, _paint_marks, _paint_icon_and_name]:
			for index: int in visible_nodes.size():
				part.call(visible_nodes[index], rects[index])
	for node: int in visible_nodes if _path or matches else PackedInt32Array():
		if node in matches:
			_view.draw_rect(rect_of(node).grow(2.5), theme.colors.match_color, false, 3.0)
		elif node in _path and node != selected:
			var width: float = theme.constants.link_width
			_view.draw_rect(rect_of(node).grow(width / 2.0), theme.colors.path_color, false, width)
	if shows_branches:
		_paint_branches()
	if selected >= 0:
		_view.draw_style_box(theme.styles.focus, rect_of(selected))


func _set_of(ids: PackedStringArray) -> Dictionary[int, bool]:
	var nodes: Dictionary[int, bool] = {}
	for id: String in ids:
		nodes[snapshot.index_of[id]] = true
	return nodes


func _paint_links(area: Rect2) -> void:
	var width: float = roundf(theme.constants.link_width * camera.zoom)
	width = width if width > 1.0 else -1.0
	var boxes := snapshot.link_boxes
	for index: int in boxes.size():
		if not area.intersects(boxes[index], true):
			continue
		var link := snapshot.links[index]
		var from := camera.to_view(snapshot.positions[link.x]).round()
		var to := camera.to_view(snapshot.positions[link.y]).round()
		var color: Color = theme.colors.link_color
		if snapshot.is_open(link):
			color = theme.colors.owned_color
		elif link.x in _path and link.y in _path:
			color = theme.colors.path_color
		if link.w == TreeSnapshot.LinkKind.ALTERNATIVE:
			var dash := maxf(2.0 * absf(width), from.distance_to(to) / MAX_DASHES)
			_view.draw_dashed_line(from, to, color, width, dash)
		else:
			_view.draw_line(from, to, color, width)


func _paint_frame(node: int, rect: Rect2) -> void:
	_view.draw_style_box(theme.styles[STYLES[snapshot.state(node)]], rect)


func _paint_marks(node: int, rect: Rect2) -> void:
	var beside := Vector2(rect.position.x, rect.get_center().y)
	var state := snapshot.state(node)
	if state == TreeSnapshot.State.LOCKED:
		_paint_mark(&"locked", beside, theme.colors.locked_modulate)
	elif state != TreeSnapshot.State.OPEN and snapshot.tree.puede_invertir(snapshot.ids[node]):
		_paint_mark(&"available", beside, theme.colors.available_color)
	var ranks: int = snapshot.nodes[node].rangos
	var pip: float = maxf(3.0, roundf(theme.constants.pip_size * camera.zoom))
	var gap := ceilf(pip / 3.0)
	if ranks > MAX_PIPS:
		var at := Vector2(rect.end.x + gap, beside.y)
		_paint_text("%d/%d" % [snapshot.ranks[node], ranks], at, -1.0, theme.colors.font_color, 0.7)
		return
	var top := roundf(beside.y - ranks * (pip + gap) / 2.0)
	for rank: int in ranks:
		var box := Rect2(rect.end.x + gap + 2.0, top + rank * (pip + gap), pip, pip)
		if rank < snapshot.ranks[node]:
			_view.draw_rect(box, theme.colors.owned_color)
		else:
			_view.draw_rect(box.grow(-floorf(pip / 3.0)), theme.colors.link_color)


## Draws the theme's icon for the mark, or else a padlock or a plus sign on a grid of 5 by 5.
func _paint_mark(mark: StringName, beside: Vector2, color: Color) -> void:
	if mark in theme.icons:
		var size := theme.icons[mark].get_size() * camera.zoom
		var corner := (beside - size * Vector2(1.0, 0.5)).round()
		_view.draw_texture_rect(theme.icons[mark], Rect2(corner, size), false, color)
		return
	var dot: float = maxf(1.0, roundf(theme.constants.mark_size * camera.zoom / 5.0))
	var at := (beside - Vector2(8.0, 2.5) * dot).round()
	var parts: Array[Rect2] = [Rect2(0, 2, 5, 1), Rect2(2, 0, 1, 5)]
	if mark == &"locked":
		parts = [Rect2(0, 2, 5, 4), Rect2(1, -1, 3, 1), Rect2(0.5, 0, 1, 2), Rect2(3.5, 0, 1, 2)]
	for part: Rect2 in parts:
		_view.draw_rect(Rect2(at + part.position * dot, part.size * dot), color)


func _paint_icon_and_name(node: int, rect: Rect2) -> void:
	var is_locked := snapshot.state(node) == TreeSnapshot.State.LOCKED
	var tint: Color = theme.colors.locked_modulate if is_locked else Color.WHITE
	var text_color: Color = theme.colors.font_color * tint
	var title := _view.atr(snapshot.nodes[node].nombre)
	var icon := icons.find(snapshot.nodes[node].icono)
	if icon:
		var ratio := theme.node_size * 0.8 / icon.get_size().maxf(1.0)
		var scale := minf(ratio.x, ratio.y)
		# Whole multiples keep pixel art crisp.
		var size := icon.get_size() * (floorf(scale) if scale > 1.0 else scale) * camera.zoom
		var corner := (rect.get_center() - size / 2.0).round()
		_view.draw_texture_rect(icon, Rect2(corner, size), false, tint)
	else:
		_paint_text(
			title.left(2),
			Vector2(rect.position.x, rect.get_center().y),
			rect.size.x,
			text_color,
			1.2
		)
	if shows_names and theme.font_size * 0.8 * camera.zoom >= MIN_FONT_SIZE:
		var width := (theme.cell.x - 4.0) * camera.zoom
		var under := Vector2(rect.get_center().x - width / 2.0, rect.end.y)
		_paint_text(
			title, under + Vector2(0, theme.font_size * 0.8 * camera.zoom), width, text_color, 0.8
		)


func _paint_branches() -> void:
	var rise := (
		theme.node_size.y / 2.0 + theme.font.get_height(theme.font_size) / 2.0 + _branch_gap()
	)
	for branch: String in snapshot.branches:
		var box := snapshot.branches[branch].grow_individual(0.7, 0.0, 0.7, 0.0)
		var at := camera.to_view(box.position) - Vector2(0.0, maxf(rise * camera.zoom, 10.0))
		var width := box.size.x * theme.cell.x * camera.zoom
		if at.x < _view.size.x and at.x + width > 0.0 and width > 40.0:
			var scale := maxf(1.0, 0.75 / camera.zoom)
			_paint_text(_view.atr(branch), at, width, theme.colors.branch_color, scale)


# In the overview, a bought skill is a filled block, a skill that can be bought is a plus sign, and
# any other is a short line.
func _paint_overview() -> void:
	if _overview.is_empty():
		_build_overview()
	_view.draw_set_transform(camera.origin, 0.0, theme.cell * camera.zoom)
	for color: StringName in _overview:
		if _overview[color]:
			var width := 0.5 if color == &"owned_color" else -1.0
			_view.draw_multiline(_overview[color], theme.colors[color], width)
	_view.draw_set_transform(Vector2.ZERO)


func _build_overview() -> void:
	for color: StringName in [&"link_color", &"font_color", &"available_color", &"owned_color"]:
		_overview[color] = PackedVector2Array()
	for link: Vector4i in snapshot.links:
		_overview[&"link_color"].append_array(
			[snapshot.positions[link.x], snapshot.positions[link.y]]
		)
	var arm := Vector2(0.25, 0.0)
	for node: int in snapshot.ids.size():
		var at := snapshot.positions[node]
		var color := &"owned_color" if snapshot.ranks[node] > 0 else &"font_color"
		if snapshot.ranks[node] == 0 and snapshot.tree.puede_invertir(snapshot.ids[node]):
			color = &"available_color"
			_overview[color].append_array([at - arm.orthogonal(), at + arm.orthogonal()])
		_overview[color].append_array([at - arm, at + arm])


## [param at] is the middle of the line's left end.
func _paint_text(text: String, at: Vector2, width: float, color: Color, scale: float) -> void:
	var size := roundi(theme.font_size * scale * camera.zoom)
	if size < MIN_FONT_SIZE:
		return
	var font := theme.font
	var base := (at + Vector2(0.0, font.get_ascent(size) - font.get_height(size) / 2.0)).round()
	var outline: Color = theme.colors.font_outline_color
	var centre := HORIZONTAL_ALIGNMENT_CENTER
	if outline.a > 0.0 and scale < 1.0:
		_view.draw_string_outline(font, base, text, centre, width, size, 8, outline)
	_view.draw_string(font, base, text, centre, width, size, color)


func _branch_gap() -> float:
	return ceilf(theme.node_size.y / 8.0)
