@tool
@icon("../icons/XpProgressBar.svg")
class_name XpProgressBar
extends ProgressBar
## Shows a [Progresion]'s way to the next level, running through its end for each level gained.
##
## Only [method Progresion.ganar_xp] is animated: a load or a change of curve shows at once. At the
## last level it stays full. It is themed as any [ProgressBar] is.
## It runs in real time, and through a pause unless its own process mode says otherwise.

## The bar ran through its end into [param level]. It is emitted for each level gained, in order.
signal level_shown(level: int)
## The bar caught up with a gain.
signal finished

const _LEAST_SECONDS := 0.25

## Written on the bar, translated, in place of the percentage. It may have [code]{level}[/code],
## [code]{xp}[/code] (within the level) and [code]{cost}[/code] (of the level).
@export var text := "":
	set(value):
		text = value
		_make_room()
## Takes the place of [member text] at the last level, unless it is empty.
@export var last_level_text := "":
	set(value):
		last_level_text = value
		_make_room()
## The time that one whole bar takes.
@export_range(0.0, 5.0, 0.05, "suffix:s") var seconds_per_level := 0.8
## The longest that any gain takes, however many levels it brings. At 0 nothing is animated.
@export_range(0.0, 10.0, 0.05, "suffix:s") var max_seconds := 2.0

## What to show, or [code]null[/code].
var progresion: Progresion:
	set = _set_progresion
## The level that the bar has reached, which trails the real one while it runs. Read-only.
var shown_level: int:
	get:
		return _level

var _level := 1
## These three are a level, plus the share of the way to the next.
var _shown := 1.0
var _start := 1.0
var _goal := 1.0
var _tween: Tween
var _has_gained := false
var _runs := 0
var _xp := 0
## The XP, level and point before the last jump, in case it turns out to have been a gain.
var _before := []
var _hid_percentage := false


# Not `_ready`, which a script that extends this one would replace.
func _notification(what: int) -> void:
	if what == NOTIFICATION_READY and not Engine.is_editor_hint():
		step = 0.0
		_show(_shown)


func _draw() -> void:
	var words := get_shown_text()
	var font := get_theme_font(&"font")
	var font_size := get_theme_font_size(&"font_size")
	var top := (size.y - font.get_height(font_size)) / 2.0
	var at := Vector2(0.0, roundf(top + font.get_ascent(font_size)))
	var centre := HORIZONTAL_ALIGNMENT_CENTER
	var outline := get_theme_constant(&"outline_size")
	if outline > 0:
		var color := get_theme_color(&"font_outline_color")
		draw_string_outline(font, at, words, centre, size.x, font_size, outline, color)
	draw_string(font, at, words, centre, size.x, font_size, get_theme_color(&"font_color"))


func _get_configuration_warnings() -> PackedStringArray:
	if max_value <= min_value:
		return ["Max Value must be above Min Value, or the bar cannot fill."]
	return []


## Whether it has yet to catch up with a gain.
func is_running() -> bool:
	return _shown != _goal


## Ends the animation now, with the signals that were still to come.
func skip() -> void:
	_stop()
	if is_running():
		_run_to(_goal)


## [member text] as it is written now.
func get_shown_text() -> String:
	var cost := _cost()
	var xp := roundi((_shown - _level) * cost)
	return atr(_words()).format({level = _level, xp = xp, cost = cost})


func _words() -> String:
	return last_level_text if last_level_text and progresion and _cost() == 0 else text


func _make_room() -> void:
	queue_redraw()
	if Engine.is_editor_hint() or not is_node_ready():
		return
	if _words() and show_percentage:
		# A ProgressBar is a line high only while it shows its percentage.
		if custom_minimum_size.y == 0.0:
			custom_minimum_size.y = get_minimum_size().y
		show_percentage = false
		_hid_percentage = true
	elif _hid_percentage and not _words():
		show_percentage = true
		_hid_percentage = false


func _set_progresion(next: Progresion) -> void:
	if progresion:
		progresion.xp_ganada.disconnect(_on_gain)
		progresion.cambio.disconnect(_on_change)
	progresion = next
	if progresion:
		progresion.xp_ganada.connect(_on_gain)
		progresion.cambio.connect(_on_change)
	_has_gained = false
	_before = []
	_xp = progresion.xp_total if progresion else 0
	_snap()


func _on_gain(amount: int, total: int) -> void:
	# A gain made inside a handler is told after the `cambio` that was already due.
	if _before and _before[0] == total - amount and total <= _xp:
		_level = _before[1]
		_goal = _before[2]
		_show(_goal)
	_before = []
	_has_gained = true


func _on_change() -> void:
	var goal := _real()
	var has_gained := _has_gained
	var last_xp := _xp
	_has_gained = false
	_xp = progresion.xp_total
	if goal == _goal:
		_show(_shown)
	elif goal < _goal or not has_gained:
		_before = [last_xp, _level, _shown] if goal > _goal else []
		_snap()
	else:
		_start = _shown
		_goal = goal
		var seconds := minf(maxf((goal - _start) * seconds_per_level, _LEAST_SECONDS), max_seconds)
		if seconds <= 0.0 or not is_inside_tree():
			skip()
		else:
			_animate(seconds)


func _animate(seconds: float) -> void:
	_stop()
	_tween = create_tween().set_ignore_time_scale()
	# Games often pause as a level is gained, and the bar must not show an old value meanwhile.
	if process_mode == PROCESS_MODE_INHERIT:
		_tween.set_pause_mode(Tween.TWEEN_PAUSE_PROCESS)
	_tween.tween_method(_advance, 0.0, 1.0, seconds)


func _advance(share: float) -> void:
	# The last share may be so near to 1 that the bar has arrived already.
	if not is_running():
		return
	var was_paused := get_tree().paused
	_run_to(lerpf(_start, _goal, ease(share, 0.5)) if share < 1.0 else _goal)
	# A handler of `level_shown` that pauses the game wants the next level to wait.
	if _tween and not was_paused and is_inside_tree() and get_tree().paused:
		_tween.set_pause_mode(Tween.TWEEN_PAUSE_BOUND)


func _stop() -> void:
	if _tween:
		_tween.kill()
		_tween = null


func _snap() -> void:
	_goal = _real()
	_stop()
	_level = floori(_goal)
	_show(_goal)


func _run_to(point: float) -> void:
	_runs += 1
	var run := _runs
	var goal := _goal
	while _level < floori(point):
		ratio = 1.0
		_level += 1
		_shown = _level
		level_shown.emit(_level)
		# A handler has loaded a save, gained more or skipped.
		if _goal != goal or _runs != run:
			return
		ratio = 0.0
	_show(maxf(point, _shown))
	if not is_running():
		finished.emit()


func _show(point: float) -> void:
	_shown = point
	ratio = 1.0 if progresion and _cost() == 0 else point - _level
	_make_room()


func _cost() -> int:
	return progresion.curva.coste_de_nivel(_level) if progresion else 0


func _real() -> float:
	if progresion == null:
		return 1.0
	var cost := progresion.xp_para_siguiente()
	var part := float(progresion.xp_en_nivel_actual()) / cost if cost > 0 else 0.0
	return progresion.nivel() + minf(part, 1.0 - 1e-9)
