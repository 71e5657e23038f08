class_name Enemy
extends Fighter
## A body that does what its EnemyBrain decides.

## It holds the weapon that beats the hero's `habit`, or has stopped, with `Hit.NO_WEAPON`.
signal countered(habit: int)

const ENTRANCE_NOTICE := 112.0
const GRAVITY := 900.0
const HOP_SPEED := 260.0
const DODGE_SPEED := 150.0
const DODGE_TIME := 0.3
const STAGGER_TIME := 0.25
const KNOCKBACK := 60.0
const CORPSE_SECONDS := 1.2
const HEX_PACE := 0.7
const ENRAGED_TINT := Color(1.5, 0.8, 0.8)

var spec: EnemySpec
var brain: EnemyBrain
var is_awake := false
## For how many seconds its present attack is shown.
var windup := 0.0

var _enraged := 0.0
var _countered_habit := Hit.NO_WEAPON
## The way to the hero when the attack began, so that moving away escapes it.
var _aim := Vector2.LEFT

@onready var _badge: EnemyBadge = $Badge


func _ready() -> void:
	body_size = spec.body_size
	max_health = spec.health
	health = spec.health
	facing = -1.0
	sprite.sprite_frames = spec.frames
	sprite.offset = spec.sprite_offset
	brain = field.run.memory.new_brain(spec, field.random.randi())
	brain.group = field.group
	brain.decided.connect(_on_decided)
	brain.struck.connect(_on_struck)
	brain.habit_read.connect(_show_counter)
	super()
	_badge.watch(self)
	died.connect(_on_died)


func take_hit(hit: Hit) -> void:
	# Beside the head, since the badge is above it.
	var head := position + Vector2(hit.direction * (body_size.x / 2.0 + 14.0), 6.0 - body_size.y)
	if state == State.GUARD and hit.direction != facing and not hit.passes_guard:
		field.effects.play(&"block", center() + Vector2(facing * body_size.x / 2.0, 0))
		field.effects.say("Blocked", head, Effects.WEAK)
		Sounds.cue(self, &"block")
		return
	var edge := hit.edge_over(weapon)
	var factor: float = [field.run.rules.disadvantage, 1.0, field.run.stats.valor("ventaja")][
		edge + 1
	]
	var damage := maxi(roundi(hit.damage * factor), 1)
	var words := "%d%s%s" % [damage, Hit.EDGE_MARKS[edge + 1], "!" if hit.is_critical else ""]
	field.effects.say(words, head, [Effects.WEAK, Effects.PLAIN, Effects.STRONG][edge + 1])
	field.effects.play(&"spark", center())
	field.jolt(3, 2.0 if edge > 0 else 0.0)
	Sounds.cue(self, &"hit")
	brain.report(0.0, damage)
	if _is_staggered_by(edge):
		enter(State.HURT, STAGGER_TIME)
		brain.interrupt(STAGGER_TIME)
		velocity.x = hit.direction * KNOCKBACK
	_lose_health(damage)


func on_hero_wounded(damage: int, thorns: float) -> void:
	brain.report(damage, 0.0)
	if thorns > 0.0 and is_alive():
		var prick := Hit.new()
		prick.damage = thorns
		prick.direction = -facing
		prick.passes_guard = true
		take_hit(prick)


## For this long its rules are told that it is `enraged`.
func enrage(seconds: float) -> void:
	_enraged = seconds
	field.effects.say("!", hitbox().position, Effects.PAIN)


# Only the winning weapon breaks a stronger enemy's attack, or mashing one button would be safe.
func _is_staggered_by(edge: int) -> bool:
	return spec.level == 1 or edge > 0


func _act(delta: float) -> void:
	is_awake = is_awake or _has_noticed_hero()
	_enraged -= delta
	sprite.modulate = ENRAGED_TINT if _enraged > 0.0 else Color.WHITE
	var is_fighting := is_awake and is_alive() and field.hero.is_alive()
	# It is asked in every tick, busy or not, or its reaction time would have nothing to delay.
	_obey(brain.decide(_situation()) if is_fighting else EnemyBrain.Action.WAIT)
	if velocity.x != 0.0 and is_on_floor() and not _can_step(signf(velocity.x)):
		velocity.x = 0.0
	velocity.y += GRAVITY * delta
	if is_awake or not is_on_floor():
		move_and_slide()


# Those in view at the entrance leave a new player time to read the controls.
func _has_noticed_hero() -> bool:
	var is_near := position.distance_to(field.hero.position) < ENTRANCE_NOTICE
	var is_disturbed := is_near or health < max_health or field.view.position.x > 0.0
	return is_disturbed and position.x < field.view.end.x - body_size.x


func _side_of_hero() -> float:
	return -1.0 if field.hero.position.x < position.x else 1.0


func _situation() -> Dictionary:
	var hero := field.hero
	var offset := hero.position - position
	var side := _side_of_hero()
	var is_swinging := hero.state in [State.WINDUP, State.STRIKE] and hero.facing != side
	return {
		"distance": absf(offset.x) / Ground.TILE,
		"height": -offset.y / Ground.TILE,
		"time": field.run.seconds(),
		"health": float(health) / max_health,
		"player_health": float(hero.health) / hero.max_health,
		"player_attacking": is_swinging or not field.shots(false).is_empty(),
		"line_of_sight": field.ground.is_clear(center(), hero.center()),
		"can_advance": _can_step(side),
		"can_retreat": _can_step(-side),
		"enraged": _enraged > 0.0,
	}


func _obey(action: int) -> void:
	if state == State.WINDUP and action != EnemyBrain.Action.ATTACK:
		enter(State.FREE)
	if state not in [State.DODGE, State.HURT] and is_on_floor():
		velocity.x = 0.0
	if state not in [State.FREE, State.GUARD]:
		return
	if is_awake:
		_take_weapon(brain.weapon)
		facing = _side_of_hero()
	if (action == EnemyBrain.Action.GUARD) != (state == State.GUARD):
		enter(State.GUARD if state == State.FREE else State.FREE)
	var is_apart := absf(field.hero.position.x - position.x) > spec.reach * 0.7
	if action == EnemyBrain.Action.APPROACH and is_on_floor() and is_apart:
		velocity.x = facing * spec.speed
	elif action == EnemyBrain.Action.RETREAT and is_on_floor():
		velocity.x = -facing * spec.speed


func _on_decided(action: int, held: int) -> void:
	var is_free := state in [State.FREE, State.GUARD] and is_on_floor()
	if action == EnemyBrain.Action.ATTACK:
		_take_weapon(held)
		_wind_up()
	elif action == EnemyBrain.Action.DODGE and is_free:
		velocity.x = -_side_of_hero() * DODGE_SPEED
		enter(State.DODGE, DODGE_TIME)
	elif action == EnemyBrain.Action.JUMP and is_free:
		velocity = Vector2(0.0, -HOP_SPEED)


func _take_weapon(held: int) -> void:
	weapon = held
	if _countered_habit != Hit.NO_WEAPON and brain.weapon != Hit.counter_to(_countered_habit):
		_show_counter(Hit.NO_WEAPON)


func _show_counter(habit: int) -> void:
	_countered_habit = habit
	countered.emit(habit)


func _wind_up() -> void:
	facing = _side_of_hero()
	var offset := field.hero.center() - _muzzle()
	_aim = Vector2(facing * maxf(offset.x * facing, spec.reach), offset.y).normalized()
	windup = brain.busy_for
	enter(State.WINDUP)
	Sounds.cue(self, &"telegraph")


func _on_struck(_held: int, rule: String) -> void:
	enter(State.STRIKE, brain.busy_for)
	Sounds.cue(self, WEAPON_NAMES[weapon])
	_attack(rule)


func _attack(_rule: String) -> void:
	if weapon == EnemyBrain.Weapon.SWORD:
		field.strike(sweep(spec.reach), Hit.of(self, spec.damage))
	else:
		_shoot(_aim)


func _shoot(aim: Vector2) -> void:
	var is_arrow := weapon == EnemyBrain.Weapon.BOW
	var speed := spec.shot_speed * (1.0 if is_arrow else HEX_PACE)
	field.shoot(
		Projectile.ARROW if is_arrow else &"hex", Hit.of(self, spec.damage), _muzzle(), aim * speed
	)


func _muzzle() -> Vector2:
	return position + body_size * Vector2(facing * 0.45, -0.68)


func _can_step(direction: float) -> bool:
	var ahead := direction * (body_size.x / 2.0 + 4.0)
	var is_in_view := position.x + ahead > field.left_edge and position.x + ahead < field.view.end.x
	return (is_in_view or direction == facing) and field.ground.can_walk(position, ahead)


func _on_died() -> void:
	brain.interrupt(0.0)
	field.effects.play(&"burst", center())
	Sounds.cue(self, &"enemy_death")
	var tween := create_tween()
	tween.tween_property(self, ^"modulate:a", 0.0, 0.4).set_delay(CORPSE_SECONDS)
	tween.tween_callback(queue_free)
