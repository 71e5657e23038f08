@tool
extends RefCounted
## Draws the parts of a square that stands for a status or an ability.

const ThemeItems := preload("theme_items.gd")

## The space between the square's edge and what is in it, in pixels.
const INSET := 3.0

var items: ThemeItems

var _view: Control


func _init(view: Control) -> void:
	_view = view


## Draws [param icon], or the first two letters of [param title] if there is none.
func face(rect: Rect2, icon: Texture2D, title: String, tint: Color) -> void:
	if icon == null:
		text(rect, title.left(2), Vector2(0.5, 0.5), items.colors.font_color * tint, 1.1)
		return
	var room := rect.grow(-INSET).size / icon.get_size().maxf(1.0)
	var size := icon.get_size() * minf(room.x, room.y)
	_view.draw_texture_rect(icon, Rect2(rect.get_center() - size / 2.0, size), false, tint)


## Darkens the part between two times on a clock, where 0 and 1 are at the top.
func sweep(rect: Rect2, from: float, to: float) -> void:
	var inside := rect.grow(-INSET + 1.0)
	var previous := _on_edge(inside, from)
	for corner: float in [0.125, 0.375, 0.625, 0.875, 1.0]:
		if corner > from and from < to:
			from = minf(corner, to)
			var next := _on_edge(inside, from)
			# A polygon would log an error when it is too thin to triangulate.
			_view.draw_primitive(
				[inside.get_center(), previous, next], [items.colors.sweep_color], []
			)
			previous = next


## [param anchor] is where the text goes: (0, 0) is the top left, and (1, 1) the bottom right.
func text(rect: Rect2, words: String, anchor: Vector2, color: Color, scale: float = 0.75) -> void:
	var font := items.font
	var font_size := maxi(roundi(items.font_size * scale), 1)
	var left := HORIZONTAL_ALIGNMENT_LEFT
	var size := font.get_string_size(words, left, -1, font_size)
	var inside := rect.grow_individual(-INSET - 1.0, 0.0, -INSET - 1.0, 0.0)
	var at := (
		inside.position + (inside.size - size) * anchor + Vector2(0, font.get_ascent(font_size))
	)
	var outline := items.colors.font_outline_color
	_view.draw_string_outline(font, at.round(), words, left, -1, font_size, 4, outline)
	_view.draw_string(font, at.round(), words, left, -1, font_size, color)


static func _on_edge(rect: Rect2, time: float) -> Vector2:
	var direction := Vector2.UP.rotated(time * TAU)
	var reach := maxf(absf(direction.x), absf(direction.y))
	return rect.get_center() + direction / reach * rect.size / 2.0
