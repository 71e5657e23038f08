class_name BeltView
extends Node2D
## Draws a `Belt` and plays its sounds. A gauge under the belt shows the current speed as solid
## arrows, and the next speed as hollow ones.

const TREAD := preload("res://game/assets/showdown/conveyor_chaos/tread.png")
const RETURN := preload("res://game/assets/showdown/conveyor_chaos/return.png")
const CASING := preload("res://game/assets/showdown/conveyor_chaos/casing.png")
const DRUM := preload("res://game/assets/showdown/conveyor_chaos/drum.png")
const CHEVRON := preload("res://game/assets/showdown/conveyor_chaos/chevron.png")
const GAUGE := preload("res://game/assets/showdown/conveyor_chaos/gauge.png")
const NEEDLE := preload("res://game/assets/showdown/conveyor_chaos/needle.png")
const DRUM_SIZE := Vector2(22, 22)
const DRUM_FRAMES := 8
## The pixels that the belt moves for each frame of the drum's animation.
const DRUM_STEP := 2.0
## From the belt's end to its drum's axle.
const DRUM_INSET := 6.0
const NEEDLE_SIZE := Vector2(9, 11)
const GAUGE_TOP := 19.0
const CHEVRON_GAP := 24.0
## The arrows move more slowly than the tread, or they would be a blur.
const CHEVRON_PACE := 0.5
## One, two and three arrows are lit from these fractions of the runners' speed.
const STRENGTHS: Array[float] = [0.02, 0.65, 1.0]
const COLORS: Array[Color] = [Color("3b3640"), Color("a6cc6a"), Color("f5c84c"), Color("ff4f3c")]
const UNLIT := Color("27232c")
const WARNING := Color("e0fffa")
const BLINK_SECONDS := 0.34

var lamp := Lamp.pool(Vector2.ZERO, 64.0, Color.TRANSPARENT)

@onready var _belt: Belt = get_parent()
@onready var _run_speed := (_belt.owner as Minigame).session.rules.movement.run_speed


func _ready() -> void:
	set_process(Effects.are_visible)
	lamp.area.position += global_position
	if Effects.are_visible:
		_belt.warned.connect(_on_warned)
		_belt.changed.connect(_on_changed)


func _process(_delta: float) -> void:
	lamp.color = Color(WARNING if _belt.is_reversing() else COLORS[_strength(_belt.speed)], 0.55)
	queue_redraw()


func _draw() -> void:
	var half := _belt.length / 2.0 - DRUM_INSET
	var travel := roundf(_belt.travel)
	_draw_gauge()
	_draw_run(CASING, half, 4.0, 0.0)
	_draw_chevrons(half)
	_draw_run(RETURN, half, 16.0, travel)
	var frame := posmod(-floori(travel / DRUM_STEP), DRUM_FRAMES)
	for side: float in [-1.0, 1.0]:
		var place := Rect2(Vector2(side * half - DRUM_SIZE.x / 2.0, -1), DRUM_SIZE)
		draw_texture_rect_region(DRUM, place, Rect2(Vector2(frame * DRUM_SIZE.x, 0), DRUM_SIZE))
	_draw_run(TREAD, half, 0.0, -travel)


func _draw_run(texture: Texture2D, half: float, top: float, shift: float) -> void:
	var size := Vector2(2.0 * half, texture.get_height())
	var source := Rect2(Vector2(fposmod(shift, texture.get_width()), 0), size)
	draw_texture_rect_region(
		texture, Rect2(Vector2(-half, top), size), source, Color.WHITE, false, false
	)


func _draw_chevrons(half: float) -> void:
	var strength := _strength(_belt.speed)
	var color := WARNING if _belt.is_reversing() and _is_blink_on() else COLORS[strength]
	var way := signf(_belt.speed) if strength > 0 else (-1.0 if _belt.next_speed < 0.0 else 1.0)
	var first := fposmod(roundf(_belt.travel * CHEVRON_PACE), CHEVRON_GAP) - half - CHEVRON_GAP
	for group: int in ceili(2.0 * half / CHEVRON_GAP) + 2:
		for arrow: int in maxi(strength, 1):
			var x := first + group * CHEVRON_GAP + arrow * 5.0
			if absf(x + 3.0) < half:
				var size := CHEVRON.get_size() * Vector2(way, 1)
				draw_texture_rect(CHEVRON, Rect2(Vector2(x, 7), size), false, color)


func _draw_gauge() -> void:
	draw_texture(GAUGE, Vector2(-GAUGE.get_width() / 2.0, GAUGE_TOP))
	for way: float in [-1.0, 1.0]:
		var lit := _strength(maxf(_belt.speed * way, 0.0))
		var coming := _strength(maxf(_belt.next_speed * way, 0.0)) if _belt.is_warning() else 0
		for slot: int in STRENGTHS.size():
			var is_hollow := slot >= lit and slot < coming
			var color := WARNING if is_hollow else (COLORS[lit] if slot < lit else UNLIT)
			var corner := Vector2(way * (7.5 + slot * 10.0) - NEEDLE_SIZE.x / 2.0, GAUGE_TOP + 6.0)
			var source := Rect2(Vector2(NEEDLE_SIZE.x * int(is_hollow), 0), NEEDLE_SIZE)
			var place := Rect2(corner, NEEDLE_SIZE * Vector2(way, 1))
			draw_texture_rect_region(NEEDLE, place, source, color)
	if _belt.is_warning():
		var reach := ceilf(32.0 * _belt.warning_share())
		draw_rect(Rect2(-reach, GAUGE_TOP + 18.0, 2.0 * reach, 2.0), WARNING)


func _strength(speed: float) -> int:
	return STRENGTHS.bsearch(absf(speed) / _run_speed, false)


func _is_blink_on() -> bool:
	var is_first_half := fmod(_belt.seconds_to_change, BLINK_SECONDS) > BLINK_SECONDS / 2.0
	return is_first_half or not AccessibilityOptions.allows_flashes


func _on_warned() -> void:
	if _belt.is_reversing():
		Sounds.cue(self, &"belt_bell")


func _on_changed(is_reversal: bool) -> void:
	if not is_reversal:
		return
	var stage := _belt.owner as Minigame
	Sounds.cue(self, &"belt_turn")
	stage.field.shaken.emit(1.5)
	for side: float in [-1.0, 1.0]:
		var at := global_position + Vector2(side * _belt.length / 2.0, 8)
		var throw := Vector2(side * 260.0, -140.0)
		stage.effects.particles.spray(
			PixelParticles.Kind.SPARK, PixelParticles.FIRE, at, throw, 12, 0.9
		)
