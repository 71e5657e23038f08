class_name Hero
extends Fighter
## A player's character, one of the two brothers. It turns the input into actions, and takes damage.
## Its child nodes handle movement, attacks, abilities, artefacts and visual effects.

## An attack or a hazard zone has hit him.
signal wounded(damage: int)
## He has taken damage from any source, including a pit.
signal damaged(damage: int)
## He has begun a roll, in the direction that he faces.
signal dodged
signal revived

## When the last hero dies, the area stays on the screen for this long.
const DEATH_SECONDS := 2.2

## Set these before he enters the tree. `player` is 0 or 1.
var spec: HeroSpec
var player := 0
var input_source: InputSource

## The player's input in this tick.
var controls := Controls.new()
## Whether the button to open or enter something went down in this tick.
var is_interacting := false
var dodge_cooldown := 0.0

## The seconds left of the buffered attack, the buffered dodge and his invulnerability.
var _attack_buffer := 0.0
var _dodge_buffer := 0.0
var _invulnerable := 0.0
var _wanted_weapon: int = EnemyBrain.Weapon.SWORD

@onready var attacks: HeroAttacks = $HeroAttacks
@onready var abilities: Abilities = $Abilities
@onready var artefact_effects: ArtefactEffects = $ArtefactEffects
@onready var motor: HeroMotor = $HeroMotor
@onready var _effects: HeroEffects = $HeroEffects


func _init() -> void:
	is_hostile = false


func _ready() -> void:
	profile = spec.movement
	body_size = profile.body_size
	sprite.sprite_frames = spec.frames
	super()
	max_health = spec.max_health(field.run.stats)
	field.run.stats.cambio.connect(_fit_health.unbind(2))
	_fit_health()


func is_exposed() -> bool:
	return super() and _invulnerable <= 0.0


func has_control() -> bool:
	return state in [State.FREE, State.WINDUP, State.STRIKE]


## Returns whether he is down to a quarter of his health.
func is_near_death() -> bool:
	return is_alive() and health * 4 <= max_health


## Returns the seconds of invulnerability that he has left.
func invulnerable_seconds() -> float:
	return _invulnerable


func animation_for(pose: String) -> StringName:
	if pose == "windup" and weapon == EnemyBrain.Weapon.SWORD:
		return attacks.next_windup()
	return (
		attacks.strike_animation if pose == "strike" and attacks.strike_animation else super(pose)
	)


func heal(amount: int) -> void:
	var gained := mini(amount, max_health - health)
	if is_alive() and gained > 0:
		_set_health(health + gained)
		field.effects.say("+%d" % gained, position - Vector2(0, body_size.y + 4.0), Effects.CURE)


func revive() -> void:
	enter(State.FREE)
	_set_health(roundi(max_health * spec.revival_health))
	protect(2.0 * field.run.stats.valor("gracia"))
	field.effects.play(&"level_up", center())
	Sounds.cue(self, &"revive")
	revived.emit()


## Makes him start dead, because he was dead when the run was saved.
func stay_down() -> void:
	_set_health(0)
	enter(State.DEAD)


func protect(seconds: float) -> void:
	_invulnerable = maxf(_invulnerable, seconds)


## Stops him for `seconds`. In the air he keeps control, or he could drop into a pit.
func hold(seconds: float) -> void:
	if is_on_floor() and has_control():
		velocity.x = 0.0
		enter(State.HURT, seconds)


## Spends health as a cost. Returns false, and spends nothing, if that would kill him.
func pay_health(amount: int) -> bool:
	if health <= amount:
		return false
	_set_health(health - amount)
	return true


func take_hit(hit: Hit) -> void:
	var stats := field.run.stats
	if artefact_effects.absorbs_a_hit():
		protect(stats.valor("gracia") / 2.0)
		return
	var rules := field.run.rules
	var advantage := hit.advantage_over(weapon)
	var factor: float = [rules.disadvantage, 1.0, rules.enemy_advantage][advantage + 1]
	var damage := maxi(roundi(hit.damage * factor * rules.damage_taken_factor(stats)), 1)
	take_damage(damage, Hit.ADVANTAGE_MARKS[advantage + 1])
	wounded.emit(damage)
	velocity = spec.knockback * Vector2(hit.direction, 1.0)
	if is_instance_valid(hit.attacker) and hit.attacker is Enemy:
		var enemy := hit.attacker as Enemy
		enemy.brain.report(damage, 0.0)
		if stats.valor("espinas") > 0.0 and enemy.is_exposed():
			enemy.take_hit(Hit.raw(self, stats.valor("espinas")))


func on_wound_dealt(victim: Fighter, hit: Hit, can_drain: bool) -> void:
	if victim is Enemy:
		artefact_effects.on_wound_dealt(victim as Enemy, hit, can_drain)


func carried_lamp(_look: Look) -> Lamp:
	return Lamp.pool(center(), Glows.BROTHER_RADIUS, Glows.BROTHER)


func take_damage(damage: int, mark: String = "") -> void:
	var run := field.run
	damage = ceili(damage * AccessibilityOptions.damage_taken_share)
	_effects.show_wound()
	damaged.emit(damage)
	field.effects.say(
		"-%d%s" % [damage, mark], position - Vector2(0, body_size.y + 4.0), Effects.PAIN
	)
	field.hit_stop(5, 4.0)
	protect(run.stats.valor("gracia"))
	enter(State.HURT, spec.stagger_time)
	var has_second_wind := run.progression.tiene_desbloqueo("segundo_aliento")
	if damage >= health and has_second_wind and not run.has_used_second_wind:
		run.has_used_second_wind = true
		revive()
		return
	_lose_health(damage)
	Sounds.cue(self, &"hurt" if is_alive() else &"death")
	if is_near_death():
		Sounds.cue(self, &"low_health")
	elif not is_alive():
		_effects.show_death()


func _set_health(value: int) -> void:
	super(value)
	field.run.wounds[player] = max_health - health


# Updates his health after the maximum has changed. Refunding a skill never kills him. The damage
# that no longer fits is remembered, or buying the skill again would heal him.
func _fit_health() -> void:
	var run := field.run
	var rise := maxi(spec.max_health(run.stats) - max_health, 0)
	max_health = spec.max_health(run.stats)
	var room := max_health - int(is_alive() and run.fallen != player) - run.wounds[player]
	# This is negative if the new maximum is too low for his wounds, and then the excess grows.
	var returning := mini(mini(rise, run.excess_wounds[player]), room)
	run.wounds[player] += returning
	run.excess_wounds[player] -= returning
	if is_alive():
		health = maxi(max_health - run.wounds[player], 1)
	health_changed.emit(health, max_health)


func _act(delta: float) -> void:
	var before := controls
	# Input is read even while he is dead. Otherwise old presses would act when he is revived.
	var held := input_source.poll()
	controls = held if is_alive() else Controls.new()
	is_interacting = controls.interact and not before.interact
	_attack_buffer -= delta
	_dodge_buffer -= delta
	dodge_cooldown -= delta
	_invulnerable -= delta
	if controls.dodge and not before.dodge:
		_dodge_buffer = spec.input_buffer
	_buffer_attack(before)
	attacks.tick(delta)
	artefact_effects.tick(delta)
	abilities.tick(delta, before)
	_start_action()
	motor.move(before)


# A press during an attack is kept until the attack ends, so that a combo never loses a press.
func _buffer_attack(before: Controls) -> void:
	if controls.attack == Hit.NO_WEAPON:
		return
	var is_new := controls.attack != before.attack
	if is_new or state != State.WINDUP:
		var wait := _rest_of_attack() if is_new else 0.0
		_attack_buffer = maxf(_attack_buffer, spec.input_buffer + wait)
		_wanted_weapon = controls.attack


func _rest_of_attack() -> float:
	if state == State.WINDUP:
		return maxf(time_left(), 0.0) + attacks.recovery() * HeroAttacks.FINISHER_RECOVERY
	return time_left() if state == State.STRIKE else 0.0


func _start_action() -> void:
	var dodges := _dodge_buffer > 0.0 and has_control() and is_on_floor() and dodge_cooldown <= 0.0
	if controls.move != 0.0 and (state == State.FREE or dodges):
		facing = signf(controls.move)
	if dodges:
		dodge_cooldown = spec.dodge_cooldown
		enter(State.DODGE, spec.dodge_time)
		field.effects.play(&"dust", position)
		Sounds.cue(self, &"dodge")
		dodged.emit()
	elif state == State.FREE and _attack_buffer > 0.0:
		_attack_buffer = 0.0
		weapon = _wanted_weapon
		if attacks.can_attack():
			enter(State.WINDUP, attacks.windup())
			if weapon == EnemyBrain.Weapon.BOW:
				Sounds.cue(self, &"draw")


func _finish_state() -> void:
	if state != State.WINDUP:
		super()
	elif not attacks.is_charging():
		attacks.attack()
