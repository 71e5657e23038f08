@tool
extends VBoxContainer
## The live preview in a [LevelGenerator]'s inspector. A long level is cut into strips, which are
## shown one below the other.

signal seed_chosen(level_seed: int)

const PreviewGenerator := preload("../../nodes/level_preview/preview_generator.gd")
const LevelDiagram := preload("../../nodes/level_preview/level_diagram.gd")

const MAX_STRIPS := 4
## In pixels, at an editor scale of 1.
const PREFERRED_CELL_SIZE := 3.5
const MAX_STRIP_HEIGHT := 160.0
const LEGEND := {
	"route": LevelDiagram.ROUTE,
	"enemy": LevelDiagram.ENEMY,
	"pickup": LevelDiagram.PICKUP,
	"ends": LevelDiagram.START_AND_EXIT
}

var _generator := PreviewGenerator.new()
var _seed_box := SpinBox.new()
var _strips := VBoxContainer.new()
var _legend := HFlowContainer.new()
var _report := Label.new()
var _diagram: LevelDiagram
var _view: LevelView
## The side of a cell, in pixels.
var _cell_size := 1.0


## If [param view] is given, the panel shows and edits the seed of that node.
func _init(generator: LevelGenerator, level_seed: int, view: LevelView = null) -> void:
	_view = view
	_generator.generator = generator
	_generator.level_seed = level_seed
	_generator.generated.connect(_show)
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
	for _index: int in MAX_STRIPS:
		var strip := Control.new()
		strip.clip_contents = true
		strip.draw.connect(_draw_strip.bind(strip))
		_strips.add_child(strip)
	_strips.resized.connect(_lay_out)
	for title: String in LEGEND:
		var key := Label.new()
		key.text = "● " + title
		key.add_theme_color_override(&"font_color", LEGEND[title])
		_legend.add_child(key)
	_report.text = "Generating…"
	_report.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	for child: Node in [row, _strips, _legend, _report, _generator]:
		add_child(child)


## A level's metrics, in words.
static func describe(layout: LevelLayout, movement: MovementProfile) -> String:
	var metrics := layout.metrics
	var seconds := float(metrics["ticks"]) / movement.ticks_per_second
	var lines: PackedStringArray = [
		"%d jumps, %.0f s along the route" % [metrics["jumps"], seconds],
		"Enemies: %d. Pickups: %d" % [layout.enemies.size(), layout.pickups.size()],
		"Tightest jump: %d ticks of slack" % metrics["tightest_slack"],
		"Gaps take %.0f%% of the longest jump" % (100.0 * metrics["reach_used"]),
		"Verticality %.2f, hazard %.2f" % [metrics["verticality"], metrics["hazard"]],
	]
	if layout.width > LevelDiagram.MAX_COLUMNS:
		lines.append("The first %d columns are drawn" % LevelDiagram.MAX_COLUMNS)
	return "\n".join(lines)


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


# When the settings are invalid, the last level stays and is dimmed. Otherwise the panel would
# shrink, and move the slider that the user is dragging.
func _show(layout: LevelLayout, error: String) -> void:
	_strips.modulate.a = 1.0 if layout else 0.2
	_report.remove_theme_color_override(&"font_color")
	if layout == null:
		_report.custom_minimum_size.y = _report.size.y
		_report.text = "No level: " + error
		_report.add_theme_color_override(&"font_color", get_theme_color(&"error_color", &"Editor"))
		return
	_diagram = LevelDiagram.new(layout, _generator.movement())
	_report.custom_minimum_size.y = 0.0
	_report.text = describe(layout, _generator.movement())
	_lay_out()


func _lay_out() -> void:
	var width := _strips.size.x
	if _diagram == null or width < 1.0:
		return
	var zoom := EditorInterface.get_editor_scale() if Engine.is_editor_hint() else 1.0
	var count := clampi(ceili(_diagram.columns * PREFERRED_CELL_SIZE * zoom / width), 1, MAX_STRIPS)
	_cell_size = minf(
		width * count / _diagram.columns, MAX_STRIP_HEIGHT * zoom / _diagram.layout.height
	)
	for strip: Control in _strips.get_children():
		strip.visible = strip.get_index() * width < _diagram.columns * _cell_size - 0.5
		# The height changes in steps. Otherwise a scroll bar could appear and disappear for ever.
		strip.custom_minimum_size.y = ceilf(_diagram.layout.height * _cell_size / 16.0) * 16.0
		strip.queue_redraw()


func _draw_strip(strip: Control) -> void:
	if _diagram == null:
		return
	strip.draw_rect(Rect2(Vector2.ZERO, strip.size), LevelDiagram.SKY)
	var top := strip.size.y - _diagram.layout.height * _cell_size
	strip.draw_set_transform(
		Vector2(-strip.get_index() * strip.size.x, top), 0.0, Vector2.ONE * _cell_size
	)
	_diagram.draw_tiles(strip)
	_diagram.draw_marks(strip, 1.2 / _cell_size)
