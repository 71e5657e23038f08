extends RefCounted
## Finds the `test_*` methods of the `test_*.gd` files in a folder.

const TestLog := preload("error_log.gd")
const TestScripts := preload("scripts.gd")
const BASE_SCRIPT := "res://tests/runner/test_case.gd"
const DEFAULT_TIMEOUT_SECONDS := 180.0

var _error_log: TestLog
var _loaded: Dictionary[String, GDScript] = {}


func _init(error_log: TestLog) -> void:
	_error_log = error_log


## The tests whose `file::method` contains [param filter], always in the same order. Each is a
## dictionary with the fields of `Test` in `rust/xtask/src/testing/shard.rs`. A file that cannot be
## run is listed as one test called "(loading)", with its problems.
func find(folder: String, filter: String) -> Array[Dictionary]:
	var tests: Array[Dictionary] = []
	for path: String in TestScripts.under(folder):
		if path.get_file().begins_with("test_") and path != BASE_SCRIPT:
			tests.append_array(_tests_in(path, filter))
	return tests


## Loads a test file, and keeps it so that neither it nor what it preloads is loaded again.
func load_file(path: String) -> GDScript:
	_loaded[path] = load(path) as GDScript
	return _loaded[path]


func _tests_in(path: String, filter: String) -> Array[Dictionary]:
	var suite := path.trim_prefix("res://tests/")
	var source := load_file(path)
	var problems := _problems_with(source, _error_log.take())
	var file := {
		path = path,
		suite = suite,
		problems = problems,
		timeout_seconds = _constant(source, "TIMEOUT_SECONDS", DEFAULT_TIMEOUT_SECONDS),
		is_real_time = _constant(source, "REAL_TIME", false),
	}
	var tests: Array[Dictionary] = []
	if not problems.is_empty():
		# Its methods are unknown, so its text tells whether the filter might have meant it.
		var text := suite + FileAccess.get_file_as_string(path)
		if filter.is_empty() or text.contains(filter.get_slice("::", 0)):
			tests.append(file.merged({name = "(loading)"}))
		return tests
	for method: String in _test_methods(source):
		if filter.is_empty() or ("%s::%s" % [suite, method]).contains(filter):
			tests.append(file.merged({name = method}))
	return tests


# A constant of the script, or of a script that it extends.
static func _constant(source: Script, constant: String, default: Variant) -> Variant:
	if source == null:
		return default
	var inherited: Variant = _constant(source.get_base_script(), constant, default)
	return source.get_script_constant_map().get(constant, inherited)


static func _problems_with(source: GDScript, logged: Array[TestLog.Entry]) -> Array[String]:
	var problems: Array[String] = []
	for entry: TestLog.Entry in logged:
		problems.append(entry.describe())
	if not problems.is_empty():
		return problems
	if source == null or not source.can_instantiate():
		problems.append("the file, or a script that it uses, does not compile")
	elif not _extends_test_case(source):
		problems.append("the file does not extend TestCase")
	elif _test_methods(source).is_empty():
		problems.append("the file has no test_* method")
	return problems


static func _extends_test_case(source: Script) -> bool:
	if source == null:
		return false
	return source.resource_path == BASE_SCRIPT or _extends_test_case(source.get_base_script())


static func _test_methods(source: GDScript) -> Array[String]:
	var names: Array[String] = []
	for method: Dictionary in source.get_script_method_list():
		if method.name.begins_with("test_") and method.name not in names:
			names.append(method.name)
	return names
