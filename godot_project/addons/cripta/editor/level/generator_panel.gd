@tool
extends VBoxContainer
## The live preview in a [LevelGenerator]'s inspector. A long level is wrapped like text.

signal seed_chosen(level_seed: int)

const Feed := preload("level_feed.gd")
const Sketch := preload("sketch.gd")

const MOST_STRIPS := 4
## In pixels, at an editor scale of 1.
const WANTED_CELL := 3.5
const TALLEST_STRIP := 160.0
const LEGEND := {
	"route": Sketch.ROUTE, "enemy": Sketch.ENEMY, "pickup": Sketch.PICKUP, "ends": Sketch.END
}

var _feed := Feed.new()
var _seed_box := SpinBox.new()
var _strips := VBoxContainer.new()
var _legend := HFlowContainer.new()
var _report := Label.new()
var _sketch: Sketch
var _view: LevelView
## The side of a cell, in pixels.
var _cell := 1.0


## With a [param view], the seed is that node's.
func _init(generator: LevelGenerator, level_seed: int, view: LevelView = null) -> void:
	_view = view
	_feed.generator = generator
	_feed.level_seed = level_seed
	_feed.arrived.connect(_show)
	_feed.timeout.connect(_follow_view)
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
	for _index: int in MOST_STRIPS:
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
	for child: Node in [row, _strips, _legend, _report, _feed]:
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
	if layout.width > Sketch.MOST_COLUMNS:
		lines.append("The first %d columns are drawn" % Sketch.MOST_COLUMNS)
	return "\n".join(lines)


func _choose_seed(value: float) -> void:
	_feed.level_seed = int(value)
	seed_chosen.emit(int(value))
	if is_instance_valid(_view):
		var history := EditorInterface.get_editor_undo_redo()
		history.create_action("Set level_seed", UndoRedo.MERGE_ENDS, _view)
		history.add_do_property(_view, &"level_seed", int(value))
		history.add_undo_property(_view, &"level_seed", _view.level_seed)
		history.commit_action()
	_feed.poll()


func _follow_view() -> void:
	if is_instance_valid(_view) and _view.level_seed != _feed.level_seed:
		_feed.level_seed = _view.level_seed
		_seed_box.set_value_no_signal(_view.level_seed)


# After a refusal the last level stays, dimmed, so that the slider being dragged does not move.
func _show(layout: LevelLayout, error: String) -> void:
	_strips.modulate.a = 1.0 if layout else 0.2
	_report.remove_theme_color_override(&"font_color")
	if layout == null:
		_report.custom_minimum_size.y = _report.size.y
		_report.text = "No level: " + error
		_report.add_theme_color_override(&"font_color", get_theme_color(&"error_color", &"Editor"))
		return
	_sketch = Sketch.new(layout, _feed.movement())
	_report.custom_minimum_size.y = 0.0
	_report.text = describe(layout, _feed.movement())
	_lay_out()


func _lay_out() -> void:
	var width := _strips.size.x
	if _sketch == null or width < 1.0:
		return
	var zoom := EditorInterface.get_editor_scale() if Engine.is_editor_hint() else 1.0
	var count := clampi(ceili(_sketch.columns * WANTED_CELL * zoom / width), 1, MOST_STRIPS)
	_cell = minf(width * count / _sketch.columns, TALLEST_STRIP * zoom / _sketch.layout.height)
	for strip: Control in _strips.get_children():
		strip.visible = strip.get_index() * width < _sketch.columns * _cell - 0.5
		# In steps, or a scroll bar that comes and goes could change the height for ever.
		strip.custom_minimum_size.y = ceilf(_sketch.layout.height * _cell / 16.0) * 16.0
		strip.queue_redraw()


func _draw_strip(strip: Control) -> void:
	if _sketch == null:
		return
	strip.draw_rect(Rect2(Vector2.ZERO, strip.size), Sketch.SKY)
	var top := strip.size.y - _sketch.layout.height * _cell
	strip.draw_set_transform(
		Vector2(-strip.get_index() * strip.size.x, top), 0.0, Vector2.ONE * _cell
	)
	_sketch.draw_tiles(strip)
	_sketch.draw_marks(strip, 1.2 / _cell)
