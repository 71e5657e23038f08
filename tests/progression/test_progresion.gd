extends "progression_case.gd"
## Tests Progresion: XP, levels, skill points, rewards and saving. The character and the helpers,
## such as `buy_the_wall` and `journal`, come from progression_case.gd.

const REWARDS = {
	"niveles":
	[
		{"nivel": 2, "cada": 1, "hasta": 4, "efectos": [{"stat": "ataque", "valor": 3}]},
		{"nivel": 3, "puntos": 2, "puntos_de_rama": {"fuego": 1}, "desbloquea": ["forja"]},
	]
}


func test_defaults():
	check_eq([progresion.xp_total, progresion.puntos_disponibles, progresion.nivel()], [0, 0, 1])
	check_eq([progresion.puntos_por_nivel, Progresion.PUNTOS_POR_NIVEL], [1, 1])
	check_eq(progresion.curva.total_hasta(60), 7_021_000)


func test_progress_within_a_level():
	progresion.ganar_xp(130)
	check_eq([progresion.xp_en_nivel_actual(), progresion.xp_para_siguiente()], [30, 400])
	reach(60)
	check_eq([progresion.xp_en_nivel_actual(), progresion.xp_para_siguiente()], [0, 0])


func test_no_gain_is_no_event():
	var seen = journal([progresion])
	progresion.ganar_xp(0)
	progresion.ganar_xp(-5)
	progresion.conciliar()
	check_eq([seen, progresion.xp_total], [[], 0])


func test_levels_that_are_owed_wait_for_conciliar_or_the_next_gain():
	var levels = record(progresion.subio_nivel)
	progresion.puntos_por_nivel = 2
	progresion.xp_total = 100
	progresion.de_dict(progresion.a_dict())
	check_eq([progresion.nivel(), progresion.puntos_disponibles, levels], [2, 0, []])
	progresion.conciliar()
	progresion.curva.base = 20.0
	check_eq([progresion.nivel(), levels], [3, [[2, 2]]])
	progresion.ganar_xp(1)
	check_eq([progresion.puntos_disponibles, levels], [4, [[2, 2], [3, 2]]])


func test_a_level_that_falls_keeps_its_ranks_and_pays_nothing_when_regained():
	buy_the_wall()
	progresion.curva.base = 10_000.0
	var saved = snapshot()
	start(NODES)
	progresion.curva.base = 10_000.0
	check_eq(restore(saved), [])
	check_eq([progresion.nivel(), arbol.rangos()], [3, WALL])
	var levels = record(progresion.subio_nivel)
	reach(13)
	check_eq([levels, progresion.puntos_disponibles], [[[13, 1]], 3])


func test_a_three_key_save_counts_its_level_as_paid():
	for unlocks in [["forja"], {"forja": true, "mina": false}, PackedStringArray(["forja"])]:
		check_eq(progresion.de_dict({xp = 500.0, puntos = 1, desbloqueos = unlocks}), [])
		progresion.ganar_xp(1)
		check_eq([progresion.nivel(), progresion.puntos_disponibles], [3, 1])
		check_eq(progresion.desbloqueos(), ["forja"])


func test_loading_replaces_the_state_and_tells_the_hud():
	buy_the_wall()
	var seen = journal([progresion])
	check_eq(progresion.de_dict({}), [])
	check_eq([progresion.xp_total, progresion.desbloqueos()], [0, []])
	check_eq(seen, [["puntos_cambiaron", 0], ["Progresion"]])


func test_an_unlock_ends_with_its_last_source():
	var won = record(progresion.desbloqueado)
	var lost = record(progresion.bloqueado)
	buy_the_wall()
	arbol.desinvertir("muro")
	check_eq([won, lost], [[["provocar"]], [["provocar"]]])
	arbol.invertir("muro")
	check(progresion.desbloquear("provocar"))
	restore(through_json(snapshot()))
	arbol.respec()
	check(progresion.tiene_desbloqueo("provocar"))
	check_eq([won.size(), lost.size()], [2, 1])


func test_rewards_pay_once_while_their_effects_follow_the_level():
	check_eq(progresion.cargar_recompensas(file_with(REWARDS), stats), [])
	var levels = record(progresion.subio_nivel)
	reach(5)
	check_eq(levels, [[2, 1], [3, 4], [4, 1], [5, 1]])
	check_eq([progresion.puntos_disponibles, progresion.puntos_de_rama("fuego")], [6, 1])
	check_eq([stats.valor("ataque"), stats.desglose("ataque").origenes[0].origen], [9.0, "nivel"])
	progresion.xp_total = 100
	check_eq([stats.valor("ataque"), progresion.desbloqueos()], [3.0, ["forja"]])
	check_eq(progresion.cargar_recompensas(file_with(REWARDS), stats), [])
	check_eq([stats.valor("ataque"), progresion.puntos_disponibles], [3.0, 6])
	var reward = progresion.recompensa_de(3)
	check_eq([reward.puntos, reward.puntos_de_rama], [3, {"fuego": 1}])
	check_eq([reward.desbloqueos, reward.efectos[0].valor], [["forja"], 3.0])


func test_branch_points_are_spent_first_only_there_and_come_back_as_they_were():
	start([{"id": "llama", "rama": "fuego", "coste": 3}, {"id": "hielo", "coste": 3}])
	var changes = record(progresion.puntos_de_rama_cambiaron)
	progresion.dar_puntos(2)
	progresion.dar_puntos(2, "fuego")
	check_eq([arbol.invertir("hielo"), arbol.invertir("llama")], [false, true])
	check_eq(progresion.puntos_disponibles, 1)
	check_eq(restore(through_json(snapshot())), [])
	arbol.respec()
	check_eq(progresion.puntos_disponibles, 2)
	check_eq(changes, [["fuego", 2], ["fuego", 0], ["fuego", 2]])


func test_masteries_share_stats_side_by_side():
	var bow = Progresion.new()
	bow.curva = CurvaXP.desde_tabla([0, 1, 2])
	progresion.cargar_recompensas(file_with(REWARDS), stats)
	bow.cargar_recompensas(file_with(REWARDS.merged({"id": "arco"})), stats)
	bow.ganar_xp(100)
	progresion.ganar_xp(100)
	check_eq([bow.nivel(), progresion.nivel(), stats.valor("ataque")], [3, 2, 9.0])


func test_everything_survives_godots_json():
	buy_the_wall()
	progresion.ganar_xp(MAX_XP)
	stats.definir("suerte", 0.25)
	var saved = snapshot()
	start(NODES)
	check_eq(restore(through_json(saved)), [])
	check_eq(snapshot(), saved)
	check_near(stats.valor("defensa"), 17.25)
