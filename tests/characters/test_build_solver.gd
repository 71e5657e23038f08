extends TestCase
## BuildSolver as scripts see it. The search itself is tested against brute force in Rust.

const CLASS = """{"id": "class", "stats": {"might": 10, "speed": 1}, "nodes": [
	{"id": "drill", "ranks": 5, "effects": [{"stat": "might", "value": 1}]},
	{"id": "lore", "unlocks": "runes"}]}"""
const HERO = """{"include": ["class.json"], "id": "hero",
	"goals": {"damage": "might * speed * if(unlocked(fury), 2, 1)"},
	"items": [
		{"id": "club", "slot": "hand", "effects": [{"stat": "might", "value": 10}]},
		{"id": "totem", "slot": "neck", "unlocks": "fury"}],
	"nodes": [{"id": "haste", "requires_unlock": "runes", "requires_stats": {"might": 21},
		"effects": [{"stat": "speed", "value": 1}]}]}"""

var hero
var solver


func before_each():
	var folder = scratch_path("data")
	DirAccess.make_dir_recursive_absolute(folder)
	FileAccess.open(folder + "/class.json", FileAccess.WRITE).store_string(CLASS)
	FileAccess.open(folder + "/hero.json", FileAccess.WRITE).store_string(HERO)
	hero = CharacterSheet.create(folder + "/hero.json")
	solver = BuildSolver.create(hero)


func test_it_solves_all_trees_with_the_gear_that_is_worn_now():
	check_eq(solver.solve("damage", 4).ranks, {"drill": 3})
	hero.equip("club")
	hero.add_points(3)
	var before = hero.to_dict()
	var changes = record(hero.changed)
	var best = solver.solve("damage")
	check_eq([hero.to_dict(), changes], [before, []])
	check_eq([best.value, best.start_value, best.exact, best.points_left], [42.0, 20.0, true, 0])
	check_eq(best.point_values, {"drill": 2.0, "lore": 0.0, "haste": 21.0})
	check(best.purchases.all(hero.buy))
	check_eq(solver.value_of("damage"), 42.0)


func test_it_can_keep_the_build_or_take_other_points():
	hero.add_points(3)
	hero.buy("lore")
	check_eq(solver.solve("might").value, 13.0)
	solver.keep_build = true
	var next = solver.solve("might")
	check_eq([next.purchases, next.ranks], [["drill", "drill"], {"drill": 2, "lore": 1}])
	solver.points = 4
	check_eq(solver.solve("might").value, 14.0)


func test_a_plain_tree_has_goals_in_either_language():
	var tree = ArbolHabilidades.new()
	var text = """{"objetivos": {"golpe": "2 * fuerza"}, "nodos": [{"id": "b"},
		{"id": "a", "rangos": 3, "efectos": [{"stat": "fuerza", "valor": 1}]}]}"""
	check_eq(tree.cargar_texto(text), [])
	solver.character = tree
	check_eq(solver.goals(), {"golpe": "2 * fuerza"})
	var survey = solver.survey([], [2, 9])
	check_eq(survey.builds.golpe.map(func(build): return build.value), [22.0, 26.0])
	check_eq([survey.never_bought, survey.exact], [["b"], true])


func test_level_rewards_count_only_for_the_stats_that_they_change():
	var path = scratch_path("levels.json")
	var rewards = '{"levels": [{"level": 2, "effects": [{"stat": "fuerza", "value": 5}]}]}'
	FileAccess.open(path, FileAccess.WRITE).store_string(rewards)
	for is_own in [true, false]:
		var tree = ArbolHabilidades.new()
		check_eq(
			tree.progresion.cargar_recompensas(path, tree.stats if is_own else Stats.new()), []
		)
		check_eq(BuildSolver.create(tree).solve("fuerza", 2).value, 15.0 if is_own else 10.0)


func test_a_wrong_request_names_its_cause():
	var requests = {
		'did you mean "damage"': solver.solve.bind("damge"),
		"divides by zero": solver.solve.bind("1 / (might - 10)"),
		"level must be from 1 to 60, not -1": solver.solve.bind("might", -1),
		"goals[0] must be a String": solver.survey.bind([3]),
		"a level must be": solver.survey.bind([], ["two"]),
	}
	for cause in requests:
		check_eq(requests[cause].call(), {})
		check_contains(solver.error, cause)
	check(solver.solve("might") and solver.error.is_empty())
	expect_error("must be a CharacterSheet or an ArbolHabilidades, not Stats")
	check_eq(BuildSolver.create(Stats.new()), null)
	expect_error("max_steps must be from 1")
	solver.max_steps = 0
	check_eq(solver.max_steps, 20_000_000)


func test_other_threads_can_use_the_character_during_a_search():
	if skip_without_threads():
		return
	var nodes = []
	for node in 400:
		var effects = [{"stat": ["a", "b"][node % 2], "value": 1 + node * 7 % 11}]
		var links = ["n%d" % (node / 2), "n%d" % (node - 1)] if node else []
		nodes.append({"id": "n%d" % node, "start": node == 0, "links": links, "effects": effects})
	check_eq(hero.load_text(JSON.stringify({"stats": {"a": 1, "b": 1}, "nodes": nodes})), [])
	solver.max_steps = 5_000_000
	var thread = Thread.new()
	thread.start(solver.solve.bind("a * b", 40))
	var reads = 0
	while thread.is_alive():
		reads += int(solver.max_steps > 0 and hero.level() == 1)
	var best = thread.wait_to_finish()
	check(reads > 2000, "only %d calls got through" % reads)
	check(not best.exact and best.upper_bound > best.value)
