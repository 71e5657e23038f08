class_name TestCase
extends Node
## The base of every test file. Each `test_*` method gets a fresh instance, inside the tree.
##
## A file whose tests are slow raises their time limit with `const TIMEOUT_SECONDS = 600`. A file
## whose tests mostly wait on real time has `const REAL_TIME = true`, and runs beside the others
## without being given a core.

const TestCallSource := preload("call_source.gd")
const TestValues := preload("values.gd")
const TestVerdict := preload("verdict.gd")
const TestWait := preload("wait.gd")
const _OUTSIDE_DATA := "CRIPTA_OUTSIDE_DATA"

## What the test has found so far; the runner reads it.
var test_verdict := TestVerdict.new()
## How many ticks [method until] waits, unless the call gives a limit of its own.
var until_limit_ticks := 600
## Real time that [method until] sleeps in each tick. Ticks run as fast as they can, so a test that
## waits for a socket or a thread sets this. The limit then lasts longer on a busy machine.
var until_sleep_usec := 0

var _scratch_folder := "user://scratch/%d-%d" % [OS.get_process_id(), get_instance_id()]


## Runs before each test. It may await.
func before_each() -> void:
	pass


## Runs after each test, even a failed one. It may await.
func after_each() -> void:
	pass


## Fails the test unless [param condition] is truthy, and returns whether it was.
func check(condition: Variant, message: String = "") -> bool:
	if condition:
		return test_verdict.add_pass()
	return test_verdict.add_failure("check failed: " + _checked_expression("check"), message)


## Compares deeply. 3 and 3.0 differ; typed and untyped arrays, String and StringName do not.
func check_eq(actual: Variant, expected: Variant, message: String = "") -> bool:
	if TestValues.difference(actual, expected).is_empty():
		return test_verdict.add_pass()
	var problem := TestValues.named_difference(actual, expected, _checked_expression("check_eq"))
	return test_verdict.add_failure(problem, message)


## Compares two numbers, or two vectors by their distance.
func check_near(
	actual: Variant, expected: Variant, tolerance: float = 1e-9, message: String = ""
) -> bool:
	if TestValues.distance(actual, expected) <= tolerance:
		return test_verdict.add_pass()
	var shown := [TestValues.show(expected), TestValues.show(tolerance), TestValues.show(actual)]
	var problem := "expected %s within %s, got %s" % shown
	var expression := _checked_expression("check_near")
	return test_verdict.add_failure(expression + ": " + problem if expression else problem, message)


## Looks for [param needle] in a string, or in any string of an array.
func check_contains(haystack: Variant, needle: String, message: String = "") -> bool:
	if TestValues.contains(haystack, needle):
		return test_verdict.add_pass()
	var shown := [TestValues.show(needle), TestValues.show(haystack)]
	return test_verdict.add_failure("expected %s in %s" % shown, message)


## Requires one logged error or warning that contains [param substring]. Any other fails the test.
func expect_error(substring: String) -> void:
	test_verdict.expect_error(substring)


## Lets the test log any errors and warnings, for one that makes thousands of wrong calls. A script
## error or a panic still fails it.
func allow_errors() -> void:
	test_verdict.allows_errors = true


## Marks the test as skipped. Return after calling it.
func skip(reason: String) -> void:
	test_verdict.skip(reason)


## Skips the test if the engine has no threads, as in a web export. Return if it returns true.
func skip_without_threads() -> bool:
	if OS.has_feature("nothreads"):
		skip("this engine has no threads")
	return OS.has_feature("nothreads")


## Waits for [param count] physics frames.
func ticks(count: int) -> void:
	for _tick: int in count:
		await get_tree().physics_frame


## Waits until [param condition] returns true, and returns how many ticks that took. If the limit
## passes first, it fails the test and returns -1.
func until(condition: Callable, limit_ticks: int = 0, message: String = "") -> int:
	var limit := limit_ticks if limit_ticks > 0 else until_limit_ticks
	# After an `await`, the call stack no longer shows who called.
	var place := TestVerdict.caller()
	var frame := get_tree().physics_frame
	var waited := await TestWait.frames_until(condition, frame, limit, until_sleep_usec)
	if waited < 0:
		test_verdict.add_failure("still false after %d ticks" % limit, message, place)
	else:
		test_verdict.add_pass()
	return waited


## Returns an array that gains the arguments of each emission, as an array.
func record(source: Signal) -> Array:
	var emissions := []
	source.connect(func(...arguments: Array) -> void: emissions.append(arguments))
	return emissions


## Returns a `user://` path that no other test sees. Its folder exists.
func scratch_path(file_name: String) -> String:
	DirAccess.make_dir_recursive_absolute(_scratch_folder)
	return _scratch_folder.path_join(file_name)


## Returns a path in the data kept outside the repository; without it, skips and returns "".
func outside_data(relative: String) -> String:
	var folder := OS.get_environment(_OUTSIDE_DATA)
	if folder.is_empty():
		skip("%s is not set" % _OUTSIDE_DATA)
		return ""
	return folder.path_join(relative)


# The source text of the value that the test has just passed to the check called `function`.
func _checked_expression(function: String) -> String:
	return TestCallSource.first_argument(TestVerdict.caller(), function)
