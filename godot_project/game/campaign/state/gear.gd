class_name Gear
extends RefCounted
## The items of a run: artefacts, weapon variants, and weapon upgrades (tempering).
## Both brothers have all of them equipped, except for the variants that are not in use.

signal changed

const ARTEFACT_TAG := "artefact"
## The tags that give an artefact its kind. One that has none of them is common.
const ARTEFACT_KINDS: Array[String] = ["curse", "legendary", "rare"]
const VIGOUR := "vigour"

## The ids of the variants that have been won. Each has the name of its weapon as its slot.
var variants: Array[String] = []

var _sheets: Array[CharacterSheet]
var _shared: CharacterSheet


func _init(brothers: Brothers) -> void:
	_sheets = brothers.sheets
	_shared = brothers.shared


## Returns the id of the item of which each copy is one upgrade of `weapon`.
static func temper_item(weapon: int) -> String:
	return "temper_" + WeaponSpec.NAMES[weapon]


## Returns the `CharacterSheet.item_info` of an item.
func info(id: String) -> Dictionary:
	return _shared.item_info(id)


func all_artefacts() -> Array[String]:
	return _shared.item_ids().filter(_is_artefact)


## Returns the ids of the artefacts that have been found, oldest first.
func artefacts() -> Array[String]:
	return _shared.gear().filter(_is_artefact)


func all_variants() -> Array[String]:
	return _shared.item_ids().filter(func(id: String) -> bool: return kind_of(id) == "weapon")


## Returns "common", "rare", "legendary" or "curse" for an artefact, and otherwise "weapon",
## "temper" or "vigour".
func kind_of(id: String) -> String:
	var item := info(id)
	if ARTEFACT_TAG in item["tags"]:
		var kinds := ARTEFACT_KINDS.filter(func(kind: String) -> bool: return kind in item["tags"])
		return kinds[0] if kinds else "common"
	return "weapon" if item["slot"] else id.get_slice("_", 0)


## Returns whether the heroes lack this item, or may have another copy of it.
func can_take(id: String) -> bool:
	return id not in variants and info(id)["copies"] < info(id)["max_copies"]


## Gives the heroes an item of any kind. A variant replaces the one in use, which they keep.
func take(id: String) -> void:
	if kind_of(id) == "weapon":
		variants.append(id)
	equip(id)


func equip(id: String) -> void:
	for sheet: CharacterSheet in _sheets:
		sheet.equip(id)
	changed.emit()


## Returns the id of the variant of `weapon` that is in use. It is empty for the plain weapon.
func wielded(weapon: int) -> String:
	var held := _shared.gear(WeaponSpec.NAMES[weapon])
	return held[0] if held else ""


## Returns the variant that a swap would change to. It is the current one if there is no other.
func next_variant(weapon: int) -> String:
	var slot := WeaponSpec.NAMES[weapon]
	var choices: Array[String] = [""]
	choices.append_array(variants.filter(func(id: String) -> bool: return info(id)["slot"] == slot))
	return choices[(choices.find(wielded(weapon)) + 1) % choices.size()]


func swap(weapon: int) -> void:
	var next := next_variant(weapon)
	if next:
		equip(next)
		return
	for sheet: CharacterSheet in _sheets:
		sheet.unequip(WeaponSpec.NAMES[weapon])
	changed.emit()


## Returns the `info` of the variants in use, and then of the artefacts.
func found_items() -> Array[Dictionary]:
	var entries: Array[Dictionary] = []
	for id: String in range(WeaponSpec.NAMES.size()).map(wielded) + artefacts():
		if id:
			entries.append(info(id))
	return entries


## A variant that a game update has removed from the data is dropped, and the run goes on.
func restore_variants(saved: Array) -> void:
	variants.assign(saved.filter(_shared.item_ids().has))


func _is_artefact(id: String) -> bool:
	return ARTEFACT_TAG in info(id)["tags"]


## Returns whether the item `giver` gives a status that the item `taker` needs.
static func feeds(giver: Dictionary, taker: Dictionary) -> bool:
	var given: Array = CharacterFiles.meta_of(giver).get("gives", [])
	return CharacterFiles.meta_of(taker).get("needs", []).any(given.has)
