extends RefCounted
## Prints the validator's problems as they are found, and counts the files for its summary.

const FileFinder := preload("file_finder.gd")

var problems := 0
var is_verbose := false

var _kinds: Dictionary[String, int] = {}
var _skipped := 0
var _printed: Dictionary[String, bool] = {}
var _line_prefix := RegEx.create_from_string("(?s)^:(?:(\\d+):)? (.*)")


func add(file: String, line: int, problem: String) -> void:
	var text := "%s:%d: %s" % [FileFinder.display_path(file), maxi(line, 1), problem]
	# A theme's problem comes again with each generator that uses it.
	if not _printed.has(text):
		_printed[text] = true
		problems += 1
		print(_on_one_line(text))


## Adds a problem in the format of Cripta's classes: [code]file:line: problem[/code]. The line may
## be missing.
func add_formatted(file: String, problem: String) -> void:
	var parts := _line_prefix.search(problem.trim_prefix(file))
	if parts:
		add(file, parts.get_string(1).to_int(), parts.get_string(2))
	else:
		add(file, 1, problem)


## Prints something about a file that is not a problem.
func note(file: String, text: String) -> void:
	print(_on_one_line("%s: %s" % [FileFinder.display_path(file), text]))


## Prints a line that belongs to the last note.
func detail(text: String) -> void:
	print("  ", _on_one_line(text))


func count(file: String, kind: String) -> void:
	_kinds[kind] = _kinds.get(kind, 0) + 1
	if is_verbose:
		print("checking %s (%s)" % [FileFinder.display_path(file), kind])


func skip(file: String) -> void:
	_skipped += 1
	if is_verbose:
		print("leaving ", FileFinder.display_path(file))


func has_checked() -> bool:
	return not _kinds.is_empty()


func summary() -> String:
	var parts: PackedStringArray = []
	for kind: String in _kinds:
		parts.append(_counted(_kinds[kind], kind))
	var text := "%s in %s. " % [_counted(problems, "problem"), ", ".join(parts)] if parts else ""
	if _skipped:
		text += "Left alone: %s (--verbose names them)." % _counted(_skipped, "other JSON file")
	return text.strip_edges()


static func _on_one_line(text: String) -> String:
	return text.replace("\n", "\\n").replace("\r", "\\r")


static func _counted(number: int, noun: String) -> String:
	return "%d %s%s" % [number, noun, "" if number == 1 else "s"]
