extends Logger
## Collects the engine's errors for the validator. They are the only sign of a script error, or of a
## property value that was rejected.

## Whether there was a panic, or an error in one of the addon's scripts.
## After one, no result can be trusted.
var has_bug := false

var _addon: String = get_script().resource_path.get_base_dir().get_base_dir() + "/"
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
	# A script that is built into a scene is compiled, and so are the user's classes that it names.
	# They may need autoloads, which are unknown here.
	if (error_type == ERROR_TYPE_SCRIPT and file.begins_with(_addon)) or "[panic " in text:
		has_bug = true
	elif error_type == ERROR_TYPE_ERROR:
		_errors.append(text)
	_mutex.unlock()
