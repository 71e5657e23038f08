extends RefCounted
## Prints problems as they are found, and counts what was looked at.

const Paths := preload("paths.gd")

var problems := 0
var is_verbose := false

var _kinds: Dictionary[String, int] = {}
var _left_alone := 0
var _printed: Dictionary[String, bool] = {}
var _place := RegEx.create_from_string("(?s)^:(?:(\\d+):)? (.*)")


func add(file: String, line: int, problem: String) -> void:
	var text := "%s:%d: %s" % [Paths.shown(file), maxi(line, 1), problem]
	# A theme's problem comes again with each generator that uses it.
	if not _printed.has(text):
		_printed[text] = true
		problems += 1
		print(text.replace("\n", "\\n").replace("\r", "\\r"))


## Adds a problem as Cripta's classes word it: [code]file:line: problem[/code], the line optional.
func add_worded(file: String, problem: String) -> void:
	var parts := _place.search(problem.trim_prefix(file))
	if parts:
		add(file, parts.get_string(1).to_int(), parts.get_string(2))
	else:
		add(file, 1, problem)


func count(file: String, kind: String) -> void:
	_kinds[kind] = _kinds.get(kind, 0) + 1
	if is_verbose:
		print("checking %s (%s)" % [Paths.shown(file), kind])


func leave(file: String) -> void:
	_left_alone += 1
	if is_verbose:
		print("leaving ", Paths.shown(file))


func has_checked() -> bool:
	return not _kinds.is_empty()


func summary() -> String:
	var parts: PackedStringArray = []
	for kind: String in _kinds:
		parts.append(_counted(_kinds[kind], kind))
	var text := "%s in %s. " % [_counted(problems, "problem"), ", ".join(parts)] if parts else ""
	if _left_alone:
		text += "Left alone: %s (--verbose names them)." % _counted(_left_alone, "other JSON file")
	return text.strip_edges()


static func _counted(number: int, noun: String) -> String:
	return "%d %s%s" % [number, noun, "" if number == 1 else "s"]
