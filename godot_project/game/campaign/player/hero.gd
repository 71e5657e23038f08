class_name Hero
extends Fighter
## A player's character, one of the two brothers. It turns the input into actions, and takes damage.
## Its child nodes handle movement, attacks, abilities and visual effects.

## An attack or a hazard zone has hit him.
signal wounded(damage: int)
## He has taken damage from any source, including a pit.
signal damaged(damage: int)
## He has begun a roll or a dodge in the air, in the direction that he faces.
signal dodged
signal revived

## When the last hero dies, the area stays on the screen for this long.
const DEATH_SECONDS := 2.2
## The ability that holds the cooldown of a dodge.
const ROLL := "roll"

## Set these, and `sheet`, before he enters the tree. `player` is 0 or 1.
var spec: HeroSpec
var player := 0
var input_source: InputSource

## The player's input in this tick.
var controls := Controls.new()
## Whether the button to open or enter something went down in this tick.
var is_interacting := false
var dodge_cooldown: float:
	get:
		return sheet.cooldown_left(ROLL)

## The seconds left of the buffered attack and of the buffered dodge.
var _attack_buffer := 0.0
var _dodge_buffer := 0.0
var _wanted_weapon: int = EnemyBrain.Weapon.SWORD

@onready var attacks: HeroAttacks = $HeroAttacks
@onready var abilities: Abilities = $Abilities
@onready var motor: HeroMotor = $HeroMotor
@onready var plunge: HeroPlunge = $HeroPlunge
@onready var _effects: HeroEffects = $HeroEffects


func _init() -> void:
	is_hostile = false


func _ready() -> void:
	profile = spec.movement
	body_size = profile.body_size
	Brothers.calm(sheet)
	super()
	sheet.healed.connect(_show_healing)
	# He was dead when the run was saved.
	if sheet.is_dead():
		enter(State.DEAD)


func has_control() -> bool:
	return state in [State.FREE, State.WINDUP, State.STRIKE]


## Returns whether he is down to a quarter of his health.
func is_near_death() -> bool:
	return is_alive() and health * 4 <= max_health


## Returns the seconds of invulnerability that he has left.
func invulnerable_seconds() -> float:
	return sheet.status_left(UNTOUCHABLE)


func animation_for(pose: String) -> StringName:
	if pose == "windup":
		return attacks.next_windup()
	if pose == "dodge" and motor.is_air_dodging():
		return super("air_dodge")
	return (
		attacks.strike_animation if pose == "strike" and attacks.strike_animation else super(pose)
	)


## Returns the area within `radius` pixels to each side of him.
func surroundings(radius: float) -> Rect2:
	return hitbox().grow_individual(radius, 12.0, radius, 4.0)


func heal(amount: int) -> void:
	sheet.heal(amount)


func revive() -> void:
	sheet.raise("revive")


## Shows that his sheet has brought him back to life.
func stand_up() -> void:
	enter(State.FREE)
	field.effects.play(&"level_up", center())
	Sounds.cue(self, &"revive")
	revived.emit()


## Makes him invulnerable for at least `seconds`, which may be `INF`.
func protect(seconds: float) -> void:
	sheet.apply(UNTOUCHABLE, null, 1, seconds if is_finite(seconds) else 0.0)


## Stops him for `seconds`. In the air he keeps control, or he could drop into a pit.
func hold(seconds: float) -> void:
	if is_on_floor() and has_control():
		velocity.x = 0.0
		enter(State.HURT, seconds)


func take_hit(hit: Hit) -> void:
	_follow_the_assist()
	super(hit)


func carried_lamp(_look: Look) -> Lamp:
	return Lamp.pool(center(), Glows.BROTHER_RADIUS, Glows.BROTHER)


## Wounds him whatever his defence and his shields. `tags` tell the data what it was.
func take_damage(damage: int, tags: Array = []) -> void:
	_follow_the_assist()
	sheet.take_damage(damage, tags + ["pure"])


# The player can change that option at any moment.
func _follow_the_assist() -> void:
	if sheet.value("assist_share") != AccessibilityOptions.damage_taken_share:
		sheet.set_base("assist_share", AccessibilityOptions.damage_taken_share)


func _new_events() -> FighterEvents:
	return HeroEvents.new(self)


func _on_wounded(hit: Hit, wound: int, tags: Array[String]) -> void:
	if "cost" in tags:
		return
	super(hit, wound, tags)
	damaged.emit(wound)
	if not status_view.shows(tags):
		_effects.show_wound(wound, Hit.advantage_in(tags))
	if "periodic" not in tags and "triggered" not in tags:
		field.hit_stop(5, 4.0)
		enter(State.HURT, spec.stagger_time)
	if CONTACT in tags:
		wounded.emit(wound)
		velocity = spec.knockback * Vector2(hit.direction, 1.0)
	if is_instance_valid(hit.attacker) and hit.attacker is Enemy:
		# The assist mode must not change what the enemies learn.
		(hit.attacker as Enemy).brain.report(wound / sheet.value("assist_share"), 0.0)


func _die() -> void:
	super()
	_effects.show_death()


func _show_healing(amount: float) -> void:
	field.effects.say(
		"+%d" % roundi(amount), position - Vector2(0, body_size.y + 4.0), Effects.CURE
	)


func _act(delta: float) -> void:
	var before := controls
	# Input is read even while he is dead. Otherwise old presses would act when he is revived.
	var held := input_source.poll()
	controls = held if is_alive() else Controls.new()
	is_interacting = controls.interact and not before.interact
	_attack_buffer -= delta
	_dodge_buffer -= delta
	if controls.dodge and not before.dodge:
		_dodge_buffer = spec.input_buffer
	_buffer_attack(before)
	attacks.tick(delta)
	(events as HeroEvents).tick()
	abilities.tick(before)
	_start_action()
	plunge.tick()
	motor.move(before)
	if sheet.has_tag(Brothers.AIRBORNE) == is_on_floor():
		sheet.set_tag(Brothers.AIRBORNE, not is_on_floor())


# A press during an attack is kept until the attack ends, so that a combo never loses a press.
func _buffer_attack(before: Controls) -> void:
	if controls.attack == Hit.NO_WEAPON:
		return
	var is_new := controls.attack != before.attack
	# One that is only held does not count, or a tap would swing a fast weapon twice.
	if is_new or state not in [State.WINDUP, State.STRIKE]:
		var wait := _rest_of_attack() if is_new else 0.0
		_attack_buffer = maxf(_attack_buffer, spec.input_buffer + wait)
		_wanted_weapon = controls.attack


func _rest_of_attack() -> float:
	if state == State.WINDUP:
		return maxf(time_left(), 0.0) + attacks.recovery()
	return time_left() if state == State.STRIKE else 0.0


func _start_action() -> void:
	var may_dodge := has_control() and (is_on_floor() or motor.has_air_dodge)
	var dodges := _dodge_buffer > 0.0 and may_dodge and sheet.use(ROLL)
	if controls.move != 0.0 and (state == State.FREE or dodges):
		facing = signf(controls.move)
	if dodges:
		_dodge_buffer = 0.0
		enter(State.DODGE, spec.dodge_time)
		motor.begin_dodge()
		dodged.emit()
		sheet.raise("dodge")
	elif state == State.FREE and _attack_buffer > 0.0:
		_attack_buffer = 0.0
		weapon = _wanted_weapon
		if weapon == EnemyBrain.Weapon.SWORD and controls.down and not is_on_floor():
			plunge.start()
		elif attacks.can_attack():
			enter(State.WINDUP, attacks.windup())
			if weapon == EnemyBrain.Weapon.BOW and attacks.move_of(weapon).charged != null:
				Sounds.cue(self, &"draw")


func _finish_state() -> void:
	if state != State.WINDUP:
		super()
	elif not attacks.is_charging():
		attacks.attack()
