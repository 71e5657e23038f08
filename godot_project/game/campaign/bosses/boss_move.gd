class_name BossMove
extends RefCounted
## One named move of a boss, from its file in `data/bosses`. A rule asks for it with
## `"data": {"move": NAME}`. docs/contributors/boss-moves.md lists the keys.

var name: String
## The start of its animations' names: a weapon's name, or "special". If it is empty, the weapon in
## hand decides.
var pose: String
## What happens when the wind-up ends. Each is a dictionary with a `kind` and that kind's numbers.
var parts: Array
## What happens when the boss lands from a leap, or ends a charge or a dive.
var later_parts: Array
## The pixels that the boss steps forward during the wind-up.
var step: float
## Whether the boss turns to the hero first. If not, a hero who has rolled past it is safe.
var turns: bool
## Whether the boss teleports behind the hero first.
var blinks: bool


func _init(move_name: String, entry: Dictionary) -> void:
	name = move_name
	pose = entry.get("pose", "")
	parts = entry.get("parts", [])
	later_parts = entry.get("later", [])
	step = entry.get("step", 0.0)
	turns = entry.get("turns", true)
	blinks = entry.get("blinks", false)


## Returns the move that a rule's `data` names. If it names none, that is the usual move for
## `weapon`.
static func for_rule(spec: BossSpec, data: Dictionary, weapon: int) -> BossMove:
	var moves: Dictionary = spec.moves.data["moves"]
	var usual: String = spec.moves.data["usual"][WeaponSpec.NAMES[weapon]]
	var wanted: String = data.get("move", usual)
	if wanted not in moves:
		push_error("%s has no move called %s" % [spec.moves.resource_path, wanted])
		wanted = usual
	return BossMove.new(wanted, moves[wanted])
