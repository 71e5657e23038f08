class_name IconRow
extends HBoxContainer
## One line of the results: a title, and then some things with their icons. Those for whose names
## there is no room have only their icons.

const WIDTH := 440.0
const GAP := 3
const ICON := 16.0


## Each of `things` has an `icon` and a `name`. The row hides itself if there are none.
func list(title: String, things: Array) -> void:
	visible = not things.is_empty()
	alignment = ALIGNMENT_CENTER
	add_theme_constant_override(&"separation", GAP)
	_add_label(title).theme_type_variation = &"Accent"
	var room := WIDTH - _width_of(title)
	things = things.slice(0, floori(room / (ICON + GAP)))
	room -= things.size() * (ICON + GAP)
	for thing: Dictionary in things:
		var icon := TextureRect.new()
		icon.texture = Icons.named(thing["icon"])
		add_child(icon)
		room -= _width_of(thing["name"]) + GAP
		if room >= 0.0:
			_add_label(thing["name"])


func _add_label(text: String) -> Label:
	var label := Label.new()
	label.text = text
	add_child(label)
	return label


func _width_of(text: String) -> float:
	var font_size := get_theme_default_font_size()
	return (
		get_theme_default_font()
		. get_string_size(tr(text), HORIZONTAL_ALIGNMENT_LEFT, -1, font_size)
		. x
	)
