@tool
@icon("../icons/StatusBar.svg")
class_name StatusBar
extends Control
## Shows a character's statuses as a row of icons, each with its stacks and the time that is left.
##
## Give it a [CharacterSheet], and it follows every change:
## [codeblock]
## $StatusBar.sheet = hero
## [/codeblock]
## A status without an icon shows the first two letters of its name, and its tooltip describes it.
## The editor shows three samples. The theme type is [code]StatusBar[/code], and the inspector lists
## its items under Theme Overrides.

# gdlint: disable=load-constant-name
const _Icons := preload("skill_tree/skill_icons.gd")
const _LiveTooltip := preload("controls/live_tooltip.gd")
const _Texts := preload("controls/texts.gd")
const _ThemeItems := preload("controls/theme_items.gd")
const _TilePainter := preload("controls/tile_painter.gd")

const _THEME := {
	type = &"StatusBar",
	colors =
	{
		font_color = Color("e4e7ee"),
		font_outline_color = Color("171a22"),
		stacks_color = Color("f0c060"),
		sweep_color = Color(0.0, 0.0, 0.0, 0.5),
	},
	constants = {icon_size = 44, separation = 4, tooltip_width = 240},
	styles =
	{
		normal = [Color("263a32"), Color("8fdc8a"), 2, 8],
		harmful = [Color("4a2628"), Color("ff9088"), 2, 0],
		tooltip = [Color("0e1016"), Color("596178"), 1, 4],
	},
}
const _SAMPLES: Array[Dictionary] = [
	{id = "", name = "Rage", icon = "", tags = [], stacks = 1, left = 6.0, duration = 8.0},
	{id = "", name = "Burn", icon = "", tags = ["harmful"], stacks = 3, left = 2.0, duration = 5.0},
	{id = "", name = "Aura", icon = "", tags = [], stacks = 1, left = INF, duration = INF},
]

## A status that has one of these tags or ids gets the style [code]harmful[/code].
@export var harmful_tags := PackedStringArray(["harmful"])
## A status that has one of these tags or ids is not shown.
@export var hidden_tags := PackedStringArray(["hidden"])
## The folder for each status's [code]icon[/code] that is a relative path, such as "burn.png".
@export_dir var icon_folder := "":
	set(value):
		icon_folder = value
		_apply_style()
## If [code]true[/code], the time that is left is shown as a number too.
@export var show_time := true:
	set(value):
		show_time = value
		queue_redraw()

## The character to show, or [code]null[/code].
var sheet: CharacterSheet:
	set(value):
		sheet = value
		_refresh()
## A function that takes a status's [code]icon[/code] and returns a [Texture2D] or
## [code]null[/code]. If it is set, icons are not loaded from paths.
var icon_provider: Callable:
	set(value):
		icon_provider = value
		_apply_style()

var _painter := _TilePainter.new(self)
var _icons := _Icons.new()
var _shown: Array[Dictionary] = []
var _pointed_at := ""


func _init() -> void:
	_apply_style()


# These are notifications, because a subclass would replace `_ready` and `_process`.
func _notification(what: int) -> void:
	match what:
		NOTIFICATION_READY:
			set_process_internal(not Engine.is_editor_hint())
			_refresh()
		NOTIFICATION_INTERNAL_PROCESS when is_visible_in_tree():
			_refresh()
		NOTIFICATION_VISIBILITY_CHANGED, NOTIFICATION_PAUSED:
			_refresh()
		NOTIFICATION_THEME_CHANGED, NOTIFICATION_TRANSLATION_CHANGED:
			_apply_style()


func _draw() -> void:
	var items := _painter.items
	for index: int in _shown.size():
		var status := _shown[index]
		var rect := _rect_at(index)
		draw_style_box(items.styles[&"harmful" if _has(status, harmful_tags) else &"normal"], rect)
		var icon := _icons.find(status.icon)
		var is_timed: bool = is_finite(status.left) and status.duration > 0.0
		if icon:
			_painter.face(rect, icon, "", Color.WHITE)
		if is_timed:
			_painter.sweep(rect, 0.0, 1.0 - status.left / status.duration)
		if icon == null:
			_painter.face(rect, null, atr(status.name), Color.WHITE)
		if is_timed and show_time:
			var left := _Texts.time_left(status.left, self)
			_painter.text(rect, left, Vector2(0.5, 1.0), items.colors.font_color, 0.7)
		if status.stacks > 1:
			_painter.text(rect, str(status.stacks), Vector2(1, 0), items.colors.stacks_color)


func _get_minimum_size() -> Vector2:
	var constants := _painter.items.constants
	var step := constants.icon_size + constants.separation
	return Vector2(maxi(step * _shown.size() - constants.separation, 0), constants.icon_size)


# The empty part of the bar must not take clicks from the game below it.
func _has_point(point: Vector2) -> bool:
	return _index_at(point) >= 0


func _get_tooltip(at_position: Vector2) -> String:
	_pointed_at = get_status_at(at_position)
	return _pointed_at


func _make_custom_tooltip(_for_text: String) -> Object:
	return _LiveTooltip.new(describe.bind(_pointed_at), _painter.items) if _pointed_at else null


func _get_property_list() -> Array[Dictionary]:
	return _ThemeItems.override_properties(self, _THEME)


## Returns where [param status] is drawn, in local pixels. It is empty if it is not shown.
func get_status_rect(status: String) -> Rect2:
	var index := _shown.find_custom(func(it: Dictionary) -> bool: return it.id == status)
	return _rect_at(index) if index >= 0 else Rect2()


## Returns the id of the status at the local position [param point], or "" if there is none.
func get_status_at(point: Vector2) -> String:
	var index := _index_at(point)
	return _shown[index].id if index >= 0 else ""


## Returns the translated text of the tooltip of [param status]. It is empty if the character does
## not have that status.
func describe(status: String) -> String:
	if sheet == null or status not in sheet.statuses():
		return ""
	var info := sheet.status_info(status)
	var title := atr(info.name) + (" ×%d" % info.stacks if info.stacks > 1 else "")
	var time := ""
	if is_finite(info.left):
		var phrase := atr(
			"Time left: {time} s" if info.left <= _Texts.MAX_SECONDS else "Time left: {time}"
		)
		time = phrase.format({time = _Texts.time_left(info.left, self)})
	var effects := _Texts.effects(info.effects, info.stacks, self)
	return _Texts.lines([title, atr(info.description), effects, time])


func _refresh() -> void:
	var statuses: Array[Dictionary] = []
	if sheet:
		for id: String in sheet.statuses():
			var status := sheet.status_info(id)
			if not _has(status, hidden_tags):
				statuses.append(status)
	elif Engine.is_editor_hint():
		statuses = _SAMPLES
	if statuses != _shown:
		_shown = statuses
		update_minimum_size()
		queue_redraw()


func _apply_style() -> void:
	_painter.items = _ThemeItems.new(self, _THEME)
	_icons.set_source(icon_folder, icon_provider)
	update_minimum_size()
	queue_redraw()


func _rect_at(index: int) -> Rect2:
	var side := _painter.items.constants.icon_size
	var x := float(index * (side + _painter.items.constants.separation))
	return Rect2(size.x - x - side if is_layout_rtl() else x, 0.0, side, side)


func _index_at(point: Vector2) -> int:
	for index: int in _shown.size():
		if _rect_at(index).has_point(point):
			return index
	return -1


static func _has(status: Dictionary, tags: PackedStringArray) -> bool:
	return status.id in tags or status.tags.any(func(tag: String) -> bool: return tag in tags)
