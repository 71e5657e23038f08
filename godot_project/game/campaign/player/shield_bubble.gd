class_name ShieldBubble
extends AnimatedSprite2D
## The bubble around a hero whose next wound will be stopped, by a status or by an item.

## The ids of the triggers that stop a blow whenever they are not cooling down.
var _cooldowns: Array[String] = []

@onready var _hero: Hero = get_parent()


func _ready() -> void:
	_hero.field.run.gear.changed.connect(_find_shields)
	_find_shields()


func _physics_process(_delta: float) -> void:
	var is_shielded := _hero.sheet.has_tag("shielded") or _cooldowns.any(_is_ready)
	visible = is_shielded and _hero.is_alive()


func _find_shields() -> void:
	_cooldowns.clear()
	for item: String in _hero.sheet.gear():
		var meta := CharacterFiles.meta_of(_hero.sheet.item_info(item))
		if "shield_cooldown" in meta:
			_cooldowns.append(meta["shield_cooldown"])


func _is_ready(id: String) -> bool:
	return _hero.sheet.cooldown_left(id) == 0.0
