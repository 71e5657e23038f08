extends RefCounted
## The files of a SaveSlots. Each holds the objects' dictionaries by key, and a header for menus.
##
## A result is a dictionary with a `code`, an `error` and `notes`.

const SlotNames := preload("slot_names.gd")

## The key that a Guardado can read without loading the rest.
const HEADER := "resumen"
const STATES := {
	Guardado.Estado.CORRECTO: "good",
	Guardado.Estado.NO_EXISTE: "empty",
	Guardado.Estado.RECUPERADO: "recovered",
	Guardado.Estado.DANADO: "damaged",
	Guardado.Estado.MAS_NUEVO: "newer",
}
const LOAD_ERRORS := {
	Guardado.Estado.NO_EXISTE: ERR_FILE_NOT_FOUND,
	Guardado.Estado.DANADO: ERR_FILE_CORRUPT,
	Guardado.Estado.MAS_NUEVO: ERR_FILE_UNRECOGNIZED,
}

var folder: String
var version := 1
var migrations: Dictionary[int, Callable] = {}

## It remembers what the running game was loaded from, and so notices another process's save.
var _held: Guardado


func _init(path: String) -> void:
	folder = path


func exists(slot: String) -> bool:
	return _open(slot).existe()


## The result also has `data`, `play_time`, `summary`, `header`, and the `file` for [method hold].
func read(slot: String) -> Dictionary:
	var file := _open(slot)
	for from: int in migrations:
		file.registrar_migracion(from, _migrate.bind(migrations[from]))
	var data := file.cargar()
	var result := _result(LOAD_ERRORS.get(file.estado, OK), file)
	var header: Variant = data.get(HEADER)
	data.erase(HEADER)
	result.play_time = _field(header, "play_time", 0)
	result.summary = _field(header, "summary", {})
	return result.merged({"data": data, "header": header, "file": file})


func hold(file: Guardado) -> void:
	_held = file


func write(slot: String, data: Dictionary, play_time: int, summary: Dictionary) -> Dictionary:
	var header := {
		"saved_at": Time.get_unix_time_from_system(), "play_time": play_time, "summary": summary
	}
	var file := _open_to_change(slot)
	var result := _result(file.guardar(data.merged({HEADER: header})), file)
	if result.code == OK:
		_held = file
	return result


func copy(from: String, to: String) -> Dictionary:
	var found := read(from)
	if found.code != OK:
		return found
	var file := _open_to_change(to)
	return _result(file.guardar(found.data.merged({HEADER: found.header})), file)


func delete(slot: String) -> Dictionary:
	var file := _open_to_change(slot)
	return _result(file.borrar(), file)


func describe(slot: String) -> Dictionary:
	var found := _open(slot).inspeccionar()
	return {
		"slot": slot,
		"state": STATES[found.estado],
		"saved_at": _field(found.resumen, "saved_at", float(found.fecha)),
		"play_time": _field(found.resumen, "play_time", 0),
		"version": found.version,
		"summary": _field(found.resumen, "summary", {}),
		"error": found.error if found.estado != Guardado.Estado.NO_EXISTE else "",
	}


func describe_all() -> Array[Dictionary]:
	# In a browser, this brings in the files that other tabs and earlier visits have stored.
	exists("1")
	var slots: Dictionary[String, bool] = {}
	if DirAccess.dir_exists_absolute(folder):
		for file: String in DirAccess.get_files_at(folder):
			slots[SlotNames.from_file(file)] = true
	slots.erase("")
	var list: Array[Dictionary] = []
	for slot: String in slots:
		var found := describe(slot)
		if found.state != "empty":
			list.append(found)
	list.sort_custom(func(a: Dictionary, b: Dictionary) -> bool: return a.saved_at > b.saved_at)
	return list


func _open(slot: String) -> Guardado:
	var file := Guardado.new()
	file.ruta = folder.path_join(SlotNames.to_file(slot))
	file.version = version
	return file


func _open_to_change(slot: String) -> Guardado:
	var file := _open(slot)
	if _held == null or _held.ruta != file.ruta:
		return file
	_held.version = version
	return _held


static func _result(code: Error, file: Guardado) -> Dictionary:
	if code != OK:
		return {"code": code, "error": file.error.replace("ruta must", "a slot's path must")}
	return {"code": OK, "error": "", "notes": [file.error] if file.error else []}


## A file may have been written by anything, so its header may have any form.
static func _field(header: Variant, key: String, default: Variant) -> Variant:
	var value: Variant = header.get(key) if header is Dictionary else null
	return value if typeof(value) == typeof(default) else default


## Hides the header from [param migration]. The Guardado judges any result that is not data.
static func _migrate(file: Dictionary, migration: Callable) -> Variant:
	var header: Variant = file.get(HEADER)
	file.erase(HEADER)
	var had_data := not file.is_empty()
	var data: Variant = migration.call(file) if migration.is_valid() else null
	if data is not Dictionary or (had_data and data.is_empty()):
		return data
	return Dictionary(data, TYPE_NIL, &"", null, TYPE_NIL, &"", null).merged({HEADER: header}, true)
