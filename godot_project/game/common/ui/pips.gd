class_name Pips
extends Control
## Ranks as a row of marks: solid for those that are bought, and hollow for the rest.

const SIDE := 4.0
const BOUGHT := Color("f5c84c")
const EMPTY := Color("85706c")

var _rank := 0
var _ranks := 0


func show_rank(rank: int, ranks: int) -> void:
	_rank = rank
	_ranks = ranks
	queue_redraw()


func _draw() -> void:
	for index: int in _ranks:
		var pip := Rect2(index * (SIDE + 2.0), 0.0, SIDE, SIDE)
		if index < _rank:
			draw_rect(pip, BOUGHT)
		else:
			draw_rect(pip.grow(-0.5), EMPTY, false, 1.0)
