extends RefCounted
## Measures the peak memory of a save and of its load, each in a new engine, on Linux.

const OtherEngine = preload("../other_engine.gd")
const SCRIPT = "res://tests/save/memory.gd"


## `error` and, in bytes: the `file`, the `data`, and what `saving` and `loading` take beyond it.
static func of_a_save(path, shape, count):
	var cost = OtherEngine.run(load(SCRIPT), "_save", [path, shape, count])
	if cost.error == OK:
		cost.file = FileAccess.get_size(path)
		cost.loading = OtherEngine.run(load(SCRIPT), "_load", [path]) - cost.data
	return cost


static func _save(path, shape, count):
	var before = _bytes("VmRSS")
	var data = {"many": _many(shape, count)}
	var with_data = _bytes("VmRSS")
	var error = _file(path).guardar(data)
	return {error = error, data = with_data - before, saving = _bytes("VmHWM") - with_data}


static func _load(path):
	var before = _bytes("VmRSS")
	_file(path).cargar()
	return _bytes("VmHWM") - before


static func _many(shape, count):
	var many = []
	match shape:
		"records":
			for id in count:
				many.append({"id": id, "n": 1, "tags": [1, 2], "on": true})
		"typed":
			many = Array([], TYPE_INT, "", null)
			many.resize(20 * count)
		"shared text":
			many.resize(count)
			many.fill("a".repeat(1_000_000))
		"one text":
			many = "a".repeat(1000 * count)
		"bytes":
			many = PackedByteArray()
			many.resize(3000 * count)
	return many


static func _file(path):
	var file = Guardado.new()
	file.ruta = path
	return file


static func _bytes(field):
	var status = FileAccess.open("/proc/self/status", FileAccess.READ)
	var line = status.get_line()
	while not line.begins_with(field):
		line = status.get_line()
	return line.to_int() * 1024
