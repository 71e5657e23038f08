class_name ErrorCounter
extends Logger
## Counts logged errors, so that the game can exit with a failure code. The engine itself exits with
## 0 even after a script error or a Rust panic.

var count := 0


func _log_error(
	_function: String,
	_file: String,
	_line: int,
	_code: String,
	_rationale: String,
	_editor_notify: bool,
	error_type: int,
	_script_backtraces: Array[ScriptBacktrace]
) -> void:
	if error_type != ERROR_TYPE_WARNING:
		count += 1
