class_name BrotherTraits
extends HBoxContainer
## A brother's health, sword, bow, mana and dodge, each as a share of the best brother's.

const PIPS := 5
const ICONS: PackedStringArray = ["heart", "sword", "bow", "mana", "boot"]

var _rows: Array[Pips] = []


func _ready() -> void:
	for icon: String in ICONS:
		var picture := TextureRect.new()
		var pips := Pips.new()
		picture.texture = Icons.named(icon)
		pips.custom_minimum_size = Vector2(40, Pips.SIDE)
		pips.size_flags_vertical = Control.SIZE_SHRINK_CENTER
		add_child(picture)
		add_child(pips)
		_rows.append(pips)


func compare(brother: HeroSpec, all: Array[HeroSpec]) -> void:
	for index: int in _rows.size():
		var best: float = all.map(func(it: HeroSpec) -> float: return _traits_of(it)[index]).max()
		_rows[index].show_rank(roundi(PIPS * _traits_of(brother)[index] / best), PIPS)
	show()


func _traits_of(brother: HeroSpec) -> PackedFloat32Array:
	return [
		brother.health_factor,
		brother.weapons[EnemyBrain.Weapon.SWORD].damage,
		1.0 / brother.weapons[EnemyBrain.Weapon.BOW].draw_time,
		brother.mana_factor,
		1.0 / brother.dodge_cooldown,
	]
