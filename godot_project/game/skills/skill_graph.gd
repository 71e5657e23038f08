class_name SkillGraph
extends Control
## A button for each node at its `posicion`, scaled to fit, and a line for each requirement.

const BUTTON_SIZE := Vector2(22, 22)
const MARGIN := Vector2(18, 26)
const PADLOCK := preload("res://game/assets/ui/padlock.png")
const LIT := Color("e8b84a")
const UNLIT := Color("6a6484")
const LOCKED := Color(0.55, 0.55, 0.65)
const ICON_COLORS: Array[StringName] = [
	&"icon_normal_color", &"icon_focus_color", &"icon_hover_color"
]

var buttons: Dictionary[String, Button] = {}

var _tree: ArbolHabilidades


func build(tree: ArbolHabilidades) -> void:
	_tree = tree
	var places := _places()
	var bounds := Rect2(places.values()[0], Vector2.ZERO)
	for place: Vector2 in places.values():
		bounds = bounds.expand(place)
	var room := custom_minimum_size - Vector2(2.0 * MARGIN.x + 10.0, MARGIN.y + BUTTON_SIZE.y / 2.0)
	for id: String in places:
		var center := MARGIN + (places[id] - bounds.position) / bounds.size.max(Vector2.ONE) * room
		var button := Button.new()
		button.icon = Icons.named(tree.nodo(id)["icono"])
		button.icon_alignment = HORIZONTAL_ALIGNMENT_CENTER
		button.theme_type_variation = &"Slot"
		button.size = BUTTON_SIZE
		add_child(button)
		button.position = (center - button.size / 2.0).round()
		buttons[id] = button
	_link_rows()


func refresh() -> void:
	for id: String in buttons:
		var is_lit := not _is_locked(id)
		for color: StringName in ICON_COLORS:
			buttons[id].add_theme_color_override(color, Color.WHITE if is_lit else LOCKED)
		var look := &"mastered" if _tree.rango(id) > 0 else &"normal" if is_lit else &"disabled"
		var style := get_theme_stylebox(look, &"Slot")
		buttons[id].add_theme_stylebox_override(&"normal", style)
	queue_redraw()


func _draw() -> void:
	var branches: Dictionary[String, Rect2] = {}
	for id: String in buttons:
		var node := _tree.nodo(id)
		var rect := buttons[id].get_rect()
		branches[node["rama"]] = branches.get(node["rama"], rect).merge(rect)
		for requirement: Dictionary in node["requiere"]:
			_draw_link(requirement, rect.get_center(), false)
		for requirement: Dictionary in node["requiere_alguno"]:
			_draw_link(requirement, rect.get_center(), true)
	for id: String in buttons:
		_draw_rank(id)
	for branch: String in branches:
		var rect := branches[branch]
		_write(tr(branch), Vector2(rect.position.x, 9.0), LIT, rect.size.x)


# Left to itself, the focus would go to the nearest button, which is often in another row.
func _link_rows() -> void:
	var ordered: Array[Button] = buttons.values()
	ordered.sort_custom(func(a: Button, b: Button) -> bool: return a.position.x < b.position.x)
	var last_in_row: Dictionary[float, Button] = {}
	for button: Button in ordered:
		var left: Button = last_in_row.get(button.position.y)
		if left != null:
			left.focus_neighbor_right = left.get_path_to(button)
			button.focus_neighbor_left = button.get_path_to(left)
		last_in_row[button.position.y] = button


func _draw_link(requirement: Dictionary, to: Vector2, is_alternative: bool) -> void:
	var from := buttons[requirement["nodo"]].get_rect().get_center()
	var color := LIT if _tree.rango(requirement["nodo"]) >= requirement["rango"] else UNLIT
	if is_alternative:
		draw_dashed_line(from, to, color, -1.0, 2.0)
	else:
		draw_line(from, to, color)


func _draw_rank(id: String) -> void:
	var rank := _tree.rango(id)
	var rect := buttons[id].get_rect()
	var ranks: int = _tree.nodo(id)["rangos"]
	if _tree.puede_invertir(id):
		_write("+", rect.position + Vector2(-8, 14), get_theme_color(&"font_color", &"Good"))
	elif _is_locked(id):
		draw_texture(PADLOCK, rect.position + Vector2(-7, 6), LOCKED)
	var top := rect.get_center().y - ranks * 2.0
	for pip: int in ranks:
		var box := Rect2(rect.end.x + 3.0, top + pip * 4.0, 3, 3)
		if pip < rank:
			draw_rect(box, LIT)
		else:
			draw_rect(box.grow(-0.5), UNLIT, false, 1.0)


## Whether more than points stands in the way of its first rank.
func _is_locked(id: String) -> bool:
	return _tree.rango(id) == 0 and _tree.motivo(id).get("codigo", "puntos") != "puntos"


func _write(text: String, at: Vector2, color: Color, width: float = -1.0) -> void:
	var font := get_theme_default_font()
	var font_size := get_theme_default_font_size()
	draw_string(font, at, text, HORIZONTAL_ALIGNMENT_CENTER, width, font_size, color)


## Nodes that the file does not place go in a row under the others.
func _places() -> Dictionary[String, Vector2]:
	var places: Dictionary[String, Vector2] = {}
	var loose: Array[String] = []
	var bottom := 0.0
	for id: String in _tree.ids():
		var place: Variant = _tree.nodo(id)["posicion"]
		if place == null:
			loose.append(id)
		else:
			places[id] = place
			bottom = maxf(bottom, places[id].y)
	for column: int in loose.size():
		places[loose[column]] = Vector2(column, bottom + 1.0)
	return places
