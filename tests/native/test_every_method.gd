extends TestCase
## Calls every native method, getter and setter. Each test runs in a second engine, since what it
## looks for is an abort, and since wrong calls log thousands of errors.

signal passed_on(value)

const OtherEngine = preload("../other_engine.gd")
const ErrorLog = preload("../runner/error_log.gd")
const Samples = preload("samples.gd")
const THREADS = 8
const ROUNDS = 6
const SEED = 15
## No value of another type converts to these.
const CONTAINERS = [TYPE_DICTIONARY, TYPE_ARRAY]


func test_a_wrong_type_anywhere_is_an_ordinary_error():
	var found = await OtherEngine.run_anywhere(
		get_script(), "_call_with_wrong_types", [scratch_path("")]
	)
	if check(found is Dictionary, str(found)):
		check_eq(found.faults, [])
		check(found.methods > 300, "only %d methods" % found.methods)


func test_eight_threads_call_every_method_of_shared_objects():
	if skip_without_threads():
		return
	var found = OtherEngine.run(get_script(), "_call_from_threads", [scratch_path("")])
	if check(found is Dictionary, str(found)):
		check_eq(found.faults, [])
		check_eq(found.calls, THREADS * ROUNDS * Samples.methods().size())


func test_a_property_or_a_signal_names_the_wrong_type_too():
	var typed: Dictionary[String, int] = {"a": 1}
	var meta = MetaProgresion.new()
	expect_error("set_fragmentos: fragmentos must be int, not Dictionary")
	meta.set("fragmentos", typed)
	passed_on.connect(meta.ganar_fragmentos)
	expect_error("MetaProgresion.ganar_fragmentos: cantidad must be int, not Array")
	expect_error("Error calling from signal")
	passed_on.emit([typed])
	check_eq(meta.fragmentos, 0)


func test_a_layout_takes_any_array_of_any_dictionaries():
	var trap: Dictionary[String, Variant] = {
		"cell": Vector2i.ONE, "width": 1, "height": 1, "safe": 5, "deadly": 5
	}
	var layout = LevelLayout.from_text("S..E\n####")
	layout.traps = [trap]
	check_eq([layout.is_trap_deadly(0, 0), layout.is_trap_deadly(0, 7)], [false, true])
	check_eq(layout.traps.get_typed_builtin(), TYPE_DICTIONARY)
	expect_error("LevelLayout.traps: item 1 must be a Dictionary, not int")
	layout.traps = [trap, 3]
	check_eq(layout.traps, [trap])


static func _call_with_wrong_types(folder):
	var logged = _start_log()
	var random = RandomNumberGenerator.new()
	random.seed = SEED
	var faults = []
	var endless = [{}]
	endless[0].again = endless
	for method in Samples.methods():
		var samples = Samples.new(folder)
		for index in method.args.size():
			var parameter = method.args[index]
			var freed = Node.new()
			var values = samples.awkward_values() + [endless, freed]
			freed.free()
			for value in values:
				var arguments = samples.right_arguments(method, random)
				arguments[index] = value
				samples.objects[method.owner].callv(method.name, arguments)
				var entries = logged.take()
				var name = "%s.%s: %s" % [method.owner, method.name, parameter.name]
				var is_named = entries.any(func(it): return it.text.begins_with(name + " must be"))
				if _cannot_be(parameter.type, value) and not is_named:
					faults.append("%s took %s" % [name, type_string(typeof(value))])
				faults += _bugs_among(entries)
	endless.clear()
	return {faults = faults.slice(0, 20), methods = Samples.methods().size()}


static func _call_from_threads(folder):
	var logged = _start_log()
	var samples = Samples.new(folder)
	var threads = []
	for number in THREADS:
		threads.append(Thread.new())
		threads[-1].start(_call_everything.bind(samples, Samples.methods(), SEED + number))
	var calls = 0
	for thread in threads:
		calls += thread.wait_to_finish()
	return {faults = _bugs_among(logged.take()).slice(0, 20), calls = calls}


static func _call_everything(samples, methods, thread_seed):
	var random = RandomNumberGenerator.new()
	random.seed = thread_seed
	var calls = 0
	# All threads go in one order, so that they meet in the same objects.
	for method in methods:
		for attempt in ROUNDS:
			var arguments = samples.right_arguments(method, random)
			if arguments and attempt == ROUNDS - 1:
				var wrong = samples.awkward_values().filter(func(it): return it is not int)
				arguments[random.randi() % arguments.size()] = wrong[random.randi() % wrong.size()]
			samples.objects[method.owner].callv(method.name, arguments)
			calls += 1
	return calls


static func _cannot_be(type, value):
	var is_container = typeof(value) in CONTAINERS
	return is_container and type not in [TYPE_NIL, typeof(value)] and type < TYPE_PACKED_BYTE_ARRAY


static func _start_log():
	var logged = ErrorLog.new()
	OS.add_logger(logged)
	Engine.get_main_loop().root.tree_exiting.connect(OS.remove_logger.bind(logged))
	return logged


## The panics and script errors. Any other error is a wrong argument that was refused.
static func _bugs_among(entries):
	var bugs = entries.filter(func(entry): return not entry.satisfies(" "))
	return bugs.map(func(entry): return entry.describe())
