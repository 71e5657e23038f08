extends Boss
## The last boss: the god Hue, in Emeric's body. He has watched the whole run, and quotes the
## player's habits.


func greeting() -> PackedStringArray:
	var habits := HabitReport.of(field.run)
	var lines := super()
	lines.append(habits[0]["quote"] if habits else HabitReport.NOTHING_SEEN)
	return lines


func second_phase_line() -> String:
	var habits := HabitReport.of(field.run)
	return habits[1]["quote"] if habits.size() > 1 else super()


func speaker() -> String:
	return super() if is_alive() else "Emeric"


func _roar_sound() -> StringName:
	return &"roar_hue"


# In the second phase the portrait is the god's mask. After his death it is Emeric's face.
func _face() -> Vector2:
	if not is_in_second_phase:
		return super()
	return Vector2(2, -86) if is_alive() else Vector2(3, -44)
