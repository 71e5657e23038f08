class_name Abilities
extends Node
## Lets the player choose and use the abilities that the skill tree unlocks. The hero's sheet holds
## their cooldowns and effects, and this finds their targets.

## Another ability was chosen, or one was used or became ready.
signal changed
## The chosen ability's cooldown has gone down.
signal cooled
## An ability is about to take effect.
signal used

## The abilities with this tag share one button. The others are the weapons and the roll.
const TAG := "skill"

## The id of the chosen ability. It is empty until one is unlocked.
var chosen: String:
	get:
		return _field.run.chosen_abilities[_hero.player]
	set(id):
		_field.run.chosen_abilities[_hero.player] = id

var _known: Array[String] = []

@onready var _hero: Hero = get_parent()
@onready var _field := _hero.field
@onready var _sheet := _hero.sheet


func _ready() -> void:
	_sheet.unlocked.connect(_learn.unbind(1))
	_sheet.locked.connect(_learn.unbind(1))
	_sheet.recharged.connect(_on_recharged)
	var kept := chosen
	_learn()
	if kept in _known:
		chosen = kept


func tick(before: Controls) -> void:
	if wait_left() > 0.0:
		cooled.emit()
	var controls := _hero.controls
	if controls.next_ability and not before.next_ability and _known.size() > 1:
		chosen = _known[(_known.find(chosen) + 1) % _known.size()]
		_field.effects.say(tr(chosen_info()["name"]), _hero.hitbox().position, Effects.PLAIN)
		Sounds.cue(self, &"swap")
		changed.emit()
	if controls.ability and not before.ability and chosen and _hero.has_control():
		_use_chosen()


## Returns the `CharacterSheet.ability_info` of the chosen ability. There must be one.
func chosen_info() -> Dictionary:
	return _sheet.ability_info(chosen)


## Returns the seconds or kills until the chosen one is ready.
func wait_left() -> float:
	return _sheet.cooldown_left(chosen) if chosen else 0.0


func is_ready(id: String) -> bool:
	return id in _known and _sheet.cooldown_left(id) == 0.0


func is_any_ready() -> bool:
	return _known.any(is_ready)


# The targets are found last, so that a foe that the ability has just killed is not among them.
func _use_chosen() -> void:
	var id := chosen
	if _sheet.can_use(id):
		used.emit()
		_sheet.use(id)
		_sheet.land(id, _targets(CharacterFiles.meta_of(_sheet.ability_info(id))))
		changed.emit()


func _targets(meta: Dictionary) -> Array:
	var fighters: Array[Fighter] = []
	match meta.get("targets", ""):
		"brothers":
			fighters = _field.heroes
		"enemies":
			var area := _hero.surroundings(meta["radius"]) if "radius" in meta else _field.view
			fighters = _field.fighters_in(area, false).filter(
				func(foe: Fighter) -> bool: return foe is Enemy
			)
	return fighters.map(func(fighter: Fighter) -> CharacterSheet: return fighter.sheet)


func _learn() -> void:
	var known := _sheet.abilities().filter(
		func(id: String) -> bool: return TAG in _sheet.ability_info(id)["tags"]
	)
	if known == _known and (chosen in known or chosen.is_empty()):
		return
	var fresh := known.filter(func(id: String) -> bool: return id not in _known)
	_known.assign(known)
	if not fresh.is_empty() or chosen not in known:
		chosen = (([""] as Array) + known + fresh).back()
	changed.emit()


func _on_recharged(id: String) -> void:
	if id in _known:
		Sounds.cue(self, &"recharged")
		changed.emit()
