extends TestCase
## What PatchReport says about saves, compared with really loading them.

const OLD = {
	"stats": {"might": 10, "luck": 1},
	"pools": {"health": "10 * might"},
	"goals": {"damage": "2 * might"},
	"statuses": [{"id": "curse", "duration": 9}],
	"abilities": [{"id": "ember"}],
	"items": [{"id": "ring", "slot": "finger"}, {"id": "cap", "slot": "head"}],
	"nodes":
	[
		{"id": "drill", "ranks": 3, "effects": [{"stat": "might", "value": 1}]},
		{"id": "spark", "unlocks": "ember"},
	],
}
const NEW = {
	"curve": {"base": 20},
	"stats": {"might": 10},
	"pools": {"health": "10 * might"},
	"goals": {"damage": "2 * might"},
	"abilities": [{"id": "ember"}, {"id": "kick"}],
	"items": [{"id": "hat", "slot": "head", "former_ids": ["cap"]}],
	"nodes":
	[
		{
			"id": "train",
			"ranks": 2,
			"former_ids": ["drill"],
			"effects": [{"stat": "might", "value": 1}]
		},
		{"id": "spark", "min_level": 50, "unlocks": "ember"},
	],
}

var report = PatchReport.new()
var hero


func before_each():
	hero = CharacterSheet.create(write("old.json", JSON.stringify(OLD)))
	hero.add_xp(500)
	hero.add_points(2)
	check(["drill", "drill", "drill", "spark"].all(hero.buy) and ["ring", "cap"].all(hero.equip))
	hero.apply("curse")
	hero.refill()
	check_eq(report.load(scratch_path("old.json"), write("new.json", JSON.stringify(NEW))), [])


func test_it_lists_every_difference_and_why():
	var result = report.check(hero.to_dict())[0]
	var patched = CharacterSheet.create(scratch_path("new.json"))
	check_eq(result.notes, patched.from_dict(hero.to_dict()))
	check_eq(result.notes.size(), 4)
	var expected = [
		"level: 3 -> %d" % patched.level(),
		"points: 0 -> %d" % patched.points(),
		'rank "spark": 1 -> 0',
		'rank "train": 3 -> 2',
		'item "ring": 1 -> 0',
		'status "curse": 1 -> 0',
		'ability "ember": lost',
		'ability "kick": gained',
		'stat "luck": 1 -> none',
		'stat "might": 13 -> 12',
		'maximum "health": 130 -> 120',
		'amount "health": 130 -> 120',
		'goal "damage": 26 -> 24',
	]
	check_eq(texts(result), expected)
	check_eq(result.changes[8].values(), ["stat", "luck", 1.0, null, expected[8]])


func test_the_same_data_changes_nothing():
	check_eq(report.load(hero, scratch_path("old.json")), [])
	check_eq(report.check(hero.to_dict()), [{place = "", changes = [], notes = [], problems = []}])


func test_it_reads_a_save_file_and_touches_nothing():
	var guardado = Guardado.new()
	guardado.ruta = scratch_path("saves/slot.save")
	guardado.version = 7
	for _copy in 2:
		guardado.guardar({"at": Vector2.ONE, "heroes": [hero.to_dict(), {"pet": hero.to_dict()}]})
	for is_damaged in [false, true]:
		if is_damaged:
			write("saves/slot.save", "junk")
		var before = listing(guardado.ruta.get_base_dir())
		var results = report.check_file(guardado.ruta)
		check_eq(results.map(func(result): return result.place), ["heroes/0", "heroes/1/pet"])
		check_contains(texts(results[1]), 'rank "train": 3 -> 2')
		check_eq(listing(guardado.ruta.get_base_dir()), before)


func test_it_finds_the_dictionaries_of_the_plain_classes():
	var text = """{"nodos": [ // Mine
		{"id": "a", "rangos": %d, "efectos": [{"stat": "fuerza", "valor": 2}]}]}"""
	var tree = ArbolHabilidades.new()
	tree.cargar_texto(text % 2)
	tree.stats.get_stat("fuerza").base = 20.0
	tree.progresion.ganar_xp(500)
	check(tree.invertir("a") and tree.invertir("a"))
	var save = {"p": tree.progresion.a_dict(), "t": tree.a_dict(), "stats": tree.stats.a_dict()}
	check_eq(report.load(tree, write("tree.json", text % 1)), [])
	var expected = ["points: 0 -> 1", 'rank "a": 2 -> 1', 'stat "fuerza": 24 -> 22']
	check_eq(report.check({"hero": save}).map(texts), [expected])
	save.t = [save.t]
	check_eq(report.check(save).map(texts), [expected])


func test_it_reads_the_dictionaries_of_the_first_release():
	var folder = "res://tests/save/fixtures/"
	var save = JSON.parse_string(FileAccess.get_file_as_string(folder + "dictionaries_1.json"))
	check_eq(report.load(folder + "arbol_1.json", write("empty.json", '{"nodes": []}')), [])
	var result = report.check(save)[0]
	check_eq([result.problems, result.notes.size()], [[], save.arbol.rangos.size()])


func test_what_cannot_be_checked_says_why():
	var endless = {}
	endless.again = endless
	check_contains(report.check(endless)[0].problems, "too deep")
	endless.clear()
	check_contains(report.check({"gold": 3})[0].problems, "holds no dictionary")
	check_contains(
		report.check(hero.to_dict().merged({"format": 99}, true))[0].problems, "old data"
	)
	check_contains(report.check_file(scratch_path("none.save"))[0].problems, "none.save")
	check_contains(PatchReport.new().check({})[0].problems, "call load first")
	var problems = report.load(3, write("bad.json", '{"pools": {"health": "vigour"}}'))
	check_contains(problems, "old_data must be a path")
	check_contains(problems, "bad.json:1:")
	check_eq(report.check(hero.to_dict())[0].problems, [])


func texts(result):
	return result.changes.map(func(change): return change.text)


func write(file, text):
	FileAccess.open(scratch_path(file), FileAccess.WRITE).store_string(text)
	return scratch_path(file)


func listing(folder):
	var names = Array(DirAccess.get_files_at(folder))
	return names.map(func(name): return [name, FileAccess.get_md5(folder.path_join(name))])
