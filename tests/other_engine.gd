extends SceneTree
## Calls a static function of a test script in a second engine: for what needs another process, or
## could end this one.

const MARK = "@result "
## `rust/xtask/assets/page_as_program.js` runs in the frame, and reads and fills its properties.
const OPEN_TAB = """
window.otherTab = Object.assign(document.createElement("iframe"), {
	src: "index.html", engineArguments: %s, lines: [], hasExited: false,
});
document.body.append(otherTab); null
"""


func _initialize():
	answer(self)


static func answer(tree):
	var call = Marshalls.base64_to_variant(OS.get_cmdline_user_args()[0])
	var result = await load(call.script).callv(call.function, call.arguments)
	print(MARK, Marshalls.variant_to_base64(result))
	tree.quit()


## What the function returns. If the engine did not get that far, the end of what it printed.
static func run(script, function, arguments = []):
	var output = []
	OS.execute(OS.get_executable_path(), command_line(script, function, arguments), output, true)
	return _result_in(output[0])


## Like [method run], and it also works in a browser, where the second engine is another tab.
static func run_anywhere(script, function, arguments = []):
	if not OS.has_feature("web"):
		return run(script, function, arguments)
	var line = ["--disable-render-loop"] + command_line(script, function, arguments).slice(1)
	JavaScriptBridge.eval(OPEN_TAB % JSON.stringify(line))
	while not JavaScriptBridge.eval("otherTab.hasExited"):
		await Engine.get_main_loop().process_frame
	return _result_in(JavaScriptBridge.eval('otherTab.remove(); otherTab.lines.join("\\n")'))


static func command_line(script, function, arguments = []):
	var call = {script = script.resource_path, function = function, arguments = arguments}
	var engine = ["--headless"]
	# An export refuses these. Its main loop calls `answer` instead.
	if OS.has_feature("editor"):
		engine += ["--path", ProjectSettings.globalize_path("res://")]
		engine += ["--script", "res://tests/other_engine.gd"]
	return engine + ["--", Marshalls.variant_to_base64(call)]


static func _result_in(output):
	var start = output.rfind(MARK)
	if start < 0:
		return "the other engine died: " + output.right(3000)
	var encoded = output.substr(start + MARK.length()).get_slice("\n", 0)
	return Marshalls.base64_to_variant(encoded.strip_edges())
