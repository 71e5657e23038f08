@tool
extends "preview_panel.gd"
## The live preview in a [LevelGenerator]'s inspector. A long level is cut into strips, which are
## shown one below the other.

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

var _diagram: LevelDiagram
## The side of a cell, in pixels.
var _cell_size := 1.0


func _init(generator: LevelGenerator, level_seed: int, view: LevelViewBase = null) -> void:
	super(generator, level_seed, view)
	_generator.generated.connect(_show)
	for _index: int in MAX_STRIPS:
		var strip := Control.new()
		strip.clip_contents = true
		strip.draw.connect(_draw_strip.bind(strip))
		_picture.add_child(strip)
	_picture.resized.connect(_lay_out)
	_show_legend(LEGEND)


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


func _show(layout: LevelLayout, error: String) -> void:
	if layout == null:
		_show_error("No level: " + error)
		return
	_diagram = LevelDiagram.new(layout, _generator.movement())
	_show_report(describe(layout, _generator.movement()))
	_lay_out()


func _lay_out() -> void:
	var width := _picture.size.x
	if _diagram == null or width < 1.0:
		return
	var zoom := editor_scale()
	var count := clampi(ceili(_diagram.columns * PREFERRED_CELL_SIZE * zoom / width), 1, MAX_STRIPS)
	_cell_size = minf(
		width * count / _diagram.columns, MAX_STRIP_HEIGHT * zoom / _diagram.layout.height
	)
	for strip: Control in _picture.get_children():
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
