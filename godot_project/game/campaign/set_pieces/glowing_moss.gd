class_name GlowingMoss
extends Node2D
## A faint line along every floor and ledge, so that a player can plan a jump in the dark.

const COLOR := Color(0.45, 0.8, 0.5, 0.4)

var _footings: Array[Vector2] = []


func _init(ground: Ground) -> void:
	_footings.assign(ground.footings_in(Rect2i(0, 0, ground.layout.width, ground.layout.height)))


func _draw() -> void:
	for feet: Vector2 in _footings:
		var left := feet - Vector2(Ground.TILE / 2.0, 0)
		draw_rect(Rect2(left, Vector2(Ground.TILE, 1)), COLOR)
		var strand := hash(feet)
		draw_rect(
			Rect2(left + Vector2(strand % int(Ground.TILE), 1), Vector2(1, 1 + strand % 3)), COLOR
		)
