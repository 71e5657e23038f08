@tool
extends "../controls/theme_items.gd"
## The theme items of a SkillTreeView.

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

const DEFAULTS := {
	type = TYPE, colors = COLORS, constants = CONSTANTS, styles = STYLES, icons = ICONS
}

var node_size: Vector2
var cell: Vector2


func _init(view: Control) -> void:
	super(view, DEFAULTS)
	node_size = Vector2(constants.node_width, constants.node_height).maxf(1.0)
	cell = Vector2(constants.column_width, constants.row_height).maxf(1.0)
