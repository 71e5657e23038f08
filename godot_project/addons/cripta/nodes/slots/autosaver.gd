extends Node
## Tells a SaveSlots when to save. It runs in real time, and also while the game is paused.

## Emitted after each second that was not paused.
signal second_played(since_save: int)
## Emitted when the game may be about to end.
signal leaving
signal request_due

const PAGE_EVENTS: Array[String] = ["visibilitychange", "pagehide"]

## Whether a requested save has not been written yet.
var is_requested := false

var _since_save := 0
var _has_written_this_second := false
var _page_listener: JavaScriptObject


func _init() -> void:
	process_mode = PROCESS_MODE_ALWAYS
	var clock := Timer.new()
	clock.ignore_time_scale = true
	clock.autostart = true
	clock.timeout.connect(_on_second)
	add_child(clock)
	add_child(TerminationWatcher.new())


func _notification(what: int) -> void:
	match what:
		NOTIFICATION_ENTER_TREE:
			_listen_to_page()
		NOTIFICATION_EXIT_TREE:
			_stop_listening_to_page()
			leaving.emit()
		NOTIFICATION_WM_CLOSE_REQUEST, NOTIFICATION_APPLICATION_PAUSED:
			leaving.emit()


func request() -> void:
	if not is_requested:
		is_requested = true
		_serve_request.call_deferred()


func note_saved() -> void:
	is_requested = false
	_since_save = 0


func _serve_request() -> void:
	if is_requested and not _has_written_this_second:
		_has_written_this_second = is_inside_tree()
		# A save that fails is reported once, and not in every second.
		is_requested = false
		request_due.emit()


func _on_second() -> void:
	_has_written_this_second = false
	_serve_request()
	if not get_tree().paused:
		_since_save += 1
		second_played.emit(_since_save)


## A browser gives Godot no close request, and stops its frames as soon as the tab is hidden.
func _listen_to_page() -> void:
	if OS.has_feature("web"):
		_page_listener = JavaScriptBridge.create_callback(_on_page_event)
		for event: String in PAGE_EVENTS:
			JavaScriptBridge.get_interface("window").addEventListener(event, _page_listener, true)


func _stop_listening_to_page() -> void:
	if _page_listener != null:
		for event: String in PAGE_EVENTS:
			JavaScriptBridge.get_interface("window").removeEventListener(
				event, _page_listener, true
			)
		_page_listener = null


func _on_page_event(_arguments: Array) -> void:
	leaving.emit()
