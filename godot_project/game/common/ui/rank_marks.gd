class_name RankMarks
extends Control
## Draws a rank as a row of small squares: solid for the ranks reached, and hollow for the rest.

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
		var mark := Rect2(index * (SIDE + 2.0), 0.0, SIDE, SIDE)
		if index < _rank:
			draw_rect(mark, BOUGHT)
		else:
			draw_rect(mark.grow(-0.5), EMPTY, false, 1.0)
