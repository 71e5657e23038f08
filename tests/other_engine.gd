extends SceneTree
## Calls a static function of a test script in a second engine: for what needs another process, or
## could end this one.

const MARK = "@result "


func _initialize():
	var call = Marshalls.base64_to_variant(OS.get_cmdline_user_args()[0])
	var result = await load(call.script).callv(call.function, call.arguments)
	print(MARK, Marshalls.variant_to_base64(result))
	quit()


## What the function returns. If the engine did not get that far, the end of what it printed.
static func run(script, function, arguments = []):
	var output = []
	OS.execute(OS.get_executable_path(), command_line(script, function, arguments), output, true)
	var start = output[0].rfind(MARK)
	if start < 0:
		return "the other engine died: " + output[0].right(3000)
	var encoded = output[0].substr(start + MARK.length()).get_slice("\n", 0)
	return Marshalls.base64_to_variant(encoded.strip_edges())


static func command_line(script, function, arguments = []):
	var call = {script = script.resource_path, function = function, arguments = arguments}
	var project = ProjectSettings.globalize_path("res://")
	var engine = ["--headless", "--path", project, "--script", "res://tests/other_engine.gd"]
	return engine + ["--", Marshalls.variant_to_base64(call)]
