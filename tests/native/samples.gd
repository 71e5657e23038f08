extends RefCounted
## An object in use of every native class, and arguments for their methods, right and wrong.

const FOLDER = "res://tests/save/fixtures/"
const CHARACTER = "res://tests/characters/fixtures/character_1.json"
const CHARACTER_NAMES = ["might", "health", "venom", "dart", "nova", "ring", "drill", "jump"]
const NAMES = ["chispa", "llama", "fuerza", "vida", "fuego", "race", "", "S..E\n####", "{}"]

## By class.
var objects = {}
## Where the methods that write files may do so.
var scratch


func _init(scratch_folder):
	scratch = scratch_folder
	for native in classes():
		if ClassDB.can_instantiate(native) and not ClassDB.is_parent_class(native, "Node"):
			objects[native] = ClassDB.instantiate(native)
	var tree = ArbolHabilidades.crear(objects.Stats, objects.Progresion)
	tree.cargar(FOLDER + "arbol_1.json")
	objects.ArbolHabilidades = tree
	objects.Progresion.curva = objects.CurvaXP
	objects.Progresion.ganar_xp(5000)
	objects.Estadistica = objects.Stats.get_stat("fuerza")
	objects.MetaProgresion.cargar_catalogo(FOLDER + "catalogo_1.json")
	objects.MetaProgresion.ganar_fragmentos(500)
	objects.CharacterSheet.load(CHARACTER)
	objects.CharacterSheet.add_xp(500)
	objects.SkillTreeFile.open(FOLDER + "arbol_1.json")
	objects.BuildSolver.character = tree
	objects.PatchReport.load(tree, tree)
	objects.Guardado.ruta = scratch.path_join("a.save")
	objects.LevelGenerator.length = 40
	objects.LevelLayout = LevelLayout.from_text("S..E\n####")
	objects.LevelGeometry = LevelGeometry.from_layout(objects.LevelLayout, 32)
	objects.PlatformerNavigation = PlatformerNavigation.create(
		objects.LevelGeometry, MovementProfile.new()
	)
	objects.PlatformerPilot.navigation = objects.PlatformerNavigation
	objects.LevelJob = LevelGenerator.new().generate_async(1)
	objects.DungeonGenerator.room_count = 2
	objects.DungeonLayout = objects.DungeonGenerator.generate(1)
	objects.DungeonJob = objects.DungeonGenerator.generate_async(1)
	objects.DungeonTemplate.text = "###\nD.#\n###"
	objects.MapChecker.from_dict({rooms = [{id = "hall", rows = ["S..E", "####"]}]})
	objects.EnemyBrain.history = objects.AttackHistory
	objects.EnemyBrain.rules = objects.RuleBook
	objects.AttackHistory.declare("fuego", ["chispa", "llama"])
	objects.EnemyBrain.group = objects.EnemyGroup
	objects.ShowdownTournament = ShowdownTournament.create({race = 1, sky = 1}, 4, 1)


static func classes():
	var is_ours = func(it): return ClassDB.class_get_api_type(it) == ClassDB.API_EXTENSION
	return Array(ClassDB.get_class_list()).filter(is_ours)


## Every method, getter and setter, each with its `owner`.
static func methods():
	var all = []
	for native in classes():
		for method in ClassDB.class_get_method_list(native, true):
			all.append(method.merged({owner = native}))
	return all


func right_arguments(method, random):
	return method.args.map(func(parameter): return _right_value(parameter, method, random))


## New ones each time, since a method may keep what it is given.
func awkward_values():
	var typed: Dictionary[String, int] = {"a": 1}
	var of_typed: Array[Dictionary] = [typed]
	var numbers: Array[int] = [1]
	var constant = {"a": 1}
	constant.make_read_only()
	# Text is a path, for the methods that write a file.
	var path = scratch.path_join("b.save")
	var values = [typed, of_typed, [typed], {"a": typed}, {typed: 1}, [[typed]], numbers, constant]
	values += [null, true, -1, 1 << 62, NAN, INF, path, StringName(path), NodePath(path)]
	values += [Resource.new(), Callable(), Vector2(NAN, INF), Vector2i.MAX]
	for type in range(TYPE_VECTOR2, TYPE_MAX):
		if type not in [TYPE_STRING_NAME, TYPE_NODE_PATH]:
			values.append(type_convert(null, type))
	return values


func _right_value(parameter, method, random):
	var pick = func(choices): return choices[random.randi() % choices.size()]
	if parameter.name in ["ruta", "path"]:
		return scratch.path_join(pick.call(["a.save", "b.save"]))
	var effects = [{"stat": "fuerza", "valor": 1}]
	var choices = {
		TYPE_BOOL: [false, true],
		TYPE_INT: [0, 1, 2, 3, 60],
		TYPE_FLOAT: [0.0, 0.5, 1.0, 300.0],
		TYPE_STRING: NAMES,
		TYPE_OBJECT: [objects.get(String(parameter.class_name))],
		TYPE_CALLABLE: [func(it): return it],
		TYPE_DICTIONARY: [{}, {"weapon": 1}, {"distance": 2.0}, {"chispa": 1}],
		TYPE_ARRAY: [[], [objects.EnemyBrain]],
		TYPE_NIL: [1, {}, effects, [0, 10], ["nodos", 0, "coste"]],
	}
	if method.get("owner") == "CharacterSheet":
		choices.merge(
			{TYPE_STRING: CHARACTER_NAMES, TYPE_ARRAY: [[], [objects.CharacterSheet]]}, true
		)
	return pick.call(choices.get(parameter.type, [type_convert(null, parameter.type)]))
