extends "save_case.gd"
## Tests which values a save can hold, and that they load unchanged.


func test_every_type_comes_back_exactly():
	var data = every_type()
	data.zero = -1.0 * 0
	check_eq(guardado.guardar(data), OK)
	var loaded = guardado.cargar()
	check_eq(var_to_str(loaded), var_to_str(data))
	check(var_to_bytes(loaded) == var_to_bytes(data), "bit for bit, and in the same order")


func test_the_deepest_data_that_is_saved_also_loads():
	var data = {}
	while guardado.guardar(data) == OK:
		check_eq(guardado.cargar(), data)
		var outer: Dictionary[String, Dictionary] = {"a": data}
		data = outer
	check_contains(guardado.error, "nests deeper than 60")


func test_what_cannot_be_saved_is_named_and_the_last_save_stays():
	guardado.guardar({"n": 1})
	var endless = []
	endless.append(endless)
	var cases = [
		[[0, self], "datos[x][1] cannot be saved: it is of type Object"],
		[check, "Callable"],
		[ready, "Signal"],
		[RID(), "RID"],
		[{self: 1}, "a key"],
		[endless, "contains itself"],
	]
	for case in cases:
		check_eq(guardado.guardar({"x": case[0]}), ERR_INVALID_DATA)
		check_contains(guardado.error, case[1])
	endless.clear()
	check_eq([guardado.cargar(), files()], [{"n": 1}, ["partida.save"]])


func test_a_crafted_file_builds_no_object():
	_craft({"x": {"$StringName": "a"}})
	check_eq(guardado.cargar(), {"x": &"a"}, "the crafted checksum is right")
	var object = Marshalls.raw_to_base64(var_to_bytes_with_objects(Resource.new()))
	var inside = Marshalls.raw_to_base64(var_to_bytes_with_objects([Resource.new()]))
	var nested = 1
	for level in 100:
		nested = [nested]
	var crafted = [
		{"$Object": object},
		{"$Vector2": object},
		{"$Array": inside},
		{"$Callable": object},
		{"$Array[Node]": []},
		{'$Array[int]([Object(Node,"script":null)]) #]': []},
		{"@" + JSON.stringify({"$Object": object}): 1},
		{"@" + JSON.stringify(nested): 1},
	]
	for value in crafted:
		_craft({"x": value})
		check_eq([guardado.cargar(), guardado.estado], [{}, Guardado.Estado.DANADO], str(value))


func test_text_that_spells_an_object_stays_text():
	var data = {"x": 'Object(Node,"script":null)', "y": {"$Object": "GAAAAA=="}}
	overwrite(JSON.stringify(data))
	check_eq(guardado.cargar(), data)
	guardado.guardar(data)
	check_eq(guardado.cargar(), data)


func _craft(data: Dictionary):
	var body = JSON.stringify({"version": 1, "fecha": 0, "datos": data})
	# A gzip stream ends with the CRC-32 of its content, then its length.
	var zipped = ("1\n" + body).to_utf8_buffer().compress(FileAccess.COMPRESSION_GZIP)
	overwrite("CRIPTA-SAVE 1 %08x\n%s\n" % [zipped.decode_u32(zipped.size() - 8), body])
