@tool
extends SceneTree
## The main loop of the process that child_engine.gd starts. The two exchange files in one folder.

const REQUEST := "request"
const REPLY := "reply"

var _end_msec := INF


func _initialize() -> void:
	# The autoloads are ready by then.
	await process_frame
	var folder := OS.get_cmdline_user_args()[0]
	var request: Dictionary = read(folder.path_join(REQUEST))
	# The editor ends this process, unless the editor itself has been killed.
	_end_msec = Time.get_ticks_msec() + 2000.0 * request["time_limit"]
	var arguments: Array = [self] + request["arguments"]
	var result: Variant = await load(request["script"]).callv(request["function"], arguments)
	write(folder.path_join(REPLY), [result])
	quit()


func _process(_delta: float) -> bool:
	return Time.get_ticks_msec() > _end_msec


static func write(path: String, value: Variant) -> bool:
	var file := FileAccess.open(path, FileAccess.WRITE)
	return file != null and file.store_var(value)


static func read(path: String) -> Variant:
	var file := FileAccess.open(path, FileAccess.READ)
	return file.get_var() if file else null
