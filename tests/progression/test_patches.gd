extends "progression_case.gd"
## Tests changes to the files of rewards, base stats and trees, during play and between sessions.

const FIXTURES = "res://tests/progression/fixtures/"
const RELEASED = "res://tests/save/fixtures/"


func test_points_added_to_a_passed_level_are_paid_once():
	reach(10)
	var saved = through_json(progresion.a_dict())
	var rewards = file_with({"niveles": [{"nivel": 5, "puntos": 2}]})
	for is_live in [true, false]:
		if not is_live:
			start(NODES)
			progresion.de_dict(saved)
		progresion.cargar_recompensas(rewards, null)
		var seen = journal([progresion])
		progresion.conciliar()
		progresion.conciliar()
		check_eq(seen, [["puntos_cambiaron", 11], ["Progresion"]])


func test_a_reward_that_moves_or_comes_back_is_not_paid_again():
	for levels in [[5], [], [5], [12]]:
		var entries = levels.map(func(level): return {"nivel": level, "puntos": 2})
		progresion.cargar_recompensas(file_with({"niveles": entries}), null)
		reach(10)
		progresion.conciliar()
		check_eq(progresion.puntos_disponibles, 11)
	reach(12)
	check_eq(progresion.puntos_disponibles, 13)


func test_more_points_per_level_reach_passed_levels_and_fewer_take_nothing():
	reach(10)
	progresion.puntos_por_nivel = 3
	progresion.ganar_xp(1)
	check_eq(progresion.puntos_disponibles, 27)
	progresion.puntos_por_nivel = 1
	reach(11)
	check_eq(progresion.puntos_disponibles, 28)


func test_a_base_follows_its_file_unless_a_script_has_set_it():
	var loaders = [
		func(bases): arbol.cargar(file_with({"stats": bases, "nodos": []})),
		func(bases):
			progresion.cargar_recompensas(file_with({"stats": bases, "niveles": []}), stats),
		_declare_in_catalogue,
	]
	for loader in loaders:
		start([])
		loader.call({"mana": 60, "luck": 1})
		stats.definir("luck", 1)
		var saved = through_json(stats.a_dict())
		var changes = record(stats.cambio)
		loader.call({"mana": 40, "luck": 5})
		check_eq(changes, [["mana", 40.0]])
		start([])
		stats.de_dict(saved)
		loader.call({"mana": 80, "luck": 5})
		check_eq(["mana", "luck"].map(stats.valor), [80.0, 1.0])


func test_an_old_save_keeps_only_the_bases_that_differ_from_the_file():
	stats.de_dict({"mana": 60, "luck": 3})
	for mana in [60, 90]:
		arbol.cargar(file_with({"stats": {"mana": mana, "luck": 1}, "nodos": []}))
	check_eq(["mana", "luck"].map(stats.valor), [90.0, 3.0])


func test_no_change_of_price_closes_a_gate():
	var nodes = func(cost, gate):
		return [{"id": "low", "rangos": 3, "coste": cost}, {"id": "high", "puntos_en_rama": gate}]
	for case in [[1, 3, 8], [6, 6, 6]]:
		start(nodes.call(3, 3))
		progresion.dar_puntos(10)
		arbol.invertir_build({"low": 1, "high": 1})
		patch(nodes.call(case[0], case[1]))
		check_eq(restore(through_json(snapshot())), [])
		check_eq([arbol.rangos(), progresion.puntos_disponibles], [{"low": 1, "high": 1}, case[2]])
		arbol.respec()
		check_eq(progresion.puntos_disponibles, 10)


func test_a_node_waits_for_the_unlock_that_a_later_file_brings():
	var rewards = file_with({"niveles": [{"nivel": 2, "desbloquea": ["forja"]}]})
	for has_played in [false, true]:
		start([{"id": "a"}])
		reach(3)
		arbol.invertir("a")
		var saved = snapshot()
		start([{"id": "a", "requiere_desbloqueo": "forja"}])
		restore(saved)
		progresion.ganar_xp(int(has_played))
		progresion.cargar_recompensas(rewards, null)
		var expected = [0, 2] if has_played else [1, 1]
		check_eq([arbol.rango("a"), progresion.puntos_disponibles], expected)


func test_format_1_is_paid_the_rewards_of_a_patch():
	var saved = JSON.parse_string(FileAccess.get_file_as_string(RELEASED + "dictionaries_1.json"))
	var rewards = JSON.parse_string(FileAccess.get_file_as_string(RELEASED + "recompensas_1.json"))
	progresion.curva = load(RELEASED + "curva_1.tres")
	for case in [[0, 2], [3, 5]]:
		rewards.niveles.append({"nivel": 2, "puntos": case[0]})
		progresion.de_dict(saved.progresion)
		progresion.cargar_recompensas(file_with(rewards), stats)
		progresion.conciliar()
		check_eq([progresion.puntos_disponibles, progresion.puntos_de_rama("fuego")], [case[1], 0])


## The files in `fixtures/` are as players hold them. Never write them again.
func test_dictionaries_of_format_2():
	var saved = JSON.parse_string(FileAccess.get_file_as_string(FIXTURES + "dictionaries_2.json"))
	var meta = MetaProgresion.new()
	patch([{"id": "a", "rangos": 3}, {"id": "b", "puntos_en_rama": 3}])
	check_eq(meta.cargar_catalogo(FIXTURES + "catalogo_2.json"), [])
	check_eq(restore([saved.progresion, {}, saved.arbol]) + meta.de_dict(saved.meta), [])
	var again = through_json([progresion.a_dict(), arbol.a_dict(), meta.a_dict()])
	check_eq(again, [saved.progresion, saved.arbol, saved.meta])
	check_eq([arbol.rangos(), meta.fragmentos, meta.rango("vida")], [{"a": 1, "b": 1}, 20, 3])
	progresion.puntos_por_nivel = 2
	progresion.conciliar()
	meta.cargar_catalogo(file_with({"costes_antiguos": {"suerte": 40}}))
	check_eq([progresion.puntos_disponibles, meta.fragmentos], [4, 90])
	check_eq(meta.mejoras, {"vida": 1})
	progresion.de_dict(saved.progresion_sin_calcular)
	progresion.conciliar()
	check_eq(progresion.puntos_disponibles, 6)


func _declare_in_catalogue(bases: Dictionary):
	var meta = MetaProgresion.new()
	meta.cargar_catalogo(file_with({"stats": bases}))
	meta.aplicar_a(stats)


func test_a_reward_that_moves_to_a_branch_buys_what_it_buys_a_new_player():
	for spent in [0, 3, 7, 9]:
		var tree = ArbolHabilidades.new()
		var own = tree.progresion
		tree.cargar_texto('{"nodos": [{"id": "a", "rama": "f", "rangos": 20}]}')
		own.cargar_recompensas(file_with({"niveles": [{"nivel": 3, "puntos": 5}]}), null)
		own.ganar_xp(own.curva.total_hasta(5))
		tree.invertir_build({"a": spent})
		var moved = {"niveles": [{"nivel": 3, "puntos_de_rama": {"f": 5}}]}
		own.cargar_recompensas(file_with(moved), null)
		own.ganar_xp(own.curva.coste_de_nivel(5))
		check_eq(own.puntos_disponibles + own.puntos_de_rama("f"), 10 - spent, str(spent))
		check(own.puntos_disponibles >= mini(5, 10 - spent), str(spent))


func test_a_trained_base_stays_when_a_patch_gives_the_file_the_same_one():
	var saved = null
	for mana in [60, 80, 60]:
		var tree = ArbolHabilidades.new()
		tree.cargar_texto('{"stats": {"mana": %d}, "nodos": []}' % mana)
		if saved:
			check_eq(tree.stats.de_dict(saved), [])
		else:
			tree.stats.definir("mana", 80)
		check_eq([tree.stats.valor("mana"), tree.stats.claves().size()], [80.0, 8])
		saved = tree.stats.a_dict()
