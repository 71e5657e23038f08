extends "../../save/save_case.gd"
## What Guardado does when a browser's storage is blocked, full or damaged. Only
## `cargo xtask test-platforms` runs this folder.

## This is what Chromium does when the user blocks site data.
const BLOCK = """
window.realStorage = Object.getOwnPropertyDescriptor(window, "localStorage");
Object.defineProperty(window, "localStorage", {
	get() { throw new DOMException("Access is denied", "SecurityError"); },
}); null
"""
const UNBLOCK = 'Object.defineProperty(window, "localStorage", realStorage); null'


func before_each():
	super()
	if not OS.has_feature("web"):
		skip("it needs a browser")


func test_blocked_storage_is_reported_and_nothing_changes():
	guardado.guardar({"gold": 1})
	JavaScriptBridge.eval(BLOCK)
	var codes = [guardado.guardar({"gold": 2}), guardado.update(func(it): return it)]
	codes.append(guardado.borrar())
	var loaded = [guardado.cargar(), guardado.error]
	JavaScriptBridge.eval(UNBLOCK)
	check_eq(codes, [ERR_UNAVAILABLE, ERR_UNAVAILABLE, ERR_UNAVAILABLE])
	check_eq(loaded, [{}, "the browser's storage is unavailable (SecurityError)"])
	check_eq(guardado.cargar(), {"gold": 1})


func test_a_save_that_does_not_fit_is_refused_and_the_last_one_stays():
	guardado.guardar({"gold": 1})
	check_eq(guardado.guardar({"noise": _noise(6_000_000)}), ERR_FILE_CANT_WRITE)
	check_contains(guardado.error, "the browser's storage for this site is full")
	check_eq([guardado.cargar(), files()], [{"gold": 1}, ["partida.save"]])


func test_the_backups_of_a_large_save_do_not_take_its_room():
	for size in [1_000_000, 1_000_000, 1_000_000, 1_000_000, 3_000_000]:
		check_eq(guardado.guardar({"noise": _noise(size)}), OK, guardado.error)
	guardado.borrar()


func test_a_damaged_item_is_kept_and_the_backup_is_loaded():
	guardado.guardar({"gold": 1})
	guardado.guardar({"gold": 2})
	var key = "cripta:" + ProjectSettings.globalize_path(guardado.ruta)
	JavaScriptBridge.eval('localStorage.setItem(%s, "1 garbage")' % JSON.stringify(key))
	check_eq([guardado.cargar(), guardado.estado], [{"gold": 1}, Guardado.Estado.RECUPERADO])
	check_eq(files().filter(func(it): return ".damaged-" in it).size(), 1)


func test_a_path_that_would_not_last_is_refused():
	for path in ["/home/run.save", "user://../run.save"]:
		guardado.ruta = path
		check_eq(guardado.guardar({"gold": 1}), ERR_FILE_BAD_PATH, path)
		check_contains(guardado.error, "under user:// in a browser")


## Bytes that cannot be compressed.
func _noise(size):
	var random = RandomNumberGenerator.new()
	random.seed = size
	var numbers = PackedInt32Array()
	for _index in size / 4:
		numbers.append(random.randi())
	return numbers.to_byte_array()
