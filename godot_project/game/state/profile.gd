class_name Profile
extends RefCounted
## What survives death: fragments, upgrades and records, in a file of their own.

const CATALOGUE := "res://datos/mejoras.json"

var meta := MetaProgresion.new()
## What the player should know about the file; empty if all is well.
var notice := ""

var _file := Guardado.new()
var _last_paid_run := 0


func _init(folder: String) -> void:
	GameData.expect_sound(meta.cargar_catalogo(CATALOGUE))
	_file.ruta = folder.path_join("profile.save")
	var saved := _file.cargar()
	GameData.expect_sound(meta.de_dict(saved.get("meta", {})))
	_last_paid_run = saved.get("last_paid_run", 0)
	match _file.estado:
		Guardado.Estado.RECUPERADO:
			notice = "Your profile was damaged, so its latest backup was used."
		Guardado.Estado.DANADO:
			notice = "Your profile is damaged. A copy was kept, and a new one begins."
		Guardado.Estado.MAS_NUEVO:
			notice = "Your profile is from a newer version. It is left alone, and nothing is saved."


func buy(upgrade: String) -> bool:
	if not meta.comprar(upgrade):
		return false
	_save()
	return true


## Whether the run has ended already. Its file may outlive it if the game dies at that moment.
func has_paid(run: Run) -> bool:
	return run.id == _last_paid_run


## Pays a finished run's fragments, and returns the keys of the records that it broke.
func settle(run: Run) -> PackedStringArray:
	var results := {"almas": run.souls_gathered, "nivel": run.progression.nivel()}
	if run.seals > 0:
		results["sellos"] = run.seals
	if run.is_won:
		results["victoria"] = run.seconds()
	var broken := PackedStringArray()
	for key: String in results:
		if meta.registrar_record(key, results[key]):
			broken.append(key)
	meta.ganar_fragmentos(run.fragments())
	_last_paid_run = run.id
	_save()
	return broken


func _save() -> void:
	var error := _file.guardar({"meta": meta.a_dict(), "last_paid_run": _last_paid_run})
	notice = "" if error == OK else tr("Your profile was not saved: %s") % _file.error
