@tool
extends RefCounted
## Turns a mouse, keys, a pad and gestures into calls on a [SkillTreeView].

const MOVES: Dictionary[StringName, Side] = {
	&"ui_left": SIDE_LEFT, &"ui_up": SIDE_TOP, &"ui_right": SIDE_RIGHT, &"ui_down": SIDE_BOTTOM
}
const ZOOM_STEP := 1.2
## A press that moves further is a drag, and buys nothing.
const DRAG_PIXELS := 6.0
## Keys repeat by themselves; a pad repeats after this many seconds, and then at that interval.
const REPEAT_DELAY := 0.4
const REPEAT_INTERVAL := 0.1

var box := LineEdit.new()

var _view: SkillTreeView
var _pressed_at := Vector2.INF
var _is_dragging := false
var _held := &""
var _repeater := Timer.new()


func _init(view: SkillTreeView) -> void:
	_view = view
	box.placeholder_text = "Search"
	box.clear_button_enabled = true
	box.keep_editing_on_text_submit = true
	box.visible = false
	box.text_changed.connect(view.search)
	box.text_submitted.connect(view.select_next_match.unbind(1))
	box.gui_input.connect(_leave_box)
	view.add_child(box, false, Node.INTERNAL_MODE_BACK)
	view.focus_entered.connect(_note_held)
	# Games slow or stop time while a menu is open.
	_repeater.ignore_time_scale = true
	_repeater.timeout.connect(_repeat)
	view.add_child(_repeater, false, Node.INTERNAL_MODE_BACK)


## Puts the search box in its corner, and returns the height that it takes.
func place_box(constants: Dictionary[StringName, int]) -> float:
	var margin: float = constants.margin
	box.visible = _view.show_search
	box.size = Vector2(minf(constants.tooltip_width, _view.size.x - 2.0 * margin), 0.0)
	box.position = Vector2(_view.size.x - margin - box.size.x, margin)
	return box.size.y if box.visible else 0.0


## Whether the event was used. A step off the edge is not, so Godot moves the focus on.
func handle(event: InputEvent) -> bool:
	if event is InputEventMouseMotion:
		return _move_mouse(event)
	if event is InputEventMouseButton:
		return _click(event)
	if event is InputEventMagnifyGesture:
		_view.zoom_at(_view.zoom * event.factor, event.position)
		return true
	if event is InputEventPanGesture:
		_view.pan(-event.delta * 16.0)
		return true
	for action: StringName in MOVES:
		if event.is_action_pressed(action, true):
			return _steer(event, action)
	return event.is_pressed() and _command(event)


## Forgets a pad's direction once it is released. Returns whether it is still held.
func check_held() -> bool:
	if not _held or not Input.is_action_pressed(_held) or not _view.has_focus():
		_held = &""
		_repeater.stop()
	return _held != &""


func _repeat() -> void:
	if check_held():
		_repeater.start(REPEAT_INTERVAL)
		_step(MOVES[_held])


# The tilt that brought the focus here must not count as a step too.
func _note_held() -> void:
	for action: StringName in MOVES:
		if Input.is_action_pressed(action):
			_hold(action)


func _hold(action: StringName) -> void:
	_held = action
	_repeater.stop()
	_view.set_process(true)


func _steer(event: InputEvent, action: StringName) -> bool:
	if event is InputEventJoypadMotion and _held and Input.is_action_pressed(_held):
		return true
	if event is InputEventJoypadMotion or event is InputEventJoypadButton:
		_hold(action)
		_repeater.start(REPEAT_DELAY)
	if _step(MOVES[action]):
		return true
	if action == &"ui_up" and box.visible:
		box.grab_focus()
		return true
	return false


func _step(side: Side) -> bool:
	var next := _view.get_neighbor(_view.selected, side)
	if next:
		_view.select(next)
	return not next.is_empty()


func _command(event: InputEvent) -> bool:
	var key: Key = event.keycode if event is InputEventKey else KEY_NONE
	var button: int = event.button_index if event is InputEventJoypadButton else JOY_BUTTON_INVALID
	if event.is_action(&"ui_cancel"):
		return false
	# The default input map gives ui_accept no button of the pad.
	if event.is_action_pressed(&"ui_accept") or button == JOY_BUTTON_A:
		_view.press(_view.selected, event is InputEventKey and event.shift_pressed)
	elif _view.allow_refunds and (key in [KEY_BACKSPACE, KEY_DELETE] or button == JOY_BUTTON_X):
		_view.refund(_view.selected)
	elif box.visible and key == KEY_F and event.is_command_or_control_pressed():
		box.grab_focus()
	elif _view.min_zoom >= _view.max_zoom:
		return false
	elif key in [KEY_PLUS, KEY_EQUAL, KEY_KP_ADD] or button == JOY_BUTTON_RIGHT_SHOULDER:
		_zoom_on_selection(ZOOM_STEP)
	elif key in [KEY_MINUS, KEY_KP_SUBTRACT] or button == JOY_BUTTON_LEFT_SHOULDER:
		_zoom_on_selection(1.0 / ZOOM_STEP)
	elif key == KEY_HOME or button == JOY_BUTTON_RIGHT_STICK:
		_view.fit()
	else:
		return false
	return true


func _zoom_on_selection(factor: float) -> void:
	_view.zoom_at(_view.zoom * factor, _view.get_skill_rect(_view.selected).get_center())
	_view.select(_view.selected)


func _move_mouse(event: InputEventMouseMotion) -> bool:
	if event.button_mask & (MOUSE_BUTTON_MASK_LEFT | MOUSE_BUTTON_MASK_MIDDLE):
		_is_dragging = _is_dragging or event.position.distance_to(_pressed_at) > DRAG_PIXELS
		if _is_dragging:
			_view.pan(event.relative)
		return true
	_view._point_at(_view.get_skill_at(event.position))
	return false


func _click(event: InputEventMouseButton) -> bool:
	var id := _view.get_skill_at(event.position)
	match event.button_index:
		MOUSE_BUTTON_WHEEL_UP, MOUSE_BUTTON_WHEEL_DOWN when _view.min_zoom < _view.max_zoom:
			var turn := 1.0 if event.button_index == MOUSE_BUTTON_WHEEL_UP else -1.0
			if event.pressed:
				var notches := turn * (event.factor if event.factor > 0.0 else 1.0)
				_view.zoom_at(_view.zoom * ZOOM_STEP ** notches, event.position)
		MOUSE_BUTTON_LEFT, MOUSE_BUTTON_MIDDLE when event.pressed:
			_pressed_at = event.position
			_is_dragging = false
		MOUSE_BUTTON_LEFT when id and not _is_dragging and id == _view.get_skill_at(_pressed_at):
			_view._point_at(id)
			_view.press(id, event.shift_pressed)
		MOUSE_BUTTON_RIGHT when id and event.pressed and _view.allow_refunds:
			_view.refund(id)
		_:
			return false
	return true


func _leave_box(event: InputEvent) -> void:
	# A letter that is bound to a direction must still be typed.
	if event is InputEventKey and event.unicode != 0:
		return
	var next: Control = _view if event.is_action_pressed(&"ui_down") else null
	if event.is_action_pressed(&"ui_up"):
		next = _view.find_valid_focus_neighbor(SIDE_TOP)
	if next:
		box.accept_event()
		next.grab_focus()
