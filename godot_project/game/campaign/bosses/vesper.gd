extends Boss
## The flying boss Vesper, Abbess of the Corvane. She attacks with a dive, a fan of feathers, sound
## waves from a bell, and falling rocks.

const SWOOP_SPEED := 260.0
const FAN_SPREAD := 0.26

var _dive_target := Vector2.ZERO


func threatened_area() -> Rect2:
	return Rect2()


func _wind_up() -> void:
	super()
	_dive_target = Vector2(_inside(target.position.x + facing * 40.0, body_size.x), motor.floor_y)


func _sword_pattern() -> void:
	Sounds.cue(self, &"dive")
	var path := _dive_target - position
	motor.rush(path.normalized() * SWOOP_SPEED, path.length() / SWOOP_SPEED, _hit())


func _bow_pattern() -> void:
	Sounds.cue(self, &"feathers")
	var half := 2 if is_in_second_phase else 1
	for step: int in range(-half, half + 1):
		_shoot(&"feather", aim.rotated(step * FAN_SPREAD), 0.7)


func _magic_pattern() -> void:
	_shoot(&"ring", aim * HEX_PACE)
	for side: float in [-1.0, 1.0]:
		_send_wave(&"ring", side)
	Sounds.cue(self, &"toll")


func _special() -> void:
	_drop_from_above(&"rock", 7)
	Sounds.cue(self, _roar_sound())


func _roar_sound() -> StringName:
	return &"roar_vesper"


func _face() -> Vector2:
	return Vector2(9, -56)
