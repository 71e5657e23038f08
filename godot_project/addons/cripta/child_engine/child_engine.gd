@tool
extends Node
## Calls a static function in a second Godot process, which runs this project without a window and
## as quickly as it can. The editor needs that to run a user's scripts, which are not tool scripts.
##
## The process ends when this node leaves the tree.

const Main := preload("child_main.gd")
const MAX_ERRORS := 3

## The process is ended if it has not answered after this many seconds.
var time_limit := 120.0

var _process_id := -1


func _exit_tree() -> void:
	stop()


## Calls [param function] of [param script] with the scene tree, and then [param arguments]. It may
## use await. The arguments and the result cannot hold objects.
## Returns the function's [code]result[/code], which is null if there was none, a sentence in
## [code]failure[/code] that then says why, and the first [code]errors[/code] that were logged.
func run(script: Script, function: StringName, arguments: Array) -> Dictionary:
	if _process_id >= 0 or not is_inside_tree():
		return _answer(null, "The second Godot process is busy, or its node is not in the tree.")
	var folder := DirAccess.create_temp("cripta")
	var path := folder.get_current_dir() if folder else ""
	var request := {"script": script.resource_path, "function": function, "arguments": arguments}
	request["time_limit"] = time_limit
	if folder == null or not Main.write(path.path_join(Main.REQUEST), request):
		return _answer(null, "A temporary file could not be written.")
	_process_id = OS.create_process(OS.get_executable_path(), _command_line(path))
	if _process_id < 0:
		return _answer(null, "A second Godot process could not be started.")
	var failure := await _wait()
	var reply: Variant = Main.read(path.path_join(Main.REPLY))
	var errors := _errors_in(path.path_join("log.txt"))
	return _answer(reply[0], "", errors) if reply is Array else _answer(null, failure, errors)


## Ends the process, if it is running.
func stop() -> void:
	if _process_id >= 0 and OS.is_process_running(_process_id):
		OS.kill(_process_id)
	_process_id = -1


# Returns why there is no reply, in case there is none.
func _wait() -> String:
	var tree := get_tree()
	var id := _process_id
	var end := Time.get_ticks_msec() + time_limit * 1000.0
	while _process_id == id and OS.is_process_running(id):
		if Time.get_ticks_msec() > end:
			stop()
			return "The second Godot process gave no answer in %d seconds." % time_limit
		await tree.process_frame
	if _process_id != id:
		return "The second Godot process was stopped."
	_process_id = -1
	return "The second Godot process ended without an answer."


func _command_line(folder: String) -> PackedStringArray:
	var rate: int = ProjectSettings.get_setting("physics/common/physics_ticks_per_second")
	var main: Script = Main
	var line := PackedStringArray(["--headless", "--no-header", "--fixed-fps", str(rate)])
	line.append_array(["--path", ProjectSettings.globalize_path("res://")])
	line.append_array(["--log-file", folder.path_join("log.txt")])
	line.append_array(["--script", main.resource_path, "--", folder])
	return line


static func _errors_in(log_path: String) -> Array[String]:
	var errors: Array[String] = []
	var text := FileAccess.get_file_as_string(log_path) if FileAccess.file_exists(log_path) else ""
	var pattern := RegEx.create_from_string(r"SCRIPT ERROR: (.*)\s+at: (.*)")
	for found: RegExMatch in pattern.search_all(text.left(100_000)):
		var error := "%s In %s." % [found.get_string(1), found.get_string(2).strip_edges()]
		if error not in errors and errors.size() < MAX_ERRORS:
			errors.append(error)
	return errors


static func _answer(result: Variant, failure: String, errors: Array[String] = []) -> Dictionary:
	return {"result": result, "failure": failure, "errors": errors}
