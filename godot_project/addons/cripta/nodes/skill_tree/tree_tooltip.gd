@tool
extends PanelContainer
## The tooltip of a SkillTreeView. Godot's own tooltips follow only the mouse, but this one also
## follows a selection that is made with keys or a gamepad.

const TreeTheme := preload("tree_theme.gd")

## The space between the skill and the tooltip, in pixels.
const GAP := 20.0

## Whether [method describe] must be called again before the tooltip is shown.
var is_outdated := true

var _lines := VBoxContainer.new()
var _skill_rect := Rect2()


func _init() -> void:
	top_level = true
	visible = false
	mouse_filter = MOUSE_FILTER_IGNORE
	auto_translate_mode = AUTO_TRANSLATE_MODE_DISABLED
	_lines.mouse_filter = MOUSE_FILTER_IGNORE
	add_child(_lines)
	minimum_size_changed.connect(_place)


## Fills the tooltip for a skill. [param status] and [param path_text] are its last two lines.
func describe(
	tree: ArbolHabilidades, id: String, status: String, path_text: String, items: TreeTheme
) -> void:
	is_outdated = false
	var view := get_parent()
	add_theme_stylebox_override(&"panel", items.styles.tooltip)
	for line: Node in _lines.get_children():
		line.free()
	var node := tree.nodo(id)
	var rank := tree.rango(id)
	_add_line("%s  %d/%d" % [view.atr(node.nombre), rank, node.rangos], items, &"branch_color")
	_add_line(view.atr(node.descripcion), items, &"font_color")
	var after := tree.prever_invertir(id)
	for stat: String in after.claves():
		var values := [tree.stats.valor(stat), after.valor(stat)].map(_format_number)
		if values[0] != values[1]:
			_add_line("%s: %s > %s" % ([view.atr(stat)] + values), items, &"available_color")
	if rank < node.rangos:
		_add_granted_points(node, items)
	var code: String = tree.motivo(id).get("codigo", "")
	if code not in ["", "puntos", "rango_maximo"]:
		var cost: int = node.coste[rank]
		_add_line(
			view.atr_n("Costs %d point", "Costs %d points", cost) % cost, items, &"font_color"
		)
	var is_refused := code not in ["", "rango_maximo"]
	_add_line(status, items, &"refusal_color" if is_refused else &"owned_color")
	_add_line(path_text, items, &"path_color")


## [param rect] is the skill's rectangle, in the view's pixels.
func show_beside(rect: Rect2) -> void:
	var view := get_parent() as Control
	_skill_rect = view.get_global_transform() * rect.grow_individual(GAP, 0, GAP, 0)
	show()
	_place()


func _place() -> void:
	if not is_inside_tree():
		return
	reset_size()
	var screen := get_canvas_transform().affine_inverse() * get_viewport_rect()
	var view := get_parent() as Control
	# get_global_rect() has a negative size if the view is mirrored.
	var inside := screen.intersection(view.get_global_transform() * Rect2(Vector2.ZERO, view.size))
	if inside.size.x >= 2.0 * size.x and inside.size.y >= size.y:
		screen = inside
	var at := Vector2(_skill_rect.end.x, _skill_rect.position.y)
	if at.x + size.x > screen.end.x:
		at.x = _skill_rect.position.x - size.x
	position = at.min(screen.end - size).max(screen.position).round()


func _add_granted_points(node: Dictionary, items: TreeTheme) -> void:
	var view := get_parent()
	if node.points > 0:
		var text := view.atr_n("Gives %d point", "Gives %d points", node.points)
		_add_line(text % node.points, items, &"available_color")
	for branch: String in node.branch_points:
		var points: int = node.branch_points[branch]
		var text := view.atr_n("Gives %d point for %s", "Gives %d points for %s", points)
		_add_line(text % [points, view.atr(branch)], items, &"available_color")


func _add_line(text: String, items: TreeTheme, color: StringName) -> void:
	if text.is_empty():
		return
	var line := Label.new()
	line.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	line.custom_minimum_size.x = items.constants.tooltip_width
	line.size.x = items.constants.tooltip_width
	line.text = text
	line.add_theme_color_override(&"font_color", items.colors[color])
	line.add_theme_font_override(&"font", items.font)
	line.add_theme_font_size_override(&"font_size", items.font_size)
	_lines.add_child(line)


static func _format_number(value: float) -> String:
	return String.num(value, 3).trim_suffix(".0")
