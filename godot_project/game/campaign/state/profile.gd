class_name Profile
extends RefCounted
## The player's permanent progress, which survives death: fragments, upgrades and records.
##
## A second running copy of the game may write the same file at any time. So each change is
## remembered until it has been saved, and is applied again on top of whatever the other copy wrote.

const CATALOGUE := "res://datos/mejoras.json"
## How many finished runs are remembered, so that an old save of one cannot be paid twice.
const REMEMBERED_RUNS := 100
const LARGEST_INT := (1 << 63) - 1

var meta := MetaProgresion.new()
## What the player should know about the file; empty if all is well.
var notice := ""
## The results of runs whose fragments were added in memory, but are not yet in the file.
var unsaved_results: Array[Dictionary] = []

var _file := Guardado.new()
## It goes up with every save, so a file with a higher revision was written by another copy.
var _revision := 0
## For each finished run's id: the `ticks` that it lasted, and the `fragments` paid for it.
var _paid_runs := {}
var _unsaved_purchases: Array[String] = []


func _init(folder: String) -> void:
	GameData.report_problems(meta.cargar_catalogo(CATALOGUE))
	_file.ruta = folder.path_join("profile.save")
	_file.version = 2
	_file.registrar_migracion(1, _migrate_from_1)
	_adopt(_file.cargar())
	match _file.estado:
		Guardado.Estado.RECUPERADO:
			notice = "Your profile was damaged, so its latest backup was used."
		Guardado.Estado.DANADO:
			notice = "Your profile is damaged. A copy was kept, and a new one begins."
		Guardado.Estado.MAS_NUEVO:
			notice = "Your profile is from a newer version. It is left alone, and nothing is saved."


## Loads what another copy of the game has saved, and retries any save that failed.
func refresh() -> void:
	if unsaved_results or _unsaved_purchases:
		_save()
	else:
		_adopt(_file.cargar())


func buy(upgrade: String) -> bool:
	refresh()
	if not meta.comprar(upgrade):
		return false
	_unsaved_purchases.append(upgrade)
	_save()
	return true


## Returns whether this run has already ended. Its file can still exist after a crash or on a full
## disk. If another copy of the game has played the run further since then, it has not ended.
func has_ended(run: Run) -> bool:
	return run.id in _paid_runs and run.ticks <= _paid_runs[run.id]["ticks"]


## Pays a finished run's fragments, and returns the keys of the records that it broke.
func settle(run: Run) -> PackedStringArray:
	var records := {"almas": run.souls_gathered, "nivel": run.progression.nivel()}
	if run.seals > 0:
		records["sellos"] = run.seals
	if run.is_won:
		records["victoria"] = run.seconds()
	return pay({"id": run.id, "ticks": run.ticks, "fragments": run.fragments(), "records": records})


## Like `settle`, but for one of `unsaved_results`. A run that is paid a second time gets only the
## fragments that it has gained since the first.
func pay(result: Dictionary) -> PackedStringArray:
	var broken := _credit(result)
	if result not in unsaved_results:
		unsaved_results.append(result)
	_save()
	return broken


func _credit(result: Dictionary) -> PackedStringArray:
	var paid: Dictionary = _paid_runs.get_or_add(result["id"], {"ticks": 0, "fragments": 0})
	meta.ganar_fragmentos(result["fragments"] - paid["fragments"])
	for key: String in paid:
		paid[key] = maxi(paid[key], result[key])
	if _paid_runs.size() > REMEMBERED_RUNS:
		_paid_runs.erase(_paid_runs.keys()[0])
	var broken := PackedStringArray()
	for key: String in result["records"]:
		if meta.registrar_record(key, result["records"][key]):
			broken.append(key)
	return broken


# A file that is missing, damaged or restored from a backup is older than our data, and is ignored.
func _adopt(saved: Dictionary) -> void:
	if saved.get("revision", 0) <= _revision:
		return
	_revision = saved["revision"]
	_paid_runs = saved["paid_runs"]
	GameData.report_problems(meta.de_dict(saved["meta"]))
	for result: Dictionary in unsaved_results:
		_credit(result)
	# If the other copy has spent the fragments, the purchase is not made and costs nothing.
	for upgrade: String in _unsaved_purchases:
		meta.comprar(upgrade)


func _save() -> void:
	if _file.update(_merge_into) != OK:
		notice = tr("Your profile was not saved: %s") % _file.error
		return
	notice = ""
	_revision += 1
	unsaved_results.clear()
	_unsaved_purchases.clear()


func _merge_into(saved: Dictionary) -> Dictionary:
	_adopt(saved)
	return {"revision": _revision + 1, "meta": meta.a_dict(), "paid_runs": _paid_runs}


# Version 1 knew only which run was paid last, and not how much, so that one is never paid again.
static func _migrate_from_1(old: Dictionary) -> Dictionary:
	var in_full := {"ticks": LARGEST_INT, "fragments": LARGEST_INT}
	var paid_runs := {old.get("last_paid_run", 0): in_full}
	return {"revision": 1, "meta": old.get("meta", {}), "paid_runs": paid_runs}
