class_name BossMemory
extends RefCounted
## What a boss remembers of its last fight with this player: who won, and the weapon that hurt it
## most. It speaks of that, and begins with its shell raised against that weapon.

const FILE := preload("res://datos/boss_memories.json")
## The key in the `Journal`, which takes the boss's rule file.
const KEY := "boss %s"
const WEAPONS: PackedStringArray = ["your sword", "your bow", "your magic"]

var has_killed := false
var was_defeated := false
var weapon := Hit.NO_WEAPON

var _lines: Dictionary


func _init(spec: BossSpec, journal: Journal) -> void:
	_lines = FILE.data["lines"].get(spec.rule_file, {})
	var entry := journal.entry(KEY % spec.rule_file)
	if entry:
		was_defeated = entry[1] > 0
		has_killed = not was_defeated
		weapon = entry[2]


## A daily run is the same for everyone, so its bosses remember nothing.
static func in_run(spec: BossSpec, run: Run) -> BossMemory:
	return BossMemory.new(spec, Journal.new() if run.is_daily else run.past)


static func record(spec: BossSpec, run: Run, is_defeated: bool, worst_weapon: int) -> void:
	var key := KEY % spec.rule_file
	run.journal.note_entry(key, run.past.next_entry(key, [int(is_defeated), worst_weapon]))


## Returns what it says in place of its first line, or "" if it has nothing to say.
func line() -> String:
	if was_defeated and weapon != Hit.NO_WEAPON and _lines:
		return tr(_lines["after_defeat"]) % tr(WEAPONS[weapon])
	return _lines.get("after_killing", "") if has_killed else ""


## Returns what multiplies the time that its shell takes to rise against `against`.
func shell_delay(against: int) -> float:
	return FILE.data["shell_delay_after_defeat"] if was_defeated and against == weapon else 1.0
