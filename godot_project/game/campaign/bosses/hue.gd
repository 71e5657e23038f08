extends Boss
## The last boss: the god Hue, in Emeric's body.


func speaker() -> String:
	return super() if is_alive() else "Emeric"


func _roar_sound() -> StringName:
	return &"roar_hue"


# In the second phase the portrait is the god's mask. After his death it is Emeric's face.
func _face() -> Vector2:
	if not is_in_second_phase:
		return super()
	return Vector2(2, -86) if is_alive() else Vector2(3, -44)
