class_name Saves
extends RefCounted
## Loads and saves a player's two files: the permanent profile, and the run in progress.

## The key, in the run's file, of the results that could not be saved to the profile's file.
const UNPAID := "unpaid"
const NO_STORAGE := "This browser blocks saving. To keep your progress, let this site store data."

var profile: Profile
var rules: RunRules = load(Run.RULES)

var _run_file: Guardado
var _run_notice := ""
## Why nothing can be saved in this browser; empty if all is well.
var _storage_problem := ""
var _is_storage_blocked := false
## The run as this copy of the game last saved it.
var _last_checkpoint := PackedByteArray()


func _init(folder: String) -> void:
	profile = Profile.new(folder)
	_run_file = _run_file_at(folder.path_join("run.save"))
	# A player must hear of it before playing, and not when the first save fails.
	if Platform.is_browser:
		_check_storage(folder)


## What the player should know about the files; empty if all is well.
func notice() -> String:
	if _storage_problem:
		var general := tr("Your progress cannot be saved: %s") % _storage_problem
		return tr(NO_STORAGE) if _is_storage_blocked else general
	return (tr(profile.notice) + "\n" + tr(_run_notice)).strip_edges()


## Starts and saves a new run. If a run was already saved, it ends and is paid as after a death.
func new_run(run_seed: int, party: Array[int], setup: RunSetup = RunSetup.new()) -> Run:
	var given_up := saved_run()
	if given_up != null:
		profile.settle(given_up)
	var run := setup.new_run(profile, run_seed, rules)
	run.party = party
	# The old run's backups go too, so that damage to the new file cannot bring that run back.
	_erase_run()
	checkpoint(run)
	return run


## Returns the run as it was last saved, or null. If two copies of the game have each saved a run,
## the second is offered once the first has ended.
func saved_run() -> Run:
	profile.refresh()
	_last_checkpoint = []
	var run := _open(_run_file)
	# An older file does not list the run's upgrades. Save it again now, or it would gain later
	# ones.
	if run and _run_file.inspeccionar()["version"] < _run_file.version:
		checkpoint(run)
	match _run_file.estado:
		Guardado.Estado.RECUPERADO:
			_run_notice = "Your saved run was damaged, so its latest backup was used."
		Guardado.Estado.DANADO:
			_run_notice = "Your saved run is damaged. A copy was kept."
		Guardado.Estado.MAS_NUEVO:
			_run_notice = "Your saved run is from a newer version, and is left alone."
	if run == null and _was_read(_run_file):
		_erase_run()
	for path: String in _run_file.conflicts():
		if run == null:
			run = _take_over(_run_file_at(path))
	return run


## Returns whether the run was saved.
func checkpoint(run: Run) -> bool:
	var data := run.to_dict()
	var bytes := var_to_bytes(data)
	# A tab that was only looked at and closed must not undo the progress made in another tab.
	if bytes != _last_checkpoint and _write(data):
		_last_checkpoint = bytes
	return bytes == _last_checkpoint


## Pays the run, then erases it. Returns the keys of the records that it broke.
func end_run(run: Run) -> PackedStringArray:
	var broken := profile.settle(run)
	_erase_run()
	return broken


func _run_file_at(path: String) -> Guardado:
	var file := Guardado.new()
	file.ruta = path
	file.version = 3
	file.registrar_migracion(1, RunMigrations.from_1)
	file.registrar_migracion(2, _migrate_from_2)
	return file


func _migrate_from_2(old: Dictionary) -> Dictionary:
	return RunMigrations.from_2(old, profile.meta, rules)


static func _was_read(file: Guardado) -> bool:
	return file.estado in [Guardado.Estado.CORRECTO, Guardado.Estado.RECUPERADO]


func _check_storage(folder: String) -> void:
	var file := Guardado.new()
	file.ruta = folder.path_join("storage_check.save")
	var result := file.guardar({})
	_is_storage_blocked = result == ERR_UNAVAILABLE
	_storage_problem = "" if result == OK else file.error
	file.borrar()


# Pays for any finished runs in the file. Returns its run if that is still in progress, or null.
func _open(file: Guardado) -> Run:
	var saved := file.cargar()
	for result: Dictionary in saved.get(UNPAID, []):
		profile.pay(result)
	saved.erase(UNPAID)
	if saved.is_empty():
		return null
	var run := Run.new(profile.meta, 0, rules)
	run.from_dict(saved)
	run.past = profile.journal
	if not profile.has_ended(run):
		return run
	profile.settle(run)
	return null


# Makes a run that another copy of the game saved into the current saved run. That copy's file is
# deleted once everything in it is stored elsewhere.
func _take_over(file: Guardado) -> Run:
	var run := _open(file)
	var is_paid := _was_read(file) and profile.unsaved_results.is_empty()
	var is_stored := checkpoint(run) if run else is_paid
	if is_stored:
		file.borrar()
	return run


func _write(data: Dictionary) -> bool:
	if profile.unsaved_results:
		data[UNPAID] = profile.unsaved_results
	var is_saved := _run_file.guardar(data) == OK
	if is_saved:
		_storage_problem = ""
	_run_notice = "" if is_saved else tr("Your run was not saved: %s") % _run_file.error
	return is_saved


# Until the profile is saved, the run's file is the only record of its fragments. In that case the
# file is replaced by the run's result, or is left as it is if nothing can be written.
func _erase_run() -> void:
	_last_checkpoint = []
	if profile.unsaved_results:
		_write({})
	elif _run_file.inspeccionar()["estado"] != Guardado.Estado.MAS_NUEVO:
		_run_file.borrar()
