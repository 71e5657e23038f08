extends "progression_case.gd"
## Tests the order of the progression signals, and what their handlers may do.

var _held: Object


func test_the_order_of_a_gain():
	var seen = journal([progresion])
	var points = []
	progresion.xp_ganada.connect(func(..._values): points.append(progresion.puntos_disponibles))
	progresion.ganar_xp(500)
	check_eq(
		seen.slice(0, 3), [["xp_ganada", 500, 500], ["subio_nivel", 2, 1], ["subio_nivel", 3, 1]]
	)
	check_eq(seen.slice(3), [["puntos_cambiaron", 2], ["Progresion"]])
	check_eq(points, [2], "all points are there at the first signal")


func test_the_order_of_a_purchase_a_refund_and_a_respec():
	buy_the_wall()
	var seen = journal([progresion, arbol, stats])
	arbol.desinvertir("muro")
	arbol.invertir("muro")
	arbol.respec()
	var closing = [["Progresion"], ["ArbolHabilidades"]]
	var expected = [["desinvertido", "muro", 0], ["bloqueado", "provocar"], ["puntos_cambiaron", 5]]
	expected += closing + [["Stats", "defensa", 15.0]]
	expected += [["invertido", "muro", 1], ["desbloqueado", "provocar"], ["puntos_cambiaron", 2]]
	expected += closing + [["Stats", "defensa", 17.25]]
	expected += [["respec_hecho", 9], ["bloqueado", "provocar"], ["puntos_cambiaron", 11]]
	expected += closing + [["Stats", "constitucion", 10.0], ["Stats", "defensa", 0.0]]
	check_eq(seen, expected)


func test_a_handlers_signals_queue_behind_those_pending_on_any_object():
	var meta = MetaProgresion.new()
	var seen = journal([progresion, meta])
	var handler = func(..._values):
		meta.fragmentos = 7
		progresion.ganar_xp(400)
		seen.append([meta.fragmentos, progresion.nivel()])
	progresion.xp_ganada.connect(handler, CONNECT_ONE_SHOT)
	progresion.ganar_xp(100)
	var first = [["subio_nivel", 2, 1], ["puntos_cambiaron", 1], ["Progresion"]]
	var second = [["xp_ganada", 400, 500], ["subio_nivel", 3, 1], ["puntos_cambiaron", 2]]
	check_eq(seen.slice(1, -1), [[7, 3]] + first + [["fragmentos_cambiaron", 7]] + second)


func test_a_handler_may_call_anything():
	for change in _changes():
		before_each()
		buy_the_wall()
		var meta = MetaProgresion.new()
		var stat = stats.get_stat("fuerza")
		var everyone = [progresion, progresion.curva, stats, stat, arbol, meta]
		var emitter = everyone.filter(func(it): return it.get_class() == change[0])[0]
		var results = []
		var handler = func(..._values):
			for object in everyone:
				for other in _changes().filter(func(it): return it[0] == object.get_class()):
					other[2].call(object)
			results.append([restore(snapshot()), meta.de_dict(meta.a_dict()), arbol.validar()])
		emitter.connect(change[1], handler, CONNECT_ONE_SHOT)
		change[2].call(emitter)
		check_eq(results, [[[], [], []]], str(change))


func test_a_handler_may_drop_the_emitter():
	var emitters = _drop_each_emitter()
	await ticks(2)
	check_eq(emitters.filter(func(emitter): return emitter.get_ref() != null), [])


func test_a_handler_may_drop_the_emitter_on_a_worker_thread():
	if skip_without_threads():
		return
	var thread = Thread.new()
	thread.start(_drop_each_emitter)
	var emitters = thread.wait_to_finish()
	await ticks(2)
	check_eq(emitters.filter(func(emitter): return emitter.get_ref() != null), [])


func test_handlers_that_never_stop_are_cut_off():
	expect_error("keep raising signals without end")
	var meta = MetaProgresion.new()
	var handler = func(_total): meta.ganar_fragmentos(1)
	meta.fragmentos_cambiaron.connect(handler)
	meta.ganar_fragmentos(1)
	meta.fragmentos_cambiaron.disconnect(handler)
	var totals = record(meta.fragmentos_cambiaron)
	meta.fragmentos = 3
	check_eq(totals, [[3]], "later signals still work")


func _drop_each_emitter() -> Array:
	var emitters = []
	for change in _changes():
		_held = ClassDB.instantiate(change[0])
		emitters.append(weakref(_held))
		_held.connect(change[1], func(..._values): _held = null)
		change[2].call(_held)
		check_eq(_held, null, str(change))
	for setter in [[Progresion, "cambio"], [MetaProgresion, "fragmentos_cambiaron"]]:
		_held = setter[0].new()
		emitters.append(weakref(_held))
		_held.connect(setter[1], func(..._values): _held = null)
		# No argument holds it here, so the handler drops its very last reference.
		if _held is Progresion:
			_held.xp_total = 1
		else:
			_held.fragmentos = 1
	_held = CurvaXP.new()
	emitters.append(weakref(_held))
	_held.changed.connect(func(): _held = null)
	_held.base = 1.0
	return emitters


## A class, one of its signals, and a way to raise it.
func _changes() -> Array:
	return [
		["Progresion", "xp_ganada", func(it): it.ganar_xp(100)],
		["Progresion", "cambio", func(it): it.xp_total += 1],
		["Progresion", "cambio", func(it): it.puntos_por_nivel += 1],
		["Progresion", "cambio", func(it): it.curva = CurvaXP.new()],
		["Progresion", "cambio", func(it): it.curva.base += 1],
		["Progresion", "cambio", func(it): it.de_dict(it.a_dict())],
		["Progresion", "puntos_cambiaron", func(it): it.puntos_disponibles += 1],
		["CurvaXP", "changed", func(it): it.nivel_max += 1],
		["Stats", "cambio", func(it): it.definir("fuerza", it.valor("fuerza") + 1)],
		["Stats", "cambio", func(it): it.get_stat("fuerza").base += 1],
		["Estadistica", "cambio", func(it): it.base += 1],
		["Estadistica", "cambio", func(it): it.agregar_mod("a", Estadistica.Modo.PLANO, 1)],
		["ArbolHabilidades", "respec_hecho", func(it): it.respec()],
		["ArbolHabilidades", "cambio", func(it): it.cargar(file_with({"nodos": NODES}))],
		["MetaProgresion", "fragmentos_cambiaron", func(it): it.fragmentos += 1],
		["MetaProgresion", "record_batido", func(it): it.registrar_record("a", it.records.size())],
	]
