extends Logger
## Notices a script error in one call. GDScript then just returns, so a `from_dict` that stopped
## halfway would look as if it had worked.

var _first := ""
var _thread := OS.get_thread_caller_id()


## Returns the `result` of the call, and its first script `error` or "".
func watch(function: Callable) -> Dictionary:
	OS.add_logger(self)
	var result: Variant = _call(function)
	OS.remove_logger(self)
	return {"result": result, "error": _first}


# A wrong argument stops the calling function, which must not be the one that removes the logger.
static func _call(function: Callable) -> Variant:
	return function.call()


func _log_error(
	_function: String,
	file: String,
	line: int,
	code: String,
	rationale: String,
	_editor_notify: bool,
	error_type: int,
	_script_backtraces: Array[ScriptBacktrace]
) -> void:
	if error_type == ERROR_TYPE_SCRIPT and OS.get_thread_caller_id() == _thread and not _first:
		_first = "%s:%d: %s" % [file, line, rationale if rationale else code]
