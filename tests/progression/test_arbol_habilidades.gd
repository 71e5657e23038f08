extends "progression_case.gd"
## Tests ArbolHabilidades, the skill tree.


func test_the_tree_keeps_both_alive_and_neither_holds_it():
	var parts = [stats, progresion].map(func(part): return weakref(part))
	stats = null
	progresion = null
	arbol.progresion.dar_puntos(1)
	check(arbol.invertir("vigor"))
	check_eq(arbol.stats.valor("constitucion"), 12.0)
	stats = parts[0].get_ref()
	progresion = parts[1].get_ref()
	var tree = weakref(arbol)
	arbol = null
	check_eq(tree.get_ref(), null)


func test_only_the_id_is_required():
	start([{"id": "ñu"}])
	var node = arbol.nodo("ñu")
	check_eq([node.nombre, node.rangos, node.nivel_min, node.coste], ["ñu", 1, 1, [1]])
	check_eq([node.puntos_en_rama, node.posicion, node.efectos], [0, null, []])
	check_eq([arbol.ids(), arbol.ramas(), arbol.existe("ñu")], [["ñu"], [], true])
	check_eq([arbol.existe("x"), arbol.rango("x"), arbol.puede_invertir("x")], [false, 0, false])
	progresion.dar_puntos(1)
	check_eq([arbol.invertir("n\u0303u"), arbol.rango("ñu")], [true, 1])


func test_costs_and_effects_by_rank():
	var effects = [
		{"stat": "ataque", "valor": 2}, {"stat": "fuerza", "modo": "multiplicativo", "valor": 1.1}
	]
	start([{"id": "a", "rama": "r", "rangos": 3, "coste": [0, 2, 5], "efectos": effects}])
	progresion.dar_puntos(6)
	check_eq(["a", "a", "a"].map(arbol.invertir), [true, true, false])
	check_eq(["", "r", "other"].map(arbol.puntos_gastados), [2, 2, 0])
	check_eq(stats.valor("ataque"), 4.0)
	check_near(stats.valor("fuerza"), 12.1)
	check_eq(stats.desglose("fuerza").origenes[0].origen, "arbol:a")
	arbol.cargar(file_with({"id": "t", "nodos": [{"id": "a", "rangos": 2, "efectos": effects}]}))
	check_eq(stats.desglose("fuerza").origenes.map(func(it): return it.origen), ["arbol:t:a"])
	check_eq(progresion.puntos_disponibles, 5, "the second rank now costs 1")
	check_eq([arbol.respec(), progresion.puntos_disponibles], [1, 6])


func test_motivo_says_why_not():
	var cases = [
		[{"coste": 0}, []],
		[{"coste": 2}, [2, 0, "puntos"]],
		[{"nivel_min": 3}, [3, 1, "nivel"]],
		[{"requiere": [{"nodo": "b"}]}, ["b", 1, 0, "requiere"]],
		[{"requiere_alguno": [{"nodo": "b"}]}, [[{"nodo": "b", "rango": 1}], "requiere_alguno"]],
		[{"excluye": ["a"]}, ["a", "excluido"]],
		[{"puntos_en_rama": 1}, ["", 1, 0, "puntos_en_rama"]],
		[{"requiere_desbloqueo": "llave"}, ["llave", "desbloqueo"]],
	]
	for case in cases:
		start([{"id": "a", "coste": 0}, {"id": "b"}, case[0].merged({"id": "c"})])
		arbol.invertir("a")
		check_eq(arbol.motivo("c").values().slice(0, -1), case[1])
		check_eq(arbol.puede_invertir("c"), case[1].is_empty())
	check_eq([arbol.motivo("a").codigo, arbol.motivo("z").codigo], ["rango_maximo", "desconocido"])
	check_eq(arbol.motivo("c").texto, 'it needs the unlock "llave"')


func test_a_bad_load_keeps_the_tree_and_validar_repeats_the_problems():
	buy_the_wall()
	var seen = journal([arbol, progresion, stats])
	var problems = arbol.cargar_texto('{"nodos": [\n{"id": "a", "coste": -1}]}')
	check_eq(problems, ['<text>:2: node "a": coste: must be 0 or more, not -1'])
	check_eq([arbol.validar(), arbol.rangos(), seen], [problems, WALL, []])
	check_eq(problems.get_typed_builtin(), TYPE_STRING)
	patch(NODES)
	check_eq([arbol.validar(), arbol.rangos()], [[], WALL])


func test_validar_and_avisos_follow_the_curve():
	check_eq(arbol.avisos(), [])
	progresion.curva.nivel_max = 9
	check_contains(arbol.validar(), 'node "muro": nivel_min 12 is above')
	check_contains(arbol.avisos(), 'node "muro": its last rank takes at least 9 points')


func test_a_refund_can_be_previewed():
	buy_the_wall()
	var before = snapshot()
	var one = arbol.prever_desinvertir("muro")
	check_eq([one.posible, one.total, one.rangos], [true, 3, {"muro": 1}])
	var all = arbol.prever_respec()
	check_eq([all.total, all.rangos, all.desbloqueos], [9, WALL, ["provocar"]])
	var refused = arbol.prever_desinvertir("vigor")
	check_eq([refused.posible, refused.motivo.codigo], [false, "necesario"])
	check_eq([arbol.desinvertir("vigor"), snapshot()], [false, before])
	check_eq([arbol.desinvertir("muro"), arbol.desinvertir("muro")], [true, false])
	check_eq(arbol.prever_desinvertir("muro").motivo.codigo, "sin_rangos")


func test_a_plan_lists_its_purchases():
	var plan = arbol.planear("coraza", 2)
	check_eq(plan.pasos, ["vigor", "vigor", "vigor", "coraza", "coraza"])
	check_eq([plan.posible, plan.coste, plan.nivel_min, plan.asequible], [true, 5, 5, false])
	reach(12)
	check(arbol.planear("muro").pasos.all(arbol.invertir))
	check_eq([arbol.rangos(), arbol.planear("muro").pasos], [WALL, []])
	for rank in [-1, 2, MAX_XP]:
		check_eq(arbol.planear("muro", rank).motivo.codigo, "rango_maximo")


func test_a_build_is_bought_whole_or_not_at_all():
	reach(11)
	var before = snapshot()
	var seen = journal([arbol, progresion, stats])
	var refusal = 'node "muro": it needs level 12, and the level is 11'
	check_eq(arbol.invertir_build(WALL), [refusal])
	check_eq([snapshot(), seen, stats.valor("defensa")], [before, [], 0.0])
	check_eq(arbol.invertir_build({coraza = 1.0, vigor = 3}), [])
	check_eq(arbol.rangos(), {"vigor": 3, "coraza": 1})


func test_an_unlock_that_another_tree_needs():
	buy_the_wall()
	var other = ArbolHabilidades.crear(stats, progresion)
	other.cargar_texto('{id: "b", nodos: [{id: "grito", requiere_desbloqueo: "provocar"}]}')
	check(other.invertir("grito"))
	check_eq(arbol.prever_desinvertir("muro").motivo.codigo, "desbloqueo_necesario")
	check_eq(arbol.desinvertir("muro"), false)
	var refunds = record(other.desinvertido)
	arbol.respec()
	check_eq([refunds, progresion.puntos_disponibles], [[["grito", 0]], 11])


func test_another_trees_save_is_refused_but_one_under_a_former_id_loads():
	buy_the_wall()
	var saved = arbol.a_dict()
	var other = ArbolHabilidades.crear(stats, progresion)
	other.cargar(file_with({"id": "b", "nodos": NODES}))
	check_eq(other.de_dict(saved), ['these are the ranks of the tree "", not of "b"'])
	check_eq([arbol.prever_respec().total, other.rangos()], [9, {}])
	arbol = null
	check_eq([other.de_dict(saved), other.respec(), stats.valor("defensa")], [[], 9, 0.0])


func test_the_dot_export_escapes_text():
	patch(NODES + [{"id": "x", "nombre": 'a "b" \\ &lt;\nc', "excluye": ["muro"]}])
	check_contains(arbol.a_dot(), 'n3 [label="a \\"b\\" \\\\ &amp;lt;\\nc\\n0/1"')
	check_contains(arbol.a_dot(), "n0 -> n1 [style=solid, label=3];")
	check_contains(arbol.a_dot(), "n2 -> n3 [dir=none")


func test_a_preview_is_what_the_purchase_then_gives_and_changes_nothing():
	var own = Stats.new()
	var tree = ArbolHabilidades.crear(own, Progresion.new())
	var effects = [{stat = "fuerza", modo = "multiplicativo", valor = 2}]
	check_eq(
		tree.cargar_texto(JSON.stringify({nodos = [{id = "a", rangos = 2, efectos = effects}]})), []
	)
	own.aplicar_efectos("ring", [{stat = "fuerza", valor = 5}])
	check_eq([tree.prever_invertir("a").valor("fuerza"), own.valor("fuerza")], [30.0, 15.0])
	tree.progresion.dar_puntos(3)
	for expected in [30.0, 60.0, 60.0]:
		var after = tree.prever_invertir("a")
		check_eq(after.valor("fuerza"), expected)
		after.definir("fuerza", 0)
		tree.invertir("a")
		check_eq(own.valor("fuerza"), expected)
	expect_error("prever_invertir")
	check_eq(tree.prever_invertir("b"), null)
