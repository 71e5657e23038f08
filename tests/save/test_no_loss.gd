extends "save_case.gd"
## Tests that no data is lost with faulty migrations, other processes, links or large saves.

const OtherEngine = preload("../other_engine.gd")
const Memory = preload("memory.gd")
const MEGABYTE = 1_000_000


func test_a_migration_that_returns_nothing_has_failed():
	var clears = func(data):
		data.clear()
		return data
	for migration in [func(_data): return {}, clears]:
		guardado.version = 1
		guardado.borrar()
		guardado.guardar({"gold": 99999})
		guardado.version = 2
		guardado.registrar_migracion(1, migration)
		check_eq([guardado.cargar(), guardado.estado], [{}, Guardado.Estado.DANADO])
		check_contains(guardado.error, "from version 1 returned an empty Dictionary")


func test_the_save_from_before_a_migration_outlasts_the_backups():
	guardado.guardar({"gold": 99999, "bag": [1]})
	guardado.version = 2
	guardado.registrar_migracion(1, func(data): return {"bag": data.bag})
	for turn in 6:
		guardado.guardar(guardado.cargar())
	var old = files().filter(func(it): return ".old-" in it).map(scratch_path)
	check_eq(old.map(_load), [{"gold": 99999, "bag": [1]}])


func test_what_another_process_saved_is_kept_and_reported():
	guardado.guardar({"gold": 1})
	check_eq(
		await OtherEngine.run_anywhere(get_script(), "_save", [guardado.ruta, {"gold": 890}]), OK
	)
	check_eq(guardado.guardar({"gold": 2}), OK)
	check_contains(guardado.error, "kept as " + guardado.conflicts()[0])
	for gold in 5:
		guardado.guardar({"gold": gold})
	check_eq([guardado.error, guardado.borrar()], ["", OK])
	check_eq(guardado.conflicts().map(_load), [{"gold": 890}])


func test_update_builds_on_what_another_process_saved():
	var earn = func(data): return {"gold": data.get("gold", 0) + 1}
	check_eq([guardado.update(earn), guardado.estado], [OK, Guardado.Estado.NO_EXISTE])
	await OtherEngine.run_anywhere(get_script(), "_save", [guardado.ruta, {"gold": 890}])
	check_eq([guardado.update(earn), guardado.estado], [OK, Guardado.Estado.CORRECTO])
	check_eq([guardado.cargar(), guardado.conflicts()], [{"gold": 891}, []])


func test_an_update_that_goes_wrong_changes_nothing():
	guardado.guardar({"gold": 1})
	var cases = [
		[Callable(), "is not a function"],
		[func(_data): return null, "returned Nil"],
		[func(_data): return {}, "would lose all the data"],
		[func(_data): return {"x": self}, "datos[x] cannot be saved: it is of type Object"],
	]
	for case in cases:
		check_eq(guardado.update(case[0]), ERR_INVALID_DATA, case[1])
		check_contains(guardado.error, case[1])
	check_eq([guardado.cargar(), files()], [{"gold": 1}, ["partida.save"]])
	guardado.update(func(_data): return {"inner": guardado.guardar({})})
	check_eq(guardado.cargar(), {"inner": ERR_BUSY})


func test_an_update_writes_nothing_after_a_failed_migration_or_for_an_empty_result():
	check_eq([guardado.update(func(data): return data), files()], [ERR_INVALID_DATA, []])
	guardado.guardar({"gold": 890})
	guardado.version = 2
	guardado.registrar_migracion(1, func(_data): return {})
	check_eq(guardado.update(func(_data): return {"gold": 25}), ERR_INVALID_DATA)
	check_contains(guardado.error, "the migration from version 1")
	guardado.registrar_migracion(1, func(data): return data)
	check_eq(guardado.cargar(), {"gold": 890})


func test_a_link_leads_to_the_save():
	if OS.has_feature("windows"):
		skip("on Windows, making a link needs a privilege")
		return
	var behind = scratch_path("cloud/a.save")
	var folder = DirAccess.open(scratch_path(""))
	check_eq(folder.create_link(ProjectSettings.globalize_path(behind), guardado.ruta), OK)
	for gold in 2:
		guardado.guardar({"gold": gold})
		check_eq(_load(behind), {"gold": gold})


func test_a_name_is_used_as_it_is_written():
	var folder = ProjectSettings.globalize_path(scratch_path(""))
	var good = ["a".repeat(255), "50% ñ.save"]
	var bad = ["..", "a/."]
	(good if OS.has_feature("web") else bad).append("a".repeat(256))
	var not_for_windows = ["user:/a", "a\\", "12:30.save", "why?.save"]
	(bad if OS.has_feature("windows") else good).append_array(not_for_windows)
	for name in good:
		guardado.ruta = scratch_path(name)
		for number in 5:
			check_eq(guardado.guardar({name: number}), OK, name)
		check_eq(_load(folder.path_join(name)), {name: 4})
	for name in bad:
		guardado.ruta = scratch_path(name)
		check_eq(guardado.guardar({}), ERR_FILE_BAD_PATH, name)


func test_large_typed_containers_come_back_whole():
	var numbers: Array[int] = []
	var names: Dictionary[int, String] = {}
	for number in 2 * 4096:
		numbers.append(number)
		names[number] = str(number)
	var data = {"exact": numbers, "one more": numbers + numbers.slice(0, 1), "names": names}
	guardado.guardar(data)
	check(var_to_bytes(guardado.cargar()) == var_to_bytes(data))


func test_saving_and_loading_take_at_most_ten_times_the_file_beyond_the_data():
	if not _can_measure():
		return
	for shape in ["records", "typed"]:
		var cost = Memory.of_a_save(guardado.ruta, shape, 100_000)
		check(cost.error == OK and cost.file > 3 * MEGABYTE, shape)
		for step in ["saving", "loading"]:
			check(cost[step] < 10 * cost.file, "%s %s took %d bytes" % [step, shape, cost[step]])


func test_too_much_data_is_refused_in_little_memory():
	if not _can_measure():
		return
	for shape in ["shared text", "one text", "bytes"]:
		var cost = Memory.of_a_save(guardado.ruta, shape, 70_000)
		check_eq(cost.error, ERR_INVALID_DATA, shape)
		check(cost.saving < 100 * MEGABYTE, "%s took %d bytes" % [shape, cost.saving])


func _can_measure():
	if OS.get_name() != "Linux":
		skip("the peak is read from /proc")
	return OS.get_name() == "Linux"


static func _file(path):
	var file = Guardado.new()
	file.ruta = path
	return file


static func _load(path):
	return _file(path).cargar()


static func _save(path, data):
	return _file(path).guardar(data)
