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
const MORE_NODES = """
[node name="Pond" type="Area2D" parent="." groups=[%s]]
collision_mask = 2

[node name="Shape" type="CollisionPolygon2D" parent="Pond"]
polygon = PackedVector2Array(130, -200, 160, -200, 160, 200, 130, 200)
"""
const PLAYER = """[gd_scene format=3]
[ext_resource type="Script" path="res://hero.gd" id="1"]
[sub_resource type="RectangleShape2D" id="box"]
size = Vector2(%d, %d)
[node name="Hero" type="CharacterBody2D"]
script = ExtResource("1")
[node name="Shape" type="CollisionShape2D" parent="."]
shape = SubResource("box")
"""
const HERO = """extends CharacterBody2D
func _physics_process(delta):
	if not is_on_floor():
		velocity += get_gravity() * delta
	if Input.is_action_just_pressed("ui_accept") and is_on_floor():
		velocity.y = %d
	velocity.x = Input.get_axis("ui_left", "ui_right") * 300
	move_and_slide()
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
	var run = validate(["datos", "--seeds=1"])
	check_eq(run.code, 0, run.text)
	for part in ["1 tree", "1 catalogue", "1 rewards", "rule files", "themes", "other JSON"]:
		check_contains(run.text, part)
	check(not "ERROR" in run.text, run.text)
	check_eq(listing(project), before)


func test_an_included_rule_file_is_judged_by_the_files_that_include_it():
	var fragment = '{"rules": [\n{"id": "swim", "action": "jump", "when": ["wet"]}]}'
	write("rules/shared/swim.json", fragment)
	write("rules/orc.json", '{"include": ["shared/swim.json"], "facts": {"wet": false}}')
	for path in ["rules", "rules/shared/swim.json"]:
		var sound = validate([path])
		check_eq(sound.code, 0, sound.text)
	write(
		"rules/shared/hit.json", '{"rules": [\n{"id": "a", "action": "attack", "weapon": "bow"}]}'
	)
	write(
		"rules/cat.json",
		'{"include": ["shared/hit.json"], "weapons": [{"id": "paw", "range": [0, 1], "beats": []}]}'
	)
	write("rules/a.json", '{"include": ["b.json"], "keep_built_in": true}')
	write("rules/b.json", '{"include": ["a.json"], "keep_built_in": true}')
	var run = validate(["rules"])
	check_contains(run.text, 'hit.json:2: rule "a": weapon: unknown weapon "bow" (when ')
	check_contains(run.text, "b.json:1: include: the files form a cycle")
	check_contains(run.text, "3 problems in 6 rule files")


func test_a_character_is_checked_with_its_parts_and_solved():
	var nodes = '{"nodes": [{"id": "lore"},\n{"id": "drill", "ranks": 2, "effects": [%s]}]}'
	write("data/tree.json", nodes % '{"stat": "might", "value": 1}')
	write("data/stats.json", '{"stats": {"might": 3}}')
	var hero = '{"include": ["stats.json", "tree.json"],\n"goals": {"hit": "%s"}}'
	write("data/hero.json", hero % "2 * might")
	write("data/wolf.json", '{"name": "wolf", "stats": {"hp": 3}, "abilities": [{"cooldown": 1}]}')
	var run = validate(["data", "--builds"])
	check_eq(run.code, 0, run.text)
	check_contains(
		run.text, "  level 3: 10, with drill 2\n  the value of a point at level 3: drill 2"
	)
	check_contains(run.text, "hero.json: no goal buys: lore")
	check_contains(run.last, "2 character files, 1 tree. Left alone: 1 other")
	write("data/tree.json", nodes % '{"stat": "mihgt", "value": 1}')
	write("data/mage.json", '{"include": ["stats.json"],\n"goals": {"hit": "1 / (might - 3)"}}')
	run = validate(["data"])
	check_contains(
		run.text, 'tree.json:2: node "drill": unknown stat "mihgt" (did you mean "might"'
	)
	check_contains(run.text, 'mage.json:2: the formula "1 / (might - 3)": it divides by zero')
	check_contains(run.last, "2 problems")


func test_it_reports_what_a_patch_does_to_saves():
	var data = '{"pools": {"health": 9}, "nodes": [{"id": "drill", "ranks": %d}]}'
	write("old.json", data % 2)
	write("new.json", data % 1)
	write("saves/broken.save", "junk")
	var hero = CharacterSheet.create(project + "/old.json")
	hero.add_points(2)
	check(hero.buy("drill") and hero.buy("drill"))
	var guardado = Guardado.new()
	guardado.ruta = project + "/saves/good.save"
	guardado.guardar({"hero": hero.to_dict()})
	var before = listing(project)
	var run = validate(["new.json", "--old", "old.json", "--save", "saves"])
	check_contains(run.text, 'hero: the patch changes:\n  points: 0 -> 1\n  rank "drill": 2 -> 1')
	check_contains(run.text, "broken.save:1: ")
	check_eq([run.code, run.last], [1, "1 problem in 1 character file, 2 saves."])
	check_eq(listing(project), before)


func test_each_kind_of_problem_has_its_file_and_line():
	var cases = {
		"tree.json:2: ": '{nodos: [\n{id: "a", requiere: [{nodo: "b"}]}]}',
		"typo.json:1: ": '{"ndoes": [{"id": "a", "rangos": 2, "coste": 1, "rama": "x"}]}',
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
		"tiny.tres:3: room_count must be": resource("DungeonGenerator", "room_count = 1"),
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


func test_a_doubt_in_a_scene_is_a_problem_that_names_the_node():
	write("doubt.tscn", SCENE % [6, 208] + MORE_NODES % "")
	write("lava.tscn", SCENE % [6, 208] + MORE_NODES % '"hazard"')
	write("water.tscn", SCENE % [6, 208] + MORE_NODES % '"harmless"')
	write("saw.gd", 'extends "mover.gd"')
	write("mover.gd", "extends Area2D\nfunc _process(delta):\n\tposition.x += delta")
	var saw = (MORE_NODES % '"hazard"').replace("collision_mask = 2", 'script = ExtResource("2")')
	write("saw.tscn", (SCENE % [6, 208] + saw).replace("game.gd", "saw.gd"))
	var run = validate(["."])
	check_eq([run.code, run.last], [1, "5 problems in 4 levels."], run.text)
	check_contains(run.text, 'doubt.tscn:20: layer "Ground": it is not known whether the exit')
	check_contains(run.text, 'doubt.tscn:20: layer "Ground": "Pond" might be a hazard')
	check_contains(run.text, 'lava.tscn:20: layer "Ground": the exit cannot be reached')
	check_contains(run.text, 'saw.tscn:20: layer "Ground": "Pond" might be moved by its script')
	write("hero.tscn", PLAYER % [20, 20])
	check_eq(validate(["doubt.tscn", "--player", "hero.tscn"]).code, 0, "the pond cannot detect it")
	check_eq(validate(["water.tscn", "--mask", "2"]).code, 1, "the ground is on layer 1")
	check_eq(validate(["water.tscn", "--player", "water.tscn"]).code, 2)


# This runs in the game's own project, since playing needs one that has been imported.
func test_a_yes_is_confirmed_by_playing_it_with_the_players_own_script():
	var size = MovementProfile.new().body_size
	var level = (SCENE % [6, 208]).replace('script = ExtResource("2")', "")
	level = level.replace('texture = ExtResource("1")', 'texture = SubResource("art")')
	var art = '[sub_resource type="PlaceholderTexture2D" id="art"]\nsize = Vector2(32, 32)\n'
	write("level.tscn", "[gd_scene format=3]\n" + art + level.substr(level.find("[sub_resource")))
	write("hero.tscn", (PLAYER % [size.x, size.y]).replace("res://", ""))
	var arguments = ["--headless", "--path", ProjectSettings.globalize_path("res://"), "--script"]
	arguments += [
		ADDON.path_join("validate.gd"), "--", project.path_join("level.tscn"), "--verbose"
	]
	arguments += [
		"--player", project.path_join("hero.tscn"), "--play", "ui_left,ui_right,ui_accept"
	]
	for case in [[-400, 0, "Your player got there"], [0, 1, "playing it failed"]]:
		write("hero.gd", HERO % case[0])
		var output = []
		check_eq(OS.execute(OS.get_executable_path(), arguments, output, true), case[1], output[0])
		check_contains(output[0], case[2])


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


func test_english_files_are_told_from_other_programs_files():
	var kinds = load("res://addons/cripta/validate/file_kinds.gd")
	var expected = {
		'{"nodes": [{"id": "a", "ranks": 2, "rnaks": 1}]}': "tree",
		'{"nodes": [{"id": "a", "cost": 2}]}': "tree",
		'{"version": 1, "nodes": []}': "tree",
		'{"ndoes": [{"id": "a", "ranks": 2, "min_level": 3, "requires": []}]}': "tree",
		'{"levels": [{"level": 2, "points": 1}]}': "rewards",
		'{"levels": [{"level": 2, "every": 1, "pionts": 1}]}': "rewards",
		'{"upgrades": [{"id": "a", "cost": 5}]}': "catalogue",
		'{"mejoras": [{"id": "a", "cost": 5}]}': "catalogue",
		'{"levels": [{"reaction": 1}]}': "rules",
		'{"version": 2, "nodes": [{"name": "Cube", "mesh": 0}]}': "",
		'{"levels": [{"level": 1, "points": 500, "music": "a.ogg"}]}': "",
		'{"upgrades": [{"id": "a", "cost": 5, "damage": 2}]}': "",
	}
	for text in expected:
		check_eq(kinds.detect("a.json", text, false), expected[text], text)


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
