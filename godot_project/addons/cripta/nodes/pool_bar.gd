@tool
@icon("../icons/PoolBar.svg")
class_name PoolBar
extends ProgressBar
## A bar that shows one of a character's pools, such as its health or its mana.
##
## Give it a [CharacterSheet], and it follows the pool's amount and maximum:
## [codeblock]
## $PoolBar.sheet = hero
## $PoolBar.pool = "mana"
## [/codeblock]
## You can theme it like any [ProgressBar].

# gdlint: disable=load-constant-name
const _BarText := preload("controls/bar_text.gd")

## The name of the pool.
@export var pool := "health":
	set(value):
		pool = value
		_has_warned = false
		_refresh()
## The text on the bar. It is translated, and may contain [code]{amount}[/code] and
## [code]{maximum}[/code].
@export var text := "{amount} / {maximum}":
	set(value):
		text = value
		queue_redraw()
## The colour of the filled part. If it is transparent, the theme's [code]fill[/code] style is used.
@export var fill_color := Color.TRANSPARENT:
	set(value):
		fill_color = value
		queue_redraw()

## The character to show, or [code]null[/code].
var sheet: CharacterSheet:
	set(value):
		sheet = value
		_has_warned = false
		_refresh()

var _amount := 0.0
var _maximum := 0.0
var _has_warned := false


func _init() -> void:
	show_percentage = false
	step = 0.0


# These are notifications, because a subclass would replace `_ready` and `_process`.
func _notification(what: int) -> void:
	match what:
		NOTIFICATION_READY:
			# The internal one is the ProgressBar's own, which turns it off.
			set_process(not Engine.is_editor_hint())
			_make_room()
		NOTIFICATION_THEME_CHANGED when is_node_ready():
			_make_room()
		NOTIFICATION_PROCESS, NOTIFICATION_PAUSED:
			_refresh()


func _draw() -> void:
	if fill_color.a > 0.0 and ratio > 0.0:
		var theme_fill := get_theme_stylebox(&"fill")
		var fill: StyleBoxFlat = (
			theme_fill.duplicate() if theme_fill is StyleBoxFlat else StyleBoxFlat.new()
		)
		fill.bg_color = fill_color
		draw_style_box(fill, _filled_rect(theme_fill.get_minimum_size()))
	_BarText.draw(self, get_shown_text())


## Returns the text that is on the bar now. The amount is rounded down, so that it never promises a
## cost that cannot be paid. But it is 0 only when the pool is empty.
func get_shown_text() -> String:
	var is_sample := sheet == null and Engine.is_editor_hint()
	var amount := value if is_sample else _amount
	var maximum := max_value if is_sample else _maximum
	return atr(text).format({amount = _round(amount), maximum = _round(maximum)})


func _refresh() -> void:
	if Engine.is_editor_hint() and sheet == null:
		return
	var names: Array = sheet.pool_names() if sheet else []
	var has_pool := pool in names
	if names and not has_pool and not _has_warned and is_processing():
		_has_warned = true
		push_error('PoolBar: the sheet has no pool "%s"; it has %s' % [pool, ", ".join(names)])
	var amount := sheet.amount(pool) if has_pool else 0.0
	var maximum := sheet.maximum(pool) if has_pool else 0.0
	if amount != _amount or maximum != _maximum:
		_amount = amount
		_maximum = maximum
		max_value = maximum if maximum > 0.0 else 1.0
		queue_redraw()
	value = amount


# A ProgressBar is as high as a line of text only while it shows its percentage.
func _make_room() -> void:
	if custom_minimum_size.y == 0.0 and text and not Engine.is_editor_hint():
		custom_minimum_size.y = get_theme_font(&"font").get_height(
			get_theme_font_size(&"font_size")
		)


func _filled_rect(smallest: Vector2) -> Rect2:
	var empty := ((size - smallest) * (1.0 - ratio)).round()
	var sides: Array[Side] = [SIDE_RIGHT, SIDE_LEFT, SIDE_BOTTOM, SIDE_TOP]
	var side := sides[fill_mode]
	if fill_mode <= FILL_END_TO_BEGIN and is_layout_rtl():
		side = sides[1 - fill_mode]
	var amount := empty.x if fill_mode <= FILL_END_TO_BEGIN else empty.y
	return Rect2(Vector2.ZERO, size).grow_side(side, -amount)


static func _round(amount: float) -> int:
	return maxi(floori(amount + 1e-9), int(amount > 0.0))
