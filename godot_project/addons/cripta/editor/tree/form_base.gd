@tool
extends VBoxContainer
## The base class of the skill tree editor's form. It makes rows, buttons and fields, where each
## field edits one value in the tree's file.
##
## Numbers have text fields too. Text that is not a valid number is written as it was typed, so that
## it is listed as a problem. A spin box would round it or discard it.

## NAMES is one text, or a list with commas. DATA is any JSON.
enum Type { TEXT, NUMBER, NUMBERS, NAMES, DATA }

const Model := preload("tree_model.gd")

## Each field, by the path of its value in the file, such as "nodos/2/nombre".
var fields: Dictionary[String, Control] = {}
## This is true while a field writes its value to the model. The panel rebuilds the form after other
## changes, but not after this one, because the user would lose the focused field. It stays false
## for a field with the meta "rebuilds", whose change needs a new form.
var is_writing := false

var _model: Model


static func parse(text: String, type: Type) -> Variant:
	if text.strip_edges().is_empty():
		return null
	if type == Type.TEXT:
		return text
	if type == Type.NAMES:
		var names := Array(text.split(",")).map(func(it: String) -> String: return it.strip_edges())
		names = names.filter(func(it: String) -> bool: return not it.is_empty())
		return names[0] if names.size() == 1 else names if names else null
	if type == Type.DATA:
		var json := JSON.new()
		return json.data if json.parse(text) == OK else text
	var numbers: Array[float] = []
	for part in text.strip_edges().trim_prefix("[").trim_suffix("]").split(","):
		# A number after a comma that starts with an extra zero, as in "1,000", shows that the comma
		# separates thousands. Such text is kept as text, and is not read as the list [1, 0].
		var is_padded := numbers and part.length() > 1 and part[0] == "0" and part[1] != "."
		if is_padded or not part.strip_edges().is_valid_float():
			return text
		numbers.append(part.to_float())
	if numbers.size() == 1 and not "[" in text:
		return numbers[0]
	if type == Type.NUMBERS:
		return numbers
	return text


func _init(model: Model = null) -> void:
	_model = model
	size_flags_horizontal = Control.SIZE_EXPAND_FILL
	auto_translate_mode = Node.AUTO_TRANSLATE_MODE_DISABLED


## Whether a field holds text that is not written yet.
func is_typing() -> bool:
	for field: Control in fields.values():
		if field.get("text") != field.get_meta(&"written"):
			return true
	return false


## Writes the text of the focused field to the model.
func flush() -> void:
	for field: Control in fields.values():
		if field.has_focus():
			_write_if_changed(field)


func _clear() -> void:
	fields = {}
	for child in get_children():
		remove_child(child)
		child.queue_free()


func _row(caption := "", tip := "") -> HBoxContainer:
	var row := HBoxContainer.new()
	add_child(row)
	if caption:
		var label := Label.new()
		label.text = caption
		label.tooltip_text = tip
		label.mouse_filter = Control.MOUSE_FILTER_PASS
		label.text_overrun_behavior = TextServer.OVERRUN_TRIM_ELLIPSIS
		label.size_flags_horizontal = Control.SIZE_EXPAND_FILL
		label.size_flags_stretch_ratio = 0.75
		row.add_child(label)
	return row


func _heading(caption: String, tip := "") -> HBoxContainer:
	add_child(HSeparator.new())
	var row := _row(caption, tip)
	(row.get_child(0) as Label).theme_type_variation = &"HeaderSmall"
	return row


func _field(row: Control, keys: Array, value: Variant, type: Type, default := "") -> LineEdit:
	var field := LineEdit.new()
	field.placeholder_text = default
	field.select_all_on_focus = true
	field.text_submitted.connect(_write_if_changed.bind(field).unbind(1))
	var text := Model.text_of(value)
	if type in [Type.NUMBERS, Type.NAMES] and value is Array:
		text = ", ".join(value.map(Model.text_of))
	elif type == Type.DATA and value is String and not is_same(parse(value, type), value):
		text = JSON.stringify(value)
	_register_field(row, field, keys, text, type)
	return field


## Adds a check box, which calls [param write] with its new state.
func _check_box(row: Control, keys: Array, is_on: bool, write: Callable) -> void:
	var box := CheckBox.new()
	box.button_pressed = is_on
	box.size_flags_horizontal = Control.SIZE_EXPAND_FILL
	box.set_meta(&"written", box.text)
	box.toggled.connect(write)
	fields["/".join(keys.map(Model.text_of))] = box
	row.add_child(box)


func _register_field(row: Control, field: Control, keys: Array, text: String, type: Type) -> void:
	field.set("text", text)
	field.set_meta(&"written", field.get("text"))
	field.set_meta(&"write", _write.bind(keys, type))
	field.size_flags_horizontal = Control.SIZE_EXPAND_FILL
	field.focus_exited.connect(_write_if_changed.bind(field))
	fields["/".join(keys.map(Model.text_of))] = field
	row.add_child(field)


func _write(text: String, keys: Array, type: Type) -> bool:
	var value: Variant = parse(text, type)
	if type == Type.DATA and is_same(value, text) and text.strip_edges()[0] in "{[":
		_model.refused.emit("this is not valid JSON, so it was not written: " + text)
		return false
	return _model.set_value(keys, value)


func _write_if_changed(field: Control) -> void:
	var text: String = field.get("text")
	var written: String = field.get_meta(&"written")
	if text == written or not field in fields.values():
		return
	field.set_meta(&"written", text)
	is_writing = not field.has_meta(&"rebuilds")
	if not field.get_meta(&"write").call(text):
		field.set("text", written)
		field.set_meta(&"written", written)
	is_writing = false


func _button(row: Control, text: String, tip: String, action: Callable) -> void:
	var button := Button.new()
	button.text = text
	button.tooltip_text = tip
	button.pressed.connect(action)
	row.add_child(button)


func _remove_button(row: Control, keys: Array) -> void:
	_button(row, "×", "Remove", _model.set_value.bind(keys, null))


## Adds a menu of the texts that [param options] returns. It calls [param choose] with the chosen
## text.
func _menu(row: Control, text: String, options: Callable, choose: Callable) -> void:
	var button := MenuButton.new()
	var popup := button.get_popup()
	button.text = text
	button.flat = false
	button.about_to_popup.connect(
		func() -> void:
			flush()
			popup.clear()
			for option: String in options.call():
				popup.add_item(option)
	)
	popup.index_pressed.connect(func(index: int) -> void: choose.call(popup.get_item_text(index)))
	row.add_child(button)


## Adds a row for each key of [param object] that has no field, so that the user can rename or
## remove it.
func _add_unknown_keys(keys: Array, object: Dictionary, known: Array) -> void:
	for key: String in object:
		if not key in known:
			var row := _row()
			_key_field(row, keys + [key])
			var shown := LineEdit.new()
			shown.text = Model.text_of(object[key])
			shown.editable = false
			shown.tooltip_text = "Its key is unknown, or takes another kind of value."
			shown.size_flags_horizontal = Control.SIZE_EXPAND_FILL
			row.add_child(shown)
			_remove_button(row, keys + [key])


func _key_field(row: Control, keys: Array) -> void:
	var field := _field(row, keys + ["key"], keys[-1], Type.TEXT)
	# Renaming a key changes the paths that the fields write to, so the form must be rebuilt.
	field.set_meta(&"rebuilds", true)
	field.set_meta(
		&"write",
		func(text: String) -> bool: return _model.edit([_model.file.rename_key.bind(keys, text)])
	)
