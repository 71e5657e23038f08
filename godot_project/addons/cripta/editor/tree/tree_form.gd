@tool
extends "form_base.gd"
## The form at the side of the skill tree editor. It edits the selected skill, or the file's own
## settings if no single skill is selected.

const LinkArrows := preload("link_arrows.gd")
const MODES: Array[String] = ["plano", "porcentual", "multiplicativo"]
## Each key's caption, type, default and help.
const PLAIN_KEYS: Dictionary[String, Array] = {
	"nombre": ["Name", Type.TEXT, "", "What players read."],
	"icono": ["Icon", Type.TEXT, "", "Whatever the game finds its icon by."],
	"rama": ["Branch", Type.TEXT, "", "The branch that it belongs to."],
	"posicion": ["Position", Type.NUMBERS, "automatic", "x, y in grid units."],
	"rangos": ["Ranks", Type.NUMBER, "1", "How many times it can be bought."],
	"coste": ["Cost", Type.NUMBERS, "1", "One cost for every rank, or one for each: 1, 2, 4."],
	"nivel_min":
	["Level", Type.NUMBERS, "1", "One level for every rank, or one for each: 1, 5, 9."],
	"puntos_en_rama": ["Branch gate", Type.NUMBER, "0", "Points to be spent in its branch first."],
	"requiere_desbloqueo": ["Needs unlock", Type.TEXT, "", "An unlock's id."],
	"desbloquea_habilidad": ["Gives unlocks", Type.NAMES, "", "The ids, with commas between them."],
	"puntos": ["Gives points", Type.NUMBER, "0", "Points for any branch, for each rank."],
	"meta": ["Meta", Type.DATA, "any JSON", "Your game's own data."],
}
## The keys that hold a number for each of some names, with their captions and help.
const MAP_KEYS: Dictionary[String, Array] = {
	"requiere_stats": ["Requires stats", "The lowest value of each stat."],
	"puntos_de_rama": ["Gives branch points", "Points that only one branch takes, for each rank."],
}

var _node := -1


## Shows the node with this index, or the file for -1.
func refresh(node: int) -> void:
	# The focused field is remembered by its index, because renaming a stat changes the paths of its
	# fields.
	var focused := fields.values().find(get_viewport().gui_get_focus_owner())
	_clear()
	_node = node
	if node < 0:
		_add_file_fields()
	else:
		_add_node_fields(["nodos", node], _model.nodes[node])
	if focused >= 0 and focused < fields.size():
		fields.values()[focused].grab_focus()


func _add_file_fields() -> void:
	var data := _model.data
	var tip := "id: Tells this tree from others on the same character."
	_field(_row("Tree id", tip), ["id"], data.get("id"), Type.TEXT, "none")
	_field(_row("Version", "version"), ["version"], data.get("version"), Type.NUMBER, "1")
	tip = "$schema: Where a text editor finds the JSON Schema."
	_field(_row("Schema", tip), ["$schema"], data.get("$schema"), Type.TEXT)
	var heading := _heading("Stats", "stats: Further stats, and their bases or formulas.")
	_button(heading, "Add", "Declare a stat", _add_stat)
	_add_map_rows(["stats"], Model.map_of(data, "stats"))
	_add_branch_fields(Model.map_of(data, "ramas"))
	heading = _heading(
		"Goals", _tip("objetivos", "Formulas that the solver makes as high as it can.")
	)
	_button(heading, "Add", "Add a goal", _add_goal)
	_add_map_rows(["objetivos"], Model.map_of(data, "objetivos"))
	# The other keys of a character file are edited as text.
	if _model.problems or not _model.file.is_sheet():
		var known := ["id", "version", "$schema", "stats", "ramas", "objetivos", "nodos"]
		_add_unknown_keys([], data, known)


func _add_branch_fields(rules: Dictionary) -> void:
	var branches := _branches()
	branches.append_array(rules.keys().filter(func(it: String) -> bool: return not it in branches))
	if branches:
		var tip := _tip("solo_puntos_propios", "General points cannot buy this branch's nodes.")
		_heading("Takes only its own points", tip)
	for branch: String in branches:
		var keys := ["ramas", branch, "solo_puntos_propios"]
		var is_on: bool = is_same(Model.map_of(rules, branch).get(keys[-1]), true)
		var off := ["ramas", branch] if rules.size() > 1 else ["ramas"]
		var write := func(is_ticked: bool) -> void:
			_model.set_value(keys if is_ticked else off, true if is_ticked else null)
		_check_box(_row(branch), keys, is_on, write)


func _add_map_rows(keys: Array, entries: Dictionary) -> void:
	for key: String in entries:
		var row := _row()
		var type := Type.DATA if entries[key] is Dictionary else Type.NUMBER
		_key_field(row, keys + [key])
		var value := _field(row, keys + [key], entries[key], type, "0")
		value.set_meta(&"write", _write_or_zero.bind(keys + [key], type))
		_remove_button(row, keys + [key])


func _add_node_fields(keys: Array, node: Dictionary) -> void:
	var tip := "id: What scripts and saves know it by. Links follow a rename, and saves keep ranks."
	var id := _field(_row("Id", tip), keys + ["id"], node.get("id"), Type.TEXT)
	id.set_meta(&"write", func(text: String) -> bool: return _model.rename(keys[1], text))
	id.set_meta(&"rebuilds", true)
	for key in PLAIN_KEYS:
		var about := PLAIN_KEYS[key]
		var value: Variant = node.get(key)
		if key == "posicion" and value is Dictionary:
			value = [value.get("x"), value.get("y")]
		_field(_row(about[0], _tip(key, about[3])), keys + [key], value, about[1], about[2])
	var start := keys + ["inicio"]
	var write := func(is_on: bool) -> void: _model.set_value(start, true if is_on else null)
	tip = _tip("inicio", "It can be bought without a linked neighbour.")
	_check_box(_row("Start", tip), start, is_same(node.get("inicio"), true), write)
	var description := TextEdit.new()
	description.placeholder_text = "Description"
	description.tooltip_text = _tip("descripcion", "A longer text for players.")
	description.wrap_mode = TextEdit.LINE_WRAPPING_BOUNDARY
	description.scroll_fit_content_height = true
	description.tab_input_mode = false
	var text := Model.text_of(node.get("descripcion"))
	_register_field(self, description, keys + ["descripcion"], text, Type.TEXT)
	var known := PLAIN_KEYS.keys() + ["id", "descripcion"]
	if node.get("inicio") == null or node.inicio is bool:
		known.append("inicio")
	for key: String in ["efectos"] + Model.LINK_KEYS + ["antes"]:
		_add_list_fields(keys + [key], Model.list_of(node, key))
		if node.get(key) == null or node[key] is Array:
			known.append(key)
	for key in MAP_KEYS:
		var add := func(name_in_map: String) -> void: _model.set_value(keys + [key, name_in_map], 1)
		var names := _stats if key == "requiere_stats" else _branches
		var entries := Model.map_of(node, key)
		var unused := func() -> Array:
			return names.call().filter(func(it: String) -> bool: return not it in entries)
		_menu(_heading(MAP_KEYS[key][0], _tip(key, MAP_KEYS[key][1])), "Add", unused, add)
		_add_map_rows(keys + [key], entries)
		if node.get(key) == null or node[key] is Dictionary:
			known.append(key)
	if not node.keys().all(known.has):
		_heading("Not understood")
		_add_unknown_keys(keys, node, known)


func _add_list_fields(keys: Array, entries: Array) -> void:
	var key: String = keys[-1]
	var end := keys + [entries.size()]
	if key == "efectos":
		var add := func(stat: String) -> void: _model.set_value(end, {"stat": stat, "valor": 1})
		_menu(_heading("Effects", _tip(key, "For each rank.")), "Add", _stats, add)
	elif key == "antes":
		var heading := _heading("Former ids", _tip(key, "Ranks saved under these ids are kept."))
		_button(heading, "Add", "Add a former id", _model.set_value.bind(end, "former_id"))
	else:
		var add := func(id: String) -> void: _model.link(keys[1], key, _model.index_of(id))
		var heading := _heading(LinkArrows.NAMES[key], _model.word(key))
		(heading.get_child(0) as Label).add_theme_color_override(
			"font_color", LinkArrows.COLORS[key]
		)
		_menu(heading, "Add", _other_ids, add)
	for index in entries.size():
		_add_entry_fields(keys + [index], entries[index])
	for link in _model.links:
		if key in Model.MUTUAL_KEYS and link.key == key and link.other == _node:
			var row := _row(
				"by " + _model.id_of(link.node), "It holds both ways, and the other node lists it."
			)
			_button(row, "×", "Remove", _model.unlink.bind(link.node, key, link.other))


func _add_entry_fields(keys: Array, entry: Variant) -> void:
	var row := _row()
	if not entry is Dictionary:
		_field(row, keys, entry, Type.TEXT).set_meta(&"rebuilds", true)
	elif keys[2] == "efectos":
		_field(row, keys + ["stat"], entry.get("stat"), Type.TEXT, "stat")
		var mode := Model.text_of(entry.get("modo", MODES[0]))
		var choose := func(chosen: String) -> void: _model.set_value(keys + ["modo"], chosen)
		var signs := {"plano": "+", "porcentual": "%", "multiplicativo": "×n"}
		_menu(
			row,
			signs.get(mode.to_lower(), "?"),
			func() -> Array: return MODES.map(_model.word),
			choose
		)
		var value := _field(row, keys + ["valor"], entry.get("valor"), Type.NUMBER, "value")
		value.size_flags_stretch_ratio = 0.4
		value.tooltip_text = _tip(
			"valor", "As a percentage, 0.15 is +15%. As a multiplier, 1.1 is ×1.1."
		)
		_add_unknown_keys(keys, entry, ["stat", "modo", "valor"])
	else:
		_field(row, keys + ["nodo"], entry.get("nodo"), Type.TEXT, "node")
		var rank := _field(row, keys + ["rango"], entry.get("rango"), Type.NUMBER, "1")
		rank.size_flags_stretch_ratio = 0.3
		rank.tooltip_text = _tip("rango", "The rank that it must have.")
		_add_unknown_keys(keys, entry, ["nodo", "rango"])
	_remove_button(row, keys)


func _tip(key: String, help: String) -> String:
	return _model.word(key) + ": " + help


func _write_or_zero(text: String, keys: Array, type: Type) -> bool:
	return _write(text if text.strip_edges() else "0", keys, type)


func _add_stat() -> void:
	var number := 1
	while "stat_%d" % number in _stats():
		number += 1
	_model.set_value(["stats", "stat_%d" % number], 0)


func _add_goal() -> void:
	var number := 1
	while "goal_%d" % number in Model.map_of(_model.data, "objetivos"):
		number += 1
	_model.set_value(["objetivos", "goal_%d" % number], "level")


func _stats() -> Array:
	var stats := Array(PackedStringArray(Stats.new().claves()))
	if _model.file.is_sheet():
		var tree := _model.load_tree()
		stats = Array(PackedStringArray(tree.stats.claves())) if tree else []
	if _model.data.get("stats") is Dictionary:
		for stat: String in _model.data.stats:
			if not stat in stats:
				stats.append(stat)
	return stats


func _branches() -> Array:
	var branches := {}
	for node in _model.nodes:
		branches[Model.text_of(node.get("rama"))] = true
	branches.erase("")
	return branches.keys()


func _other_ids() -> Array:
	var ids := range(_model.nodes.size()).map(_model.id_of)
	ids.remove_at(_node)
	ids.sort()
	return ids
