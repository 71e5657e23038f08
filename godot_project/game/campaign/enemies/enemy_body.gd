class_name EnemyBody
extends Fighter
## The part of an enemy that stands in the level, blocks, and is wounded, staggered and stunned.
## `EnemyAttacker` adds its attacks, and `Enemy` its decisions.

## It has been hit, and `damage_taken` has risen.
signal wounded

const STAGGER_TIME := 0.25
const KNOCKBACK := 60.0
const ENRAGED_TINT := Color(1.5, 0.8, 0.8)
## A status with this tag stops it for as long as that status lasts.
const STUN := "stun"
## A broken read gives it this status, which lasts until it recovers.
const VULNERABLE := "vulnerable"

var spec: EnemySpec
var brain: EnemyBrain
var target: Fighter
var motor: EnemyMotor
## The colour that its sprite is multiplied by.
var tint := Color.WHITE:
	set(color):
		tint = color
		_show_tint()
var damage: float:
	get:
		return sheet.value("damage")
var is_awake: bool:
	get:
		return agent.is_awake
	set(value):
		agent.is_awake = value
## The damage that it has taken in the whole run, whatever has healed it since. Heroes can drain
## health only from the first `max_health` of it, or one that is healed again and again would give
## them unlimited health.
var damage_taken := 0:
	set(total):
		damage_taken = total
		sheet.set_tag("drained", total >= max_health)
## True for enemies that can appear without limit. Wounding or killing them gives no reward.
var is_summoned: bool:
	get:
		return sheet.has_tag("summoned")
	set(value):
		sheet.set_tag("summoned", value)
## If this is set, it is given each hit first, and returns whether it has stopped that hit.
var interceptor := Callable()

## The moves of its kind through this area. It is null for a boss, which only walks along the floor.
var navigation: PlatformerNavigation

## How often it has been staggered since it last attacked.
var _staggers := 0
var _damage: EnemyDamage

@onready var agent: EnemyAgent = $Agent


func take_hit(hit: Hit) -> void:
	agent.wake()
	if interceptor.is_valid() and interceptor.call(hit):
		return
	if _is_guarding() and _damage.is_blockable(hit):
		_damage.show_block(hit, tr("Blocked"))
		return
	super(hit)


func is_dashing() -> bool:
	return super() or motor.is_rushing()


## Returns whether it is taunted. It then keeps its target and cannot block, and its rules see the
## fact `enraged`.
func is_enraged() -> bool:
	return sheet.has_tag("taunted")


## Returns the area that its feet keep to.
func hunting_ground() -> Rect2:
	return _feet_within(field.enemy_limits())


## Returns whether all of its body is on the screen.
func is_in_view() -> bool:
	return _feet_within(field.view).has_point(position)


## Moves it at once, and makes it forget where it was going.
func put_at(feet: Vector2) -> void:
	position = feet
	velocity = Vector2.ZERO
	agent.interrupt()


## Kills it with no wound, so that no trigger fires.
func dismiss() -> void:
	health = 0


## Shows floating text beside its head, since the badge is above it.
func say(words: String, color: Color, side: float, is_loud: bool = false) -> void:
	# Longer text goes further out, so that it never covers the face or the badge.
	var aside := body_size.x / 2.0 + 12.0 + words.length() * (6.0 if is_loud else 3.0)
	var head := position + Vector2(side * aside, 4.0 - body_size.y)
	field.effects.say(words, head, color, is_loud)


func side_of_target() -> float:
	return side_of(target)


func _feet_within(area: Rect2) -> Rect2:
	var half := body_size.x / 2.0
	return area.grow_individual(-half, -body_size.y, -half, 0.0)


func _show_tint() -> void:
	sprite.modulate = tint * (ENRAGED_TINT if is_enraged() else Color.WHITE)


func _can_be_stunned() -> bool:
	return true


func _on_status_changed(status: String, stacks: int) -> void:
	_show_tint()
	if stacks == 0 or health == 0 or STUN not in sheet.status_info(status)["tags"]:
		return
	if _can_be_stunned():
		_stagger(sheet.status_left(status))
		_damage.show_stun(sheet.status_left(status))
	else:
		sheet.dispel(status)


func _on_wounded(hit: Hit, wound: int, tags: Array[String]) -> void:
	super(hit, wound, tags)
	agent.wake()
	_damage.show_wound(hit, wound, tags)
	if "periodic" not in tags:
		brain.report(0.0, wound)
		_react_to_hit(hit, Hit.advantage_in(tags))
	damage_taken += wound
	wounded.emit()


func _is_guarding() -> bool:
	return state == State.GUARD


# Most hits do not stagger a stronger enemy, nor one that has been kept from attacking. If they did,
# repeating one attack would always win.
func _is_staggered_by(hit: Hit, advantage: int) -> bool:
	if _staggers >= spec.most_staggers and not hit.is_heavy:
		return false
	if hit.weapon == EnemyBrain.Weapon.BOW and not hit.is_heavy:
		return spec.level == 1
	return hit.weapon != Hit.NO_WEAPON and (spec.level == 1 or advantage > 0)


func _react_to_hit(hit: Hit, advantage: int) -> void:
	var is_casting := state == State.WINDUP and weapon == EnemyBrain.Weapon.MAGIC
	if is_casting and hit.is_heavy and hit.weapon == EnemyBrain.Weapon.BOW:
		say(tr("Interrupted"), Effects.STRONG, hit.direction)
		sheet.raise("spell_interrupted")
	elif _is_staggered_by(hit, advantage) and not motor.is_rushing():
		_stagger(STAGGER_TIME)
		_staggers += 1
		if not agent.is_committed():
			velocity.x = hit.direction * KNOCKBACK * (2.0 if hit.is_heavy else 1.0)


func _stagger(seconds: float) -> void:
	seconds = maxf(seconds, time_left() if state == State.HURT else 0.0)
	enter(State.HURT, seconds)
	agent.interrupt(seconds)


func _on_died() -> void:
	agent.interrupt()
	# Its allies must not make room for a corpse.
	agent.team = &"dead"
	_damage.show_death()
