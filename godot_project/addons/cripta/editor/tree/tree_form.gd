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
	"nivel_min": ["Level", Type.NUMBER, "1", "The lowest level that can buy it."],
	"puntos_en_rama": ["Branch points", Type.NUMBER, "0", "To be spent in its branch first."],
	"requiere_desbloqueo": ["Needs unlock", Type.TEXT, "", "An unlock's id."],
	"desbloquea_habilidad": ["Gives unlock", Type.TEXT, "", "An unlock's id."],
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
	var stats: Dictionary = data.stats if data.get("stats") is Dictionary else {}
	var heading := _heading("Stats", "stats: Further stats, and their bases.")
	_button(heading, "Add", "Declare a stat", _add_stat)
	for stat: String in stats:
		var row := _row()
		_key_field(row, ["stats", stat])
		var base := _field(row, ["stats", stat], stats[stat], Type.NUMBER, "0")
		base.set_meta(&"write", _write_number.bind(["stats", stat]))
		_remove_button(row, ["stats", stat])
	_add_unknown_keys([], data, ["id", "version", "$schema", "stats", "nodos"])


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
		_field(_row(about[0], key + ": " + about[3]), keys + [key], value, about[1], about[2])
	var description := TextEdit.new()
	description.placeholder_text = "Description"
	description.tooltip_text = "descripcion: A longer text for players."
	description.wrap_mode = TextEdit.LINE_WRAPPING_BOUNDARY
	description.scroll_fit_content_height = true
	description.tab_input_mode = false
	var text := Model.text_of(node.get("descripcion"))
	_register_field(self, description, keys + ["descripcion"], text, Type.TEXT)
	var known := PLAIN_KEYS.keys() + ["id", "descripcion"]
	for key: String in ["efectos"] + Model.LINK_KEYS + ["antes"]:
		_add_list_fields(keys + [key], Model.list_of(node, key))
		if node.get(key) == null or node[key] is Array:
			known.append(key)
	if not node.keys().all(known.has):
		_heading("Not understood")
		_add_unknown_keys(keys, node, known)


func _add_list_fields(keys: Array, entries: Array) -> void:
	var key: String = keys[-1]
	var end := keys + [entries.size()]
	if key == "efectos":
		var add := func(stat: String) -> void: _model.set_value(end, {"stat": stat, "valor": 1})
		_menu(_heading("Effects", "efectos: For each rank."), "Add", _stats, add)
	elif key == "antes":
		var heading := _heading("Former ids", "antes: Ranks saved under these ids are kept.")
		_button(heading, "Add", "Add a former id", _model.set_value.bind(end, "former_id"))
	else:
		var add := func(id: String) -> void: _model.link(keys[1], key, _model.index_of(id))
		var heading := _heading(LinkArrows.NAMES[key], key)
		(heading.get_child(0) as Label).add_theme_color_override(
			"font_color", LinkArrows.COLORS[key]
		)
		_menu(heading, "Add", _other_ids, add)
	for index in entries.size():
		_add_entry_fields(keys + [index], entries[index])
	for link in _model.links:
		if key == "excluye" and link.key == key and link.other == _node:
			var row := _row("by " + _model.id_of(link.node), "An exclusion holds both ways.")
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
		_menu(row, signs.get(mode.to_lower(), "?"), MODES.duplicate, choose)
		var value := _field(row, keys + ["valor"], entry.get("valor"), Type.NUMBER, "value")
		value.size_flags_stretch_ratio = 0.4
		value.tooltip_text = "valor: As porcentual, 0.15 is +15%. As multiplicativo, 1.1 is ×1.1."
		_add_unknown_keys(keys, entry, ["stat", "modo", "valor"])
	else:
		_field(row, keys + ["nodo"], entry.get("nodo"), Type.TEXT, "node")
		var rank := _field(row, keys + ["rango"], entry.get("rango"), Type.NUMBER, "1")
		rank.size_flags_stretch_ratio = 0.3
		rank.tooltip_text = "rango: The rank that it must have."
		_add_unknown_keys(keys, entry, ["nodo", "rango"])
	_remove_button(row, keys)


func _write_number(text: String, keys: Array) -> bool:
	return _write(text if text.strip_edges() else "0", keys, Type.NUMBER)


func _add_stat() -> void:
	var number := 1
	while "stat_%d" % number in _stats():
		number += 1
	_model.set_value(["stats", "stat_%d" % number], 0)


func _stats() -> Array:
	var stats := Array(PackedStringArray(Stats.new().claves()))
	if _model.data.get("stats") is Dictionary:
		for stat: String in _model.data.stats:
			if not stat in stats:
				stats.append(stat)
	return stats


func _other_ids() -> Array:
	var ids := range(_model.nodes.size()).map(_model.id_of)
	ids.remove_at(_node)
	ids.sort()
	return ids
