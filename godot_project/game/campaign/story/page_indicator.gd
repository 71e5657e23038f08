class_name PageIndicator
extends Control
## Shows which page of the story is open, as a row of diamonds with a larger one for that page.

const SPACING := 12

@export var lit := Color.WHITE
@export var unlit := Color.GRAY

var page := 0
var count := 0


func mark(new_page: int, new_count: int) -> void:
	page = new_page
	count = new_count
	queue_redraw()


func _draw() -> void:
	for index: int in count:
		var centre := (size / 2.0 + Vector2((index - (count - 1) / 2.0) * SPACING, 0.0)).floor()
		var radius := 3 if index == page else 1
		for row: int in range(-radius, radius + 1):
			var half := radius - absi(row)
			var line := Rect2(centre + Vector2(-half, row), Vector2(half * 2 + 1, 1))
			draw_rect(line, lit if index <= page else unlit)
