extends "benchmark.gd"

const CALLS := 20_000
const MAX_EMPTY_CALLS := 2.5
const STATS: Array[String] = ["fuerza", "constitucion", "destreza", "ataque", "defensa"]


class Empty:
	func nothing() -> void:
		pass


func bench_getters() -> void:
	for level: int in [1, 60, 100_000]:
		var stats := Stats.new()
		var progresion := Progresion.new()
		progresion.curva.forma = CurvaXP.Forma.LINEAL
		progresion.curva.nivel_max = maxi(level, 60)
		progresion.xp_total = progresion.curva.total_hasta(level)
		progresion.dar_puntos(1000)
		var arbol := ArbolHabilidades.crear(stats, progresion)
		_require_none(arbol.cargar_texto(_tree(3000)))
		for id: String in arbol.ids():
			arbol.invertir(id)
		var jobs: Array[Callable] = [
			_loop_only,
			_call_empty.bind(Empty.new()),
			_call_nivel.bind(progresion),
			_call_valor.bind(stats),
			_call_stat_valor.bind(stats.get_stat("constitucion")),
			_call_rango.bind(arbol),
		]
		var times := fastest(jobs, 60)
		var empty := times[1] - times[0]
		report("level %d: an empty GDScript call" % progresion.nivel(), empty * 1e6 / CALLS, "ns")
		var names := ["nivel()", "Stats.valor()", "Estadistica.valor()", "rango()"]
		for index: int in names.size():
			var cost := (times[index + 2] - times[0]) / empty
			report("level %d: %s" % [level, names[index]], cost, "empty calls", MAX_EMPTY_CALLS)


func bench_tree_loading() -> void:
	var jobs: Array[Callable] = []
	for count: int in [3000, 30_000]:
		var path := "user://tree_%d.json" % count
		var file := FileAccess.open(path, FileAccess.WRITE)
		file.store_string(_tree(count))
		file.close()
		report("%d nodes: the file" % count, FileAccess.get_size(path) / 1e6, "MB")
		jobs.append(_load_and_validate.bind(path))
	var times := fastest(jobs, 40)
	report("3000 nodes: cargar() and validar()", times[0], "ms", 50)
	report("30000 nodes: cargar() and validar()", times[1], "ms")
	report("ten times the nodes", times[1] / times[0], "times the cost", 12)


func bench_purchases() -> void:
	var totals: Array[Vector2] = []
	for count: int in [3000, 30_000]:
		var best := Vector2.INF
		var text := _tree(count, false)
		for _round: int in 5:
			best = best.min(_buy_and_refund(text))
		report("%d nodes: invertir() on each" % count, best.x, "ms", 1000)
		report("%d nodes: desinvertir() on each" % count, best.y, "ms", 1000)
		totals.append(best)
	report("buying ten times the nodes", totals[1].x / totals[0].x, "times the cost")
	report("refunding ten times the nodes", totals[1].y / totals[0].y, "times the cost")


## The milliseconds to buy a rank of every node, and to refund them, last first.
func _buy_and_refund(text: String) -> Vector2:
	var arbol := ArbolHabilidades.crear(Stats.new(), Progresion.new())
	_require_none(arbol.cargar_texto(text))
	arbol.progresion.xp_total = arbol.progresion.curva.total_hasta(60)
	arbol.progresion.dar_puntos(100_000)
	var ids := arbol.ids()
	var start := Time.get_ticks_usec()
	for id: String in ids:
		arbol.invertir(id)
	var middle := Time.get_ticks_usec()
	var spent := arbol.puntos_gastados()
	for index: int in ids.size():
		arbol.desinvertir(ids[-1 - index])
	var end := Time.get_ticks_usec()
	if spent != ids.size() or not arbol.rangos().is_empty():
		push_error("some purchases or refunds were refused")
	return Vector2(middle - start, end - middle) / 1000.0


func _load_and_validate(path: String) -> ArbolHabilidades:
	var arbol := ArbolHabilidades.crear(Stats.new(), Progresion.new())
	_require_none(arbol.cargar(path) + arbol.validar())
	return arbol


func _require_none(problems: Array[String]) -> void:
	if not problems.is_empty():
		push_error(problems[0])


## An indented file of branches of 100 nodes, with texts, effects and every kind of rule.
func _tree(count: int, has_rivals := true) -> String:
	var nodes := []
	for index: int in count:
		var place := index % 100
		var first := index - place
		var node := {
			"id": "habilidad_%d" % index,
			"nombre": "Skill number %d" % index,
			"descripcion": "Raises one of the hero's stats with each rank",
			"rama": "rama_%d" % first,
			"posicion": [place % 10, index],
			"rangos": 1 + index % 3,
			"nivel_min": 1 + (place >> 1),
			"efectos": [{"stat": STATS[index % STATS.size()], "valor": 1.5}],
		}
		if place > 0:
			node.requiere = [{"nodo": "habilidad_%d" % (first + (place >> 1)), "rango": 1}]
		if place % 10 == 9:
			node.puntos_en_rama = 5
			node.requiere_alguno = [
				{"nodo": "habilidad_%d" % (index - 1)}, {"nodo": "habilidad_%d" % (index - 2)}
			]
		if place % 20 == 13:
			node.excluye = ["habilidad_%d" % (index - 1)] if has_rivals else []
			node.desbloquea_habilidad = "poder_%d" % index
		nodes.append(node)
	return JSON.stringify({"version": 1, "nodos": nodes}, "  ", false)


func _loop_only() -> void:
	for _call: int in CALLS:
		pass


func _call_empty(empty: Empty) -> void:
	for _call: int in CALLS:
		empty.nothing()


func _call_nivel(progresion: Progresion) -> void:
	for _call: int in CALLS:
		progresion.nivel()


func _call_valor(stats: Stats) -> void:
	for _call: int in CALLS:
		stats.valor("constitucion")


func _call_stat_valor(stat: Estadistica) -> void:
	for _call: int in CALLS:
		stat.valor()


func _call_rango(arbol: ArbolHabilidades) -> void:
	for _call: int in CALLS:
		arbol.rango("habilidad_1500")
