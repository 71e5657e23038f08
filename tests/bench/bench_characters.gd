extends "benchmark.gd"

const CALLS := 20_000
const SHEETS := 1000
const FRAME := 1.0 / 60.0
## One round is a second, so that it holds every period.
const FRAMES := 60
## Two of them act in each second, and three only change stats.
const STATUSES := [
	{"id": "burn", "duration": 900, "period": 1, "each_period": [{"damage": 1}]},
	{"id": "mend", "duration": 900, "period": 1, "each_period": [{"heal": 1}]},
	{"id": "rage", "duration": 900, "effects": [{"stat": "might", "value": 1}]},
	{"id": "haste", "duration": 900, "effects": [{"stat": "speed", "value": 1}]},
	{"id": "guard", "duration": 900, "effects": [{"stat": "vitality", "value": 1}]},
]


class Empty:
	func nothing() -> void:
		pass


## What a developer would write for the same statuses, with types and no formulas or triggers.
class PlainStatus:
	var left := 0.0
	var period := 0.0
	var until_period := 0.0
	var change := 0.0


class PlainSheet:
	signal health_changed(health: float)

	var health := 100.0
	var statuses: Array[PlainStatus] = []

	func advance(delta: float) -> void:
		for index: int in range(statuses.size() - 1, -1, -1):
			var status := statuses[index]
			status.left -= delta
			if status.period > 0.0:
				status.until_period -= delta
				while status.until_period <= 0.0:
					status.until_period += status.period
					health = clampf(health + status.change, 0.0, 110.0)
					health_changed.emit(health)
			if status.left <= 0.0:
				statuses.remove_at(index)


func bench_character_values() -> void:
	var sheet := _sheet(0.0)
	var empty_object := Empty.new()
	var jobs: Array[Callable] = [
		func() -> void:
			for _call: int in CALLS:
				pass,
		func() -> void:
			for _call: int in CALLS:
				empty_object.nothing(),
		func() -> void:
			for _call: int in CALLS:
				sheet.value("max_health"),
		func() -> void:
			for _call: int in CALLS:
				sheet.amount("health"),
	]
	var times := fastest(jobs, 60)
	var empty := times[1] - times[0]
	report("an empty GDScript call", empty * 1e6 / CALLS, "ns")
	report("value() of a derived stat", (times[2] - times[0]) / empty, "empty calls", 2.5)
	report("amount()", (times[3] - times[0]) / empty, "empty calls")


func bench_character_time() -> void:
	var sheets := _crowd(0.0)
	var regenerating := _crowd(0.001)
	var plain: Array[PlainSheet] = []
	for index: int in SHEETS:
		plain.append(_plain_sheet(index))
	var jobs: Array[Callable] = [
		_advance_all.bind(sheets),
		func() -> void:
			for _frame: int in FRAMES:
				for sheet: PlainSheet in plain:
					sheet.advance(FRAME),
		func() -> void:
			for _frame: int in FRAMES:
				for sheet: CharacterSheet in sheets:
					sheet.advance(FRAME),
		_advance_all.bind(regenerating),
	]
	var times := fastest(jobs, 20)
	report("advance_all, one frame", times[0] / FRAMES, "ms", 0.5)
	report("plain GDScript, one frame", times[1] / FRAMES, "ms")
	report("advance_all against plain GDScript", 100.0 * times[0] / times[1], "%", 5.0)
	report("advance on each sheet, one frame", times[2] / FRAMES, "ms")
	report("advance_all while each regains mana", times[3] / FRAMES, "ms")


func _advance_all(sheets: Array[CharacterSheet]) -> void:
	for _frame: int in FRAMES:
		CharacterSheet.advance_all(sheets, FRAME)


func _sheet(regen: float) -> CharacterSheet:
	var data := {
		"stats": {"vitality": 5, "might": 3, "speed": 1, "max_health": "50 + 10 * vitality"},
		"pools": {"health": "max_health", "mana": {"max": 30, "start": 0, "regen": regen}},
		"statuses": STATUSES,
	}
	var sheet := CharacterSheet.new()
	for problem: String in sheet.load_text(JSON.stringify(data)):
		push_error(problem)
	return sheet


# The statuses start at different moments, so their periods are spread over the frames.
func _crowd(regen: float) -> Array[CharacterSheet]:
	var original := _sheet(regen)
	var sheets: Array[CharacterSheet] = []
	for index: int in SHEETS:
		var sheet := original.duplicate()
		for status: Dictionary in STATUSES:
			sheet.apply(status["id"])
			sheet.advance(index * 0.001)
		sheets.append(sheet)
	return sheets


func _plain_sheet(index: int) -> PlainSheet:
	var sheet := PlainSheet.new()
	for entry: Dictionary in STATUSES:
		var status := PlainStatus.new()
		status.left = entry["duration"]
		status.period = entry.get("period", 0.0)
		status.until_period = index * 0.001
		status.change = -1.0 if entry["id"] == "burn" else 1.0
		sheet.statuses.append(status)
	return sheet
