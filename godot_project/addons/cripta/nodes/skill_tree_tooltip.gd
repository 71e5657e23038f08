@tool
extends PanelContainer
## A [SkillTreeView]'s tooltip. Godot's own follow only the mouse; this one follows a pad too.

const SkillTreeLook := preload("skill_tree_look.gd")

var _lines := VBoxContainer.new()
var _beside := Rect2()


func _init() -> void:
	top_level = true
	visible = false
	mouse_filter = MOUSE_FILTER_IGNORE
	auto_translate_mode = AUTO_TRANSLATE_MODE_DISABLED
	_lines.mouse_filter = MOUSE_FILTER_IGNORE
	add_child(_lines)
	minimum_size_changed.connect(_place)


func describe(view: SkillTreeView, id: String, look: SkillTreeLook) -> void:
	add_theme_stylebox_override(&"panel", look.styles.tooltip)
	for line: Node in _lines.get_children():
		line.free()
	var tree := view.tree
	var node := tree.nodo(id)
	var rank := tree.rango(id)
	_add("%s  %d/%d" % [view.atr(node.nombre), rank, node.rangos], look, &"branch_color")
	_add(view.atr(node.descripcion), look, &"font_color")
	var after := tree.prever_invertir(id)
	for stat: String in after.claves():
		var values := [tree.stats.valor(stat), after.valor(stat)].map(_figure)
		if values[0] != values[1]:
			_add("%s: %s > %s" % ([view.atr(stat)] + values), look, &"available_color")
	var code: String = tree.motivo(id).get("codigo", "")
	if code not in ["", "puntos", "rango_maximo"]:
		var cost: int = node.coste[rank]
		_add(view.atr_n("Costs %d point", "Costs %d points", cost) % cost, look, &"font_color")
	var is_refused := code not in ["", "rango_maximo"]
	_add(view.get_status(id), look, &"refusal_color" if is_refused else &"owned_color")
	_add(view.get_path_text(), look, &"path_color")


## [param rect] is global.
func show_beside(rect: Rect2) -> void:
	_beside = rect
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
	var at := Vector2(_beside.end.x, _beside.position.y)
	if at.x + size.x > screen.end.x:
		at.x = _beside.position.x - size.x
	position = at.min(screen.end - size).max(screen.position).round()


func _add(text: String, look: SkillTreeLook, color: StringName) -> void:
	if text.is_empty():
		return
	var line := Label.new()
	line.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	line.custom_minimum_size.x = look.constants.tooltip_width
	line.size.x = look.constants.tooltip_width
	line.text = text
	line.add_theme_color_override(&"font_color", look.colors[color])
	line.add_theme_font_override(&"font", look.font)
	line.add_theme_font_size_override(&"font_size", look.font_size)
	_lines.add_child(line)


static func _figure(value: float) -> String:
	return String.num(value, 3).trim_suffix(".0")
