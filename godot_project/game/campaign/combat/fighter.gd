@warning_ignore("missing_tool")
class_name Fighter
extends ProfileBody2D
## The base class of heroes, enemies and seals: a body with a character sheet, a weapon and a state.
## Its origin is between its feet.
##
## Every wound comes through the sheet. A hit that touches the body goes in by `take_hit`, and the
## body reacts in `_on_wounded`, also to damage from a trigger or a status.

signal health_changed(health: int, maximum: int)
signal weapon_changed(weapon: int)
signal died

enum State { FREE, WINDUP, STRIKE, GUARD, DODGE, HURT, DEAD }

## The radius of the light around a fighter that is about to cast a spell.
const CASTING_LIGHT_RADIUS := 48.0
## `running_for` stops counting here.
const LONGEST_RUN := 3.0
## Attacks pass through a fighter who has this status.
const UNTOUCHABLE := "untouchable"
## The tag of every hit that comes by `take_hit`.
const CONTACT := "contact"

var field: Battlefield
## A subclass sets this before `_ready` here runs.
var sheet: CharacterSheet
var events: FighterEvents
var status_view: StatusView
## Whether it fights against the heroes.
var is_hostile := true
var body_size := Vector2(12, 28)
var max_health: int:
	get:
		return int(sheet.maximum("health"))
## Setting this is neither a wound nor healing, so no trigger fires.
var health: int:
	get:
		return ceili(sheet.amount("health"))
	set(amount):
		sheet.set_amount("health", amount)
## −1 when it faces left, and 1 when it faces right.
var facing := 1.0
var weapon: int = EnemyBrain.Weapon.SWORD:
	set(held):
		if held != weapon:
			weapon = held
			weapon_changed.emit(held)
var state := State.FREE
## For how many seconds it has been in this state.
var state_age := 0.0
## For how many seconds it has run, without stopping to fight. A hit does not count as a stop.
var running_for := 0.0

var _state_length := INF
## The hits whose wounds the sheet has not yet announced, oldest first. It announces them later if
## they were dealt from the handler of another signal.
var _incoming: Array[Hit] = []

@onready var sprite: FighterSprite = $Sprite


func _ready() -> void:
	events = _new_events()
	status_view = StatusView.new(self)
	add_child(status_view)
	sheet.pool_changed.connect(_on_pool_changed)
	sheet.damaged.connect(_on_damaged)
	sheet.died.connect(_die.unbind(1))
	var shape := RectangleShape2D.new()
	shape.size = body_size
	var collider: CollisionShape2D = $Shape
	collider.shape = shape
	collider.position.y = -body_size.y / 2.0
	_animate()


func _physics_process(delta: float) -> void:
	if field.is_frozen():
		return
	state_age += delta
	if state_age >= _state_length:
		_finish_state()
	sheet.advance(delta)
	_act(delta)
	_count_running(delta)
	_animate()


func hitbox() -> Rect2:
	return Rect2(position - Vector2(body_size.x / 2.0, body_size.y), body_size)


func center() -> Vector2:
	return hitbox().get_center()


## Returns −1 if `other` is to its left, and otherwise 1.
func side_of(other: Fighter) -> float:
	return -1.0 if other.position.x < position.x else 1.0


## Returns the area that a blade of this reach sweeps.
func sweep(reach: float) -> Rect2:
	var area := Rect2(
		position.x - facing * 4.0, position.y, facing * (reach + 4.0), -body_size.y - 8.0
	)
	return area.abs()


func is_alive() -> bool:
	return state != State.DEAD


## Returns whether attacks can hit it at this moment.
func is_exposed() -> bool:
	return state != State.DEAD and state != State.DODGE and not sheet.has_tag(UNTOUCHABLE)


func take_hit(hit: Hit) -> void:
	var tags := hit.all_tags()
	tags.append_array([CONTACT, Hit.ADVANTAGE_TAGS[_advantage_of(hit) + 1]])
	if is_instance_valid(hit.attacker) and side_of(hit.attacker) != facing:
		tags.append("from_behind")
	_incoming.append(hit)
	var result := (
		hit.source.deal_damage(sheet, hit.damage, tags)
		if hit.source != null
		else sheet.take_damage(hit.damage, tags)
	)
	if result["is_cancelled"] or result["is_dodged"]:
		_incoming.pop_back()


## Returns the light that it gives off at this moment, or null.
func carried_lamp(_look: Look) -> Lamp:
	if state == State.WINDUP and weapon == EnemyBrain.Weapon.MAGIC:
		return Lamp.pool(center(), CASTING_LIGHT_RADIUS, Color(Glows.HEX, 0.5))
	return null


func enter(next: State, seconds: float = INF) -> void:
	state = next
	state_age = 0.0
	_state_length = seconds


## Returns the seconds until its current state ends by itself.
func time_left() -> float:
	return _state_length - state_age


## Returns whether it moves fast enough to leave after-images.
func is_dashing() -> bool:
	return state == State.DODGE


func animation_for(pose: String) -> StringName:
	return sprite.find_animation(pose)


## Subclasses override this to act and move for one tick.
func _act(_delta: float) -> void:
	pass


func _count_running(delta: float) -> void:
	if state == State.FREE:
		# A short stop, as before a jump, takes off only a part.
		var change := delta if velocity.x != 0.0 else -4.0 * delta
		running_for = clampf(running_for + change, 0.0, LONGEST_RUN)
	elif state != State.HURT:
		running_for = 0.0


func _finish_state() -> void:
	enter(State.FREE)


func _new_events() -> FighterEvents:
	return FighterEvents.new(self)


func _advantage_of(hit: Hit) -> int:
	return hit.advantage_over(weapon)


## Subclasses override this to react to `wound`, which the sheet has already taken. If it was fatal,
## `died` follows.
func _on_wounded(_hit: Hit, wound: int, tags: Array[String]) -> void:
	if not status_view.note_wound(wound, tags):
		sprite.flash()


func _on_damaged(amount: float, source: CharacterSheet, tags: Array[String]) -> void:
	var hit: Hit = _incoming.pop_front() if CONTACT in tags else null
	if hit == null:
		var attacker := field.fighter_with(source)
		hit = Hit.raw(attacker, amount) if attacker else Hit.new()
	_on_wounded(hit, roundi(amount), tags)


func _on_pool_changed(pool: String, _amount: float, _maximum: float) -> void:
	if pool == "health":
		health_changed.emit(health, max_health)


func _die() -> void:
	enter(State.DEAD)
	died.emit()


func _animate() -> void:
	sprite.follow()
