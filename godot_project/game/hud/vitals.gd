class_name Vitals
extends Control
## One brother's health, mana and chosen ability.

const RESTING := Color(0.45, 0.45, 0.55, 0.7)

var _hero: Hero

@onready var health: ProgressBar = $Health
@onready var health_text: Label = $HealthText
@onready var mana: ProgressBar = $Mana
@onready var ability: TextureRect = $Ability


func watch(hero: Hero) -> void:
	_hero = hero
	hero.health_changed.connect(_show_health)
	hero.arsenal.mana_changed.connect(fill.bind(mana))
	hero.arsenal.mana_lacked.connect(_flash_mana)
	hero.abilities.changed.connect(_show_ability)
	_show_health(hero.health, hero.max_health)
	fill(hero.arsenal.mana, hero.arsenal.max_mana(), mana)
	_show_ability()
	show()


static func fill(value: float, maximum: float, bar: ProgressBar) -> void:
	bar.max_value = maximum
	bar.value = value


func _show_health(left: int, maximum: int) -> void:
	fill(left, maximum, health)
	health_text.text = "%d/%d" % [left, maximum]


func _flash_mana() -> void:
	create_tween().tween_property(mana, ^"modulate", Color.WHITE, 0.25).from(Fighter.FLASH)


func _show_ability() -> void:
	var id := _hero.abilities.chosen
	ability.visible = not id.is_empty()
	if ability.visible:
		ability.texture = Icons.named(Abilities.TABLE.data[id]["icon"])
		ability.modulate = Color.WHITE if _hero.abilities.is_ready(id) else RESTING
