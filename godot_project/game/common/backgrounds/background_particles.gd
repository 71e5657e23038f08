extends Node2D
## Souls, dust or bats in a menu background, which travel from one rectangle to another. Their
## positions depend only on `BackgroundClock`, so they continue across screens.

const TAIL_SECONDS := 0.07
## The share of its path over which a particle fades in, and again fades out.
const FADE := 0.12

@export var count := 20
@export var from := Rect2()
@export var to := Rect2()
## Moves the middle of the path by this offset, to make it a curve.
@export var bend := Vector2.ZERO
## The fastest particles take this long, and the slowest take 1.5 times as long.
@export var seconds := 8.0
## How many pixels each particle drifts away from its path.
@export var wander := 3.0
@export var colors := PackedColorArray([Color.WHITE])
## The length of each particle's tail, in pixels.
@export var tail := 0
## If this is set, each particle is this animation instead of a point of light.
@export var frames: SpriteFrames

var _time := 0.0
## For each particle, where it starts in `from` and ends in `to`, as shares of their sizes.
var _routes: Array[Vector4] = []


func _ready() -> void:
	if not Platform.is_shown:
		set_process(false)
		return
	var random := RandomNumberGenerator.new()
	random.seed = name.hash()
	for _particle: int in count:
		_routes.append(Vector4(random.randf(), random.randf(), random.randf(), random.randf()))
	_time = BackgroundClock.now(get_process_delta_time())


func _process(delta: float) -> void:
	_time = BackgroundClock.now(delta)
	queue_redraw()


func _draw() -> void:
	for index: int in _routes.size():
		var lifetime := seconds * (1.0 + _routes[index].w / 2.0)
		var share := fposmod(_time / lifetime + float(index) / count, 1.0)
		var color := colors[index % colors.size()]
		color.a *= minf(minf(share, 1.0 - share) / FADE, 1.0)
		if frames:
			_draw_figure(index, _place(index, share), color)
		else:
			_draw_light(index, share, lifetime, color)


func _draw_figure(index: int, at: Vector2, color: Color) -> void:
	var frame := int(_time * frames.get_animation_speed(&"default")) + index
	var texture := frames.get_frame_texture(&"default", frame % frames.get_frame_count(&"default"))
	draw_texture(texture, at - (texture.get_size() / 2.0).floor(), color)


func _draw_light(index: int, share: float, lifetime: float, color: Color) -> void:
	for step: int in tail + 1:
		var at := _place(index, share - step * TAIL_SECONDS / lifetime)
		draw_rect(Rect2(at, Vector2.ONE), Color(color, color.a / (step + 1)))
		if step == 0 and index % 3 == 0:
			var halo := Color(color, color.a * 0.7)
			draw_rect(Rect2(at + Vector2.LEFT, Vector2(3, 1)), halo)
			draw_rect(Rect2(at + Vector2.UP, Vector2(1, 3)), halo)


func _place(index: int, share: float) -> Vector2:
	var route := _routes[index]
	var start := from.position + from.size * Vector2(route.x, route.y)
	var end := to.position + to.size * Vector2(route.z, route.w)
	var swell := 4.0 * share * (1.0 - share)
	var stray := Vector2.from_angle(share * seconds * 1.7 + index) * wander
	return (start.lerp(end, share) + (bend + stray) * swell).floor()
