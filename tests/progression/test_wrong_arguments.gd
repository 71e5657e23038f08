extends "progression_case.gd"
## Tests that wrong arguments and wrong data are reported and change nothing.

var _meta = MetaProgresion.new()


func before_each():
	super()
	buy_the_wall()
	_meta.cargar_catalogo(file_with({"mejoras": [{"id": "vida"}]}))


func test_a_wrong_call_logs_its_cause_and_changes_nothing():
	var stat = stats.get_stat("fuerza")
	var from_table = Callable(progresion.curva, "desde_tabla")
	var from_function = Callable(progresion.curva, "desde_funcion")
	var half_good = [{"stat": "fuerza", "valor": 1}, {"stat": "fuersa", "valor": 1}]
	var cases = [
		[from_table.bind(3), null, "totales must be an array, not int"],
		[from_table.bind([]), null, "the number of totals must be from 1"],
		[from_table.bind([0, 1.5]), null, "level 2 must be a whole number"],
		[from_table.bind([0, "9"]), null, "level 2 must be a number, not String"],
		[from_function.bind(Callable(), 5), null, "must be a function"],
		[from_function.bind(absi, MAX_XP), null, "nivel_max must be from 1 to 100000"],
		[from_function.bind(func(_n): return NAN, 5), null, "not NaN"],
		[progresion.curva.horas_hasta.bind(5, 0), INF, "xp_por_hora must be"],
		[progresion.dar_puntos.bind(-1), false, "cantidad must be 0 or more"],
		[progresion.desbloquear.bind(""), false, "id must be a name"],
		[stats.definir.bind("", 1), false, "clave must be a name"],
		[stats.definir.bind("nueva", NAN), false, "base must be a finite number"],
		[stats.valor.bind("fuersa"), 0.0, 'did you mean "fuerza"'],
		[stats.get_stat.bind("x"), null, 'unknown stat "x"'],
		[stats.desglose.bind("y"), {}, 'unknown stat "y"'],
		[stats.aplicar_efectos.bind("a", half_good), false, 'unknown stat "fuersa"'],
		[stats.reemplazar_efectos.bind("arbol:vigor", [3]), false, "must be an object"],
		[stats.aplicar_efectos.bind("a", [{"stat": "fuerza", "valor": INF}]), false, "valor"],
		[stats.aplicar_efectos.bind("a", [], -1), false, "duracion must be"],
		[stats.avanzar.bind(NAN), false, "segundos must be"],
		[stats.limitar.bind("fuerza", 5, 1), false, "maximo must be at least minimo"],
		[stat.agregar_mod.bind("a", 7, 1), false, "modo must be"],
		[stat.agregar_mod.bind("a", 0, INF), false, "valor must be a finite number"],
		[Callable(stat, "crear").bind(NAN), null, "Estadistica.crear: base must be"],
		[Callable(arbol, "crear").bind(null, progresion), null, "stats must not be null"],
		[Callable(arbol, "crear").bind(stats, null), null, "progresion must not be null"],
		[arbol.invertir.bind("vigro"), false, 'did you mean "vigor"'],
		[arbol.desinvertir.bind(""), false, 'unknown node ""'],
		[arbol.nodo.bind("z"), {}, 'unknown node "z"'],
		[_meta.comprar.bind("vidas"), false, 'did you mean "vida"'],
		[_meta.aplicar_a.bind(null), false, "aplicar_a: stats must not be null"],
		[_meta.desbloquear_en.bind(null), false, "desbloquear_en: progresion must not"],
		[_meta.registrar_record.bind("a", "9"), false, "valor must be a number, not String"],
		[_meta.registrar_record.bind("a", NAN), false, "finite number, not NaN"],
	]
	var before = _state()
	var seen = journal([progresion, stats, arbol, _meta])
	for case in cases:
		expect_error(case[2])
		check_eq(case[0].call(), case[1], case[2])
	check_eq([_state(), seen], [before, []])


func test_a_wrong_assignment_logs_its_cause_and_changes_nothing():
	var cases = [
		[progresion.curva, "forma", 9],
		[progresion.curva, "base", 0.0],
		[progresion.curva, "factor", NAN],
		[progresion.curva, "nivel_max", MAX_XP],
		[progresion, "curva", null],
		[progresion, "xp_total", -1],
		[progresion, "puntos_disponibles", -1],
		[progresion, "puntos_por_nivel", -1],
		[stats.get_stat("fuerza"), "base", INF],
		[_meta, "fragmentos", -1],
	]
	for case in cases:
		var before = case[0].get(case[1])
		expect_error(case[1] + " must")
		case[0].set(case[1], case[2])
		check_eq(case[0].get(case[1]), before, case[1])


func test_a_wrong_file_or_dictionary_returns_its_problems_and_changes_nothing():
	var endless = {}
	endless.xp = endless
	var vast = []
	for level in 30:
		vast = [vast, vast]
	var rewards = file_with(
		{"niveles": [{"nivel": 2, "efectos": [{"stat": "ataque", "valor": 1}]}]}
	)
	var cases = [
		[progresion.de_dict({"xp": -1, "puntos": 5}), "xp: must be 0 or more"],
		[progresion.de_dict({"xp": 1.5}), "xp: must be a whole number"],
		[progresion.de_dict({"xp": 1e30}), "xp: must be"],
		[progresion.de_dict({"desbloqueos": 3}), "desbloqueos: must be a list"],
		[progresion.de_dict({"formato": 3}), "newer than this Cripta"],
		[progresion.de_dict(endless), "contains itself"],
		[progresion.de_dict({"xp": vast}), "exceeds the limit"],
		[progresion.cargar_recompensas(rewards, null), "pass the Stats"],
		[stats.de_dict({"fuerza": 1, "ataque": self}), "ataque: must be a number"],
		[arbol.de_dict(progresion.a_dict()), 'unknown key "xp"'],
		[arbol.invertir_build({"vigor": 4, "ghost": 1}), 'unknown node "ghost"'],
		[arbol.invertir_build({"vigor": -1}), "vigor: must be 0 or more"],
		[ArbolHabilidades.new().de_dict(arbol.a_dict()), "call cargar before de_dict"],
		[arbol.cargar(""), "the path is empty"],
		[arbol.cargar("res://missing.json"), "res://missing.json: the file does not exist"],
		[arbol.cargar("res://datos"), "res://datos: "],
		[_meta.cargar_catalogo(rewards), 'unknown key "niveles"'],
		[_meta.de_dict({"fragmentos": 5, "records": 1}), "records must be a dictionary"],
		[_meta.de_dict({"fragmentos": 5, "mejoras": {"vida": "2"}}), "mejoras.vida: must be"],
	]
	endless.clear()
	for case in cases:
		check_contains(case[0], case[1])
	var after = _state()
	before_each()
	check_eq(after, _state())


func test_loaded_data_of_any_type_gets_a_message():
	var typed: Dictionary[String, int] = {"a": 1}
	var before = _state()
	for method in [progresion.de_dict, stats.de_dict, arbol.de_dict, _meta.de_dict]:
		for data in [JSON.parse_string("null"), [typed], "{}"]:
			check_contains(method.call(data), "must be an object")
	expect_error("efectos: must be a list")
	check_eq(stats.aplicar_efectos("a", typed), false)
	check_eq(_state(), before)


func test_the_getters_check_their_arguments_as_any_method_does():
	var typed: Stats = stats
	check_eq([typed.valor(&"fuerza"), stats.callv("valor", [&"fuerza"])], [10.0, 10.0])
	for arguments in [[], [Vector2.ONE], ["fuerza", 1]]:
		expect_error("clave must be String" if arguments.size() == 1 else "Stats::valor")
		expect_error("Error calling method")
		check_eq(stats.callv("valor", arguments), null)


func _state() -> Array:
	return snapshot() + [_meta.a_dict(), _meta.ids(), stats.claves().map(stats.desglose)]
