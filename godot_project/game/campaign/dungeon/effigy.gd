class_name Effigy
extends Enemy
## The training dummy of the tutorial. It stands still, and only the attack being taught destroys
## it.

## Whether only a downward strike destroys it.
var needs_plunge := false


# The tutorial starts again whenever the run is loaded, so an effigy must give no reward.
func _ready() -> void:
	super()
	is_summoned = true


func set_lesson_weapon(lesson_weapon: int) -> void:
	weapon = (lesson_weapon + 1) % WeaponSpec.NAMES.size()
	if lesson_weapon == EnemyBrain.Weapon.MAGIC:
		enter(State.GUARD)


func take_hit(hit: Hit) -> void:
	if is_alive():
		sprite.stop()
		sprite.play(sprite.find_animation("hurt"))
	if hit.advantage_over(weapon) <= 0:
		_damage.show_block(hit, tr("Wrong weapon"))
		return
	if needs_plunge and HeroPlunge.TAG not in hit.tags:
		_damage.show_block(hit, tr("Strike from above"))
		return
	super(hit)
	if needs_plunge or hit.is_heavy or hit.weapon == EnemyBrain.Weapon.MAGIC:
		health = 0


func animation_for(pose: String) -> StringName:
	return super(pose if pose == "death" else "idle")


func _think() -> void:
	facing = side_of_target()


func _react_to_hit(_hit_taken: Hit, _advantage: int) -> void:
	pass
