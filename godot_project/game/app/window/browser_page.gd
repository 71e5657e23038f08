class_name BrowserPage
extends Node
## Passes on what happens to the web page, which the engine does not report in a browser.

## The tab was hidden or is closing. No frame may ever follow, so a handler must act at once.
signal hidden

var _is_hidden := false
## For each event, its listener. The browser calls one only while it is referenced here.
var _listeners: Dictionary[String, JavaScriptObject] = {}
var _window: JavaScriptObject


func _ready() -> void:
	if not OS.has_feature("web"):
		return
	_window = JavaScriptBridge.get_interface("window")
	_listen("focus", _set_focus.bind(true))
	_listen("blur", _set_focus.bind(false))
	_listen("visibilitychange", _read_visibility)
	_listen("pageshow", _read_visibility)
	_listen("pagehide", set_hidden.bind(true))
	if not JavaScriptBridge.eval("document.hasFocus()"):
		_set_focus.call_deferred(false)


func _exit_tree() -> void:
	for event: String in _listeners:
		_window.call("removeEventListener", event, _listeners[event])
	AudioServer.set_bus_mute(0, false)


func set_hidden(is_hidden: bool) -> void:
	if is_hidden == _is_hidden:
		return
	_is_hidden = is_hidden
	# The browser stops a hidden page's frames, but not its music.
	AudioServer.set_bus_mute(0, is_hidden)
	if is_hidden:
		hidden.emit()


func _listen(event: String, handler: Callable) -> void:
	_listeners[event] = JavaScriptBridge.create_callback(handler.unbind(1))
	_window.call("addEventListener", event, _listeners[event])


func _read_visibility() -> void:
	set_hidden(bool(JavaScriptBridge.eval("document.hidden")))


func _set_focus(has_focus: bool) -> void:
	get_tree().notification(
		NOTIFICATION_APPLICATION_FOCUS_IN if has_focus else NOTIFICATION_APPLICATION_FOCUS_OUT
	)
