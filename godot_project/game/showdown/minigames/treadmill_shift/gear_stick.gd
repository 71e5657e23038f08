class_name GearStick
extends Sprite2D
## The picture of a treadmill's gear stick, which moves in an H pattern like a car's. Its origin is
## the neutral position, and the odd gears are above it.

## `THROW` is the offset from neutral to an outer gear. `LAMP_RISE` is the height of a gear's
## number.
const THROW := Vector2(18, 9)
const LAMP_RISE := 19.0
const NEUTRAL_LAMP := Vector2(-26, 0)
## In pixels a second.
const KNOB_SPEED := 170.0
const NEUTRAL_SECONDS := 0.1
const GRIND_SECONDS := 0.35
## The lamp of the target gear is off for the last third of each blink.
const BLINK_SECONDS := 0.39

var _gear := ShiftState.FIRST_GEAR
var _target := 0
## The knob's position, and the points that it still has to pass through.
var _at := slot_of(_gear)
var _route: Array[Vector2] = []
var _pausing := 0.0
var _grinding := 0.0
var _asked_for := 0.0

@onready var _knob: Sprite2D = $Knob
@onready var _lamp: Sprite2D = $Target
@onready var _neutral: Sprite2D = $Neutral


static func slot_of(gear: int) -> Vector2:
	return THROW * Vector2(floorf((gear - 1) / 2.0) - 1.0, -1.0 if gear % 2 == 1 else 1.0)


## The points that the knob passes through from `from` to `gear`. Every route goes through neutral.
static func route(from: Vector2, gear: int) -> Array[Vector2]:
	return [Vector2(from.x, 0), Vector2(slot_of(gear).x, 0), slot_of(gear)]


func _ready() -> void:
	_neutral.position = NEUTRAL_LAMP
	set_process(Effects.are_visible)


func _process(delta: float) -> void:
	_grinding -= delta
	_pausing -= delta
	_asked_for += delta
	if not _route.is_empty() and _pausing <= 0.0:
		_at = _at.move_toward(_route[0], KNOB_SPEED * delta)
		if _at == _route[0]:
			_route.pop_front()
			_pausing = NEUTRAL_SECONDS if _route.size() == 2 else 0.0
	var shudder := (
		Vector2.from_angle(randf() * TAU) * AccessibilityOptions.shake * float(_grinding > 0.0)
	)
	offset = shudder.round()
	_knob.position = (_at + shudder * 2.0).round()
	_knob.frame = int(_grinding > 0.0)
	_neutral.visible = _at.y == 0.0
	var is_lit := (
		not AccessibilityOptions.allows_flashes or fmod(_asked_for / BLINK_SECONDS, 1.0) < 2.0 / 3.0
	)
	_lamp.visible = _target != 0 and is_lit


## `target` is 0 while nothing is asked for.
func show_gears(gear: int, target: int) -> void:
	if gear != _gear:
		_gear = gear
		_route = route(_at, gear)
	if target != _target:
		_target = target
		_asked_for = 0.0
		_lamp.frame = target
		_lamp.position = Vector2(slot_of(target).x, signf(slot_of(target).y) * LAMP_RISE)


func grind() -> void:
	_grinding = GRIND_SECONDS


func knob_at() -> Vector2:
	return _knob.global_position
