extends TestCase
## Eight threads share each object, and no update may be lost.

const THREADS = 8
const TURNS = 500
const TOTAL = THREADS * TURNS


func before_each():
	skip_without_threads()


func test_fragments_purchases_and_records():
	var meta = MetaProgresion.new()
	var catalogue = scratch_path("catalogue.json")
	var text = JSON.stringify({mejoras = [{id = "edge", rangos = 1000, coste = 3}]})
	FileAccess.open(catalogue, FileAccess.WRITE).store_string(text)
	meta.cargar_catalogo(catalogue)
	_on_threads(
		func(number):
			meta.ganar_fragmentos(1)
			meta.comprar("edge")
			meta.registrar_record("best", number)
	)
	check_eq([meta.fragmentos, meta.rango("edge")], [TOTAL - 3000, 1000])
	check_eq(meta.records, {best = TOTAL - 1})


func test_xp_points_and_their_signals():
	var tree = ArbolHabilidades.new()
	tree.cargar_texto('{"nodos": [{"id": "a", "efectos": [{"stat": "fuerza", "valor": 1}]}]}')
	var gains = []
	var mutex = Mutex.new()
	tree.progresion.xp_ganada.connect(
		func(_amount, total):
			mutex.lock()
			gains.append(total)
			mutex.unlock()
	)
	_on_threads(
		func(_number):
			tree.progresion.ganar_xp(1)
			tree.progresion.dar_puntos(1)
			tree.invertir("a")
			tree.respec()
	)
	gains.sort()
	check_eq(gains, range(1, TOTAL + 1))
	check_eq(tree.progresion.puntos_disponibles, TOTAL + tree.progresion.nivel() - 1)
	check_eq(tree.stats.valor("fuerza"), 10.0)


func test_objects_that_others_refer_to_may_be_dropped_at_any_time():
	var stats = Stats.new()
	var progresion = Progresion.new()
	_on_threads(
		func(number):
			stats.get_stat("fuerza").agregar_mod("buff", Estadistica.Modo.PLANO, 1)
			ArbolHabilidades.crear(stats, progresion)
			Progresion.new().curva = progresion.curva
			progresion.curva.base = 1 + number
	)
	check_eq(stats.valor("fuerza"), 10.0 + TOTAL)


func test_one_save_file_through_one_object_or_many():
	var shared = Guardado.new()
	shared.ruta = scratch_path("shared.save")
	var add = func(data): return {n = data.get("n", 0) + 1}
	var turn = func(number):
		var own = Guardado.new()
		own.ruta = shared.ruta
		(shared if number % 2 else own).update(add)
	_on_threads(turn, 10)
	check_eq([shared.cargar(), shared.conflicts()], [{n = THREADS * 10}, []])


func test_a_handler_or_a_migration_may_wait_for_a_thread_that_makes_native_calls():
	var meta = MetaProgresion.new()
	var earn = func(data = {}):
		_on_threads(func(_number): meta.ganar_fragmentos(1), 1)
		return data
	var progresion = Progresion.new()
	progresion.cambio.connect(earn)
	progresion.xp_total = 5
	var save = Guardado.new()
	save.ruta = scratch_path("old.save")
	save.guardar({n = 1})
	save.version = 2
	save.registrar_migracion(1, earn)
	save.cargar()
	CurvaXP.desde_funcion(func(_level): return earn.call(0), 1)
	check_eq(meta.fragmentos, 3 * THREADS)


## Calls `turn` with each number below the total.
func _on_threads(turn, turns = TURNS):
	var threads = []
	var work = func(first):
		for number in range(first, first + turns):
			turn.call(number)
	for index in THREADS:
		threads.append(Thread.new())
		threads[-1].start(work.bind(index * turns))
	for thread in threads:
		thread.wait_to_finish()
