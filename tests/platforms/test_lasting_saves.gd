extends "../save/save_case.gd"
## Saves outlive the engine that wrote them. In a browser each other engine is a new tab, which is
## closed as soon as it has answered.

const OtherEngine = preload("../other_engine.gd")
const REAL_TIME = true


func test_a_new_engine_lists_and_loads_what_an_earlier_one_saved():
	check_eq(await _elsewhere("_save_twice"), OK)
	var found = await _elsewhere("_look")
	check_eq(found.files, ["partida.save", "partida.save.bak1"])
	check_eq([found.data, found.estado], [{"gold": 2, "name": "Íñigo 😀"}, Guardado.Estado.CORRECTO])


func test_a_deleted_save_stays_deleted():
	guardado.guardar({"gold": 1})
	guardado.guardar({"gold": 2})
	await _let_godot_store_the_folder()
	check_eq(guardado.borrar(), OK)
	check_eq(await _elsewhere("_look"), {files = [], data = {}, estado = Guardado.Estado.NO_EXISTE})


func test_a_large_save_that_another_engine_deleted_does_not_return_from_a_backup():
	for turn in 3:
		guardado.guardar({"text": "x".repeat(300_000), "turn": turn})
	check_eq(await _elsewhere("_delete"), OK)
	check_eq([guardado.existe(), files()], [false, []])


func test_an_engine_that_is_already_running_does_not_undo_anothers_save():
	guardado.guardar({"gold": 0})
	await _elsewhere("_save_twice")
	await _let_godot_store_the_folder()
	check_eq((await _elsewhere("_look")).data.get("gold"), 2)
	check_eq(guardado.cargar().get("gold"), 2)


func test_a_file_that_the_game_wrote_over_a_save_is_the_one_that_loads():
	guardado.guardar({"gold": 1})
	OS.delay_msec(5)
	overwrite('{"imported": true}')
	await _let_godot_store_the_folder()
	check_eq((await _elsewhere("_look")).data, {"imported": true})


func _elsewhere(function):
	return await OtherEngine.run_anywhere(get_script(), function, [guardado.ruta])


## In a browser, any write with FileAccess makes Godot replace its stored folder with this tab's.
func _let_godot_store_the_folder():
	FileAccess.open("user://settings.cfg", FileAccess.WRITE).store_string("volume=1")
	# Godot does not say when it has finished.
	var end = Time.get_ticks_msec() + (1000 if OS.has_feature("web") else 0)
	while Time.get_ticks_msec() < end:
		await ticks(1)


static func _save_twice(path):
	var save = Guardado.new()
	save.ruta = path
	save.guardar({"gold": 1})
	return save.guardar({"gold": 2, "name": "Íñigo 😀"})


static func _delete(path):
	var save = Guardado.new()
	save.ruta = path
	return save.borrar()


static func _look(path):
	await Engine.get_main_loop().process_frame
	var folder = DirAccess.open(path.get_base_dir())
	var names = Array(folder.get_files()) if folder else []
	var save = Guardado.new()
	save.ruta = path
	return {files = names, data = save.cargar(), estado = save.estado}
