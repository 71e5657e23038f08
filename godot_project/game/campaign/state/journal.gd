class_name Journal
extends RefCounted
## What the player has done and seen, over all runs or in one. Nothing in it ever goes down, so
## journals can be merged in any order and any number of times, with the same result.

## These are 1 once the player has seen the opening, and has finished the lessons.
const OPENING := "opening"
const LESSONS := "lessons"
## One more than the highest rung that was won.
const OPEN_RUNGS := "open_rungs"
## `[how many runs, party, rung, artefacts]` of the latest run.
const LAST_RUN := "last_run"
## These take the id of an item, a foe or a feat, and the habit of a read.
const FOUND := "found %s"
const MET := "met %s"
const FEAT := "feat %s"
const TAUGHT := "taught %s"

## The highest value of each key. It is a number, or an array that is compared like a word.
var _bests := {}
## For each run's id, the counts that add up over all runs. They are kept apart, so that a run
## which is merged twice counts once.
var _counts := {}


## Returns what the records prove, for a profile from before there were journals.
static func from_records(records: Dictionary) -> Dictionary:
	var journal := Journal.new()
	journal.note(OPENING, int(not records.is_empty()))
	journal.note(LESSONS, int(records.get("nivel", 1) > 1 or records.has("sellos")))
	journal.note(OPEN_RUNGS, int(records.has("victoria")))
	journal.note("seals", records.get("sellos", 0))
	journal.note("swift_wins", int(Feats.is_swift(records.get("victoria", INF))))
	for habit: String in HabitReport.PUNISHED:
		journal.count(0, "reads_broken", records.get(habit + "_reads_broken", 0))
	return journal.to_dict()


## Keeps `value` if it is the highest yet.
func note(key: String, value: int = 1) -> void:
	if value > best(key):
		_bests[key] = value


func best(key: String) -> int:
	return _bests.get(key, 0)


func has(key: String) -> bool:
	return key in _bests


## Like `note`, for an array. Its first element matters most.
func note_entry(key: String, value: Array) -> void:
	if value > entry(key):
		_bests[key] = value.duplicate(true)


func entry(key: String) -> Array:
	return _bests.get(key, [])


## Returns `values` behind a number that makes them beat the present entry of `key`.
func next_entry(key: String, values: Array) -> Array:
	return [entry(key)[0] + 1 if has(key) else 1] + values


func count(run_id: int, key: String, amount: int = 1) -> void:
	if amount > 0:
		var counts: Dictionary = _counts.get_or_add(run_id, {})
		counts[key] = counts.get(key, 0) + amount


## Returns the sum of a count over all runs, or else the best value of that key.
func measure(key: String) -> int:
	var total := best(key)
	for counts: Dictionary in _counts.values():
		total += counts.get(key, 0)
	return total


## Returns a journal that has both this and `other`, which is the result of a `to_dict`.
func merged(other: Dictionary) -> Journal:
	var both := Journal.new()
	both.merge(to_dict())
	both.merge(other)
	return both


## Adds up the counts of all runs but one. It is then quick to measure, but must not be saved.
func fold_counts(kept_id: int) -> void:
	var others := _counts
	_counts = {kept_id: others.get(kept_id, {})}
	others.erase(kept_id)
	for counts: Dictionary in others.values():
		for key: String in counts:
			count(0, key, counts[key])


func merge(other: Dictionary) -> void:
	var bests: Dictionary = other.get("bests", {})
	for key: String in bests:
		if bests[key] is Array:
			note_entry(key, bests[key])
		else:
			note(key, bests[key])
	var counts: Dictionary = other.get("counts", {})
	for id: int in counts:
		for key: String in counts[id]:
			count(id, key, counts[id][key] - _counts.get(id, {}).get(key, 0))


func to_dict() -> Dictionary:
	return {"bests": _bests.duplicate(true), "counts": _counts.duplicate(true)}
