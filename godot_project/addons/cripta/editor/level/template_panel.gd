@tool
extends VBoxContainer
## Shows a [DungeonTemplate] in its inspector as the generator reads it, or says what is wrong.

const DungeonDiagram := preload("../../nodes/dungeon_preview/dungeon_diagram.gd")
const PictureBox := preload("picture_box.gd")
const PreviewGenerator := preload("../../nodes/level_preview/preview_generator.gd")

const MAX_HEIGHT := 160.0
const PLACE := "templates[0]"

## The last size that the user typed, which outlasts the panel.
static var _chosen_tile_size := 32

var _template: DungeonTemplate
## The generator whose inspector has the template, or null.
var _generator: DungeonGenerator
var _last_settings := []
var _size_box := SpinBox.new()
var _box := PictureBox.new(MAX_HEIGHT)
var _report := Label.new()


func _init(template: DungeonTemplate, generator: DungeonGenerator = null) -> void:
	_template = template
	_generator = generator
	_size_box.prefix = "Tile size"
	_size_box.min_value = 4
	_size_box.max_value = 1024
	_size_box.value = _chosen_tile_size
	_size_box.value_changed.connect(func(value: float) -> void: _chosen_tile_size = int(value))
	_report.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	# A template emits no signal when it is edited.
	var timer := Timer.new()
	timer.wait_time = 0.2
	timer.autostart = true
	timer.timeout.connect(poll)
	for child: Node in [_size_box, _box, _report, timer]:
		add_child(child)


func _ready() -> void:
	poll()


func poll() -> void:
	var movement := MovementProfile.new()
	if _generator == null:
		movement.tile_size = int(_size_box.value)
	elif _generator.movement:
		movement = _generator.movement
	var settings := [movement.tile_size, PreviewGenerator.snapshot_of(_template)]
	if settings == _last_settings:
		return
	_last_settings = settings
	_size_box.visible = _template.scene != null and _generator == null
	var problem := _problem_with(movement.tile_size)
	_box.modulate.a = 0.2 if problem else 1.0
	_report.remove_theme_color_override(&"font_color")
	if problem:
		_report.text = problem
		_report.add_theme_color_override(&"font_color", get_theme_color(&"error_color", &"Editor"))
		return
	var text := _template.to_text(movement.tile_size)
	var rows := text.split("\n", false)
	_box.show_image(DungeonDiagram.render_text(text, 16))
	var counts := [rows[0].length(), rows.size(), text.count("e"), text.count("p")] if rows else []
	_report.text = "%d × %d tiles. Enemies: %d. Pickups: %d" % counts if counts else ""


# `to_text` would log an error for each key that the user types. A generator only returns its error,
# and it reads the templates before it refuses a dungeon of no rooms.
func _problem_with(tile_size: int) -> String:
	var reader := DungeonGenerator.new()
	reader.movement = MovementProfile.new()
	reader.movement.tile_size = tile_size
	reader.movement.body_size = Vector2.ONE * tile_size / 2.0
	reader.room_count = 0
	reader.templates = [_template]
	reader.generate(0)
	return (
		"The template" + reader.error.trim_prefix(PLACE) if reader.error.begins_with(PLACE) else ""
	)
