extends TestCase
## Stat requirements, rank levels, links, points and meta in a tree, as a script sees them.

const TREE = "res://tests/progression/fixtures/tree_english.json"

var tree: ArbolHabilidades


func before_each():
	tree = ArbolHabilidades.crear(Stats.new(), Progresion.new())
	check_eq(tree.cargar(TREE), [])
	tree.progresion.dar_puntos(5)


func test_a_node_lists_its_new_keys_beside_the_old_ones():
	var trial = tree.nodo("trial")
	check_eq([trial.unlocks, trial.desbloquea_habilidad], [["cleave", "slam"], "cleave"])
	check_eq([trial.points, trial.branch_points], [1, {"ascendancy": 2}])
	check_eq(trial.requires_stats, {"power": 24.0})
	check_eq(trial.meta, {"lore": "Old", "tier": 2, "scale": 1.0})
	var drill = tree.nodo("drill")
	check_eq([drill.nivel_min, drill.min_levels, drill.meta], [1, [1, 1, 4], null])
	check_eq([drill.links, drill.requiere_alguno, drill.start], [["warrior", "trial"], [], false])
	check_eq([drill.own_points_only, tree.nodo("titan").own_points_only], [false, true])


func test_each_refusal_has_its_code():
	check_eq(tree.motivo("drill").codigo, "requiere_alguno")
	check_eq(tree.invertir_build({"warrior": 1, "guard": 1}), [])
	var reason = tree.motivo("trial")
	check_eq(
		[reason.codigo, reason.stat, reason.necesario, reason.actual], ["stat", "power", 24.0, 20.0]
	)
	check_eq([tree.motivo("titan").codigo, tree.motivo("titan").actual], ["puntos", 0])
	check_eq(tree.planear("trial").pasos, ["drill", "drill", "trial"])
	check_eq(tree.invertir_build({"titan": 1, "trial": 1, "drill": 2}), [])
	check_eq(tree.progresion.desbloqueos(), ["cleave", "slam"])
	check_eq(tree.prever_desinvertir("drill").motivo.nodo, "trial")
	reason = tree.prever_desinvertir("trial").motivo
	check_eq([reason.codigo, reason.rama, reason.necesario], ["points_spent", "ascendancy", 2])
	check_eq(tree.prever_respec().points_lost, {"puntos": 1, "puntos_de_rama": {"ascendancy": 2}})
	tree.respec()
	check_eq([tree.progresion.puntos_disponibles, tree.progresion.point_debt("ascendancy")], [5, 0])


func test_a_respec_refunds_only_the_trees_that_share_its_stats():
	var text = '{"id": "%s", "nodes": [{"id": "x", "requires_stats": {"might": 11}}]}'
	var own_stats = Stats.new()
	own_stats.definir("might", 11)
	var sharer = ArbolHabilidades.crear(tree.stats, tree.progresion)
	var stranger = ArbolHabilidades.crear(own_stats, tree.progresion)
	sharer.cargar_texto(text % "sharer")
	stranger.cargar_texto(text % "stranger")
	tree.invertir_build({"warrior": 1, "drill": 1})
	check(sharer.invertir("x") and stranger.invertir("x"))
	check_eq(tree.prever_desinvertir("drill").motivo.nodo, "x")
	var refunds = record(sharer.desinvertido)
	tree.respec()
	check_eq([refunds, stranger.rango("x"), tree.progresion.puntos_disponibles], [[["x", 0]], 1, 4])


func test_a_raised_requirement_waits_for_the_saved_stats_and_for_gear():
	var text = '{"nodes": [{"id": "x", "requires_stats": {"fuerza": %d}}]}'
	tree.cargar_texto(text % 10)
	tree.invertir("x")
	for is_gear in [false, true]:
		var loaded = ArbolHabilidades.crear(Stats.new(), Progresion.new())
		loaded.cargar_texto(text % 15)
		loaded.progresion.de_dict(tree.progresion.a_dict())
		check_contains(loaded.de_dict(tree.a_dict()), 'it needs "fuerza" at 15')
		if is_gear:
			loaded.stats.aplicar_efectos("ring", [{"stat": "fuerza", "mode": "flat", "value": 5}])
			loaded.progresion.conciliar()
		else:
			loaded.stats.de_dict({"fuerza": 15})
		check_eq([loaded.rango("x"), loaded.progresion.puntos_disponibles], [1, 4])


func test_an_upgrade_has_meta_too():
	var meta = MetaProgresion.new()
	var path = scratch_path("shop.json")
	FileAccess.open(path, FileAccess.WRITE).store_string('{"upgrades": [{"id": "a", "meta": [1]}]}')
	check_eq(meta.cargar_catalogo(path), [])
	check_eq(meta.mejora("a").meta, [1])
