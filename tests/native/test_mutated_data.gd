extends TestCase
## Gives mutated dictionaries and save files to everything that reads one, and then uses the result.
## The runner fails a test on any panic, and on the web a panic ends the game.

const Extremes = preload("extremes.gd")
const Samples = preload("samples.gd")
const SAVE = "res://tests/save/fixtures/format_1.save"
const ROUNDS = 150

var extremes = Extremes.new(17)
var objects


func before_each():
	allow_errors()
	objects = Samples.new(scratch_path("")).objects


func test_saved_progression():
	var tree = objects.ArbolHabilidades
	tree.progresion.cargar_recompensas(Samples.FOLDER + "recompensas_1.json", tree.stats)
	var saves = _read_json(Samples.FOLDER + "dictionaries_1.json")
	var readers = {
		progresion = tree.progresion,
		stats = tree.stats,
		arbol = tree,
		meta = objects.MetaProgresion
	}
	for key in readers:
		var refused = 0
		for attempt in ROUNDS:
			for other in readers:
				readers[other].de_dict(saves[other])
			refused += int(not readers[key].de_dict(extremes.mutated(saves[key])).is_empty())
			tree.progresion.ganar_xp(1000)
			tree.invertir("hielo")
			tree.desinvertir("llama")
			tree.respec()
			objects.MetaProgresion.comprar("vida")
			objects.MetaProgresion.aplicar_a(tree.stats)
			check_eq(readers[key].de_dict(readers[key].a_dict()), [], key)
		_check_some_were_refused(refused, key)


func test_saved_characters_and_their_files():
	var file = _read_json(Samples.CHARACTER)
	var saved = _read_json(Samples.CHARACTER.get_base_dir() + "/save_1.json")
	var refused = [0, 0]
	for attempt in ROUNDS:
		var sheet = objects.CharacterSheet.duplicate()
		sheet.from_dict(extremes.mutated(saved))
		refused[0] += int(not sheet.error.is_empty())
		refused[1] += int(not sheet.load_text(JSON.stringify(extremes.mutated(file))).is_empty())
		sheet.use("dart", [objects.CharacterSheet, sheet])
		sheet.advance(3.0)
		sheet.from_dict(sheet.to_dict())
		check_eq(sheet.error, "")
	_check_some_were_refused(refused[0], "the save")
	_check_some_were_refused(refused[1], "the file")


func test_saved_enemies():
	var saves = _read_json("res://tests/enemies/fixtures/dictionaries_1.json")
	objects.RuleBook.load("res://tests/enemies/fixtures/rules_1.json")
	var readers = {history = objects.AttackHistory, book = objects.RuleBook}
	for key in readers:
		var refused = 0
		for attempt in ROUNDS:
			objects.AttackHistory.from_dict(saves.history)
			refused += int(not readers[key].from_dict(extremes.mutated(saves[key])).is_empty())
			objects.EnemyBrain.decide({distance = 1.0})
			objects.EnemyBrain.report(3.0, 1.0)
			check_eq(readers[key].from_dict(readers[key].to_dict()), [], key)
		_check_some_were_refused(refused, key)


func test_saved_habits_and_rule_files_with_bets():
	var saved = _read_json("res://tests/enemies/fixtures/dictionaries_2.json").history
	var rules = _read_json("res://tests/enemies/fixtures/rules_1_bets.json")
	var refused = [0, 0]
	for attempt in ROUNDS:
		var brain = EnemyBrain.create(3, AttackHistory.new(), attempt)
		refused[0] += int(not brain.history.from_dict(extremes.mutated(saved)).is_empty())
		var text = JSON.stringify(extremes.mutated(rules))
		refused[1] += int(not brain.rules.load_text(text).is_empty())
		for second in 8:
			brain.history.observe("dodge", "toward")
			brain.decide({distance = 1.0})
			brain.answer_bet(extremes.pick(["toward", "away", 0, null]))
		check_eq(brain.history.from_dict(brain.history.to_dict()), [])
	_check_some_were_refused(refused[0], "habits")
	_check_some_were_refused(refused[1], "rules")


func test_situations_and_attacks():
	var seen = {distance = 2.0, height = 0.0, time = 1.0, health = 1.0, line_of_sight = true}
	var attack = {weapon = 1, target_weapon = 0, distance = 2.0, time = 1.0, player_health = 1.0}
	var brains = [objects.EnemyBrain, EnemyBrain.create(3, objects.AttackHistory, 1)]
	var refused = 0
	for attempt in ROUNDS:
		refused += int(not objects.AttackHistory.record(extremes.mutated(attack)))
		objects.AttackHistory.predict(extremes.mutated(attack))
		brains[1].decide(extremes.mutated(seen))
		EnemyBrain.decide_all(brains, extremes.mutated({distance = [1.0, 2.0], time = [3.0, 3.0]}))
		check_near(Array(brains[1].explain().prediction).reduce(func(a, b): return a + b), 1.0)
	_check_some_were_refused(refused, "attacks")


func test_effects_builds_and_edits():
	var effects = [{stat = "fuerza", modo = "multiplicativo", valor = 2.0}]
	var refused = 0
	for attempt in ROUNDS:
		refused += int(not objects.Stats.aplicar_efectos("a", extremes.mutated(effects)))
		objects.ArbolHabilidades.invertir_build(extremes.mutated({chispa = 2, hielo = 1}))
		objects.SkillTreeFile.set_value(extremes.mutated(["nodos", 0, "coste"]), 1)
		objects.SkillTreeFile.set_value(["nodos", 1, "efectos"], extremes.mutated(effects))
		objects.SkillTreeFile.get_problems()
		objects.SkillTreeFile.rollback()
		check(is_finite(objects.Stats.valor("fuerza")))
	_check_some_were_refused(refused, "effects")


func test_machines():
	var machines = {
		movers = [{from = Vector2i(4, 3), to = Vector2i(7, 3), width = 3, dwell = 90, travel = 30}],
		traps = [{cell = Vector2i(14, 1), width = 1, height = 2, safe = 90, deadly = 30}],
		crumbles = [{cell = Vector2i(18, 3), width = 2, delay = 90, absence = 30}],
	}
	var air = "........................\n"
	var text = air + air + "S......................E\n####......########==####"
	var refused = 0
	for attempt in ROUNDS:
		var layout = LevelLayout.from_text(text)
		var changed = extremes.mutated(machines)
		for key in changed:
			layout.set(key, changed[key])
		refused += int(layout.route_from(Vector2(16, 96), null).is_empty())
		layout.mover_position(0, extremes.pick(Extremes.INTEGERS))
		layout.is_trap_deadly(0, extremes.pick(Extremes.INTEGERS))
	_check_some_were_refused(refused, "routes")


func test_tiles_to_paint():
	var layer = TileMapLayer.new()
	add_child(layer)
	layer.tile_set = TileSet.new()
	layer.tile_set.add_terrain_set()
	layer.tile_set.add_terrain(0)
	var source = TileSetAtlasSource.new()
	source.texture = ImageTexture.create_from_image(Image.create(16, 16, false, Image.FORMAT_L8))
	source.create_tile(Vector2i.ZERO)
	layer.tile_set.add_source(source)
	var tiles = {
		"#": {terrain_set = 0, terrain = 0},
		"S": {source = 0, atlas = Vector2i.ZERO, alternative = 0},
	}
	var refused = 0
	for attempt in ROUNDS:
		refused += int(not objects.LevelLayout.paint(layer, extremes.mutated(tiles)))
	_check_some_were_refused(refused, "tiles")


func test_showdowns_lists():
	var shift = {to = 4, arrows = [0, 1, 2, 3], start = 1.0, seconds = 2.0}
	var refused = 0
	for attempt in ROUNDS:
		var gearbox = ShowdownGearbox.new()
		gearbox.ask(extremes.mutated(shift))
		gearbox.press(0, 1.5)
		ShowdownTournament.deal(1, 4, extremes.mutated({hat = 3, coat = 9}))
		ShowdownTournament.create(extremes.mutated({race = 2, sky = 1}), 2, 1)
		var tournament = ShowdownTournament.create({race = 2}, 2, 1)
		tournament.record(extremes.mutated([1, 0]))
		refused += int(tournament.rank(extremes.mutated([[1.0], [2.0, 3.0]])).is_empty())
	_check_some_were_refused(refused, "scores")


func test_the_json_of_a_save():
	var body = JSON.parse_string(FileAccess.get_file_as_string(SAVE).get_slice("\n", 1))
	var refused = 0
	for attempt in ROUNDS:
		var key = extremes.pick(body.datos.keys())
		var data = extremes.mutated({resumen = body.datos[key]})
		refused += int(not _loads(JSON.stringify(data)))
	_check_some_were_refused(refused, "saves")


func test_the_bytes_of_each_type_in_a_save():
	var values = [
		NodePath("a/b:c"), PackedStringArray(["a", "ñ"]), PackedVector2Array([Vector2.UP])
	]
	values += [PackedByteArray([1]), PackedInt64Array([1]), Transform2D(), Color.RED, NAN]
	var refused = 0
	for attempt in ROUNDS:
		var value = extremes.pick(values)
		var bytes = extremes.damaged(var_to_bytes(value))
		bytes.resize(bytes.size() - extremes.pick([0, 0, 0, 1, 4]))
		var tagged = {"$" + type_string(typeof(value)): Marshalls.raw_to_base64(bytes)}
		refused += int(not _loads(JSON.stringify({resumen = tagged})))
	_check_some_were_refused(refused, "values")


func test_every_tag_with_every_kind_of_content():
	var contents = ["null", '""', '"\\u0000"', '[1, "a", null]', '{"@1": [], "&\\u0000": 1}']
	var loaded = 0
	for type in range(TYPE_MAX).map(type_string) + ["Variant", ""]:
		for tag in ["%s", "Array[%s]", "Dictionary[%s, Variant]"]:
			var content = extremes.pick(contents)
			loaded += int(_loads('{"resumen": {"$%s": %s}}' % [tag % type, content]))
		var is_live = type in ["Nil", "Object", "Callable", "Signal", "RID", ""]
		var empty = '{"a": {"$Array[%s]": []}, "b": {"$Dictionary[%s, %s]": {}}}'
		check_eq(_loads(empty % [type, type, type]), not is_live, type)
	check(loaded > 0)


func _read_json(path):
	return JSON.parse_string(FileAccess.get_file_as_string(path))


## If all were refused, or none, then the mutations do not reach what they are meant to test.
func _check_some_were_refused(refused, what):
	check(refused > 0 and refused < ROUNDS, "%s: %d of %d refused" % [what, refused, ROUNDS])


## Writes a save with this data and a right checksum, and returns whether it loads.
func _loads(data):
	var body = '{"version": 1, "fecha": 0, "datos": %s}' % data
	# A gzip stream ends with the CRC-32 of its content, and then the length.
	var gzip = ("1\n" + body).to_utf8_buffer().compress(FileAccess.COMPRESSION_GZIP)
	var guardado = Guardado.new()
	guardado.ruta = scratch_path("mutated.save")
	var file = FileAccess.open(guardado.ruta, FileAccess.WRITE)
	file.store_string("CRIPTA-SAVE 1 %08x\n%s\n" % [gzip.decode_u32(gzip.size() - 8), body])
	file.close()
	guardado.inspeccionar()
	guardado.cargar()
	check_eq(guardado.error == "", guardado.estado == Guardado.Estado.CORRECTO, data.left(200))
	return guardado.estado == Guardado.Estado.CORRECTO
