class_name BotBuild
extends RefCounted
## What a bot wants from a run: some skills, a weapon, and the items whose
## `meta.builds` names this build.

const FILE := preload("res://datos/bots/builds.json")
## How much it wants an item of each `Gear.kind_of`, and how much more if the item suits its build.
const WORTH: Dictionary[String, float] = {
	"legendary": 3.0, "rare": 2.5, "common": 2.0, "vigour": 1.5, "temper": 1.0, "curse": -1.0
}
const SUITS := 3.0

var id: String
var weapon: int
## The skills that it buys, the most wanted first.
var skills: PackedStringArray


static func ids() -> Array:
	return FILE.data.keys()


func _init(build: String) -> void:
	id = build
	weapon = WeaponSpec.NAMES.find(FILE.data[id]["weapon"])
	skills = FILE.data[id]["skills"]


## It takes an item only if this is above 0.
func worth(gear: Gear, item: String) -> float:
	var kind := gear.kind_of(item)
	if kind != "weapon":
		return WORTH[kind] + SUITS * float(_suits(gear, item))
	var held := gear.wielded(WeaponSpec.NAMES.find(gear.info(item)["slot"]))
	if held and _suits(gear, held):
		return 0.0
	return 2.0 * SUITS * float(_suits(gear, item)) + float(held.is_empty())


func _suits(gear: Gear, item: String) -> bool:
	var builds: Array = CharacterFiles.meta_of(gear.info(item)).get("builds", [])
	return id in builds or item == Gear.temper_item(weapon)
