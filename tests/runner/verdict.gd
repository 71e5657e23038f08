extends RefCounted
## Records one test's checks and the errors that it expects, and works out whether it failed.

const TestLog := preload("error_log.gd")

## Empty unless the test was skipped.
var skip_reason := ""
## Whether errors and warnings that were not expected may be logged. Bugs never may.
var allows_errors := false

var _failures: Array[String] = []
var _checks := 0
var _expectations: Array[Dictionary] = []


## Counts a check that passed, and returns true for the check to return.
func add_pass() -> bool:
	_checks += 1
	return true


## Records a check that failed, and returns false. [param place] defaults to the running test code.
func add_failure(problem: String, message: String, place := "") -> bool:
	_checks += 1
	var label := "" if message.is_empty() else message + ": "
	_failures.append("%s: %s%s" % [place if place else caller(), label, problem])
	return false


func expect_error(substring: String) -> void:
	_checks += 1
	_expectations.append({text = substring, place = caller()})


func skip(reason: String) -> void:
	skip_reason = "no reason given" if reason.is_empty() else reason


## Every reason why the test failed, given what was logged while it ran.
func failures(logged: Array[TestLog.Entry]) -> Array[String]:
	var found := _failures.duplicate()
	var unexpected := logged.duplicate()
	# The longest text goes first, so that a short text does not use up the only error that a
	# longer one matches.
	_expectations.sort_custom(
		func(a: Dictionary, b: Dictionary) -> bool: return a.text.length() > b.text.length()
	)
	for expectation: Dictionary in _expectations:
		var index := unexpected.find_custom(
			func(entry: TestLog.Entry) -> bool: return entry.satisfies(expectation.text)
		)
		if index >= 0:
			unexpected.remove_at(index)
		else:
			found.append('{place}: no logged error contains "{text}"'.format(expectation))
	for entry: TestLog.Entry in unexpected:
		if entry.is_bug() or not allows_errors:
			found.append(entry.describe())
	if found.is_empty() and _checks == 0 and skip_reason.is_empty():
		found.append("the test made no check")
	return found


## The `file:line` of the test code that is running.
static func caller() -> String:
	return TestLog.script_place(Engine.capture_script_backtraces())
