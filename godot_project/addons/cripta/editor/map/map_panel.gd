@tool
extends VBoxContainer
## Checks a map file on another thread, and lists what was found.

## Emitted before the map's files are read.
signal check_started
signal check_finished
## [param room] is an entry of [method MapChecker.get_rooms]. [param finding] may be empty.
signal room_chosen(room: Dictionary, route: Array, finding: Dictionary)

const FindingList := preload("finding_list.gd")

## The path of the map file.
var path: String:
	get:
		return _path.text.strip_edges()
	set(value):
		_path.text = value

var _path := LineEdit.new()
var _button := Button.new()
var _summary := Label.new()
var _list := FindingList.new()
var _dialog := FileDialog.new()
var _checker := MapChecker.new()
var _task := -1
var _result := {}


func _init(editor_scale := 1.0) -> void:
	custom_minimum_size.y = 200.0 * editor_scale
	_path.placeholder_text = "The map file, such as res://world.json"
	_path.text_submitted.connect(start.unbind(1))
	var browse := Button.new()
	browse.text = "Choose…"
	browse.pressed.connect(_dialog.popup_centered_ratio.bind(0.5))
	_dialog.file_mode = FileDialog.FILE_MODE_OPEN_FILE
	_dialog.filters = ["*.json, *.jsonc; Map files"]
	_dialog.file_selected.connect(_path.set_text)
	_button.text = "Check"
	_button.pressed.connect(_on_button_pressed)
	_summary.clip_text = true
	var row := HBoxContainer.new()
	for child: Control in [_path, browse, _button, _summary]:
		row.add_child(child)
	_path.size_flags_horizontal = SIZE_EXPAND_FILL
	_summary.size_flags_horizontal = SIZE_EXPAND_FILL
	_list.size_flags_vertical = SIZE_EXPAND_FILL
	_list.room_chosen.connect(_on_room_chosen)
	for child: Node in [row, _list, _dialog]:
		add_child(child)


func _process(_delta: float) -> void:
	if _task >= 0 and WorkerThreadPool.is_task_completed(_task):
		_finish()


# Godot requires that every task is waited for.
func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE and _task >= 0:
		_checker.cancel()
		WorkerThreadPool.wait_for_task_completion(_task)


## Loads the map and begins to check it, unless a check is running.
func start() -> void:
	if _task >= 0:
		return
	check_started.emit()
	_checker.cancel()
	var problems := _checker.load(path)
	_list.show_problems(problems)
	if problems:
		_say("The map could not be loaded.", &"error_color")
		check_finished.emit()
		return
	_say("Checking…", &"font_color")
	_button.text = "Cancel"
	_result = {}
	_task = WorkerThreadPool.add_task(_run.bind(_checker, _result))


static func _run(checker: MapChecker, result: Dictionary) -> void:
	result.merge(checker.check())


func _finish() -> void:
	WorkerThreadPool.wait_for_task_completion(_task)
	_task = -1
	_button.text = "Check"
	var findings: Array = _result.findings
	var faults := findings.filter(func(it: Dictionary) -> bool: return it.is_certain).size()
	if _checker.get_rooms().is_empty():
		_say("The check was cancelled.", &"font_color")
	elif _result.error:
		_say("The map could not be checked.", &"error_color")
		_list.show_problems([_result.error])
	else:
		var counts := "Faults: %d. Doubts: %d." % [faults, findings.size() - faults]
		var color := (
			&"error_color" if faults else &"warning_color" if findings else &"success_color"
		)
		_say(counts if findings else "No faults, and no doubts.", color)
		_list.show_result(_result)
	check_finished.emit()


func _on_button_pressed() -> void:
	if _task >= 0:
		_checker.cancel()
	else:
		start()


func _on_room_chosen(id: String, route: Array, finding: Dictionary) -> void:
	room_chosen.emit(_checker.get_rooms()[id], route, finding)


func _say(words: String, color: StringName) -> void:
	_summary.text = words
	_summary.add_theme_color_override(&"font_color", get_theme_color(color, &"Editor"))
