class_name BossWarning
extends Node2D
## Outlines where a boss's move will land, during its wind-up. The outline fills as the time runs
## out.

const COLOR := Color("ff66cf")
const EDGE := Color("0b0814")
const FILL := Color(COLOR, 0.22)
const DASH := 6.0
const ARC_DASHES := 24

var _boss: BossBody


func _init(boss: BossBody) -> void:
	_boss = boss
	show_behind_parent = true


func _ready() -> void:
	set_process(Effects.are_visible)


func _process(_delta: float) -> void:
	queue_redraw()


func _draw() -> void:
	if _boss.state != Fighter.State.WINDUP:
		return
	var share := minf(_boss.state_age / _boss.windup, 1.0)
	for part: Dictionary in _boss.move.parts:
		var area := _boss.marked_area(part)
		area.position -= _boss.position
		if part["kind"] == "blast":
			_draw_round(area.get_center(), area.size.x / 2.0, share)
		elif area.has_area():
			_draw_lane(area, share)


func _draw_round(middle: Vector2, radius: float, share: float) -> void:
	draw_circle(middle, radius * share, FILL)
	draw_circle(middle, radius, EDGE, false, 2.0)
	for dash: int in ARC_DASHES:
		var from := TAU * dash / ARC_DASHES
		draw_arc(middle, radius, from, from + PI / ARC_DASHES, 2, COLOR, 2.0)


func _draw_lane(area: Rect2, share: float) -> void:
	var far_side := SIDE_RIGHT if _boss.facing > 0.0 else SIDE_LEFT
	draw_rect(area.grow_side(far_side, (share - 1.0) * area.size.x), FILL)
	for y: float in [area.position.y, area.end.y]:
		var from := Vector2(area.position.x, y)
		var to := Vector2(area.end.x, y)
		draw_line(from, to, EDGE, 2.0)
		draw_dashed_line(from, to, COLOR, 2.0, DASH, false)
