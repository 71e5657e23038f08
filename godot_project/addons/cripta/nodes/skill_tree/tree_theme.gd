@tool
extends RefCounted
## The theme items of a SkillTreeView. Each comes from the view's overrides or type variation, or
## else from the theme type SkillTreeView, or else from the defaults in this file.

const TYPE := &"SkillTreeView"
const COLORS: Dictionary[StringName, Color] = {
	&"font_color": Color("e4e7ee"),
	&"font_outline_color": Color("171a22"),
	&"branch_color": Color("f0c060"),
	&"owned_color": Color("f0c060"),
	&"available_color": Color("8fdc8a"),
	&"link_color": Color("596178"),
	&"path_color": Color("6cc4ff"),
	&"match_color": Color("ff8fd8"),
	&"refusal_color": Color("ff9088"),
	&"locked_modulate": Color(0.6, 0.6, 0.68),
}
const CONSTANTS: Dictionary[StringName, int] = {
	&"node_width": 48,
	&"node_height": 48,
	&"column_width": 108,
	&"row_height": 96,
	&"margin": 12,
	&"link_width": 2,
	&"mark_size": 10,
	&"pip_size": 6,
	&"tooltip_width": 240,
}
## For each default style: its fill colour, border colour, border width and corner radius.
const STYLES: Dictionary[StringName, Array] = {
	&"locked": [Color("1d212b"), Color("3a4152"), 1, 0],
	&"open": [Color("2a3040"), Color("8790a8"), 2, 8],
	&"available": [Color("263a32"), Color("8fdc8a"), 2, 8],
	&"owned": [Color("453a22"), Color("f0c060"), 2, 8],
	&"mastered": [Color("6b5220"), Color("f0c060"), 4, 96],
	&"focus": [Color.TRANSPARENT, Color.WHITE, 2, 11],
	&"panel": [Color("171a22"), Color("171a22"), 0, 4],
	&"tooltip": [Color("0e1016"), Color("596178"), 1, 4],
}
const ICONS: Array[StringName] = [&"locked", &"available"]

var colors: Dictionary[StringName, Color] = {}
var constants: Dictionary[StringName, int] = {}
var styles: Dictionary[StringName, StyleBox] = {}
## Icons have no defaults, so this has only those that the theme gives.
var icons: Dictionary[StringName, Texture2D] = {}
var font: Font
var font_size: int
var node_size: Vector2
var cell: Vector2


func _init(view: Control) -> void:
	for item: StringName in COLORS:
		colors[item] = _find(item, view.has_theme_color, view.get_theme_color, COLORS[item])
	for item: StringName in CONSTANTS:
		var default := CONSTANTS[item]
		constants[item] = _find(item, view.has_theme_constant, view.get_theme_constant, default)
	for item: StringName in STYLES:
		styles[item] = _find(
			item, view.has_theme_stylebox, view.get_theme_stylebox, _default_style(item)
		)
	for item: StringName in ICONS:
		var icon: Texture2D = _find(item, view.has_theme_icon, view.get_theme_icon, null)
		if icon:
			icons[item] = icon
	# has_theme_font is true for every type, because of the theme's default font. So it cannot tell
	# which type to use.
	var type := &"" if view.theme_type_variation else TYPE
	font = view.get_theme_font(&"font", &"" if view.has_theme_font_override(&"font") else type)
	var has_size := view.has_theme_font_size_override(&"font_size")
	font_size = view.get_theme_font_size(&"font_size", &"" if has_size else type)
	node_size = Vector2(constants.node_width, constants.node_height).maxf(1.0)
	cell = Vector2(constants.column_width, constants.row_height).maxf(1.0)


## Returns the properties for the inspector's Theme Overrides. Godot lists them only for its own
## classes.
static func override_properties(view: Control) -> Array[Dictionary]:
	var list: Array[Dictionary] = []
	for kind: Array in [
		["colors", COLORS.keys(), TYPE_COLOR, ""],
		["constants", CONSTANTS.keys(), TYPE_INT, ""],
		["fonts", ["font"], TYPE_OBJECT, "Font"],
		["font_sizes", ["font_size"], TYPE_INT, ""],
		["icons", ICONS, TYPE_OBJECT, "Texture2D"],
		["styles", STYLES.keys(), TYPE_OBJECT, "StyleBox"],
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


static func _find(item: StringName, has: Callable, read: Callable, default: Variant) -> Variant:
	for type: StringName in [&"", TYPE]:
		if has.call(item, type):
			return read.call(item, type)
	return default


static func _default_style(item: StringName) -> StyleBox:
	var style := StyleBoxFlat.new()
	style.bg_color = STYLES[item][0]
	style.border_color = STYLES[item][1]
	style.set_border_width_all(STYLES[item][2])
	style.set_corner_radius_all(STYLES[item][3])
	style.set_content_margin_all(8.0)
	style.set_expand_margin_all(4.0 if item == &"focus" else 0.0)
	return style
