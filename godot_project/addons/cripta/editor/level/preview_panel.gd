@tool
extends VBoxContainer
## The base of the previews in a generator's inspector: a seed, a picture, a legend and a report.

signal seed_chosen(level_seed: int)

const PreviewGenerator := preload("../../nodes/level_preview/preview_generator.gd")

var _generator := PreviewGenerator.new()
var _seed_box := SpinBox.new()
var _picture := VBoxContainer.new()
var _legend := HFlowContainer.new()
var _report := Label.new()
var _view: LevelViewBase


## If [param view] is given, the panel shows and edits the seed of that node.
func _init(generator: Resource, level_seed: int, view: LevelViewBase = null) -> void:
	_view = view
	_generator.generator = generator
	_generator.level_seed = level_seed
	_generator.timeout.connect(_follow_view)
	_seed_box.prefix = "Seed"
	_seed_box.max_value = 999_999
	_seed_box.allow_greater = true
	_seed_box.allow_lesser = true
	_seed_box.value = level_seed
	_seed_box.size_flags_horizontal = SIZE_EXPAND_FILL
	_seed_box.value_changed.connect(_choose_seed)
	var button := Button.new()
	button.text = "New seed"
	button.pressed.connect(func() -> void: _seed_box.value = randi_range(0, 999_999))
	var row := HBoxContainer.new()
	row.add_child(_seed_box)
	row.add_child(button)
	_report.text = "Generating…"
	_report.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	for child: Node in [row, _picture, _legend, _report, _generator]:
		add_child(child)


static func editor_scale() -> float:
	return EditorInterface.get_editor_scale() if Engine.is_editor_hint() else 1.0


func _choose_seed(value: float) -> void:
	_generator.level_seed = int(value)
	seed_chosen.emit(int(value))
	if is_instance_valid(_view):
		var history := EditorInterface.get_editor_undo_redo()
		history.create_action("Set level_seed", UndoRedo.MERGE_ENDS, _view)
		history.add_do_property(_view, &"level_seed", int(value))
		history.add_undo_property(_view, &"level_seed", _view.level_seed)
		history.commit_action()
	_generator.poll()


func _follow_view() -> void:
	if is_instance_valid(_view) and _view.level_seed != _generator.level_seed:
		_generator.level_seed = _view.level_seed
		_seed_box.set_value_no_signal(_view.level_seed)


func _show_legend(colors: Dictionary) -> void:
	for key: Node in _legend.get_children():
		key.free()
	for title: String in colors:
		var key := Label.new()
		key.text = "● " + title
		key.add_theme_color_override(&"font_color", colors[title])
		_legend.add_child(key)


func _show_report(text: String) -> void:
	_picture.modulate.a = 1.0
	_report.remove_theme_color_override(&"font_color")
	_report.custom_minimum_size.y = 0.0
	_report.text = text


# The last picture stays and is dimmed. Otherwise the panel would shrink, and move the slider that
# the user is dragging.
func _show_error(text: String) -> void:
	_picture.modulate.a = 0.2
	_report.custom_minimum_size.y = _report.size.y
	_report.text = text
	_report.add_theme_color_override(&"font_color", get_theme_color(&"error_color", &"Editor"))
