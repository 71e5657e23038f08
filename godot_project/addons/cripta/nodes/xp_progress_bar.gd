@tool
@icon("../icons/XpProgressBar.svg")
class_name XpProgressBar
extends ProgressBar
## An experience bar. It shows a character's progress to the next level, and fills up once for
## each level gained.
##
## Give it a [member sheet] or a [Progresion], and it follows every change:
## [codeblock]
## var hero := CharacterSheet.create("res://hero.json")
##
## func _ready():
##     $XpProgressBar.sheet = hero
##     $XpProgressBar.text = "Level {level}: {xp} / {cost}"
##     $XpProgressBar.level_shown.connect(func(_level): $LevelUpSound.play())
##     hero.add_xp(250)
## [/codeblock]
## Only a gain of XP is animated. Loading a save or changing the curve shows at
## once. At the last level, the bar stays full. The animation ignores [member Engine.time_scale],
## and it continues during a pause unless you set this node's own [member Node.process_mode]. You
## can theme it like any [ProgressBar].

## Emitted when the bar has filled up and reached [param level]. It is emitted for each level
## gained, in order.
signal level_shown(level: int)
## Emitted when the animation of a gain has ended.
signal finished

# gdlint: disable=load-constant-name
const _BarText := preload("controls/bar_text.gd")

const _MIN_SECONDS := 0.25

## The text on the bar, instead of the percentage. It is translated. It may contain
## [code]{level}[/code], [code]{xp}[/code] (the XP gained within this level) and [code]{cost}[/code]
## (the XP that the whole level takes).
@export var text := "":
	set(value):
		text = value
		_update_label()
## The text at the last level. If this is empty, [member text] is used there too.
@export var last_level_text := "":
	set(value):
		last_level_text = value
		_update_label()
## The time that the bar takes to go from empty to full.
@export_range(0.0, 5.0, 0.05, "suffix:s") var seconds_per_level := 0.8
## The longest time that one gain may take, no matter how many levels it gives. With 0, nothing is
## animated.
@export_range(0.0, 10.0, 0.05, "suffix:s") var max_seconds := 2.0

## The character to show, or [code]null[/code]. Setting it sets [member progresion].
var sheet: CharacterSheet:
	set(value):
		sheet = value
		progresion = sheet.progression if sheet else null
## The progression to show, or [code]null[/code].
var progresion: Progresion:
	set = _set_progresion
## The level that the bar has reached. During an animation it may be lower than the real level.
## Read-only.
var shown_level: int:
	get:
		return _level

var _level := 1
## Each of these three is a level plus the fraction of the way to the next level.
var _progress := 1.0
var _start := 1.0
var _goal := 1.0
var _tween: Tween
var _has_gained := false
var _advance_count := 0
var _xp := 0
## The XP, the level and the progress before the bar last jumped without an animation. They are
## restored if that jump turns out to be a gain.
var _before_jump := []
var _hid_percentage := false


# This is not `_ready`, because a subclass would replace that method.
func _notification(what: int) -> void:
	if what == NOTIFICATION_READY and not Engine.is_editor_hint():
		step = 0.0
		_set_progress(_progress)


func _draw() -> void:
	_BarText.draw(self, get_shown_text())


func _get_configuration_warnings() -> PackedStringArray:
	if max_value <= min_value:
		return ["Max Value must be above Min Value, or the bar cannot fill."]
	return []


## Returns [code]true[/code] while a gain is being animated.
func is_running() -> bool:
	return _progress != _goal


## Ends the animation now, and emits the signals that were still to come.
func skip() -> void:
	_stop()
	if is_running():
		_advance_to(_goal)


## Returns the text that is on the bar now, translated and with its numbers filled in.
func get_shown_text() -> String:
	var cost := _level_cost()
	var xp := roundi((_progress - _level) * cost)
	return atr(_text_template()).format({level = _level, xp = xp, cost = cost})


func _text_template() -> String:
	return last_level_text if last_level_text and progresion and _level_cost() == 0 else text


func _update_label() -> void:
	queue_redraw()
	if Engine.is_editor_hint() or not is_node_ready():
		return
	if _text_template() and show_percentage:
		# A ProgressBar is as high as a line of text only while it shows its percentage.
		if custom_minimum_size.y == 0.0:
			custom_minimum_size.y = get_minimum_size().y
		show_percentage = false
		_hid_percentage = true
	elif _hid_percentage and not _text_template():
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
	_before_jump = []
	_xp = progresion.xp_total if progresion else 0
	_jump_to_actual()


func _on_gain(amount: int, total: int) -> void:
	# If XP is gained inside a signal handler, a pending `cambio` arrives before this signal. The
	# bar has then jumped ahead, so it goes back to animate the gain.
	if _before_jump and _before_jump[0] == total - amount and total <= _xp:
		_level = _before_jump[1]
		_goal = _before_jump[2]
		_set_progress(_goal)
	_before_jump = []
	_has_gained = true


func _on_change() -> void:
	var goal := _actual_progress()
	var has_gained := _has_gained
	var last_xp := _xp
	_has_gained = false
	_xp = progresion.xp_total
	if goal == _goal:
		_set_progress(_progress)
	elif goal < _goal or not has_gained:
		_before_jump = [last_xp, _level, _progress] if goal > _goal else []
		_jump_to_actual()
	else:
		_start = _progress
		_goal = goal
		var seconds := minf(maxf((goal - _start) * seconds_per_level, _MIN_SECONDS), max_seconds)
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
	_tween.tween_method(_on_tween_step, 0.0, 1.0, seconds)


func _on_tween_step(share: float) -> void:
	# The previous step may have been so close to the end that the bar has already arrived.
	if not is_running():
		return
	var was_paused := get_tree().paused
	_advance_to(lerpf(_start, _goal, ease(share, 0.5)) if share < 1.0 else _goal)
	# A handler of `level_shown` that pauses the game wants the next level to wait.
	if _tween and not was_paused and is_inside_tree() and get_tree().paused:
		_tween.set_pause_mode(Tween.TWEEN_PAUSE_BOUND)


func _stop() -> void:
	if _tween:
		_tween.kill()
		_tween = null


func _jump_to_actual() -> void:
	_goal = _actual_progress()
	_stop()
	_level = floori(_goal)
	_set_progress(_goal)


func _advance_to(progress: float) -> void:
	_advance_count += 1
	var run := _advance_count
	var goal := _goal
	while _level < floori(progress):
		ratio = 1.0
		_level += 1
		_progress = _level
		level_shown.emit(_level)
		# A handler has loaded a save, gained more or skipped.
		if _goal != goal or _advance_count != run:
			return
		ratio = 0.0
	_set_progress(maxf(progress, _progress))
	if not is_running():
		finished.emit()


func _set_progress(progress: float) -> void:
	_progress = progress
	ratio = 1.0 if progresion and _level_cost() == 0 else progress - _level
	_update_label()


func _level_cost() -> int:
	return progresion.curva.coste_de_nivel(_level) if progresion else 0


func _actual_progress() -> float:
	if progresion == null:
		return 1.0
	var cost := progresion.xp_para_siguiente()
	var part := float(progresion.xp_en_nivel_actual()) / cost if cost > 0 else 0.0
	return progresion.nivel() + minf(part, 1.0 - 1e-9)
