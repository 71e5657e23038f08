extends TestCase
## The classes on worker threads and under background loading. It runs in an export too.

const TREE := '{"nodos": [{"id": "vigor", "efectos": [{"stat": "constitucion", "valor": 2}]}]}'
const WORKERS := 4
## Godot 4.6.3 may leak an object if a load is collected just as it ends, or uses sub-threads. A
## project with no extension shows the first too.
const LOADER_MSEC := 300
const REAL_TIME = true


func test_workers_get_what_the_main_thread_gets():
	var results = []
	var lock = Mutex.new()
	var work = func(index):
		var result = _use_everything(index)
		lock.lock()
		results.append(result)
		lock.unlock()
	var group = WorkerThreadPool.add_group_task(work, WORKERS, WORKERS, true)
	WorkerThreadPool.wait_for_group_task_completion(group)
	var expected = _use_everything(WORKERS)
	check_eq(expected.slice(0, 3), [[2, 3, 4], 170, 1400])
	check_eq(results.size(), WORKERS)
	for result in results:
		check_eq(result, expected)


func test_an_object_made_on_a_thread_works_on_the_main_one():
	if skip_without_threads():
		return
	var thread = Thread.new()
	thread.start(func(): return Progresion.new())
	var progresion = thread.wait_to_finish()
	progresion.ganar_xp(1400)
	check_eq(progresion.nivel(), 4)


func test_resources_load_in_the_background():
	var curva = CurvaXP.new()
	curva.forma = CurvaXP.Forma.LINEAL
	var generator = LevelGenerator.new()
	generator.length = 40
	generator.movement.run_speed = 250.0
	var layout = generator.generate(3)
	var bundle = Resource.new()
	bundle.set_meta("parts", [curva, generator, layout])
	for extension in ["tres", "res"]:
		var path = scratch_path("bundle." + extension)
		check_eq(ResourceSaver.save(bundle, path), OK)
		var ignore = ResourceLoader.CACHE_MODE_IGNORE_DEEP
		check_eq(ResourceLoader.load_threaded_request(path, "", false, ignore), OK)
		var parts = (await _loaded(path)).get_meta("parts")
		check(parts[0] != curva)
		check_eq(parts[0].total_hasta(60), 177000)
		check_eq(parts[1].generate(3).to_text(), layout.to_text())
		check_eq(parts[2].route.size(), layout.route.size())


func test_the_examples_load_in_the_background():
	var examples = "res://addons/cripta/examples"
	var scenes = 0
	for folder in DirAccess.get_directories_at(examples):
		for file in ResourceLoader.list_directory(examples.path_join(folder)):
			if file.ends_with(".tscn"):
				var path = examples.path_join(folder).path_join(file)
				check_eq(ResourceLoader.load_threaded_request(path), OK)
				check((await _loaded(path)).can_instantiate(), path)
				scenes += 1
	check(scenes > 0, "there is no example")


func _loaded(path):
	while ResourceLoader.load_threaded_get_status(path) == ResourceLoader.THREAD_LOAD_IN_PROGRESS:
		await get_tree().process_frame
	OS.delay_msec(LOADER_MSEC)
	return ResourceLoader.load_threaded_get(path)


func _use_everything(index):
	var stats = Stats.new()
	var progresion = Progresion.new()
	var levels = []
	progresion.subio_nivel.connect(func(nuevo, _puntos): levels.append(nuevo))
	var arbol = ArbolHabilidades.crear(stats, progresion)
	arbol.cargar_texto(TREE)
	progresion.ganar_xp(1400)
	arbol.invertir("vigor")
	MetaProgresion.new().aplicar_a(stats)
	var guardado = Guardado.new()
	guardado.ruta = "user://threads_%d.save" % index
	guardado.guardar(progresion.a_dict())
	var saved = guardado.cargar()
	guardado.borrar()
	var generator = LevelGenerator.new()
	generator.length = 40
	var history = AttackHistory.new()
	history.record({weapon = EnemyBrain.Weapon.BOW})
	var brain = EnemyBrain.create(2, history, 1)
	brain.group = EnemyGroup.new()
	var action = brain.decide({distance = 3.0, time = 0.0})
	return [levels, stats.vida_maxima(), saved.xp, generator.generate(1).to_text(), action]
