extends "../game/player_case.gd"
## Builds the tutorial's game from the page's own text, and plays it.

const Manual = preload("manual.gd")
const PAGE = "docs/addon/tutorial.md"

var _folder = scratch_path("")
var _main


func before_each():
	DirAccess.make_dir_recursive_absolute(_folder)
	_write("hero.json", Manual.blocks(PAGE, "json")[0])
	for source in Manual.blocks(PAGE, "gdscript"):
		_write(source.get_slice("\n", 0).trim_prefix("# "), source)
	await _run()


func test_the_player_runs_and_the_door_gives_a_new_level_and_a_point():
	var level = _main.get_node("Level")
	var player = _main.get_node("Player")
	var first = level.layout
	await hold(key(KEY_RIGHT), 10)
	check(player.global_position.x > level.start_position().x + 20)
	await _go_through_the_door()
	check(level.layout.to_text() != first.to_text())
	check_eq(_main.get_node("Hud").hero.points(), 1)


func test_a_skill_is_there_after_a_restart_even_one_with_a_faulty_file():
	await _go_through_the_door()
	await tap(key(KEY_ESCAPE))
	check(_main.get_node("Hud/Skills").visible)
	_main.get_node("Hud/Skills").press("might")
	var sound = Manual.blocks(PAGE, "json")[0]
	_main.free()
	_write("hero.json", sound.replace('"stat": "strength"', '"stat": "strenght"'))
	expect_error("hero.json:4")
	await _run()
	_main.get_node("Hud").hero.add_xp(10)
	_write("hero.json", sound)
	_main.free()
	await _run()
	var hero = _main.get_node("Hud").hero
	check_eq([hero.rank("might"), hero.value("damage"), hero.level()], [1, 15.0, 2])


func test_guards_learn_the_sword_and_pay_xp():
	var guards = _main.get_node("Level").get_children().filter(func(it): return "brain" in it)
	_main.get_node("Player").teleport(guards[0].global_position)
	for _blow in 14:
		await tap(key(KEY_1), 45)
	check(not is_instance_valid(guards[0]))
	check(_main.get_node("Hud").hero.xp() >= 60)
	check_eq(guards[-1].brain.weapon, MAGIC)


func _go_through_the_door():
	var level = _main.get_node("Level")
	_main.get_node("Player").teleport(level.exit_position())
	await level.built
	await ticks(1)


func _run():
	var line = RegEx.create_from_string(r"(?m)^( *)(\w+) \((\w+)\) ?(.*)$")
	var parents = []
	for entry in line.search_all(Manual.blocks(PAGE, "text")[0]):
		var node = _create(entry.get_string(3), entry.get_string(4))
		node.name = entry.get_string(2)
		parents.resize(entry.get_string(1).length() >> 1)
		if parents:
			parents[-1].add_child(node)
		parents.append(node)
	_main = parents[0]
	_main.get_node("Level").generator = LevelGenerator.new()
	_main.get_node("Hud/Skills").size = Vector2(360, 220)
	_main.get_node("Hud/Skills").hide()
	_main.get_node("Hud/Slots").folder = _folder
	var guard = _create("Node2D", "guard.gd")
	_main.get_node("Level").enemy_scene = PackedScene.new()
	_main.get_node("Level").enemy_scene.pack(guard)
	guard.free()
	add_child(_main)
	await ticks(3)


func _create(type, script):
	for entry in ProjectSettings.get_global_class_list():
		if entry.class == type:
			return load(entry.path).new()
	var node = ClassDB.instantiate(type)
	node.set_script(load(_folder.path_join(script)) if script else null)
	return node


func _write(file, text):
	var moved = text.replace("user://", _folder + "/").replace("res://", _folder + "/")
	FileAccess.open(_folder.path_join(file), FileAccess.WRITE).store_string(moved)
