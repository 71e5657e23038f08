class_name Enemy
extends Fighter
## A body that does what its EnemyBrain decides. Kinds with attacks of their own extend it.

## It holds the weapon that beats the hero's `habit`, or has stopped, with `Hit.NO_WEAPON`.
signal countered(habit: int)

## Its brain is asked once in this many ticks.
const THINKING_TICKS := 3
const ENTRANCE_NOTICE := 112.0
const STAGGER_TIME := 0.25
const KNOCKBACK := 60.0
const CORPSE_SECONDS := 1.2
const HEX_PACE := 0.7
const ENRAGED_TINT := Color(1.5, 0.8, 0.8)

var spec: EnemySpec
var brain: EnemyBrain
var target: Hero
var damage := 0.0
var is_awake := false
## For how many seconds its present attack is shown.
var windup := 0.0
## Seconds left of a taunt.
var rage := 0.0
## The way to the hero when the attack began, so that moving away escapes it.
var aim := Vector2.LEFT

var _action: int = EnemyBrain.Action.WAIT
var _ticks := 0
var _countered_habit := Hit.NO_WEAPON

@onready var gait := Gait.new(self)
@onready var _badge: EnemyBadge = $Badge


func _ready() -> void:
	body_size = spec.body_size
	max_health = roundi(spec.health * _chapter_factor(&"toughness"))
	health = max_health
	damage = spec.damage * _chapter_factor(&"ferocity")
	facing = -1.0
	target = field.heroes[0]
	sprite.sprite_frames = spec.frames
	sprite.offset = spec.sprite_offset
	_ticks = field.foes.size()
	brain = field.run.memory.new_brain(spec, field.random.randi())
	brain.group = field.group
	brain.decided.connect(_on_decided)
	brain.struck.connect(_on_struck)
	brain.habit_read.connect(_show_counter)
	weapon = brain.weapon
	super()
	_badge.watch(self)
	died.connect(_on_died)


func take_hit(hit: Hit) -> void:
	is_awake = true
	if _is_guarding() and rage <= 0.0 and hit.direction != facing and not hit.passes_guard:
		field.effects.play(&"block", center() + Vector2(facing * body_size.x / 2.0, 0))
		say("Blocked", Effects.WEAK, hit.direction)
		Sounds.cue(self, &"block")
		return
	var run := field.run
	var edge := hit.edge_over(weapon)
	var factor: float = [run.rules.disadvantage, 1.0, run.stats.valor("ventaja")][edge + 1]
	var wound := maxi(
		roundi(hit.damage * factor * (run.rules.rage_exposure if rage > 0 else 1.0)), 1
	)
	if self is not Boss and health - wound < max_health * run.gear.power("coin"):
		wound = maxi(wound, health)
	var words := "%d%s%s" % [wound, Hit.EDGE_MARKS[edge + 1], "!" if hit.is_critical else ""]
	say(words, [Effects.WEAK, Effects.PLAIN, Effects.STRONG][edge + 1], hit.direction)
	field.effects.play(&"spark", center())
	field.jolt(5 if hit.is_heavy else 3, 2.0 if edge > 0 or hit.is_heavy else 0.0)
	Sounds.cue(self, &"hit")
	brain.report(0.0, wound)
	_reel(hit, edge)
	_lose_health(wound)
	if is_instance_valid(hit.attacker) and hit.attacker is Hero:
		(hit.attacker as Hero).charms.on_wound_dealt(self, hit)


## For this long it goes for `taunter` with its guard down, and its rules are told `enraged`.
func enrage(seconds: float, taunter: Hero) -> void:
	rage = seconds
	target = taunter
	is_awake = true
	field.effects.say("!", hitbox().position, Effects.PAIN)


func stun(seconds: float) -> void:
	_stagger(seconds)
	field.effects.play_for(&"stun", self, seconds, Vector2(0, -body_size.y / 2.0 - 4.0))


## The ground that the attack which it is showing will strike; empty for a shot.
func threatened_area() -> Rect2:
	return sweep(spec.reach) if weapon == EnemyBrain.Weapon.SWORD else Rect2()


## Words go beside the head, since the badge is above it.
func say(words: String, color: Color, side: float) -> void:
	var head := position + Vector2(side * (body_size.x / 2.0 + 14.0), 6.0 - body_size.y)
	field.effects.say(words, head, color)


func side_of_target() -> float:
	return -1.0 if target.position.x < position.x else 1.0


func _chapter_factor(property: StringName) -> float:
	return field.run.chapter().get(property)


func _is_guarding() -> bool:
	return state == State.GUARD


# A stronger enemy shrugs off most blows, or mashing one button would be safe.
func _is_staggered_by(hit: Hit, edge: int) -> bool:
	if hit.weapon == EnemyBrain.Weapon.BOW and not hit.is_heavy:
		return spec.level == 1
	return hit.weapon != Hit.NO_WEAPON and (spec.level == 1 or edge > 0)


func _reel(hit: Hit, edge: int) -> void:
	var is_casting := state == State.WINDUP and weapon == EnemyBrain.Weapon.MAGIC
	if is_casting and hit.is_heavy and hit.weapon == EnemyBrain.Weapon.BOW:
		say("Interrupted", Effects.STRONG, hit.direction)
		stun(4.0 * STAGGER_TIME)
	elif _is_staggered_by(hit, edge) and not gait.is_rushing():
		_stagger(STAGGER_TIME)
		velocity.x = hit.direction * KNOCKBACK * (2.0 if hit.is_heavy else 1.0)


func _stagger(seconds: float) -> void:
	seconds = maxf(seconds, time_left() if state == State.HURT else 0.0)
	enter(State.HURT, seconds)
	brain.interrupt(seconds)
	_action = EnemyBrain.Action.WAIT


func _act(delta: float) -> void:
	rage -= delta
	_ticks += 1
	if _ticks % THINKING_TICKS == 0 and is_alive():
		_think()
	if is_awake or not is_on_floor():
		gait.move(_action, delta)


func _think() -> void:
	sprite.modulate = ENRAGED_TINT if rage > 0.0 else Color.WHITE
	if not target.is_alive() or (rage <= 0.0 and state != State.WINDUP):
		target = field.nearest_hero(position)
	is_awake = is_awake or _has_noticed_hero()
	if not is_awake:
		return
	# It is asked even while it is busy, or its reaction time would have nothing to delay.
	_action = brain.decide(_situation()) if target.is_alive() else EnemyBrain.Action.WAIT
	if state == State.WINDUP and _action != EnemyBrain.Action.ATTACK:
		enter(State.FREE)
	if state in [State.FREE, State.GUARD]:
		_take_weapon(brain.weapon)
		facing = side_of_target()
		if (_action == EnemyBrain.Action.GUARD) != (state == State.GUARD):
			enter(State.GUARD if state == State.FREE else State.FREE)


# Those in view at an entrance leave a player time to look around.
func _has_noticed_hero() -> bool:
	var is_near := position.distance_to(target.position) < ENTRANCE_NOTICE
	return (is_near or field.is_alarmed) and field.view.grow(-body_size.x).has_point(center())


func _situation() -> Dictionary:
	var offset := target.position - position
	var side := side_of_target()
	var is_swinging := target.state in [State.WINDUP, State.STRIKE] and target.facing != side
	return {
		"distance": absf(offset.x) / Ground.TILE,
		"height": -offset.y / Ground.TILE,
		"time": field.run.seconds(),
		"health": float(health) / max_health,
		"player_health": float(target.health) / target.max_health,
		"player_attacking": is_swinging or field.has_friendly_shot(),
		"line_of_sight": field.ground.is_clear(center(), target.center()),
		"can_advance": gait.can_step(side),
		"can_retreat": gait.can_step(-side),
		"enraged": rage > 0.0,
	}


func _on_decided(action: int, held: int) -> void:
	if action == EnemyBrain.Action.ATTACK:
		_take_weapon(held)
		_wind_up()
	elif state in [State.FREE, State.GUARD] and is_on_floor():
		gait.begin(action)


func _take_weapon(held: int) -> void:
	weapon = held
	if _countered_habit != Hit.NO_WEAPON and held != Hit.counter_to(_countered_habit):
		_show_counter(Hit.NO_WEAPON)


func _show_counter(habit: int) -> void:
	_countered_habit = habit
	countered.emit(habit)


func _wind_up() -> void:
	facing = side_of_target()
	var offset := target.center() - _muzzle()
	aim = Vector2(facing * maxf(offset.x * facing, spec.reach), offset.y).normalized()
	windup = brain.busy_for
	enter(State.WINDUP)
	Sounds.cue(self, &"telegraph")


func _on_struck(_held: int, rule: String) -> void:
	enter(State.STRIKE, brain.busy_for)
	Sounds.cue(self, WEAPON_NAMES[weapon])
	_attack(rule)


func _attack(_rule: String) -> void:
	[_sword_pattern, _bow_pattern, _magic_pattern][weapon].call()


func _sword_pattern() -> void:
	field.strike(sweep(spec.reach), _hit())


func _bow_pattern() -> void:
	_shoot(Projectile.ARROW, aim)


func _magic_pattern() -> void:
	_shoot(&"hex", aim * HEX_PACE)


func _hit(share: float = 1.0) -> Hit:
	return Hit.of(self, damage * share)


## `heading` is a share of its shot speed.
func _shoot(kind: StringName, heading: Vector2, share: float = 1.0) -> Projectile:
	return field.shoot(kind, _hit(share), _muzzle(), heading * spec.shot_speed)


## Throws in an arc that lands at `spot` after `seconds`.
func _lob(kind: StringName, spot: Vector2, seconds: float, share: float = 1.0) -> Projectile:
	var gravity := Gait.GRAVITY / 2.0
	var speed := (spot - _muzzle()) / seconds - Vector2(0, gravity * seconds / 2.0)
	var shot := field.shoot(kind, _hit(share), _muzzle(), speed)
	shot.gravity = gravity
	return shot


func _muzzle() -> Vector2:
	return position + body_size * Vector2(facing * 0.45, -0.68)


func _on_died() -> void:
	brain.interrupt(0.0)
	field.effects.play(&"burst", center())
	Sounds.cue(self, &"enemy_death")
	var tween := create_tween()
	tween.tween_property(self, ^"modulate:a", 0.0, 0.4).set_delay(CORPSE_SECONDS)
	tween.tween_callback(queue_free)
