class_name Enemy
extends Fighter
## An enemy's body, which does what its `EnemyBrain` decides. Bosses and enemies with attacks of
## their own extend this class.

## It has been hit, and `damage_taken` has risen.
signal wounded

const STAGGER_TIME := 0.25
const KNOCKBACK := 60.0
const HEX_PACE := 0.7
const ENRAGED_TINT := Color(1.5, 0.8, 0.8)
## These two arrays have one sound for each weapon.
const WINDUP_SOUNDS: Array[StringName] = [&"tell_sword", &"tell_bow", &"tell_magic"]
const STRIKE_SOUNDS: Array[StringName] = [&"sword", &"bow", &"hex"]

var spec: EnemySpec
var brain: EnemyBrain
var target: Fighter
var damage := 0.0
var is_awake := false
## The length of its current wind-up in seconds. A wind-up is the warning before an attack.
var windup := 0.0
## Seconds left of a taunt.
var rage := 0.0
## The direction to the hero when the wind-up began. It is not updated, so the hero can move away.
var aim := Vector2.LEFT
## The damage that it has taken in the whole run, whatever has healed it since.
var damage_taken := 0
## True for enemies that can appear without limit. Wounding or killing them gives no reward.
var is_summoned := false
## If this is set, it is given each hit first, and returns whether it has stopped that hit.
var interceptor := Callable()
## Multiplies the damage that it takes.
var vulnerability := 1.0

var _controller: EnemyController

@onready var motor := EnemyMotor.new(self)
@onready var _damage := EnemyDamage.new(self)
@onready var _badge: EnemyBadge = $Badge


func _ready() -> void:
	body_size = spec.body_size
	max_health = roundi(spec.health * _chapter_factor(&"health_factor"))
	health = max_health
	damage = spec.damage * _chapter_factor(&"damage_factor")
	facing = -1.0
	target = field.heroes[0]
	sprite.sprite_frames = spec.frames_in(field.run.chapter())
	sprite.offset = spec.sprite_offset
	brain = field.run.memory.new_brain(spec, field.random.randi())
	brain.group = field.group
	brain.struck.connect(_on_struck)
	BrainProbe.attach(self, brain, spec.resource_path.get_file().get_basename())
	_controller = EnemyController.new(self)
	_controller.attack_chosen.connect(_wind_up)
	weapon = brain.weapon
	super()
	_badge.watch(self)
	died.connect(_on_died)


func take_hit(hit: Hit) -> void:
	is_awake = true
	if interceptor.is_valid() and interceptor.call(hit):
		return
	if _is_guarding() and _damage.is_blockable(hit):
		_damage.show_block(hit, tr("Blocked"))
		return
	var advantage := hit.advantage_over(weapon)
	var wound := _damage.measure(hit, advantage)
	_damage.show_wound(hit, advantage, wound)
	field.hit_stop(5 if hit.is_heavy else 3, 2.0 if advantage > 0 or hit.is_heavy else 0.0)
	brain.report(0.0, wound)
	_react_to_hit(hit, advantage)
	var was_alive := is_alive()
	# Heroes can drain health only from its first `max_health` of damage. Otherwise an enemy that is
	# healed again and again would give them unlimited health.
	var can_drain := damage_taken < max_health
	damage_taken += wound
	wounded.emit()
	_lose_health(wound)
	if was_alive and is_instance_valid(hit.attacker):
		hit.attacker.on_wound_dealt(self, hit, can_drain)


func is_dashing() -> bool:
	return super() or motor.is_rushing()


## For `seconds` it attacks `taunter` and cannot block, and its rules see the fact `enraged`.
func enrage(seconds: float, taunter: Fighter) -> void:
	rage = seconds
	target = taunter
	is_awake = true
	field.effects.say("!", hitbox().position, Effects.PAIN)


func stun(seconds: float) -> void:
	_stagger(seconds)
	Sounds.cue(self, &"stun")
	FighterEffects.play_on(&"stun", self, seconds, Vector2(0, -body_size.y / 2.0 - 4.0))


## Returns the area that its current wind-up will hit. It is empty for a shot.
func threatened_area() -> Rect2:
	return sweep(spec.reach) if weapon == EnemyBrain.Weapon.SWORD else Rect2()


## Shows floating text beside its head, since the badge is above it.
func say(words: String, color: Color, side: float, is_loud: bool = false) -> void:
	# Longer text goes further out, so that it never covers the face or the badge.
	var aside := body_size.x / 2.0 + 12.0 + words.length() * (6.0 if is_loud else 3.0)
	var head := position + Vector2(side * aside, 4.0 - body_size.y)
	field.effects.say(words, head, color, is_loud)


func side_of_target() -> float:
	return -1.0 if target.position.x < position.x else 1.0


func _chapter_factor(property: StringName) -> float:
	return field.run.chapter().get(property)


func _is_guarding() -> bool:
	return state == State.GUARD


# Most hits do not stagger a stronger enemy. If they did, repeating one attack would always win.
func _is_staggered_by(hit: Hit, advantage: int) -> bool:
	if hit.weapon == EnemyBrain.Weapon.BOW and not hit.is_heavy:
		return spec.level == 1
	return hit.weapon != Hit.NO_WEAPON and (spec.level == 1 or advantage > 0)


func _react_to_hit(hit: Hit, advantage: int) -> void:
	var is_casting := state == State.WINDUP and weapon == EnemyBrain.Weapon.MAGIC
	if is_casting and hit.is_heavy and hit.weapon == EnemyBrain.Weapon.BOW:
		say(tr("Interrupted"), Effects.STRONG, hit.direction)
		stun(4.0 * STAGGER_TIME)
	elif _is_staggered_by(hit, advantage) and not motor.is_rushing():
		_stagger(STAGGER_TIME)
		velocity.x = hit.direction * KNOCKBACK * (2.0 if hit.is_heavy else 1.0)


func _stagger(seconds: float) -> void:
	seconds = maxf(seconds, time_left() if state == State.HURT else 0.0)
	enter(State.HURT, seconds)
	_controller.interrupt(seconds)


func _act(delta: float) -> void:
	rage -= delta
	if _controller.tick() and is_alive():
		_think()
	if is_awake or not is_on_floor():
		motor.move(_controller.action, delta)


func _think() -> void:
	sprite.modulate = ENRAGED_TINT if rage > 0.0 else Color.WHITE
	_controller.think(_situation)


func _situation() -> Dictionary:
	return _controller.observe()


func _wind_up() -> void:
	facing = side_of_target()
	var offset := target.center() - _muzzle()
	aim = Vector2(facing * maxf(offset.x * facing, spec.reach), offset.y).normalized()
	windup = brain.busy_for
	enter(State.WINDUP)
	Sounds.cue(self, _windup_sound())


func _windup_sound() -> StringName:
	return WINDUP_SOUNDS[weapon]


func _strike_sound() -> StringName:
	return STRIKE_SOUNDS[weapon]


func _on_struck(_held: int, rule: String) -> void:
	enter(State.STRIKE, brain.busy_for)
	Sounds.cue(self, _strike_sound())
	_attack(rule)


func _attack(_rule: String) -> void:
	[_sword_pattern, _bow_pattern, _magic_pattern][weapon].call()


func _sword_pattern() -> void:
	# Enemies with their own script have the sword arc drawn in their sprite.
	if spec.behaviour == null:
		FighterEffects.slash(&"slash_foe", self, spec.reach)
	field.strike(sweep(spec.reach), _hit())


func _bow_pattern() -> void:
	_shoot(Projectile.ARROW, aim)


func _magic_pattern() -> void:
	_shoot(&"hex", aim * HEX_PACE)


func _hit(share: float = 1.0) -> Hit:
	return Hit.of(self, damage * share)


## The shot's velocity is `heading` times the shot speed, and its damage is `share` of the usual.
func _shoot(kind: StringName, heading: Vector2, share: float = 1.0) -> Projectile:
	return field.shoot(kind, _hit(share), _muzzle(), heading * spec.shot_speed)


## Throws in an arc that lands at `spot` after `seconds`.
func _lob(kind: StringName, spot: Vector2, seconds: float, share: float = 1.0) -> Projectile:
	var gravity := EnemyMotor.GRAVITY / 2.0
	var speed := (spot - _muzzle()) / seconds - Vector2(0, gravity * seconds / 2.0)
	var shot := field.shoot(kind, _hit(share), _muzzle(), speed)
	shot.gravity = gravity
	return shot


func _muzzle() -> Vector2:
	return position + body_size * Vector2(facing * 0.45, -0.68)


func _on_died() -> void:
	brain.interrupt(0.0)
	_damage.show_death()
