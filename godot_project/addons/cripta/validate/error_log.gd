extends Logger
## Collects the engine's errors for the validator. They are the only sign of a script error, or of a
## property value that was rejected.

## Whether there was a script error or a panic. After one, no result can be trusted.
var has_bug := false

var _errors: PackedStringArray
var _mutex := Mutex.new()


## Returns the errors since the last call.
func take() -> PackedStringArray:
	_mutex.lock()
	var errors := _errors
	_errors = []
	_mutex.unlock()
	return errors


func _log_error(
	_function: String,
	file: String,
	_line: int,
	code: String,
	rationale: String,
	_editor_notify: bool,
	error_type: int,
	_script_backtraces: Array[ScriptBacktrace]
) -> void:
	var text := rationale if rationale else code
	_mutex.lock()
	# A script that is built into a scene is the user's, and may need classes that are unknown here.
	if (error_type == ERROR_TYPE_SCRIPT and "::" not in file) or "[panic " in text:
		has_bug = true
	elif error_type == ERROR_TYPE_ERROR:
		_errors.append(text)
	_mutex.unlock()
