class_name Gear
extends RefCounted
## The items of a run: artefacts, weapon variants won from bosses, and weapon upgrades (tempering).

signal changed

const ARTEFACTS := preload("res://datos/artefacts.json")
const VARIANTS := preload("res://datos/variants.json")

var artefacts: Array[String] = []
var variants: Array[String] = []
## For each weapon, the id of the variant in use. It is empty for the plain weapon.
var wielded: Array[String] = ["", "", ""]
## For each weapon, the number of upgrades bought.
var tempers: Array[int] = [0, 0, 0]

var _stats: Stats


func _init(stats: Stats) -> void:
	_stats = stats


## Returns the id of a random artefact that has not been found yet, or "" if there is none.
func unfound_artefact(random: RandomNumberGenerator) -> String:
	var ids: Array = ARTEFACTS.data.keys()
	var left := ids.filter(func(id: String) -> bool: return id not in artefacts)
	return "" if left.is_empty() else left[random.randi() % left.size()]


func add_artefact(id: String) -> void:
	artefacts.append(id)
	_stats.aplicar_efectos("artefact:" + id, ARTEFACTS.data[id].get("effects", []))
	changed.emit()


func add_variant(id: String) -> void:
	variants.append(id)
	wielded[weapon_of(id)] = id
	changed.emit()


static func weapon_of(variant: String) -> int:
	return WeaponSpec.NAMES.find(VARIANTS.data[variant]["weapon"])


## Returns the variant that a swap would change to. It is the current one if there is no other.
func next_variant(weapon: int) -> String:
	var choices: Array[String] = [""]
	choices.append_array(variants.filter(func(id: String) -> bool: return weapon_of(id) == weapon))
	return choices[(choices.find(wielded[weapon]) + 1) % choices.size()]


## Returns the entries of the variants in use, and then of the artefacts.
func found_items() -> Array[Dictionary]:
	var entries: Array[Dictionary] = []
	for id: String in _listed_in(VARIANTS, wielded):
		entries.append(VARIANTS.data[id])
	for id: String in artefacts:
		entries.append(ARTEFACTS.data[id])
	return entries


## Returns the number `key` of an artefact or a variant. It is 0 unless that item is owned and in
## use.
func power(id: String, key: String = "power") -> float:
	if id in artefacts:
		return ARTEFACTS.data[id][key]
	return VARIANTS.data[id][key] if id in wielded else 0.0


func to_dict() -> Dictionary:
	var saved := {
		"artefacts": artefacts, "variants": variants, "wielded": wielded, "tempers": tempers
	}
	return saved.duplicate(true)


func from_dict(saved: Dictionary) -> void:
	for id: String in artefacts:
		_stats.retirar_origen("artefact:" + id)
	artefacts.clear()
	for id: String in _listed_in(ARTEFACTS, saved.get("artefacts", [])):
		add_artefact(id)
	variants.assign(_listed_in(VARIANTS, saved.get("variants", [])))
	wielded.fill("")
	for id: String in _listed_in(VARIANTS, saved.get("wielded", [])):
		wielded[weapon_of(id)] = id
	tempers.assign(saved.get("tempers", tempers.duplicate()))


# Items that a game update has removed from the data are dropped, and the run goes on.
func _listed_in(table: JSON, ids: Array) -> Array:
	return ids.filter(func(id: String) -> bool: return id in table.data)
