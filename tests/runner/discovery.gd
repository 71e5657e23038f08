extends RefCounted
## Finds the `test_*` methods of the `test_*.gd` files in a folder.

const TestLog := preload("error_log.gd")
const TestScripts := preload("scripts.gd")
const BASE_SCRIPT := "res://tests/runner/test_case.gd"
const DEFAULT_TIMEOUT_SECONDS := 180.0


## One test, or a file that could not be loaded, which then has problems and no source.
class Test:
	var file: String
	var method: String
	var source: GDScript
	var timeout_seconds := DEFAULT_TIMEOUT_SECONDS
	var problems: Array[String] = []


## The tests whose `file::method` contains [param filter], always in the same order.
static func find(folder: String, filter: String, error_log: TestLog) -> Array[Test]:
	var tests: Array[Test] = []
	for path: String in TestScripts.under(folder):
		if path.get_file().begins_with("test_") and path != BASE_SCRIPT:
			tests.append_array(_tests_in(path, filter, error_log))
	return tests


static func _tests_in(path: String, filter: String, error_log: TestLog) -> Array[Test]:
	var file := path.trim_prefix("res://tests/")
	var source := load(path) as GDScript
	var problems := _problems_with(source, error_log.take())
	var tests: Array[Test] = []
	if not problems.is_empty():
		# Its methods are unknown, so its text tells whether the filter might have meant it.
		var text := file + FileAccess.get_file_as_string(path)
		if filter.is_empty() or text.contains(filter.get_slice("::", 0)):
			tests.append(_new_test(file, "(loading)"))
			tests[0].problems = problems
		return tests
	for method: String in _test_methods(source):
		if filter.is_empty() or ("%s::%s" % [file, method]).contains(filter):
			var test := _new_test(file, method)
			test.source = source
			var constants := source.get_script_constant_map()
			test.timeout_seconds = constants.get("TIMEOUT_SECONDS", DEFAULT_TIMEOUT_SECONDS)
			tests.append(test)
	return tests


static func _new_test(file: String, method: String) -> Test:
	var test := Test.new()
	test.file = file
	test.method = method
	return test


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
