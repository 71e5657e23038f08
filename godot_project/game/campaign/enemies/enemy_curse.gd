class_name EnemyCurse
extends RefCounted
## An enemy's last answer to a hero who camps where its blows and throws do not get to him: bones
## burst from the floor under him. It needs no way to him, so no shape of room makes a place safe.

const SIZE := Vector2(32, 38)
## The seconds for which the floor warns (`x`), and for which the bones hurt (`y`).
const SECONDS := Vector2(0.75, 0.2)

var _caster: EnemyBody
var _camp := CampTimer.new()


func _init(caster: EnemyBody) -> void:
	_caster = caster


func watch(delta: float) -> void:
	_camp.advance(_caster.target.position, delta)
	if _caster.target.state == Fighter.State.HURT:
		_camp.seconds = 0.0


## Returns whether the hero has camped, unhurt, for as long as this enemy allows.
func is_due() -> bool:
	return _camp.seconds >= _caster.spec.curse_after


func cast(hit: Hit) -> void:
	var area := Rect2(_caster.target.position - SIZE * Vector2(0.5, 1.0), SIZE)
	_caster.field.spawn_hazard(&"bones", hit, area, SECONDS.x, SECONDS.y)
	_camp.seconds = 0.0
