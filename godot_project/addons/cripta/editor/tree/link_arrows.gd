@tool
extends RefCounted
## Draws the links between skills as arrows in the editor's graph. GraphEdit's own connections
## always go from a right edge to a left edge, which does not suit a tree that grows downwards, and
## they cannot show a rank.

const COLORS: Dictionary[String, Color] = {
	"requiere": Color("e0b050"),
	"requiere_alguno": Color("55a8f0"),
	"excluye": Color("f0607a"),
	"enlaces": Color("6fd08c")
}
const NAMES: Dictionary[String, String] = {
	"requiere": "Requires",
	"requiere_alguno": "Requires any",
	"excluye": "Excludes",
	"enlaces": "Links"
}


## Returns the two ends of a link, on the borders of its cards.
static func between(from: Rect2, to: Rect2) -> PackedVector2Array:
	var way := to.get_center() - from.get_center()
	if absf(way.y) > (from.size.y + to.size.y) / 2.0:
		var down := Vector2(0.0, signf(way.y) / 2.0)
		var lean := Vector2(clampf(way.x / 8.0, -to.size.x / 3.0, to.size.x / 3.0), 0.0)
		return [
			from.get_center() + from.size * down + lean, to.get_center() - to.size * down - lean
		]
	var across := Vector2(signf(way.x) / 2.0, 0.0)
	return [from.get_center() + from.size * across, to.get_center() - to.size * across]


static func draw(
	canvas: Control, link: Dictionary, ends: PackedVector2Array, editor_scale: float
) -> void:
	var color := COLORS[link.key]
	var back := ends[1].direction_to(ends[0]) * 11.0 * editor_scale
	if link.key in ["requiere", "enlaces"]:
		canvas.draw_line(ends[0], ends[1], color, 2.0 * editor_scale, true)
	else:
		canvas.draw_dashed_line(ends[0], ends[1], color, 2.0 * editor_scale, 7.0 * editor_scale)
	if link.key == "enlaces":
		for end in ends:
			canvas.draw_circle(end, 4.0 * editor_scale, color, true, -1.0, true)
		return
	var middle := ends[0].lerp(ends[1], 0.5)
	if link.key == "excluye":
		for turn: float in [PI / 4.0, -PI / 4.0]:
			var arm := back.rotated(turn) * 0.7
			canvas.draw_line(middle - arm, middle + arm, color, 2.5 * editor_scale, true)
		return
	var head: PackedVector2Array = [
		ends[1], ends[1] + back.rotated(0.45), ends[1] + back.rotated(-0.45)
	]
	canvas.draw_primitive(head, [color, color, color], [])
	if link.rank > 1:
		var font := canvas.get_theme_default_font()
		var corner := middle + Vector2(-20.0, 4.5) * editor_scale
		var size := maxi(roundi(13.0 * editor_scale), 1)
		canvas.draw_circle(middle, 10.0 * editor_scale, color, true, -1.0, true)
		canvas.draw_string(
			font,
			corner,
			str(link.rank),
			HORIZONTAL_ALIGNMENT_CENTER,
			40.0 * editor_scale,
			size,
			Color.BLACK
		)
