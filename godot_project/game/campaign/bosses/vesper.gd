extends Boss
## The flying boss Vesper, Abbess of the Corvane. Her own kind of attack is a dive, after which a
## sword can reach her.

## The height of the mark where a dive will end.
const MARK := 12.0

## Where the hero stood as the wind-up began.
var _prey := Vector2.ZERO


func marked_area(part: Dictionary) -> Rect2:
	if part["kind"] != "dive":
		return super(part)
	var end := _end_of_dive(part)
	return Rect2(end, Vector2(-facing * part["overshoot"], -MARK)).abs().grow_individual(
		body_size.x / 2.0, 0.0, body_size.x / 2.0, 0.0
	)


func _wind_up() -> void:
	super()
	_prey = Vector2(target.position.x, _floor_under(target.position))


func _perform(part: Dictionary) -> void:
	if part["kind"] != "dive":
		super(part)
		return
	Sounds.cue(self, &"dive")
	var path := _end_of_dive(part) - position
	motor.rush(path / part["seconds"], part["seconds"], _hit(part["damage"]))


func _end_of_dive(part: Dictionary) -> Vector2:
	var length := minf(absf(_prey.x - position.x) + part["overshoot"], part["length"])
	return Vector2(_inside(position.x + facing * length, body_size.x / 2.0 + 4.0), _prey.y)


func _roar_sound() -> StringName:
	return &"roar_vesper"


func _face() -> Vector2:
	return Vector2(9, -56)
