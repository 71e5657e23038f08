extends SceneTree
## Runs the GDScript tests and reports each as a line of JSON.
##
## `cargo xtask test` reads those lines. It also judges what a script cannot see from inside:
## a hang, a crash, an early quit, and errors logged while the engine starts or exits.

const Discovery := preload("discovery.gd")
const TestLog := preload("error_log.gd")
const EVENT_PREFIX := "@cripta-test "
const EXTENSION := "res://addons/cripta/cripta.gdextension"
const AUDIO_DRAIN_MSEC := 150

var _error_log := TestLog.new()
var _discovery := Discovery.new(_error_log)


func _initialize() -> void:
	# Autoloads get ready during the first frame.
	await process_frame
	if not GDExtensionManager.is_extension_loaded(EXTENSION) or not ClassDB.class_exists("CurvaXP"):
		push_error("The Cripta extension is not loaded: %s" % EXTENSION)
		quit(1)
		return
	OS.add_logger(_error_log)
	# Tests read English, whatever the machine's language.
	TranslationServer.set_locale("en")
	_report({event = "loading"})
	var tests := _discovery.find(_option("folder", "res://tests"), _option("filter", ""))
	for test: Dictionary in tests.slice(_option("from", "0").to_int()):
		_report(
			{event = "started", suite = test.suite, name = test.name, limit = test.timeout_seconds}
		)
		if test.problems.is_empty():
			await _run(test)
		else:
			_report({event = "finished", failures = test.problems, skipped = ""})
	OS.remove_logger(_error_log)
	_report({event = "done"})
	await _drain_audio()
	quit()


func _run(test: Dictionary) -> void:
	var orphans_before := Node.get_orphan_node_ids()
	var nodes_before := root.get_children()
	var case: TestCase = _discovery.load_file(test.path).new()
	var verdict := case.test_verdict
	root.add_child(case)
	for method: String in ["before_each", test.name, "after_each"]:
		if method != test.name or verdict.skip_reason.is_empty():
			await case.call(method)
	await _restore_tree(nodes_before)
	var failures := verdict.failures(_error_log.take())
	for id: int in Node.get_orphan_node_ids():
		if id not in orphans_before:
			failures.append(
				"leaked a node, neither freed nor in the tree: %s" % instance_from_id(id)
			)
	_report({event = "finished", failures = failures, skipped = verdict.skip_reason})


func _restore_tree(nodes_to_keep: Array[Node]) -> void:
	# A scene change that the test asked for lands in this frame.
	await process_frame
	for node: Node in root.get_children():
		if node not in nodes_to_keep:
			node.queue_free()
	await process_frame
	paused = false
	Engine.time_scale = 1.0
	TranslationServer.set_locale("en")
	for action: StringName in InputMap.get_actions():
		if Input.is_action_pressed(action):
			Input.action_release(action)
	await process_frame


# The mixer lets go of stopped sounds in real time; quitting sooner reports them as leaks.
func _drain_audio() -> void:
	OS.delay_msec(AUDIO_DRAIN_MSEC)
	await process_frame
	await process_frame


func _option(option: String, default: String) -> String:
	var prefix := "--%s=" % option
	for argument: String in OS.get_cmdline_user_args():
		if argument.begins_with(prefix):
			return argument.trim_prefix(prefix)
	return default


func _report(event: Dictionary) -> void:
	print(EVENT_PREFIX, JSON.stringify(event))
