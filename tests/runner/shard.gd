extends SceneTree
## Runs GDScript tests for `cargo xtask test`, which starts several engines with this script.
##
## It reads one request at a time from standard input and prints a reply, each a line of JSON. The
## other side is `rust/xtask/src/testing/shard.rs`. That also detects what a script cannot see from
## inside: a hang, a crash, an early quit, and errors logged while the engine starts or exits.

const Discovery := preload("discovery.gd")
const TestLog := preload("error_log.gd")
const REPLY_PREFIX := "@cripta-test "
const EXTENSION := "res://addons/cripta/cripta.gdextension"
const AUDIO_DRAIN_MSEC := 150
const MAX_REQUEST_BYTES := 65_536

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
	_reply({reply = "ready"})
	while await _answer(OS.read_string_from_stdin(MAX_REQUEST_BYTES)):
		pass
	OS.remove_logger(_error_log)
	_reply({reply = "quitting"})
	await _drain_audio()
	quit()


# Returns false when it is time to quit. The line is empty if xtask itself has ended.
func _answer(line: String) -> bool:
	var request: Dictionary = JSON.parse_string(line) if line.strip_edges() else {}
	match request.get("request"):
		"list":
			_reply({reply = "listed", tests = _discovery.find(request.folder, request.filter)})
		"load":
			_discovery.load_file(request.path)
			_reply({reply = "loaded"})
		"run":
			await _run(_discovery.load_file(request.path), request.method)
		_:
			return false
	return true


func _run(source: GDScript, test_method: String) -> void:
	var orphans_before := Node.get_orphan_node_ids()
	var nodes_before := root.get_children()
	var case: TestCase = source.new()
	var verdict := case.test_verdict
	root.add_child(case)
	for method: String in ["before_each", test_method, "after_each"]:
		if method != test_method or verdict.skip_reason.is_empty():
			await case.call(method)
	await _restore_tree(nodes_before)
	var failures := verdict.failures(_error_log.take())
	for id: int in Node.get_orphan_node_ids():
		if id not in orphans_before:
			failures.append(
				"leaked a node, neither freed nor in the tree: %s" % instance_from_id(id)
			)
	_reply({reply = "finished", failures = failures, skipped = verdict.skip_reason})


# Undoes what a test may have changed, so that the next one starts from the same state.
func _restore_tree(nodes_to_keep: Array[Node]) -> void:
	# A scene change that the test asked for happens in this frame.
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


# The audio thread frees stopped sounds in real time. If the engine quits before that, it reports
# them as leaks.
func _drain_audio() -> void:
	OS.delay_msec(AUDIO_DRAIN_MSEC)
	await process_frame
	await process_frame


func _reply(reply: Dictionary) -> void:
	print(REPLY_PREFIX, JSON.stringify(reply))
