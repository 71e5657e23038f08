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


## Returns how much stronger the foes of this rung are, and how many more fragments it pays, as
## percentages.
static func percentages(rung: int) -> Array[int]:
	var stats: Dictionary = FILE.data["stats"]
	return [
		roundi(100.0 * rung * stats["strength_per_rung"]),
		roundi(100.0 * rung * stats["fragments_per_rung"]),
	]
