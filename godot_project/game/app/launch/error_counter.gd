class_name ErrorCounter
extends Logger
## Counts logged errors, so that the game can exit with a failure code. The engine itself exits with
## 0 even after a script error or a Rust panic.

## The release template of Godot 4.6.3 logs this about its own connections whenever a container is
## freed. A debug engine names the callable, so it never matches there.
const FALSE_ERROR := "Attempt to disconnect a nonexistent connection from *, callable: ''."

var count := 0


func _log_error(
	_function: String,
	_file: String,
	_line: int,
	_code: String,
	rationale: String,
	_editor_notify: bool,
	error_type: int,
	_script_backtraces: Array[ScriptBacktrace]
) -> void:
	if error_type != ERROR_TYPE_WARNING and not rationale.match(FALSE_ERROR):
		count += 1
