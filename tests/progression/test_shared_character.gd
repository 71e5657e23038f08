extends "progression_case.gd"
## Tests one character with several skill trees or several rewards files.

const GATE = {"id": "gate", "coste": 5, "desbloquea_habilidad": "x"}
const LOOP = {"id": "a", "requiere_desbloqueo": "y", "desbloquea_habilidad": "x"}
const OTHER = {"id": "b", "requiere_desbloqueo": "x", "desbloquea_habilidad": "y"}

var _other: ArbolHabilidades


func test_a_tree_that_would_share_an_origin_is_refused():
	buy_the_wall()
	var before = [snapshot(), stats.desglose("defensa")]
	var files = [{"nodos": NODES}, {"nodos": [{"id": "new", "antes": ["muro"]}]}]
	for shared in [[stats, progresion], [stats, Progresion.new()], [Stats.new(), progresion]]:
		var twin = ArbolHabilidades.crear(shared[0], shared[1])
		for file in files:
			check_contains(twin.cargar(file_with(file)), 'give each tree its own top-level "id"')
		twin.respec()
	check_eq([snapshot(), stats.desglose("defensa")], before)


func test_trees_without_ids_work_while_their_nodes_differ():
	buy_the_wall()
	_other = ArbolHabilidades.crear(stats, progresion)
	check_eq(_other.cargar(file_with({"nodos": [{"id": "b"}]})), [])
	check(_other.invertir("b"))
	check_contains(_other.de_dict(arbol.a_dict()), "the ranks of another tree")
	check_eq([_other.respec(), arbol.respec(), progresion.puntos_disponibles], [1, 9, 11])


func test_rewards_without_ids_do_not_undo_each_other():
	var rewards = file_with(
		{"niveles": [{"nivel": 1, "efectos": [{"stat": "ataque", "valor": 2}]}]}
	)
	var bow = Progresion.new()
	check_eq(progresion.cargar_recompensas(rewards, stats), [])
	check_contains(bow.cargar_recompensas(rewards, stats), "give each rewards file its own")
	for again in 2:
		check_eq(bow.cargar_recompensas(file_with({"niveles": [{"nivel": 2}]}), stats), [])
		bow.ganar_xp(500)
		check_eq(stats.valor("ataque"), 2.0)


func test_the_way_into_a_loop_cannot_be_refunded_alone():
	_buy_a_loop()
	check_eq(arbol.prever_desinvertir("gate").motivo.codigo, "necesario")
	check_eq(["gate", "a"].map(arbol.desinvertir), [false, true])


func test_a_loop_falls_with_its_way_in_after_a_patch_or_a_load():
	_buy_a_loop()
	var saved = _save_two()
	patch([LOOP])
	_check_all_refunded()
	for first in [0, 1]:
		_start_two([LOOP])
		_load_two(saved, first)
		_check_all_refunded()


func test_a_loop_falls_after_a_third_trees_respec():
	_start_two([LOOP])
	var third = ArbolHabilidades.crear(stats, progresion)
	third.cargar(file_with({"id": "third", "nodos": [GATE]}))
	check(third.invertir("gate") and _other.invertir("b") and arbol.invertir("a"))
	check_eq(third.prever_desinvertir("gate").motivo.codigo, "desbloqueo_necesario")
	third.respec()
	_check_all_refunded()


func test_a_loop_falls_when_an_upgrade_stops_unlocking_it():
	_start_two([LOOP])
	var meta = MetaProgresion.new()
	meta.cargar_catalogo(file_with({"mejoras": [{"id": "key", "desbloquea": ["x"]}]}))
	meta.mejoras["key"] = 1
	meta.desbloquear_en(progresion)
	check(_other.invertir("b") and arbol.invertir("a"))
	meta.mejoras.clear()
	meta.desbloquear_en(progresion)
	_check_all_refunded()


func test_an_alternative_that_leans_on_another_tree_is_no_way_in():
	var door = {"id": "door", "requiere_alguno": [{"nodo": "root"}, {"nodo": "a"}]}
	door.desbloquea_habilidad = "x"
	_start_two([{"id": "root"}, {"id": "a", "requiere_desbloqueo": "y"}, door])
	check(["root", "door"].all(arbol.invertir) and _other.invertir("b") and arbol.invertir("a"))
	_load_two(_save_two(), 0)
	check_eq(arbol.desinvertir("root"), false)


func test_a_new_need_for_another_trees_unlock_is_met_in_either_order():
	_start_two([{"id": "gate", "desbloquea_habilidad": "old"}])
	_other.cargar(file_with({"id": "other", "nodos": [{"id": "b"}]}))
	check(arbol.invertir("gate") and _other.invertir("b"))
	var saved = _save_two()
	for first in [0, 1]:
		_start_two([GATE])
		_load_two(saved, first)
		check_eq([arbol.rango("gate"), _other.rango("b"), progresion.puntos_disponibles], [1, 1, 8])


func test_ranks_that_a_load_is_about_to_replace_refund_nothing():
	_start_two([{"id": "a", "requiere_desbloqueo": "y"}])
	var ways = [{"id": "key", "requiere_desbloqueo": "z"}, {"id": "door"}]
	var last = {"id": "b", "requiere_alguno": [{"nodo": "key"}, {"nodo": "door"}]}
	last.desbloquea_habilidad = "y"
	_other.cargar(file_with({"id": "other", "nodos": ways + [last]}))
	check(["door", "b"].all(_other.invertir) and arbol.invertir("a"))
	var saved = _save_two()
	progresion.desbloquear("z")
	check(_other.invertir("key") and _other.desinvertir("door"))
	var refunds = [arbol.desinvertido, _other.desinvertido].map(record)
	_load_two(saved, 0)
	check_eq([refunds, _save_two()], [[[], []], saved])


func _save_two() -> Array:
	return [progresion.a_dict(), arbol.a_dict(), _other.a_dict()]


func _load_two(saved: Array, first: int):
	progresion.de_dict(saved[0])
	for side in [first, 1 - first]:
		[arbol, _other][side].de_dict(saved[1 + side])


func _start_two(nodes: Array):
	start(nodes)
	progresion.dar_puntos(10)
	_other = ArbolHabilidades.crear(stats, progresion)
	_other.cargar(file_with({"id": "other", "nodos": [OTHER]}))


func _buy_a_loop():
	_start_two([GATE, LOOP])
	check(arbol.invertir("gate") and _other.invertir("b") and arbol.invertir("a"))


func _check_all_refunded():
	check_eq([arbol.rangos(), _other.rangos(), progresion.desbloqueos()], [{}, {}, []])
	check_eq(progresion.puntos_disponibles, 10)
