class_name LightningArc
extends Node2D
## A jagged line of lightning between two points, which fades in a moment.

const SECONDS := 0.32
const STEP := 9.0
const JAG := 5.0
const GLOW := Color("f5c84c")
const CORE := Color("fffbe8")

var _points := PackedVector2Array()


func _init(from: Vector2, to: Vector2) -> void:
	var steps := maxi(roundi(from.distance_to(to) / STEP), 3)
	var across := from.direction_to(to).orthogonal()
	_points.append(from.round())
	for step: int in range(1, steps):
		var jag := randf_range(0.2, 1.0) * JAG * (1.0 if step % 2 == 0 else -1.0)
		_points.append((from.lerp(to, float(step) / steps) + across * jag).round())
	_points.append(to.round())


static func show_between(field: Battlefield, from: Vector2, to: Vector2) -> void:
	if Effects.are_visible:
		field.effects.add_child(LightningArc.new(from, to))
		field.effects.particles.spray(
			PixelParticles.Kind.SPARK, PixelParticles.GOLD, to, Vector2(220, 0), 5
		)


func _ready() -> void:
	var tween := create_tween().set_ease(Tween.EASE_IN).set_trans(Tween.TRANS_CUBIC)
	tween.tween_property(self, ^"modulate:a", 0.0, SECONDS)
	tween.tween_callback(queue_free)


func _draw() -> void:
	if AccessibilityOptions.allows_flashes:
		draw_polyline(_points, Color(GLOW, 0.8), 3.0)
	draw_polyline(_points, CORE if AccessibilityOptions.allows_flashes else GLOW, 1.0)
