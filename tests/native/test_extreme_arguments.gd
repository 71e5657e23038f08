extends TestCase
## Calls every native method and setter with extreme values of the right type. The runner fails a
## test on any panic, and on the web a panic ends the game.

const Extremes = preload("extremes.gd")
const Samples = preload("samples.gd")
const LEVEL = "......\nS....E\n##..##"

var extremes = Extremes.new(17)


func before_each():
	allow_errors()


func test_each_argument_of_each_method():
	var calls = 0
	for native in Samples.classes():
		var samples = Samples.new(scratch_path(""))
		for method in _methods_of(native):
			for index in method.args.size():
				for value in _extreme_values(method.args[index]):
					var arguments = samples.right_arguments(method, extremes.random)
					arguments[index] = value
					samples.objects[native].callv(method.name, arguments)
					calls += 1
	check(calls > 3000, "only %d calls" % calls)


## What one call leaves behind, such as the most XP, must not break a later one.
func test_random_series_of_calls_on_objects_that_share_state():
	var natives = ["Progresion", "CurvaXP", "ArbolHabilidades", "Stats", "Estadistica"]
	natives += ["MetaProgresion", "EnemyBrain", "EnemyGroup", "RuleBook", "AttackHistory"]
	var methods = Samples.methods().filter(func(it): return it.owner in natives)
	for series in 10:
		var samples = Samples.new(scratch_path(""))
		for step in 300:
			var method = extremes.pick(methods)
			var arguments = samples.right_arguments(method, extremes.random)
			for index in arguments.size():
				if extremes.random.randf() < 0.3:
					arguments[index] = extremes.pick(_extreme_values(method.args[index]))
			samples.objects[method.owner].callv(method.name, arguments)
		for native in ["Progresion", "Stats", "MetaProgresion"]:
			var object = samples.objects[native]
			if native == "MetaProgresion":
				# Scripts may put anything in this dictionary.
				object.mejoras = {}
			check_eq(object.de_dict(object.a_dict()), [], "%s in series %d" % [native, series])


func test_each_property_of_a_movement_profile_wherever_it_is_used():
	var layout = LevelLayout.from_text(LEVEL)
	for setter in _setters_of("MovementProfile"):
		for value in _extreme_values(setter.args[0]):
			var generator = LevelGenerator.new()
			generator.length = 60
			generator.movement.call(setter.name, value)
			_check_generates_or_says_why(generator, "%s(%s)" % [setter.name, value])
			generator.check(LEVEL)
			layout.route_from(Vector2(16, 64), generator.movement)
			MovementState.create(generator.movement).step(
				Vector2.ONE * 3e38, false, INF, true, true
			)


func test_each_property_of_a_generator():
	for setter in _setters_of("LevelGenerator"):
		for value in _extreme_values(setter.args[0]):
			var generator = LevelGenerator.new()
			generator.length = 60
			generator.call(setter.name, value)
			_check_generates_or_says_why(generator, setter.name)
			generator.check(LEVEL)


func _check_generates_or_says_why(generator, message):
	check_eq(generator.generate(1) == null, generator.error != "", message)


func _methods_of(native):
	return ClassDB.class_get_method_list(native, true)


func _setters_of(native):
	return _methods_of(native).filter(func(it): return it.name.begins_with("set_"))


func _extreme_values(parameter):
	var values = Extremes.of_type(parameter.type)
	if parameter.type == TYPE_STRING and parameter.name in ["ruta", "path"]:
		# Some methods write there.
		return [""] + values.map(scratch_path)
	return values
