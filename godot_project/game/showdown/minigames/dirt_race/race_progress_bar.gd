class_name RaceProgressBar
extends Control
## Shows the whole course of Dirt Race as a line, with a mark in each runner's colour. It lies on
## the level's roof, under the players' cards, so it hides none of the course.

const FLAG := preload("res://game/assets/showdown/dirt_race/flag.png")
const INK := Color("0b0814")
const AHEAD := Color("644834")
const COVERED := Color("bc9c6c")
const LINE_HEIGHT := 3.0
## The space at each end of the line: for the marks at the start, and for the flag at the finish.
const ENDS := Vector2(26, 18)
## Marks that would hide each other are kept this far apart, in the runners' order.
const MARK_WIDTH := 7.0

var _race: DirtRace


func _ready() -> void:
	set_process(Effects.are_visible)


# Places change in every tick, so there is no signal to wait for.
func _process(_delta: float) -> void:
	queue_redraw()


func _draw() -> void:
	var order := _race.runners.duplicate()
	order.sort_custom(func(a: Runner, b: Runner) -> bool: return a.position.x > b.position.x)
	var top := floorf((size.y - LINE_HEIGHT) / 2.0)
	draw_rect(Rect2(Vector2.ZERO, size), Color(INK, 0.82))
	draw_rect(Rect2(ENDS.x, top, _along(INF) - ENDS.x, LINE_HEIGHT), AHEAD)
	draw_rect(Rect2(ENDS.x, top, _along(order[0].position.x) - ENDS.x, LINE_HEIGHT), COVERED)
	for boost: Vector2 in _race.course.boosts:
		draw_rect(Rect2(_along(boost.x), top, 2, LINE_HEIGHT), PixelParticles.SOUL[1])
	draw_texture(FLAG, Vector2(_along(INF) + 5.0, 0.0))
	var x := INF
	for runner: Runner in order:
		x = minf(_along(runner.position.x), x - MARK_WIDTH)
		_draw_mark(runner, x)


func watch(race: DirtRace) -> void:
	_race = race
	race.manager.phase_changed.connect(_on_phase_changed)
	_on_phase_changed(race.manager.phase)


# The mark of a player at this machine has a white edge.
func _draw_mark(runner: Runner, x: float) -> void:
	var mark := Rect2(x - floorf(MARK_WIDTH / 2.0), 0.0, MARK_WIDTH, size.y)
	draw_rect(mark, Color.WHITE if runner.seat.input != null else INK)
	var color := runner.seat.costume.color
	draw_rect(mark.grow(-1.0), color.darkened(0.6) if runner.is_out() else color)


func _along(x: float) -> float:
	var share := clampf(inverse_lerp(_race.course.start.x, _race.course.finish.x, x), 0.0, 1.0)
	return roundf(lerpf(ENDS.x, size.x - ENDS.y, share))


func _on_phase_changed(phase: RoundManager.Phase) -> void:
	visible = phase not in [RoundManager.Phase.INTRODUCTION, RoundManager.Phase.SCORES]
