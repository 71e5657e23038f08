extends "progression_case.gd"
## Several trees, or several rewards files, on one character.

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
	var rewards = file_with({"niveles": [{"nivel": 1, "efectos": [{"stat": "ataque", "valor": 2}]}]})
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
	var saved = [progresion.a_dict(), arbol.a_dict(), _other.a_dict()]
	patch([LOOP])
	_check_all_refunded()
	for first in [0, 1]:
		_start_two([LOOP])
		progresion.de_dict(saved[0])
		for side in [first, 1 - first]:
			[arbol, _other][side].de_dict(saved[1 + side])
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
