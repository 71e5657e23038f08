class_name RaceProgressBar
extends Control
## Shows the whole course of Dirt Race as a line at the bottom of the screen, with each runner's
## crest at its position.

const FLAG := preload("res://game/assets/showdown/dirt_race/flag.png")
const INK := Color("0b0814")
const AHEAD := Color("644834")
const COVERED := Color("bc9c6c")
## A dark panel that separates the bar from the level behind it. The bar's width is added to it.
const BACKING := Rect2(-44, 0, 72, 19)
const CREST_SIZE := Vector2(17, 19)
## Crests that would hide each other are kept this far apart, in the runners' order.
const CREST_GAP := 11.0

var _race: DirtRace
var _crests: Dictionary[Runner, Crest] = {}
var _covered := 0.0


func _ready() -> void:
	set_process(Effects.are_visible)


# Places change in every tick, so there is no signal to wait for.
func _process(_delta: float) -> void:
	var order := _race.runners.duplicate()
	order.sort_custom(func(a: Runner, b: Runner) -> bool: return a.position.x > b.position.x)
	var limit := INF
	for runner: Runner in order:
		limit = minf(_along(runner.position.x), limit - CREST_GAP)
		_crests[runner].position = Vector2(limit, size.y / 2.0) - (CREST_SIZE / 2.0).floor()
		_crests[runner].modulate = Color(SeatCard.OUT, 0.6) if runner.is_out() else Color.WHITE
		move_child(_crests[runner], 0)
	_covered = _along(order[0].position.x)
	queue_redraw()


func _draw() -> void:
	var middle := size.y / 2.0
	draw_rect(BACKING.grow_side(SIDE_RIGHT, size.x), Color(INK, 0.8))
	draw_rect(Rect2(-1, middle - 2.0, size.x + 2.0, 5), INK)
	draw_rect(Rect2(0, middle - 1.0, size.x, 3), AHEAD)
	draw_rect(Rect2(0, middle - 1.0, _covered, 3), COVERED)
	for boost: Vector2 in _race.course.boosts:
		draw_rect(Rect2(_along(boost.x), middle - 1.0, 2, 3), PixelParticles.SOUL[1])
	draw_texture(FLAG, Vector2(size.x + CREST_GAP, middle - 6.0))


func watch(race: DirtRace) -> void:
	_race = race
	for runner: Runner in race.runners:
		var crest := Crest.new()
		crest.costume = runner.seat.costume
		crest.size = CREST_SIZE
		add_child(crest)
		_crests[runner] = crest
	race.manager.phase_changed.connect(_on_phase_changed)
	_on_phase_changed(race.manager.phase)


func _along(x: float) -> float:
	var course := _race.course
	return roundf(clampf(inverse_lerp(course.start.x, course.finish.x, x), 0.0, 1.0) * size.x)


func _on_phase_changed(phase: RoundManager.Phase) -> void:
	visible = phase not in [RoundManager.Phase.INTRODUCTION, RoundManager.Phase.SCORES]
