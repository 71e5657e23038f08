extends "map_case.gd"
## Runs the validator on a map in a process of its own, and reads its exit code.

const PROJECT_ONLY = true


func test_a_fault_is_printed_with_its_line_and_its_route():
	var map = sample_map(scratch_path("map"))
	for room in map.rooms:
		room.scene = room.scene.get_file()
	var text = JSON.stringify(map, "\t", false)
	var run = validate(text)
	check_eq(run.code, 1, run.text)
	check_contains(
		run.text, "world.json:%d: soft lock: " % text.left(text.find('"cellar"')).count("\n")
	)
	check_contains(run.text, "no inputs lead to the exit. Route: hall > cellar.")
	check_contains(run.text, "1 problem in 1 map")
	map.rooms[1].locks[0].keys = ["kye"]
	check_contains(validate(JSON.stringify(map)).text, 'world.json:1: keys: unknown item "kye"')
	# The gate now opens by a switch that is in front of it.
	map.rooms[1].locks[0].keys = ["switch"]
	map.rooms[1].items = [{id = "switch", at = "Coin"}]
	map.rooms[2].erase("needs")
	run = validate(JSON.stringify(map))
	check_eq([run.code, run.text.split("\n")[-1]], [0, "0 problems in 1 map."], run.text)


func test_a_script_that_needs_the_games_autoloads_does_not_stop_the_check():
	var folder = scratch_path("map")
	var map = sample_map(folder)
	var manager = folder.path_join("manager.gd")
	FileAccess.open(manager, FileAccess.WRITE).store_string(
		"extends Node\nfunc f():\n\tSomeAutoload.f()\n"
	)
	var source = 'extends Node\nconst M = preload(\\"%s\\")' % manager
	var script = '[sub_resource type="GDScript" id="own"]\nscript/source = "%s"\n\n' % source
	var text = FileAccess.get_file_as_string(map.rooms[0].scene)
	text = text.insert(text.find("[node"), script)
	text += '\n[node name="Manager" type="Node" parent="."]\nscript = SubResource("own")\n'
	FileAccess.open(map.rooms[0].scene, FileAccess.WRITE).store_string(text)
	var run = validate(JSON.stringify(map))
	check_contains(run.text, "(%s:3)" % manager)
	check_eq([run.code, run.text.split("\n")[-1]], [1, "1 problem in 1 map."], run.text)


func validate(text):
	var folder = ProjectSettings.globalize_path(scratch_path("map"))
	var file = FileAccess.open(folder.path_join("world.json"), FileAccess.WRITE)
	file.store_string(text)
	file.close()
	var project = ProjectSettings.globalize_path("res://")
	var command = ["--headless", "--path", project, "--script", "addons/cripta/validate.gd", "--"]
	var output = []
	var code = OS.execute(OS.get_executable_path(), command + [folder], output, true)
	return {code = code, text = output[0].strip_edges()}
