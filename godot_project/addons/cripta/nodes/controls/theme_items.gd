@tool
extends RefCounted
## The theme items of one of the addon's controls. Each comes from the control's overrides or type
## variation, or else from the control's theme type, or else from its defaults.
##
## The defaults are a dictionary with the theme `type`, `colors`, `constants`, `styles` and the
## names of `icons`. A style is its fill colour, border colour, border width and corner radius.

var colors: Dictionary[StringName, Color] = {}
var constants: Dictionary[StringName, int] = {}
var styles: Dictionary[StringName, StyleBox] = {}
## Icons have no defaults, so this has only those that the theme gives.
var icons: Dictionary[StringName, Texture2D] = {}
var font: Font
var font_size: int

var _type: StringName


func _init(view: Control, defaults: Dictionary) -> void:
	_type = defaults.type
	for item: StringName in defaults.colors:
		var color: Color = defaults.colors[item]
		colors[item] = _find(item, view.has_theme_color, view.get_theme_color, color)
	for item: StringName in defaults.constants:
		var number: int = defaults.constants[item]
		constants[item] = _find(item, view.has_theme_constant, view.get_theme_constant, number)
	for item: StringName in defaults.styles:
		var style := _make_style(item, defaults.styles[item])
		styles[item] = _find(item, view.has_theme_stylebox, view.get_theme_stylebox, style)
	for item: StringName in defaults.get("icons", []):
		var icon: Texture2D = _find(item, view.has_theme_icon, view.get_theme_icon, null)
		if icon:
			icons[item] = icon
	# has_theme_font is true for every type, because of the theme's default font. So it cannot tell
	# which type to use.
	var type := &"" if view.theme_type_variation else _type
	font = view.get_theme_font(&"font", &"" if view.has_theme_font_override(&"font") else type)
	var has_size := view.has_theme_font_size_override(&"font_size")
	font_size = view.get_theme_font_size(&"font_size", &"" if has_size else type)


## Returns the properties for the inspector's Theme Overrides. Godot lists them only for its own
## classes.
static func override_properties(view: Control, defaults: Dictionary) -> Array[Dictionary]:
	var list: Array[Dictionary] = []
	for kind: Array in [
		["colors", defaults.colors.keys(), TYPE_COLOR, ""],
		["constants", defaults.constants.keys(), TYPE_INT, ""],
		["fonts", ["font"], TYPE_OBJECT, "Font"],
		["font_sizes", ["font_size"], TYPE_INT, ""],
		["icons", defaults.get("icons", []), TYPE_OBJECT, "Texture2D"],
		["styles", defaults.styles.keys(), TYPE_OBJECT, "StyleBox"],
	]:
		for item: String in kind[1]:
			var path := "theme_override_%s/%s" % [kind[0], item]
			var usage := PROPERTY_USAGE_EDITOR | PROPERTY_USAGE_CHECKABLE
			if view.get(path) != null:
				usage |= PROPERTY_USAGE_STORAGE | PROPERTY_USAGE_CHECKED
			var hint := PROPERTY_HINT_RESOURCE_TYPE if kind[3] else PROPERTY_HINT_NONE
			list.append(
				{name = path, type = kind[2], hint = hint, hint_string = kind[3], usage = usage}
			)
	return list


func _find(item: StringName, has: Callable, read: Callable, default: Variant) -> Variant:
	for type: StringName in [&"", _type]:
		if has.call(item, type):
			return read.call(item, type)
	return default


static func _make_style(item: StringName, numbers: Array) -> StyleBox:
	var style := StyleBoxFlat.new()
	style.bg_color = numbers[0]
	style.border_color = numbers[1]
	style.set_border_width_all(numbers[2])
	style.set_corner_radius_all(numbers[3])
	style.set_content_margin_all(8.0)
	style.set_expand_margin_all(4.0 if item == &"focus" else 0.0)
	return style
