extends "progression_case.gd"
## Tests the progression classes on worker threads.


func before_each():
	super()
	skip_without_threads()


func test_each_worker_plays_a_character_of_its_own():
	# The engine cannot read a constant array or dictionary on two threads at once.
	var play = _play.bind(JSON.stringify({"nodos": NODES}), WALL.duplicate())
	var results = await _on_workers(play)
	check_eq(results, [0, 1, 2, 3].map(func(_worker): return [450, 50 * 11]))


func test_workers_may_share_a_character():
	progresion.curva.base = 0.01
	var play = func():
		for turn in 300:
			progresion.ganar_xp(1)
			arbol.invertir("vigor")
			stats.valor("constitucion")
			arbol.desinvertir("vigor")
	await _on_workers(play)
	check_eq(progresion.xp_total, 1200)
	check_eq(progresion.puntos_disponibles + arbol.puntos_gastados(), 59)


func test_deep_nesting_is_refused_on_a_worker():
	var results = await _on_workers(
		func(): return ArbolHabilidades.new().cargar_texto("[".repeat(99999))
	)
	check_contains(results, "nests deeper than the limit")


func test_a_curve_loads_on_the_loaders_thread():
	var path = scratch_path("curva.tres")
	ResourceSaver.save(CurvaXP.desde_tabla([0, 7]), path)
	ResourceLoader.load_threaded_request(path)
	check_eq(ResourceLoader.load_threaded_get(path).total_hasta(2), 7)


func _on_workers(job: Callable) -> Array:
	var threads = [Thread.new(), Thread.new(), Thread.new(), Thread.new()]
	for thread in threads:
		thread.start(job)
	while threads.any(func(thread): return thread.is_alive()):
		await ticks(1)
	return threads.map(func(thread): return thread.wait_to_finish())


## The points refunded, and the level-ups announced.
func _play(file: String, build: Dictionary) -> Array:
	var refunded = 0
	var levels = []
	for life in 50:
		var own = ArbolHabilidades.crear(Stats.new(), Progresion.new())
		own.progresion.subio_nivel.connect(func(level, _points): levels.append(level))
		own.cargar_texto(file)
		own.progresion.ganar_xp(50_600)
		own.invertir_build(build)
		refunded += own.respec()
	return [refunded, levels.size()]
