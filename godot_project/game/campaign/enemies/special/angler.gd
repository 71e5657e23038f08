extends Enemy
## The second enemy of the Sedge race. It casts a hook that drags the hero to it, and then clubs him
## with its rod.

## The hook hurts with this share of its damage.
const HOOK_SHARE := 0.5

var _is_clubbing := false
var _line: FishingLine


func threatened_area() -> Rect2:
	return sweep(spec.reach) if _is_clubbing and not _is_throwing else Rect2()


func _is_close() -> bool:
	return sweep(spec.reach).grow(Ground.TILE / 2.0).intersects(target.hitbox())


func _situation() -> Dictionary:
	return super().merged({"is_close": _is_close()})


func _wind_up() -> void:
	super()
	_is_clubbing = _is_close()


func _attack(_rule: String) -> void:
	if _is_clubbing:
		FighterEffects.slash(&"slash_foe", self, spec.reach)
		field.strike(sweep(spec.reach), _hit())
	else:
		_line = FishingLine.new(self, _shoot(&"hook", aim, HOOK_SHARE))
		add_child(_line)


func _act(delta: float) -> void:
	super(delta)
	if state == State.STRIKE and state_age > STAGGER_TIME and not is_instance_valid(_line):
		enter(State.FREE)


func _windup_sound() -> StringName:
	return &"tell_sword" if _is_close() else &"tell_angler"


func _strike_sound() -> StringName:
	return &"sword" if _is_clubbing else &"hook_cast"
