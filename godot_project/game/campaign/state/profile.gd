class_name Profile
extends RefCounted
## The player's permanent progress, which survives death: fragments, upgrades, records and the
## journal.
##
## Another copy of the game, or cloud sync, may replace that file at any time. So it lists what each
## run has been paid, and two profiles can be merged: we take the file's, and add what it lacks.

const CATALOGUE := "res://datos/mejoras.json"
## In place of a run's ticks: it was paid in full, and how much is not known.
const PAID_IN_FULL := (1 << 63) - 1
const NEW_RUNG := "new_rung"
const BEST_TODAY := "best_today"

var meta := MetaProgresion.new()
var journal := Journal.new()
## What the player should know about the file; empty if all is well.
var notice := ""
## The results of runs whose fragments were added in memory, but are not yet in the file.
var unsaved_results: Array[Dictionary] = []

var _file := Guardado.new()
## What the file held when it was last read or written.
var _in_file := {}
var _needs_saving := false
## For each finished run's id: the `ticks` that it lasted, and the `fragments` paid for it. A feat
## is paid in the same way, with its key in the journal as its id.
var _paid_runs := {}


func _init(folder: String) -> void:
	GameData.report_problems(meta.cargar_catalogo(CATALOGUE))
	_file.ruta = folder.path_join("profile.save")
	_file.version = 2
	_file.registrar_migracion(1, _migrate_from_1)
	_merge(_file.cargar())
	match _file.estado:
		Guardado.Estado.RECUPERADO:
			notice = "Your profile was damaged, so its latest backup was used."
		Guardado.Estado.DANADO:
			notice = "Your profile is damaged. A copy was kept, and a new one begins."
		Guardado.Estado.MAS_NUEVO:
			notice = "Your profile is from a newer version. It is left alone, and nothing is saved."


## Loads what another copy of the game has saved, and retries any save that failed.
func refresh() -> void:
	_merge(_file.cargar())
	if _needs_saving:
		_save()


func buy(upgrade: String) -> bool:
	refresh()
	if not meta.comprar(upgrade):
		return false
	_save()
	return true


## Returns whether this run has already ended. Its file can still exist after a crash or on a full
## disk. If another copy of the game has played the run further since then, it has not ended.
func has_ended(run: Run) -> bool:
	return run.id in _paid_runs and run.ticks <= _paid_runs[run.id]["ticks"]


## Returns the highest rung of the ladder on which a run may begin.
func open_rung() -> int:
	return mini(journal.best(Journal.OPEN_RUNGS), Ladder.top())


## Pays a finished run's fragments, and returns the keys of the records that it broke. Among them
## are `NEW_RUNG` and `BEST_TODAY`.
func settle(run: Run) -> PackedStringArray:
	var rung := open_rung()
	var daily_best := journal.entry(Daily.BEST % run.run_seed)
	var result := {
		"id": run.id,
		"ticks": run.ticks,
		"fragments": run.fragments(),
		"records": RunSummary.records_of(run),
		"journal": RunSummary.journal_of(run),
	}
	var broken := pay(result)
	if run.is_won and open_rung() > rung:
		broken.append(NEW_RUNG)
	if run.is_daily and Daily.result_of(run) > daily_best:
		broken.append(BEST_TODAY)
	return broken


## Like `settle`, but for one of `unsaved_results`. A run that is paid a second time gets only the
## fragments that it has gained since the first.
func pay(result: Dictionary) -> PackedStringArray:
	var broken := _credit(result)
	journal.merge(result.get("journal", {}))
	_award_feats()
	if result not in unsaved_results:
		unsaved_results.append(result)
	_save()
	return broken


func _credit(result: Dictionary) -> PackedStringArray:
	var paid: Dictionary = _paid_runs.get_or_add(result["id"], {"ticks": 0, "fragments": 0})
	if paid["ticks"] != PAID_IN_FULL:
		meta.ganar_fragmentos(result["fragments"] - paid["fragments"])
	for key: String in paid:
		paid[key] = maxi(paid[key], result[key])
	return _register(result.get("records", {}))


func _award_feats() -> void:
	for feat: Dictionary in Feats.done_in(journal):
		var key: String = Journal.FEAT % feat["id"]
		journal.note(key)
		if feat.has("fragments") and key not in _paid_runs:
			_credit({"id": key, "ticks": 0, "fragments": int(feat["fragments"])})


func _register(records: Dictionary) -> PackedStringArray:
	var broken := PackedStringArray()
	for key: String in records:
		if meta.registrar_record(key, records[key]):
			broken.append(key)
	return broken


func _merge(saved: Dictionary) -> void:
	if saved.is_empty() or saved == _in_file:
		return
	_in_file = saved.duplicate(true)
	var ours := meta.a_dict()
	var our_runs := _paid_runs
	_paid_runs = saved["paid_runs"]
	GameData.report_problems(meta.de_dict(saved["meta"]))
	var theirs: Dictionary = (
		saved["journal"] if "journal" in saved else Journal.from_records(meta.records)
	)
	var before := _to_dict().merged({"journal": theirs}, true)
	journal.merge(theirs)
	for id: Variant in our_runs:
		_credit(our_runs[id].merged({"id": id}))
	_award_feats()
	_register(ours["records"])
	# If the other copy has spent the fragments, a purchase is not made and costs nothing.
	for upgrade: String in meta.ids():
		for _rank: int in ours["mejoras"].get(upgrade, 0) - meta.rango(upgrade):
			meta.comprar(upgrade)
	_needs_saving = _needs_saving or _to_dict() != before


func _save() -> void:
	var merged := func(saved: Dictionary) -> Dictionary:
		_merge(saved)
		return _to_dict()
	_needs_saving = _file.update(merged) != OK
	if _needs_saving:
		notice = tr("Your profile was not saved: %s") % _file.error
		return
	notice = ""
	_in_file = _to_dict()
	unsaved_results.clear()


func _to_dict() -> Dictionary:
	return {
		"meta": meta.a_dict(), "paid_runs": _paid_runs.duplicate(true), "journal": journal.to_dict()
	}


# Version 1 knew only which run was paid last.
static func _migrate_from_1(old: Dictionary) -> Dictionary:
	var paid_runs := {old.get("last_paid_run", 0): {"ticks": PAID_IN_FULL, "fragments": 0}}
	return {"meta": old.get("meta", {}), "paid_runs": paid_runs}
