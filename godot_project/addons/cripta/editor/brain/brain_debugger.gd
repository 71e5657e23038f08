@tool
extends EditorDebuggerPlugin
## Adds a Brains tab for each running game, and passes messages between the tab and the BrainProbe
## nodes in that game.

const BrainTab := preload("brain_tab.gd")
const _CAPTURE := "cripta_brains"

var _tabs: Dictionary[int, BrainTab] = {}


func _setup_session(session_id: int) -> void:
	var tab: BrainTab = preload("brain_tab.tscn").instantiate()
	var session := get_session(session_id)
	_tabs[session_id] = tab
	tab.state_requested.connect(_request_state.bind(session_id))
	session.started.connect(tab.start)
	session.stopped.connect(tab.stop)
	session.add_session_tab(tab)
	if session.is_active():
		tab.start.call_deferred()


func _has_capture(capture: String) -> bool:
	return capture == _CAPTURE


func _capture(message: String, data: Array, session_id: int) -> bool:
	if message != _CAPTURE + ":state":
		return false
	_tabs[session_id].show_state(data[0], data[1], data[2])
	return true


func _request_state(probe: int, session_id: int) -> void:
	var session := get_session(session_id)
	# At a breakpoint, a game with no probes would log a warning for each message.
	if session.is_active() and (not session.is_breaked() or _tabs[session_id].has_brains()):
		session.send_message(_CAPTURE + ":ask", [probe])
