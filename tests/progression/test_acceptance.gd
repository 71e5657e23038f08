extends TestCase
## Uses only what the GDScript classes had, and `crear`.

var stats = Stats.new()
var progresion = Progresion.new()
var arbol = ArbolHabilidades.crear(stats, progresion)


func before_each():
	arbol.cargar("res://datos/arbol_habilidades.json")


func test_a_changed_curve_changes_the_level_without_touching_the_save():
	progresion.ganar_xp(1400)
	var saved = progresion.a_dict()
	check_eq(progresion.nivel(), 4)
	progresion.curva.forma = CurvaXP.Forma.LINEAL
	check_eq(progresion.nivel(), 5)
	progresion.curva.base = 1000.0
	check_eq(progresion.nivel(), 2)
	check_eq(progresion.a_dict(), saved)


func test_xp_for_three_levels_gives_three_events_and_three_points():
	var levels = record(progresion.subio_nivel)
	progresion.ganar_xp(100 + 400 + 900)
	check_eq(levels, [[2, 1], [3, 1], [4, 1]])
	check_eq(progresion.puntos_disponibles, 3)
	check_eq(progresion.xp_en_nivel_actual(), 0)


func test_an_unmet_prerequisite_returns_false_and_spends_nothing():
	progresion.ganar_xp(progresion.curva.total_hasta(12))
	check(arbol.invertir("vigor"))
	check_eq(arbol.puede_invertir("coraza"), false)
	check_eq(arbol.invertir("coraza"), false)
	check_eq(progresion.puntos_disponibles, 10)
	check_eq(arbol.rango("coraza"), 0)
	check_eq(stats.valor("defensa"), 0.0)


func test_respec_returns_what_was_spent_and_every_stat_is_at_its_base():
	_buy_muro()
	check_eq(arbol.puntos_gastados(), 9)
	check_eq(stats.vida_maxima(), 210)
	check_near(stats.valor("defensa"), 17.25)
	check_eq(arbol.respec(), 9)
	check_eq(progresion.puntos_disponibles, 11)
	for key in stats.a_dict():
		check_eq(stats.valor(key), stats.get_stat(key).base, key)


func test_the_validator_finds_a_missing_prerequisite_an_impossible_rank_and_a_cycle():
	check_eq(arbol.validar(), [])
	var nodes = [
		{"id": "a", "requiere": [{"nodo": "ghost"}]},
		{"id": "b", "requiere": [{"nodo": "a", "rango": 9}]},
		{"id": "c", "requiere": [{"nodo": "d"}]},
		{"id": "d", "requiere": [{"nodo": "c"}]},
	]
	var path = scratch_path("broken.json")
	var file = FileAccess.open(path, FileAccess.WRITE)
	file.store_string(JSON.stringify({"nodos": nodes}))
	file.close()
	arbol.cargar(path)
	check_eq(arbol.validar().size(), 3)
	check_contains(arbol.validar(), 'unknown node "ghost"')
	check_contains(arbol.validar(), 'rank 9 of "a"')
	check_contains(arbol.validar(), "c -> d -> c")


func test_a_dict_then_de_dict_keeps_xp_points_and_unlocks():
	_buy_muro()
	progresion.desbloquear("forja")
	var loaded = Progresion.new()
	loaded.de_dict(progresion.a_dict())
	check_eq(loaded.xp_total, 50_600)
	check_eq(loaded.nivel(), 12)
	check_eq(loaded.puntos_disponibles, 2)
	check(loaded.tiene_desbloqueo("forja"))
	check(loaded.tiene_desbloqueo("provocar"))


func _buy_muro():
	progresion.ganar_xp(progresion.curva.total_hasta(12))
	for id in ["vigor", "vigor", "vigor", "coraza", "coraza", "coraza", "muro"]:
		check(arbol.invertir(id), id)
