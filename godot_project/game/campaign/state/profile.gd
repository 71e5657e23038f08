class_name Profile
extends RefCounted
## What survives death: fragments, upgrades and records, in a file of their own.
##
## Another copy of the game may write that file at any time. So each change is kept until it has
## been saved, and is made again on top of whatever the other copy wrote.

const CATALOGUE := "res://datos/mejoras.json"
## Far more than can end while one saved run waits to be opened.
const REMEMBERED_RUNS := 100
const LARGEST_INT := (1 << 63) - 1

var meta := MetaProgresion.new()
## What the player should know about the file; empty if all is well.
var notice := ""
## The results of runs that are paid here, but not yet in the file.
var unsaved_results: Array[Dictionary] = []

var _file := Guardado.new()
## Rises with every save, so that a file with a higher one is another copy's.
var _revision := 0
## By a run's id: the `ticks` that it had lasted, and the `fragments` that it has been paid.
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


## Takes in what another copy of the game has saved, and tries again to save what could not be.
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


## Whether the run is over. Its file may outlive it, after a crash or on a full disk. A run that
## another copy of the game has played on from there is not over.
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


## As `settle`, for one of `unsaved_results`. A run that is paid again gets only what it has gained.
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


# A file that is missing, damaged or restored from a backup has less than we have, and is ignored.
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
