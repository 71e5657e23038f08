extends "progression_case.gd"
## Tests CurvaXP, which says how much XP each level needs.

var curva = CurvaXP.new()


func test_defaults_and_the_three_formulas():
	check_eq([curva.base, curva.factor, curva.nivel_max, curva.tabla], [100.0, 1.15, 60, []])
	check_eq(curva.forma, CurvaXP.Forma.CUADRATICA)
	check_eq(CurvaXP.Forma.TABLA, 3)
	var totals = []
	for shape in [CurvaXP.Forma.LINEAL, CurvaXP.Forma.CUADRATICA, CurvaXP.Forma.EXPONENCIAL]:
		curva.forma = shape
		totals.append(curva.total_hasta(60))
		check_eq(curva.validar(), [])
	check_eq(totals, [177_000, 7_021_000, 2_540_755])
	check_eq([-1, 0, 1, 2, 60, 61].map(curva.coste_de_nivel), [0, 0, 100, 114, 0, 0])
	check_eq([-1, 1, 3, MAX_XP].map(curva.total_hasta), [0, 0, 214, 2_540_755])
	check_eq([-1, 213, 214, MAX_XP].map(curva.nivel_con), [1, 2, 3, 60])
	check_eq(curva.horas_hasta(3, 107), 2.0)


func test_costs_are_those_that_gdscript_computes():
	var differences = []
	curva.nivel_max = 100
	for base in [0.1, 1.0, 7.3, 10.0, 12.5, 25.0, 33.3, 50.0, 80.0, 100.0, 125.0, 1000.0]:
		curva.base = base
		curva.forma = CurvaXP.Forma.LINEAL
		differences += _differences(func(n): return base * n)
		curva.forma = CurvaXP.Forma.CUADRATICA
		differences += _differences(func(n): return base * n * n)
		curva.forma = CurvaXP.Forma.EXPONENCIAL
		for hundredths in range(100, 201):
			var factor = hundredths / 100.0
			curva.factor = factor
			differences += _differences(func(n): return base * pow(factor, n - 1))
	check_eq(differences.size(), 0, str(differences.slice(0, 5)))


func test_a_table_comes_from_any_array_or_a_function():
	var typed: Array[int] = [0, 10, 30]
	for totals in [typed, [0.0, 10.0, 30], PackedInt32Array(typed), PackedFloat64Array(typed)]:
		curva = CurvaXP.desde_tabla(totals)
		check_eq([curva.forma, curva.nivel_max, curva.tabla], [CurvaXP.Forma.TABLA, 3, typed])
		check_eq([1, 2, 3].map(curva.coste_de_nivel), [10, 20, 0])
	curva.tabla = [0, 5, 6]
	check_eq(curva.total_hasta(3), 6)
	check_eq(CurvaXP.desde_funcion(func(n): return (n - 1) * 2.5, 4).tabla, [0, 2, 5, 7])


func test_a_new_table_is_used_whole_unless_nivel_max_was_set_apart():
	curva = CurvaXP.desde_tabla([0, 100, 300])
	for table in [[0, 100, 300, 600, 1000], [0, 100], [0, 100, 300, 600]]:
		curva.tabla = table
		check_eq([curva.nivel_con(5000), curva.validar()], [table.size(), []])
	curva.nivel_max = 2
	curva.tabla = [0, 100, 300, 600, 1000]
	for copy in [curva, curva.duplicate()]:
		check_eq(
			[copy.nivel_con(5000), copy.validar()], [2, ["nivel_max is 2, but tabla has 5 totals"]]
		)


func test_validar_names_the_level_that_falls_or_passes_the_limit():
	check_eq(CurvaXP.desde_tabla([0, 9, 5]).validar(), ["level 3: the total falls from 9 to 5"])
	var too_high = CurvaXP.desde_tabla([0, MAX_XP, MAX_XP + 1])
	check_contains(too_high.validar(), "level 3: the total exceeds")
	curva.forma = CurvaXP.Forma.EXPONENCIAL
	curva.factor = 1e200
	check_contains(curva.validar(), "level 3: the total exceeds the XP limit")
	check_eq(curva.total_hasta(60), MAX_XP)


func test_it_is_saved_and_loaded_as_a_resource():
	curva.forma = CurvaXP.Forma.EXPONENCIAL
	curva.base = 12.5
	curva.factor = 1.07
	curva.nivel_max = 99
	for original in [curva, CurvaXP.desde_tabla([0, 7, MAX_XP])]:
		var path = scratch_path("curva.tres")
		check_eq(ResourceSaver.save(original, path), OK)
		var loaded = ResourceLoader.load(path, "", ResourceLoader.CACHE_MODE_IGNORE)
		for copy in [loaded, original.duplicate()]:
			check_eq(range(101).map(copy.total_hasta), range(101).map(original.total_hasta))


func test_an_edit_reaches_every_progresion_that_shares_it():
	var other = Progresion.new()
	var old = progresion.curva
	check(old != other.curva)
	for user in [progresion, other]:
		user.curva = curva
		user.xp_total = 100
	var changes = [curva.changed, progresion.cambio, other.cambio].map(record)
	old.base = 1.0
	curva.base = 101.0
	check_eq([progresion.nivel(), other.nivel()], [1, 1])
	check_eq(changes, [[[]], [[]], [[]]])


func _differences(formula: Callable) -> Array:
	var found = []
	for n in range(1, curva.nivel_max):
		var cost = formula.call(n)
		if cost <= MAX_XP and curva.coste_de_nivel(n) != int(cost):
			found.append([curva.base, curva.factor, n, curva.coste_de_nivel(n), int(cost)])
	return found
