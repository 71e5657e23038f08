extends "save_case.gd"
## Tests how Guardado saves, loads, deletes and recovers a file.


func test_defaults_and_a_missing_file():
	check_eq(
		[Guardado.new().ruta, guardado.version, guardado.copias], ["user://partida.save", 1, 3]
	)
	check_eq([guardado.existe(), guardado.cargar(), guardado.borrar()], [false, {}, OK])
	check_eq([guardado.estado, files()], [Guardado.Estado.NO_EXISTE, []])


func test_saving_makes_its_folder_and_deleting_takes_the_backups():
	guardado.ruta = scratch_path("año/1/partida.save")
	for number in 6:
		check_eq(guardado.guardar({"n": number}), OK)
	check_eq([guardado.cargar(), guardado.error, files().size()], [{"n": 5}, "", 4])
	check_eq([guardado.estado, guardado.existe()], [Guardado.Estado.CORRECTO, true])
	check_eq([guardado.borrar(), guardado.existe(), files()], [OK, false, []])


func test_damage_falls_back_to_a_backup_and_says_so():
	guardado.guardar({"n": 1})
	guardado.guardar({"n": 2})
	overwrite("damage")
	check_eq([guardado.cargar(), guardado.estado], [{"n": 1}, Guardado.Estado.RECUPERADO])
	check_contains(guardado.error, "recovered from the backup")
	check_contains(files(), "partida.save.damaged-")


func test_damage_with_no_backup_gives_nothing():
	overwrite("[1, 2]")
	check_eq([guardado.cargar(), guardado.estado], [{}, Guardado.Estado.DANADO])
	check_contains(guardado.error, "is damaged")


func test_migrations_run_in_order_across_any_gap():
	guardado.version = 2
	guardado.guardar({"steps": []})
	guardado.version = 1 << 60
	for from in [900, 1, 2, 1 << 60, 5]:
		check(guardado.registrar_migracion(from, func(data): return {"steps": data.steps + [from]}))
	check_eq(guardado.cargar(), {"steps": [2, 5, 900]})
	check_eq(guardado.inspeccionar().version, 2, "loading writes nothing")


func test_a_migration_may_call_its_guardado_or_drop_it():
	guardado.guardar({})
	guardado.version = 2
	guardado.registrar_migracion(1, _save_and_drop)
	check_eq(guardado.cargar(), {"saved": OK})


func test_a_failed_migration_keeps_the_file():
	guardado.guardar({"n": 1})
	guardado.version = 2
	guardado.registrar_migracion(1, func(_data): return null)
	check_eq([guardado.cargar(), guardado.estado], [{}, Guardado.Estado.DANADO])
	check_contains(guardado.error, "the migration from version 1 returned Nil")
	guardado.borrar()
	guardado.ruta = scratch_path(files()[0])
	guardado.version = 1
	check_eq(guardado.cargar(), {"n": 1})


func test_a_newer_file_is_neither_loaded_nor_overwritten():
	guardado.version = 2
	guardado.guardar({"n": 1})
	var bytes = FileAccess.get_file_as_bytes(guardado.ruta)
	guardado.version = 1
	check_eq([guardado.cargar(), guardado.estado], [{}, Guardado.Estado.MAS_NUEVO])
	check_eq(guardado.guardar({"n": 2}), ERR_FILE_UNRECOGNIZED)
	check_contains(guardado.error, "version 2, newer than this game's 1")
	check_eq(FileAccess.get_file_as_bytes(guardado.ruta), bytes)


func test_plain_json_loads_as_version_zero():
	overwrite('\ufeff{"version": 9, "xp": 9007199254740993,\r\n"speed": 2.0}')
	guardado.registrar_migracion(0, func(data): return data.merged({"migrated": true}))
	check_eq(guardado.cargar(), {"version": 9, "xp": (1 << 53) + 1, "speed": 2.0, "migrated": true})
	check_eq([guardado.estado, guardado.inspeccionar().version], [Guardado.Estado.CORRECTO, 0])


func test_plain_json_keeps_its_text_letter_for_letter():
	overwrite('{"name": "n\u0303"}')
	check_eq(guardado.cargar(), {"name": "n\u0303"})


func test_inspeccionar_changes_nothing():
	guardado.guardar({resumen = {"nivel": 7}, rest = 1})
	guardado.guardar({})
	overwrite("damage")
	var found = guardado.inspeccionar()
	check_eq([found.estado, found.version], [Guardado.Estado.RECUPERADO, 1])
	check_eq(found.resumen, {"nivel": 7})
	check_near(found.fecha, FileAccess.get_modified_time(guardado.ruta), 180)
	check_eq([guardado.estado, guardado.error, files().size()], [Guardado.Estado.NO_EXISTE, "", 2])


func test_a_bad_path_gives_an_error():
	overwrite("a file")
	var cases = [
		["", ERR_FILE_BAD_PATH],
		["user://", ERR_FILE_BAD_PATH],
		["odd://a", ERR_FILE_BAD_PATH],
		[guardado.ruta.get_base_dir(), ERR_FILE_CANT_WRITE],
		[guardado.ruta.path_join("a"), ERR_FILE_CANT_WRITE],
	]
	for case in cases:
		guardado.ruta = case[0]
		check_eq(guardado.guardar({}), case[1], case[0])
		check_contains(
			guardado.error, "ruta must be" if case[1] == ERR_FILE_BAD_PATH else "cannot "
		)
		check_eq([guardado.cargar(), guardado.existe()], [{}, false])


func test_wrong_settings_log_their_cause_and_change_nothing():
	for cause in ["version must be", "copias must be", "desde must be", "callable must be"]:
		expect_error(cause)
	guardado.version = 0
	guardado.copias = 10
	check_eq(guardado.registrar_migracion(-1, check), false)
	check_eq(guardado.registrar_migracion(1, Callable()), false)
	check_eq([guardado.version, guardado.copias], [1, 3])


func _save_and_drop(data: Dictionary) -> Dictionary:
	data.saved = guardado.guardar(data)
	guardado = null
	return data
