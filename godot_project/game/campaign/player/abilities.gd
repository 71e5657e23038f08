class_name Abilities
extends Node
## A hero's active abilities, which the skill tree unlocks. One is chosen at a time, and each has
## its own cooldown.

## Another ability was chosen, or one was used or became ready.
signal changed
## The chosen ability's cooldown has gone down.
signal cooled
## An ability is about to take effect.
signal used

const TABLE := preload("res://datos/abilities.json")
const SPIN_SECONDS := 0.4
const RAIN_SPACING := 12.0
const RAIN_HEIGHT := 56.0

## The id of the chosen ability. It is empty until one is unlocked.
var chosen: String:
	get:
		return _field.run.chosen_abilities[_hero.player]
	set(id):
		_field.run.chosen_abilities[_hero.player] = id

var _known: Array[String] = []

@onready var _hero: Hero = get_parent()
@onready var _field := _hero.field
## The remaining cooldown of each ability, by id. The run stores them, so that changing area or
## loading a save does not reset them.
@onready var _cooldowns: Dictionary = _field.run.cooldowns[_hero.player]
@onready var _uses: Dictionary[String, Callable] = {
	"provocar": _taunt,
	"torbellino": _whirl,
	"embestida": _lunge,
	"lluvia": _rain,
	"nova": _freeze,
	"curar": _mend,
	"egida": _ward,
}


func _ready() -> void:
	_field.run.progression.cambio.connect(_learn)
	var kept := chosen
	_learn()
	if kept in _known:
		chosen = kept


func tick(delta: float, before: Controls) -> void:
	recharge("seconds", delta)
	var controls := _hero.controls
	if controls.next_ability and not before.next_ability and _known.size() > 1:
		chosen = _known[(_known.find(chosen) + 1) % _known.size()]
		_field.effects.say(tr(TABLE.data[chosen]["name"]), _hero.hitbox().position, Effects.PLAIN)
		Sounds.cue(self, &"swap")
		changed.emit()
	if controls.ability and not before.ability and is_ready(chosen) and _can_act():
		_cooldowns[chosen] = TABLE.data[chosen]["cooldown"]
		used.emit()
		_uses[chosen].call(TABLE.data[chosen])
		changed.emit()


## Reduces cooldowns by `amount`. `unit` is "seconds" or "kills". Healing recharges by kills, or a
## player could heal fully just by waiting.
func recharge(unit: String, amount: float) -> void:
	for id: String in _cooldowns.keys():
		if TABLE.data.get(id, {}).get("cooldown_unit", "seconds") == unit:
			_cooldowns[id] -= amount
		if _cooldowns[id] <= 0.0:
			_cooldowns.erase(id)
			changed.emit()
			if id in _known:
				Sounds.cue(self, &"recharged")
		elif id == chosen:
			cooled.emit()


## Returns the seconds or kills until the chosen one is ready.
func wait_left() -> float:
	return _cooldowns.get(chosen, 0.0)


func is_ready(id: String) -> bool:
	return id in _known and id not in _cooldowns


func is_any_ready() -> bool:
	return _known.any(is_ready)


func _learn() -> void:
	var known: Array[String] = []
	known.assign(TABLE.data.keys().filter(_field.run.progression.tiene_desbloqueo))
	if known == _known and (chosen in known or chosen.is_empty()):
		return
	var fresh := known.filter(func(id: String) -> bool: return id not in _known)
	_known = known
	if not fresh.is_empty() or chosen not in known:
		chosen = (([""] as Array) + known + fresh).back()
	changed.emit()


# The lunge needs a floor. It works like a dodge, and in the air he would fall straight down.
func _can_act() -> bool:
	return _hero.has_control() and (chosen != "embestida" or _hero.is_on_floor())


func _around(radius: float) -> Rect2:
	return _hero.hitbox().grow_individual(radius, 12.0, radius, 4.0)


func _outward(hit: Hit, foe: Fighter) -> Hit:
	var turned := hit.scaled(1.0)
	turned.direction = _hero.side_of(foe)
	return turned


func _taunt(numbers: Dictionary) -> void:
	Sounds.cue(self, &"taunt")
	_field.hit_stop(0, 2.0)
	_field.effects.play(&"shock", _hero.center())
	for foe: Fighter in _field.fighters_in(_field.view, false):
		if foe is Enemy:
			(foe as Enemy).enrage(numbers["seconds"], _hero)


func _whirl(numbers: Dictionary) -> void:
	Sounds.cue(self, &"whirl")
	_hero.weapon = EnemyBrain.Weapon.SWORD
	_hero.attacks.strike_animation = &"sword_spin"
	_hero.enter(Fighter.State.STRIKE, SPIN_SECONDS)
	_hero.protect(SPIN_SECONDS)
	FighterEffects.play_on(&"whirl", _hero, SPIN_SECONDS)
	var hit := _hero.attacks.new_hit(EnemyBrain.Weapon.SWORD).scaled(numbers["power"])
	for foe: Fighter in _field.fighters_in(_around(numbers["radius"]), false):
		if foe.is_alive() and _field.ground.is_clear(_hero.center(), foe.center()):
			foe.take_hit(_outward(hit, foe))
	_hero.attacks.parry(_around(numbers["radius"]))


func _lunge(numbers: Dictionary) -> void:
	Sounds.cue(self, &"lunge")
	_hero.weapon = EnemyBrain.Weapon.SWORD
	_hero.enter(Fighter.State.DODGE, numbers["seconds"])
	var hit := _hero.attacks.new_hit(EnemyBrain.Weapon.SWORD).scaled(numbers["power"])
	hit.passes_guard = true
	_hero.artefact_effects.arm_dodge(hit)
	_field.effects.play(&"blink", _hero.center())


func _rain(numbers: Dictionary) -> void:
	Sounds.cue(self, &"rain")
	var foe := _hero.attacks.aim.target()
	var middle := _hero.center() + Vector2(_hero.facing * 64.0, 0) if foe == null else foe.center()
	var count: int = numbers["arrows"]
	for arrow: int in count:
		var hit := _hero.attacks.new_hit(EnemyBrain.Weapon.BOW).scaled(numbers["power"])
		hit.passes_guard = true
		var from := middle + Vector2((arrow - (count - 1) / 2.0) * RAIN_SPACING / 2.0, 0)
		while from.y > middle.y - RAIN_HEIGHT and not _field.ground.is_solid(from + Vector2(0, -8)):
			from.y -= 8.0
		_field.shoot(Projectile.ARROW, hit, from, Vector2(0, 140.0 + 40.0 * (arrow % 3)))


func _freeze(numbers: Dictionary) -> void:
	Sounds.cue(self, &"nova")
	_field.effects.play(&"nova", _hero.center())
	var hit := _hero.attacks.new_hit(EnemyBrain.Weapon.MAGIC).scaled(numbers["power"])
	for foe: Fighter in _field.fighters_in(_around(numbers["radius"]), false):
		foe.take_hit(_outward(hit, foe))
		if foe is Enemy and foe.is_exposed():
			(foe as Enemy).stun(numbers["seconds"])


func _mend(numbers: Dictionary) -> void:
	Sounds.cue(self, &"mend")
	for hero: Hero in _field.heroes:
		_field.effects.play(&"mend", hero.center())
		hero.heal(roundi(hero.max_health * numbers["power"]))


func _ward(numbers: Dictionary) -> void:
	Sounds.cue(self, &"ward")
	_hero.artefact_effects.ward(numbers["seconds"])
