class_name Saves
extends RefCounted
## The two files of a player: the profile, and the run in progress.

var profile: Profile
var rules: RunRules = load(Run.RULES)

var _run_file := Guardado.new()
var _run_notice := ""


func _init(folder: String) -> void:
	profile = Profile.new(folder)
	_run_file.ruta = folder.path_join("run.save")
	_run_file.version = 2
	_run_file.registrar_migracion(1, Run.migrate_from_1)


## What the player should know about the files; empty if all is well.
func notice() -> String:
	return (tr(profile.notice) + "\n" + tr(_run_notice)).strip_edges()


## A saved run ends, and is paid as if by death.
func new_run(run_seed: int, party: Array[int]) -> Run:
	var given_up := saved_run()
	if given_up != null:
		profile.settle(given_up)
	var run := Run.new(profile.meta, run_seed, rules)
	run.party = party
	# The old run's backups go too, so that damage to the new file cannot bring that run back.
	_erase_run()
	checkpoint(run)
	return run


## The run as it was last saved, or null.
func saved_run() -> Run:
	var saved := _run_file.cargar()
	match _run_file.estado:
		Guardado.Estado.DANADO:
			_run_notice = "Your saved run is damaged. A copy was kept."
		Guardado.Estado.MAS_NUEVO:
			_run_notice = "Your saved run is from a newer version, and is left alone."
	if saved.is_empty():
		return null
	var run := Run.new(profile.meta, 0, rules)
	run.from_dict(saved)
	return null if profile.has_paid(run) else run


func checkpoint(run: Run) -> void:
	var error := _run_file.guardar(run.to_dict())
	_run_notice = "" if error == OK else tr("Your run was not saved: %s") % _run_file.error


## Pays the run, then erases it. Returns the keys of the records that it broke.
func end_run(run: Run) -> PackedStringArray:
	var broken := profile.settle(run)
	_erase_run()
	return broken


func _erase_run() -> void:
	if _run_file.inspeccionar()["estado"] != Guardado.Estado.MAS_NUEVO:
		_run_file.borrar()
