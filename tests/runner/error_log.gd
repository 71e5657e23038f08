extends Logger
## Collects the errors and warnings that the engine logs, from any thread.

const _RUNNER_FOLDER := "res://tests/runner"

var _entries: Array[Entry] = []
var _mutex := Mutex.new()


class Entry:
	var text: String
	var place: String
	var type: int

	## A script error or a panic is always a bug, so no test may expect one.
	func is_bug() -> bool:
		return type == Logger.ERROR_TYPE_SCRIPT or text.contains("[panic ")

	func satisfies(expected: String) -> bool:
		return not is_bug() and text.contains(expected)

	func describe() -> String:
		var kinds := {
			Logger.ERROR_TYPE_WARNING: "warning", Logger.ERROR_TYPE_SCRIPT: "script error"
		}
		return "%s: unexpected %s: %s" % [place, kinds.get(type, "error"), text]


## The innermost `file:line` outside the runner, or "" if no such script is running.
static func script_place(backtraces: Array[ScriptBacktrace]) -> String:
	for backtrace: ScriptBacktrace in backtraces:
		for frame: int in backtrace.get_frame_count():
			var file := backtrace.get_frame_file(frame)
			if file.get_base_dir() != _RUNNER_FOLDER:
				return "%s:%d" % [file, backtrace.get_frame_line(frame)]
	return ""


## Returns what was logged since the last call.
func take() -> Array[Entry]:
	_mutex.lock()
	var taken := _entries
	_entries = []
	_mutex.unlock()
	return taken


func _log_error(
	_function: String,
	file: String,
	line: int,
	code: String,
	rationale: String,
	_editor_notify: bool,
	error_type: int,
	script_backtraces: Array[ScriptBacktrace]
) -> void:
	var entry := Entry.new()
	entry.text = ("%s %s" % [code, rationale]).strip_edges()
	entry.type = error_type
	entry.place = script_place(script_backtraces)
	if entry.place.is_empty() or file.ends_with(".gd"):
		entry.place = "%s:%d" % [file, line]
	_mutex.lock()
	_entries.append(entry)
	_mutex.unlock()
