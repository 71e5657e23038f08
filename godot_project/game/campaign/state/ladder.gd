class_name Ladder
extends RefCounted
## The rules that make a run harder, which are the items of `characters/ladder.json`. A run on rung
## n has the first n of them. Rung 0 is the usual game.

const FILE := preload("res://datos/characters/ladder.json")


## Returns the rules of rung `rung`, lowest first. Each has an `id`, `name`, `icon` and
## `description`.
static func rules_of(rung: int) -> Array:
	return FILE.data["items"].slice(0, rung)


static func top() -> int:
	return FILE.data["items"].size()


## Returns how many more fragments this rung pays than rung 0, as a percentage.
static func bonus_percent(rung: int) -> int:
	var bonus := 0.0
	for rule: Dictionary in rules_of(rung):
		for effect: Dictionary in rule["effects"]:
			bonus += effect["value"] if effect["stat"] == "fragment_factor" else 0.0
	return roundi(bonus * 100.0)
