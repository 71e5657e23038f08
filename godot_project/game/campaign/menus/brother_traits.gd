class_name BrotherTraits
extends HBoxContainer
## Shows five ratings for a brother on the selection screen: health, sword, bow, mana and dodge.
## Each is relative to the brother who is best at it.

const PIPS := 5
const ICONS: PackedStringArray = ["heart", "sword", "bow", "mana", "boot"]

var _rows: Array[RankMarks] = []


func _ready() -> void:
	for icon: String in ICONS:
		var picture := TextureRect.new()
		var marks := RankMarks.new()
		picture.texture = Icons.named(icon)
		marks.custom_minimum_size = Vector2(40, RankMarks.SIDE)
		marks.size_flags_vertical = Control.SIZE_SHRINK_CENTER
		add_child(picture)
		add_child(marks)
		_rows.append(marks)


func compare(brother: HeroSpec, all: Array[HeroSpec]) -> void:
	var traits := all.map(_traits_of)
	for index: int in _rows.size():
		var best: float = traits.map(func(it: PackedFloat32Array) -> float: return it[index]).max()
		_rows[index].show_rank(roundi(PIPS * traits[all.find(brother)][index] / best), PIPS)
	show()


func _traits_of(brother: HeroSpec) -> PackedFloat32Array:
	var sheet := brother.new_sheet()
	return [
		sheet.value("max_health"),
		sheet.value("base_sword_damage"),
		1.0 / brother.weapons[EnemyBrain.Weapon.BOW].charge_time,
		sheet.value("max_mana"),
		1.0 / sheet.value("roll_cooldown"),
	]
