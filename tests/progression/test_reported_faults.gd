extends "progression_case.gd"
## Tests that faults which players have reported in other games do not happen here.


func test_xp_never_overflows():
	var gains = record(progresion.xp_ganada)
	for amount in [5, 9223372036854775807, 9223372036854775807]:
		progresion.ganar_xp(amount)
	check_eq(gains, [[5, 5], [MAX_XP - 5, MAX_XP], [0, MAX_XP]])
	check_eq([progresion.nivel(), progresion.puntos_disponibles], [60, 59])
	progresion.dar_puntos(9223372036854775807)
	check_eq(progresion.puntos_disponibles, MAX_XP)


func test_levels_pay_the_same_in_one_gain_as_in_many():
	var stepwise = Progresion.new()
	for gain in 140:
		stepwise.ganar_xp(10)
	progresion.ganar_xp(1400)
	check_eq([progresion.puntos_disponibles, progresion.a_dict()], [3, stepwise.a_dict()])


func test_no_bonus_survives_a_respec_even_after_a_load_and_a_rename():
	buy_the_wall()
	restore(snapshot())
	patch(_with_muro({"id": "muralla", "antes": ["muro"]}))
	arbol.respec()
	check_eq(progresion.desbloqueos(), [])
	for key in stats.claves():
		check_eq(stats.desglose(key).origenes, [], key)


func test_points_are_never_refunded_twice():
	buy_the_wall()
	arbol.desinvertido.connect(func(..._values): arbol.respec())
	arbol.desinvertir("muro")
	check_eq([arbol.respec(), progresion.puntos_disponibles], [0, 11])


func test_a_reload_duplicates_no_points():
	reach(12)
	var unspent = snapshot()
	buy_the_wall()
	var spent = snapshot()
	for attempt in 2:
		arbol.respec()
		arbol.de_dict(spent[2])
		check_eq([arbol.rangos(), progresion.puntos_disponibles], [WALL, 2])
	progresion.de_dict(unspent[0])
	arbol.respec()
	check_eq(progresion.puntos_disponibles, 11)
	restore(spent)
	restore(unspent)
	progresion.conciliar()
	check_eq([arbol.rangos(), progresion.puntos_disponibles], [{}, 11])


func test_no_refund_leaves_a_gated_node_illegal():
	var gated = {"rangos": 5, "puntos_en_rama": 2}
	start([{"id": "low", "rangos": 3}, gated.merged({"id": "a"}), gated.merged({"id": "b"})])
	progresion.dar_puntos(13)
	check_eq(arbol.invertir_build({"low": 3, "a": 5, "b": 5}), [])
	check_eq(["low", "low"].map(arbol.desinvertir), [true, false])


func test_alternatives_cannot_hold_each_other_up():
	var first = {"id": "a", "requiere_alguno": [{"nodo": "root"}, {"nodo": "b"}]}
	start([{"id": "root"}, first, {"id": "b", "requiere_alguno": [{"nodo": "a"}]}])
	progresion.dar_puntos(3)
	check_eq(arbol.invertir_build({"root": 1, "a": 1, "b": 1}), [])
	check_eq(arbol.desinvertir("root"), false)


func test_a_patch_loses_no_points_in_play_or_between_sessions():
	var cases = [
		[NODES.slice(0, 2), [["muro", 0]], 5],
		[_with_muro({"id": "muralla"}), [["muro", 0]], 5],
		[_with_muro({"id": "muralla", "antes": ["muro"]}), [], 2],
		[_with_muro({"coste": 1}), [], 4],
		[_with_muro({"coste": 50}), [], 2],
		[_with_muro({"nivel_min": 13}), [["muro", 0]], 5],
		[_with_muro({"requiere": [{"nodo": "vigor", "rango": 4}]}), [["muro", 0]], 5],
	]
	for case in cases:
		start(NODES)
		buy_the_wall()
		var saved = through_json(snapshot())
		var refunds = record(arbol.desinvertido)
		patch(case[0])
		check_eq([refunds, progresion.puntos_disponibles], case.slice(1))
		var patched = snapshot()
		start(case[0])
		refunds = record(arbol.desinvertido)
		check_eq(restore(saved).size(), case[1].size(), "each refund is reported")
		check_eq([refunds, snapshot()], [case[1], patched])
		check_eq(progresion.tiene_desbloqueo("provocar"), refunds.is_empty())
		arbol.respec()
		check_eq(progresion.puntos_disponibles, 11)


func test_a_handler_may_buy_a_skill_during_a_level_up():
	var levels = record(progresion.subio_nivel)
	var points = record(progresion.puntos_cambiaron)
	progresion.subio_nivel.connect(func(..._values): arbol.invertir("vigor"))
	reach(4)
	check_eq([levels, points], [[[2, 1], [3, 1], [4, 1]], [[3], [2], [1], [0]]])
	check_eq([arbol.rango("vigor"), stats.valor("constitucion")], [3, 16.0])


func _with_muro(changes: Dictionary) -> Array:
	return NODES.slice(0, 2) + [NODES[2].merged(changes, true)]
