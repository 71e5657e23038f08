class_name Hero
extends Fighter
## The player's character. It runs and jumps by the profile that the crypt was proven for.

## An enemy's blow or shot has landed.
signal wounded(damage: int)

const BLINKS_PER_SECOND := 10.0

@export var spec: HeroSpec

var input_source: InputSource

var _last_controls := Controls.new()
## Seconds left of each buffered press, cooldown and grace.
var _attack_buffer := 0.0
var _dodge_buffer := 0.0
var _dodge_cooldown := 0.0
var _invulnerable := 0.0
var _wanted_weapon: int = EnemyBrain.Weapon.SWORD
var _safe_feet := Vector2.ZERO

@onready var arsenal: Arsenal = $Arsenal
@onready var _motion := MovementState.create(spec.movement)


func _ready() -> void:
	body_size = spec.movement.body_size
	super()
	_safe_feet = position
	_motion.jumped.connect(Sounds.cue.bind(self, &"jump"))
	field.run.stats.cambio.connect(_fit_health.unbind(2))
	_fit_health()


func is_exposed() -> bool:
	return super() and _invulnerable <= 0.0


func heal(amount: int) -> void:
	var gained := mini(amount, max_health - health)
	if is_alive() and gained > 0:
		_set_health(health + gained)
		field.effects.say("+%d" % gained, hitbox().position, Effects.CURE)


func take_hit(hit: Hit) -> void:
	var stats := field.run.stats
	var rules := field.run.rules
	var edge := hit.edge_over(weapon)
	var factor: float = [rules.disadvantage, 1.0, rules.enemy_advantage][edge + 1]
	var armour := rules.halving_defence / (rules.halving_defence + stats.valor("defensa"))
	var damage := maxi(roundi(hit.damage * factor * armour), 1)
	_suffer(damage, Hit.EDGE_MARKS[edge + 1])
	wounded.emit(damage)
	velocity = spec.knockback * Vector2(hit.direction, 1.0)
	if is_instance_valid(hit.attacker) and hit.attacker is Enemy:
		(hit.attacker as Enemy).on_hero_wounded(damage, stats.valor("espinas"))


func _suffer(damage: int, mark: String = "") -> void:
	var run := field.run
	field.effects.play(&"spark", center())
	field.effects.say("-%d%s" % [damage, mark], hitbox().position, Effects.PAIN)
	field.jolt(5, 4.0)
	_invulnerable = run.stats.valor("gracia")
	enter(State.HURT, spec.stagger_time)
	var has_second_wind := run.progression.tiene_desbloqueo("segundo_aliento")
	if damage >= health and has_second_wind and not run.has_used_second_wind:
		run.has_used_second_wind = true
		_set_health(roundi(max_health * spec.second_wind_health))
		field.effects.play(&"level_up", center())
		Sounds.cue(self, &"heal")
		return
	_lose_health(damage)
	Sounds.cue(self, &"hurt" if is_alive() else &"death")


func _set_health(value: int) -> void:
	super(value)
	field.run.wounds = max_health - health


# Refunding a skill never kills. The wounds stay as they were, or rebuying it would be a cure.
func _fit_health() -> void:
	if is_alive():
		max_health = field.run.stats.vida_maxima()
		health = maxi(max_health - field.run.wounds, 1)
		health_changed.emit(health, max_health)


func _act(delta: float) -> void:
	var controls := input_source.poll() if is_alive() else Controls.new()
	_count_down(delta)
	_buffer_presses(controls)
	arsenal.tick(delta, controls.taunt and is_alive())
	_start_action(controls)
	_move(controls)
	_check_ground()
	var is_blinking := is_alive() and fmod(_invulnerable * BLINKS_PER_SECOND, 1.0) > 0.5
	sprite.modulate.a = 0.4 if is_blinking else 1.0


func _count_down(delta: float) -> void:
	_attack_buffer -= delta
	_dodge_buffer -= delta
	_dodge_cooldown -= delta
	_invulnerable -= delta


func _buffer_presses(controls: Controls) -> void:
	if controls.dodge and not _last_controls.dodge:
		_dodge_buffer = spec.input_buffer
	if controls.attack != Hit.NO_WEAPON:
		_attack_buffer = spec.input_buffer
		_wanted_weapon = controls.attack
	_last_controls = controls


func _start_action(controls: Controls) -> void:
	var can_dodge := _has_control() and is_on_floor() and _dodge_cooldown <= 0.0
	var dodges := can_dodge and _dodge_buffer > 0.0
	if controls.move != 0.0 and (state == State.FREE or dodges):
		facing = signf(controls.move)
	if dodges:
		_dodge_cooldown = spec.dodge_cooldown
		enter(State.DODGE, spec.dodge_time)
		field.effects.play(&"dust", position)
		Sounds.cue(self, &"jump")
	elif state == State.FREE and _attack_buffer > 0.0:
		_attack_buffer = 0.0
		weapon = _wanted_weapon
		if arsenal.can_attack():
			enter(State.WINDUP, arsenal.windup())


func _finish_state() -> void:
	if state == State.WINDUP:
		enter(State.STRIKE, arsenal.recovery())
		arsenal.attack()
	else:
		super()


func _has_control() -> bool:
	return state in [State.FREE, State.WINDUP, State.STRIKE]


func _move(controls: Controls) -> void:
	var was_on_floor := is_on_floor()
	var holds_jump := controls.jump and _has_control()
	var is_slowed := was_on_floor and state != State.FREE and not holds_jump
	var direction := controls.move * (spec.attack_pace if is_slowed else 1.0)
	var knockback := velocity.x
	velocity = _motion.step(velocity, was_on_floor, direction, holds_jump)
	match state:
		State.DODGE:
			var has_ground := field.ground.can_walk(position, facing * body_size.x / 2.0)
			velocity.x = facing * spec.dodge_speed if has_ground else 0.0
		State.HURT:
			velocity.x = knockback
		State.DEAD:
			velocity.x = 0.0
	move_and_slide()
	position.x = maxf(position.x, field.left_edge + body_size.x / 2.0)
	if is_on_floor() and not was_on_floor:
		field.effects.play(&"dust", position)
		Sounds.cue(self, &"land")


func _check_ground() -> void:
	var ground := field.ground
	if not is_alive():
		return
	if ground.is_deadly(hitbox()):
		_suffer(ceili(max_health * spec.pit_damage))
		velocity = Vector2.ZERO
		if is_alive():
			position = _safe_feet
			enter(State.HURT, spec.pit_stagger_time)
	elif is_on_floor() and ground.is_footing(position):
		_safe_feet = ground.feet_in(ground.cell_at(position + Vector2.UP))
