class_name Enemy
extends Fighter
## An enemy's body, which does what its `EnemyAgent` decides. Bosses and enemies with attacks of
## their own extend this class.

## It has been hit, and `damage_taken` has risen.
signal wounded

const STAGGER_TIME := 0.25
const KNOCKBACK := 60.0
const HEX_PACE := 0.7
const ENRAGED_TINT := Color(1.5, 0.8, 0.8)
## A status with this tag stops it for as long as that status lasts.
const STUN := "stun"
## A broken read gives it this status, which lasts until it recovers.
const VULNERABLE := "vulnerable"
## These two arrays have one sound for each weapon.
const WINDUP_SOUNDS: Array[StringName] = [&"tell_sword", &"tell_bow", &"tell_magic"]
const STRIKE_SOUNDS: Array[StringName] = [&"sword", &"bow", &"hex"]

var spec: EnemySpec
var brain: EnemyBrain
var target: Fighter
var damage: float:
	get:
		return sheet.value("damage")
var is_awake: bool:
	get:
		return agent.is_awake
	set(value):
		agent.is_awake = value
## The length of its current wind-up in seconds. A wind-up is the warning before an attack.
var windup := 0.0
## The direction to the hero when the wind-up began. It is not updated, so the hero can move away.
var aim := Vector2.LEFT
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

## Whether its current attack is a throw, and not its weapon's usual attack.
var _is_throwing := false
## How often it has been staggered since it last attacked.
var _staggers := 0
var _has_attacked := false

@onready var agent: EnemyAgent = $Agent
@onready var motor := EnemyMotor.new(self)
@onready var _damage := EnemyDamage.new(self)
@onready var _curse := EnemyCurse.new(self)
@onready var _badge: EnemyBadge = $Badge


func _ready() -> void:
	profile = spec.movement
	body_size = profile.body_size if profile else spec.body_size
	var own_seed := field.random.randi()
	sheet = field.run.new_enemy_sheet(spec)
	sheet.seed = own_seed
	sheet.status_changed.connect(_on_status_changed)
	facing = -1.0
	target = field.heroes[0]
	sprite.sprite_frames = spec.frames_in(field.run.chapter())
	sprite.offset = spec.sprite_offset
	brain = field.run.memory.new_brain(spec, own_seed)
	brain.group = field.group
	brain.struck.connect(_on_struck)
	BrainProbe.attach(self, brain, spec.resource_path.get_file().get_basename())
	brain.decided.connect(_on_decided)
	navigation = field.navigation_for(profile) if profile else null
	agent.brain = brain
	agent.navigation = navigation if spec.hover == 0.0 else null
	agent.throw_height = spec.throw_height / Ground.TILE
	agent.situation = _situation
	weapon = brain.weapon
	super()
	_badge.watch(self)
	died.connect(_on_died)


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


## Returns the area that its current wind-up will hit. It is empty for a shot.
func threatened_area() -> Rect2:
	return sweep(spec.reach) if weapon == EnemyBrain.Weapon.SWORD and not _is_throwing else Rect2()


func animation_for(pose: String) -> StringName:
	var has_throw := _is_throwing and sprite.sprite_frames.has_animation(&"throw")
	return super("throw" if has_throw and pose == "strike" else pose)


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


func _new_events() -> FighterEvents:
	return EnemyEvents.new(self)


func _can_be_stunned() -> bool:
	return true


func _on_status_changed(status: String, stacks: int) -> void:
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


func _act(delta: float) -> void:
	if is_alive():
		_think()
	if is_awake:
		_curse.watch(delta)
	if is_awake or not is_on_floor():
		motor.move(delta)


func _think() -> void:
	sprite.modulate = ENRAGED_TINT if is_enraged() else Color.WHITE
	if not target.is_alive() or (not is_enraged() and state != State.WINDUP):
		target = field.nearest_hero(position)
	agent.target = target if target.is_alive() else null
	agent.bounds = hunting_ground()
	if not is_awake and field.wakes_enemies_in_view and is_in_view():
		agent.wake()
	agent.tick(field.run.seconds())
	if is_awake:
		_follow_the_brain()


func _follow_the_brain() -> void:
	if state == State.WINDUP and agent.action != EnemyBrain.Action.ATTACK:
		enter(State.FREE)
	if state != State.FREE and state != State.GUARD:
		return
	weapon = brain.weapon
	if agent.direction != 0.0 and agent.move != EnemyAgent.Move.BACK_AWAY:
		facing = agent.direction
	elif not agent.is_committed():
		facing = side_of_target()
	var guards := agent.action == EnemyBrain.Action.GUARD and not agent.is_committed()
	if guards != (state == State.GUARD):
		enter(State.GUARD if guards else State.FREE)


## Returns what to tell the brain.
func _situation() -> Dictionary:
	var seen := agent.sense()
	var side := side_of_target()
	var is_attacking := target.state in [State.WINDUP, State.STRIKE] and target.facing != side
	seen["health"] = float(health) / max_health
	seen["player_health"] = float(target.health) / target.max_health
	seen["player_attacking"] = is_attacking or field.has_friendly_shot()
	seen["has_attacked"] = _has_attacked
	seen["enraged"] = is_enraged()
	seen["player_running_for"] = target.running_for
	if agent.navigation == null:
		seen["line_of_sight"] = field.ground.is_clear(center(), target.center())
		seen["can_advance"] = motor.can_step(side)
		seen["can_retreat"] = motor.can_step(-side)
	seen["can_curse"] = _curse.is_due()
	# Every attack needs a line of sight. A large room can hide an enemy, which must then come into
	# view first. Nothing stops a curse, since its warning is at the hero's feet.
	if field.room.has_area() and not field.view.has_point(center()):
		seen["line_of_sight"] = false
	if _curse.is_due():
		seen["line_of_sight"] = true
	return seen


func _wind_up() -> void:
	facing = side_of_target()
	var offset := target.center() - _muzzle()
	# At a hero who is very near, it shoots level, unless he is on another floor.
	var is_steep := navigation != null and absf(offset.y) > Ground.TILE
	aim = Vector2(facing * maxf(offset.x * facing, 0.0 if is_steep else spec.reach), offset.y)
	aim = aim.normalized()
	_is_throwing = navigation != null and _wants_to_throw()
	windup = brain.busy_for
	enter(State.WINDUP)
	Sounds.cue(self, _windup_sound())


# The brain also counts a free arc as a line of sight, and only a throw can follow that.
func _wants_to_throw() -> bool:
	var is_ranged := brain.action_name in ["throw", "curse"]
	return is_ranged or not field.ground.is_clear(_muzzle(), target.center())


func _windup_sound() -> StringName:
	return WINDUP_SOUNDS[weapon]


func _strike_sound() -> StringName:
	return STRIKE_SOUNDS[weapon]


func _on_decided(decision: int, held: int) -> void:
	if decision == EnemyBrain.Action.ATTACK:
		weapon = held
		_wind_up()
	elif state in [State.FREE, State.GUARD] and is_on_floor() and not agent.is_committed():
		motor.begin(decision)


func _on_struck(_held: int, rule: String) -> void:
	_staggers = 0
	_has_attacked = true
	enter(State.STRIKE, brain.busy_for)
	Sounds.cue(self, &"lob" if _is_throwing else _strike_sound())
	if brain.action_name == "curse":
		_curse.cast(_hit(spec.throw_damage_share))
	elif _is_throwing:
		_throw()
	else:
		_attack(rule)


func _throw() -> Projectile:
	var has_own_shots := spec.is_ordinary and weapon != EnemyBrain.Weapon.SWORD
	var shot := Projectile.ARROW if weapon == EnemyBrain.Weapon.BOW else &"hex"
	var kind := shot if has_own_shots else spec.missile
	return EnemyThrow.launch(self, kind, _hit(spec.throw_damage_share), _muzzle())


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
	# A hunter's shot starts at its eyes, so that it hits whatever it can see.
	return position + body_size * Vector2(0.0 if navigation else facing * 0.45, -0.68)


func _on_died() -> void:
	agent.interrupt()
	# Its allies must not make room for a corpse.
	agent.team = &"dead"
	_damage.show_death()
