extends TestCase
## Runs the validator as a CI would: in a process of its own, on a project that was never imported.

const PROJECT_ONLY = true
const ADDON = "res://addons/cripta"
const SCENE = """[gd_scene format=3]

[ext_resource type="Texture2D" uid="uid://b1c2d3e4f5" path="res://tiles.png" id="1"]
[ext_resource type="Script" path="res://game.gd" id="2"]

[sub_resource type="TileSetAtlasSource" id="atlas"]
texture = ExtResource("1")
texture_region_size = Vector2i(32, 32)
0:0/0 = 0
0:0/0/physics_layer_0/polygon_0/points = PackedVector2Array(-16, -16, 16, -16, 16, 16, -16, 16)

[sub_resource type="TileSet" id="tiles"]
tile_size = Vector2i(32, 32)
physics_layer_0/collision_layer = 1
sources/0 = SubResource("atlas")

[node name="Cave" type="Node2D"]
script = ExtResource("2")

[node name="Ground" type="TileMapLayer" parent="."]
tile_map_data = PackedByteArray(0, 0, 2, 0, 3, 0, 0, 0, 0, 0, 0, 0, 0, 0,
%d, 0, 3, 0, 0, 0, 0, 0, 0, 0, 0, 0)
tile_set = SubResource("tiles")

[node name="Start" type="Marker2D" parent="Ground"]
position = Vector2(80, 80)

[node name="Exit" type="Marker2D" parent="Ground"]
position = Vector2(%d, 80)
"""

var project


func before_each():
	project = ProjectSettings.globalize_path(scratch_path("my game"))
	write("project.godot", 'config_version=5\n[autoload]\nGame="*res://game.gd"\n')
	write("game.gd", "extends Node\nfunc _init():\n\tOS.kill(OS.get_process_id())\n")
	for folder in ["", "validate", "nodes/level", "bin"]:
		for file in DirAccess.get_files_at(ADDON.path_join(folder)):
			var target = project.path_join("addons/cripta").path_join(folder).path_join(file)
			var source = ProjectSettings.globalize_path(ADDON.path_join(folder).path_join(file))
			DirAccess.make_dir_recursive_absolute(target.get_base_dir())
			if folder != "bin" or DirAccess.open(project).create_link(source, target) != OK:
				DirAccess.copy_absolute(source, target)


func test_the_games_data_is_sound_and_nothing_is_left_behind():
	DirAccess.open(project).create_link(
		ProjectSettings.globalize_path("res://datos"), project + "/datos"
	)
	var before = listing(project)
	var run = validate(["datos", "--curve", "datos/curva.tres", "--seeds=1"])
	check_eq(run.code, 0, run.text)
	for part in [
		"1 tree", "1 catalogue", "1 rewards", "1 curve", "rule files", "themes", "other JSON"
	]:
		check_contains(run.text, part)
	check(not "ERROR" in run.text, run.text)
	check_eq(listing(project), before)


func test_each_kind_of_problem_has_its_file_and_line():
	var cases = {
		"tree.json:2: ": '{nodos: [\n{id: "a", requiere: [{nodo: "b"}]}]}',
		"typo.json:1: ": '{"nodes": [{"id": "a", "rangos": 2, "coste": 1, "rama": "x"}]}',
		"cut.json:2: not valid JSON": '{"version": 1,\n"nodos": [{"id": "a"',
		"headless.json:1: not valid JSON": '"nodos": [{"id": "a"}]}',
		"rules.json:2: ": '{"rules": [\n{"id": "a", "action": "atack"}]}',
		"shop.json:2: ": '{"mejoras": [\n{"id": "a", "coste": -1}]}',
		"pay.json:2: ": '{"niveles": [\n{"nivel": 99, "puntos": 1}]}',
		"theme.json:2: ": '{"families": {"stairs": 1,\n"stars": 1,\n"chasm": -1}}',
		"theme.json:3: ": null,
		"ragged.txt:2: the row has": "S..E\n###\n",
		"gap.txt:3: the exit cannot be reached; the player gets stuck at column 4":
		"\n  ..............\n  S............E\n  ##..........##\n",
		"low.tres:4: base": resource("CurvaXP", "forma = 0\nbase = -1.0"),
		"slip.tres:3: CurvaXP has no property": resource("CurvaXP", "nivel_mx = 3"),
		"marked.tres:1: Godot cannot read this encoding": char(0xfeff) + resource("CurvaXP", ""),
		"torn.tres:3: ": resource("CurvaXP", "base = = 3"),
		"flat.tres:3: ": resource("LevelGenerator", "height = 2"),
		"still.tres:3: ": resource("MovementProfile", "gravity = 0.0"),
		'far.tscn:20: layer "Ground": the exit cannot be reached': SCENE % [30, 976],
		"cut.tscn:22: ": SCENE.left(SCENE.find("%d")),
		"heir.tscn:1: layer":
		(
			'[gd_scene format=3]\n[ext_resource type="PackedScene" path="far.tscn" id="1"]\n'
			+ '[node name="A" instance=ExtResource("1")]\n[node name="Exit" parent="Ground"]\n'
		),
		"inner.tscn:3: base":
		(
			'[gd_scene format=3]\n[sub_resource type="CurvaXP" id="c"]\nbase = 0.0\n'
			+ '[node name="A" type="Node"]\nmetadata/curve = SubResource("c")\n'
		),
	}
	for expected in cases:
		if cases[expected]:
			write("data/" + expected.get_slice(":", 0), cases[expected])
	var run = validate(["data"])
	check_eq(run.code, 1)
	for expected in cases:
		check_contains(run.text, "data/" + expected)
	check_contains(run.text, "stuck at the cell (2, 2)")


func test_a_scene_is_read_without_its_art_or_its_scripts():
	write("near.tscn", SCENE % [6, 208])
	var run = validate(["."])
	check_eq([run.code, run.last], [0, "0 problems in 1 level."], run.text)
	check(not "WARNING" in run.text and not "ERROR" in run.text, run.text)


func test_other_peoples_files_are_left_alone_unless_named():
	write("lint.json", '{"rules": {"semi": "off"}}')
	write("items.json", '{"weapons": [{"id": "axe"}], "levels": [1, 2]}')
	write("broken.json", '{"name": }')
	write("notes.txt", "Notes\n=====\nSee the Exit.\n")
	check_eq(validate(["."]).code, 2)
	write("tree.json", '{"nodos": [{"id": "a"}]}')
	write("drafts/tree.json", '{"nodos": 3, "$schema": "arbol.schema.json"}')
	DirAccess.open(project).create_link(project, project + "/loop")
	var run = validate([".", "--exclude", "drafts"])
	check_eq(run.code, 0, run.text)
	check_contains(run.last, "in 1 tree. Left alone: 3 other JSON files")
	run = validate(["res://broken.json", "notes.txt"])
	check_eq(run.code, 1)
	check_contains(run.text, "broken.json:1: not valid JSON")
	check_contains(run.text, "notes.txt:1: this looks like none")


func test_options_say_what_a_file_cannot():
	write("a/tree.json", '{nodos: [{id: "a", nivel_min: 70, efectos: [{stat: "ki", valor: 1}]}]}')
	write("a/gap.txt", "S............E\n##..........##")
	write("back.txt", "E..........S\n############")
	write("curve.tres", resource("CurvaXP", "nivel_max = 80"))
	write("hero.tres", resource("MovementProfile", "air_jumps = 1"))
	check_contains(validate(["a", "back.txt"]).last, "3 problems")
	var run = validate(["a", "--curve=curve.tres", "--stats", "ki", "--movement", "hero.tres"])
	check_eq(run.code, 0, run.text)
	check_eq(validate(["back.txt", "--backtrack", "0"]).code, 1)


func test_a_check_that_cannot_be_made_exits_with_2():
	write("ok.txt", "SE\n##")
	check_eq(validate(["--help"]).code, 0)
	for arguments in [[], ["ok.txt", "gone"], ["ok.txt", "--fast"], ["ok.txt", "--curve=ok.txt"]]:
		check_eq(validate(arguments).code, 2, str(arguments))
	var checks = FileAccess.get_file_as_string(ADDON + "/validate/data_checks.gd")
	for fault in ["var crash = [][int(file)]", "does not compile"]:
		var head = "func _check_level(file: String) -> void:\n"
		write(
			"addons/cripta/validate/data_checks.gd", checks.replace(head, head + "\t%s\n" % fault)
		)
		check_eq(validate(["ok.txt"]).code, 2, fault)
	write("addons/cripta/validate/data_checks.gd", checks)
	DirAccess.rename_absolute(project + "/addons/cripta/bin", project + "/elsewhere")
	var run = validate(["ok.txt"])
	check_eq(run.code, 2)
	check_contains(run.text, "cannot load the library")


func test_an_empty_or_cut_file_in_a_folder_is_a_problem():
	var files = {
		"empty.json": "",
		"blank.json": " \n// nothing\n",
		"cut.json": '{"version": 1, "nod',
		"rules.json": '{"rules": [{"id": "a}]}',
		"empty.level": "",
		"empty.tres": "",
		"cut.tres": '[gd_resource type="Curv',
	}
	for file in files:
		write("data/" + file, files[file])
	write("data/tree.json", '{"nodos": [{"id": "a"}]}')
	write("data/empty.txt", "")
	write("data/number.json", "3")
	var run = validate(["data"])
	check_eq(run.code, 1)
	for file in files:
		check_contains(run.text, "data/%s:1: " % file)
	check_contains(run.last, "7 problems")


func test_large_files_on_one_line_are_read():
	var item = '{"a":"[{\\"","b":[1,2]},/* { */'
	write("map.json", '{"layers":[%s0],"name":"%s"}' % [item.repeat(12_000), "{".repeat(9000)])
	write("tiles.json", '{"data":[%s0]}' % "0,".repeat(500_000))
	write("huge.json", '{"text":"%s"}' % "x".repeat(1_100_000))
	write("tree.json", '{"nodos": [{"id": "a"}]}')
	var run = validate(["."])
	check_eq(run.code, 0, run.text)


func resource(type, properties):
	return '[gd_resource type="%s" format=3]\n[resource]\n%s\n' % [type, properties]


func write(file, text):
	DirAccess.make_dir_recursive_absolute(project.path_join(file).get_base_dir())
	FileAccess.open(project.path_join(file), FileAccess.WRITE).store_string(text)


func listing(folder):
	var access = DirAccess.open(folder)
	access.include_hidden = true
	return [
		access.get_files(),
		Array(access.get_directories()).map(func(it): return [it, listing(folder + "/" + it)])
	]


func validate(arguments):
	var command = ["--headless", "--path", project, "--script", "addons/cripta/validate.gd", "--"]
	var output = []
	var code = OS.execute(OS.get_executable_path(), command + arguments, output, true)
	var text = output[0].strip_edges()
	return {"code": code, "text": text, "last": text.split("\n")[-1]}
