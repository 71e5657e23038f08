@tool
extends GraphNode
## The card for one skill in the editor's graph. It has four lines of text, and each line has a
## handle for dragging out one kind of link.

const Model := preload("tree_model.gd")
const LinkArrows := preload("link_arrows.gd")
const WIDTH := 160.0
const PROBLEM_COLOR := Color("e04545")
const NO_BRANCH_COLOR := Color("56607a")

var _lines: Array[Label] = []
var _shown: Array = []
var _editor_scale := 1.0


func _init(editor_scale := 1.0) -> void:
	_editor_scale = editor_scale
	custom_minimum_size.x = WIDTH * editor_scale
	auto_translate_mode = Node.AUTO_TRANSLATE_MODE_DISABLED
	add_theme_constant_override("separation", 0)
	for key in Model.LINK_KEYS:
		_lines.append(Label.new())
		_lines[-1].add_theme_font_size_override("font_size", roundi(12.0 * editor_scale))
		add_child(_lines[-1])
	var labels := _lines.duplicate()
	labels.append(get_titlebar_hbox().get_child(0))
	for label: Label in labels:
		label.text_overrun_behavior = TextServer.OVERRUN_TRIM_ELLIPSIS
		label.add_theme_color_override("font_color", Color("e8e8ec"))
		label.add_theme_stylebox_override("normal", StyleBoxEmpty.new())


## Shows a skill. [param branch] is its branch's number from 0, or -1 for none. [param play] is
## empty, or in the sandbox it has the skill's `rank`, `can_buy` and `note`.
func refresh(node: Dictionary, branch: int, problems: PackedStringArray, play: Dictionary) -> void:
	if _shown == [node, branch, problems, play]:
		return
	_shown = [node, branch, problems, play]
	var id := Model.text_of(node.get("id"))
	var label := Model.text_of(node.get("nombre"))
	var ranks := Model.text_of(node.get("rangos", 1))
	var effects := _effects(node)
	title = (label if label else id).replace("\n", " ")
	_lines[0].text = id
	_lines[1].text = "ranks %s · cost %s" % [ranks, Model.text_of(node.get("coste", 1))]
	if node.get("nivel_min") != null:
		_lines[1].text += " · lv " + Model.text_of(node.nivel_min)
	_lines[2].text = ", ".join(effects)
	var conditions := _conditions(node)
	_lines[3].text = ", ".join(conditions)
	var tips: PackedStringArray = [title, Model.text_of(node.get("descripcion"))]
	# Branches get hues that are far apart, and never the red that marks a problem.
	var color := Color.from_ok_hsl(0.25 + fmod(0.15 + branch * 0.27, 0.7), 0.55, 0.42)
	if branch < 0:
		color = NO_BRANCH_COLOR
	if problems:
		color = PROBLEM_COLOR
		_lines[2].text = "%d problem%s" % [problems.size(), "s" if problems.size() > 1 else ""]
	elif play:
		_lines[0].text = "Rank %d of %s" % [play.rank, ranks]
		_lines[1].text = play.get("line", _lines[1].text)
		tips.append(play.note)
		color = Color("2f8f4e") if play.rank else NO_BRANCH_COLOR
	tooltip_text = "\n".join(Array(tips + effects + conditions + problems).filter(_is_not_empty))
	modulate.a = 0.45 if play and not problems and not play.rank and not play.can_buy else 1.0
	draggable = play.is_empty()
	selectable = play.is_empty()
	for slot in _lines.size():
		var handle := LinkArrows.COLORS[Model.LINK_KEYS[slot]]
		set_slot(slot, false, 0, handle, play.is_empty(), 0, handle)
	_paint(color, not problems.is_empty())


static func _is_not_empty(text: String) -> bool:
	return not text.is_empty()


static func _effects(node: Dictionary) -> PackedStringArray:
	var texts: PackedStringArray = []
	for effect: Variant in Model.list_of(node, "efectos"):
		if effect is Dictionary:
			var amount := Model.text_of(effect.get("valor"))
			var plus := "" if amount.begins_with("-") else "+"
			match Model.text_of(effect.get("modo")).strip_edges().to_lower():
				"multiplicativo":
					amount = "×" + amount
				"porcentual":
					amount = plus + String.num(amount.to_float() * 100.0, 4).trim_suffix(".0") + "%"
				_:
					amount = plus + amount
			texts.append(amount + " " + Model.text_of(effect.get("stat")))
	if node.get("puntos"):
		texts.append("+%s points" % Model.text_of(node.puntos))
	for branch: String in Model.map_of(node, "puntos_de_rama"):
		texts.append("+%s %s points" % [Model.text_of(node.puntos_de_rama[branch]), branch])
	for id: Variant in Model.one_or_many(node, "desbloquea_habilidad"):
		texts.append("unlocks " + Model.text_of(id))
	return texts


static func _conditions(node: Dictionary) -> PackedStringArray:
	var texts: PackedStringArray = []
	if node.get("inicio"):
		texts.append("start")
	for stat: String in Model.map_of(node, "requiere_stats"):
		texts.append("needs %s %s" % [stat, Model.text_of(node.requiere_stats[stat])])
	return texts


func _paint(color: Color, has_problems: bool) -> void:
	begin_bulk_theme_override()
	for style: String in ["titlebar", "titlebar_selected", "panel", "panel_selected"]:
		var box := StyleBoxFlat.new()
		var is_title := style.begins_with("titlebar")
		box.bg_color = color if is_title else Color("262a33")
		box.border_color = Color.WHITE if style.ends_with("selected") else color
		box.set_border_width_all(
			roundi((2 if has_problems or "selected" in style else 1) * _editor_scale)
		)
		box.set_border_width(SIDE_BOTTOM if is_title else SIDE_TOP, 0)
		box.set_content_margin_all(4.0 * _editor_scale)
		box.content_margin_left = 8.0 * _editor_scale
		box.content_margin_right = 8.0 * _editor_scale
		add_theme_stylebox_override(style, box)
	end_bulk_theme_override()
