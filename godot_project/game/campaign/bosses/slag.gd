extends Boss
## The boss Slag, Furnace of the Cinderborn. His own kind of attack is a charge.

## The height of the lane that is marked for a charge.
const LANE := 12.0


func marked_area(part: Dictionary) -> Rect2:
	if part["kind"] != "charge":
		return super(part)
	var end := _inside(position.x + facing * (part["length"] + body_size.x / 2.0), 0.0)
	return Rect2(position, Vector2(end - position.x, -LANE)).abs()


func _area_of(part: Dictionary) -> Rect2:
	if part["kind"] != "charge":
		return super(part)
	return hitbox().grow_side(SIDE_RIGHT if facing > 0.0 else SIDE_LEFT, POINT_BLANK)


func _perform(part: Dictionary) -> void:
	if part["kind"] != "charge":
		super(part)
		return
	# The charge ends at the wall, so that he is never dangerous while he stands still.
	var length := maxf(marked_area(part).size.x - body_size.x / 2.0, 0.0)
	motor.rush(Vector2(facing * part["speed"], 0), length / part["speed"], _hit(part["damage"]))
	Sounds.cue(self, &"bash")


func _roar_sound() -> StringName:
	return &"roar_slag"


func _face() -> Vector2:
	return Vector2(4, -37)
