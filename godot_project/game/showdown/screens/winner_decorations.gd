class_name WinnerDecorations
extends Node2D
## The banners, confetti and sparks on the podium, in the winner's colours.

const BANNER := preload("res://game/assets/showdown/ceremony/banner.png")
const EMBLEMS := preload("res://game/assets/showdown/ceremony/crests.png")
const BANNER_FRAMES := 6
const FRAMES_A_SECOND := 7.0
const EMBLEM_CORNER := Vector2(11, 9)
const UNFURL_SECONDS := 0.5

## The top middle of each banner.
@export var hooks := PackedVector2Array()

var _costume: Costume
var _age := 0.0


func _ready() -> void:
	set_process(false)


func _process(delta: float) -> void:
	_age += delta
	queue_redraw()


func _draw() -> void:
	if _costume == null:
		return
	var width := BANNER.get_width() / float(BANNER_FRAMES)
	var drop := roundf(BANNER.get_height() * ease(_age / UNFURL_SECONDS, 0.4))
	var frame := floori(_age * FRAMES_A_SECOND) % BANNER_FRAMES
	var side := EMBLEMS.get_height()
	var emblem := Vector2(side, clampf(drop - EMBLEM_CORNER.y, 0.0, side))
	for hook: Vector2 in hooks:
		var corner := hook - Vector2(width / 2.0, 0.0)
		_draw_region(BANNER, corner, Rect2(frame * width, 0.0, width, drop))
		_draw_region(
			EMBLEMS, corner + EMBLEM_CORNER, Rect2(Vector2(_costume.crest * side, 0), emblem)
		)


func celebrate(costume: Costume) -> void:
	if not Effects.are_visible:
		return
	_costume = costume
	material = costume.material()
	set_process(true)
	var colors := Gradient.new()
	colors.interpolation_mode = Gradient.GRADIENT_INTERPOLATE_CONSTANT
	colors.offsets = [0.0, 0.55, 0.8]
	colors.colors = [costume.color, Effects.STRONG, Effects.PLAIN]
	for confetti: CPUParticles2D in [$Burst, $Confetti]:
		confetti.color_initial_ramp = colors
	for particles: CPUParticles2D in get_children():
		particles.emitting = true


func _draw_region(sheet: Texture2D, corner: Vector2, region: Rect2) -> void:
	draw_texture_rect_region(sheet, Rect2(corner, region.size), region)
