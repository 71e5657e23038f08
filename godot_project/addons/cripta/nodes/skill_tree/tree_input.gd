@tool
extends Node
## Turns mouse, keyboard, gamepad and touch input into requests, which a SkillTreeView carries out.

signal select_requested(id: String)
signal press_requested(id: String, whole_path: bool)
signal refund_requested(id: String)
signal pan_requested(pixels: Vector2)
signal zoom_requested(zoom: float, point: Vector2)
signal fit_requested

const TreePainter := preload("tree_painter.gd")
const TreeSelection := preload("tree_selection.gd")

const DIRECTIONS: Dictionary[StringName, Side] = {
	&"ui_left": SIDE_LEFT, &"ui_up": SIDE_TOP, &"ui_right": SIDE_RIGHT, &"ui_down": SIDE_BOTTOM
}
const ZOOM_STEP := 1.2
## A press that moves further is a drag, and buys nothing.
const DRAG_PIXELS := 6.0
## Keys repeat by themselves, but a gamepad does not. Its direction repeats after this many seconds,
## and then at the interval below.
const REPEAT_DELAY := 0.4
const REPEAT_INTERVAL := 0.1

## These two are the view's get_neighbor and get_skill_at, which a user's subclass may override.
var find_neighbor: Callable
var find_skill_at: Callable

var _view: Control
var _painter: TreePainter
var _selection: TreeSelection
var _search_box: LineEdit
var _pressed_at := Vector2.INF
var _is_dragging := false
## The direction that is being held on a gamepad, as an input action.
var _held := &""
var _repeater := Timer.new()


func _init(view: Control, painter: TreePainter, selection: TreeSelection, box: LineEdit) -> void:
	_view = view
	_painter = painter
	_selection = selection
	_search_box = box
	view.focus_entered.connect(_on_focus_entered)
	# Games slow down or stop time while a menu is open.
	_repeater.ignore_time_scale = true
	_repeater.timeout.connect(_repeat)
	add_child(_repeater)


func _process(_delta: float) -> void:
	set_process(_check_held())


## Returns whether the event was used. A step beyond the edge of the tree is not used, so Godot
## moves the focus to the next control.
func handle(event: InputEvent, allows_refunds: bool) -> bool:
	if event is InputEventMouseMotion:
		return _handle_mouse_motion(event)
	if event is InputEventMouseButton:
		return _handle_click(event, allows_refunds)
	if event is InputEventMagnifyGesture:
		zoom_requested.emit(_painter.camera.zoom * event.factor, event.position)
		return true
	if event is InputEventPanGesture:
		pan_requested.emit(-event.delta * 16.0)
		return true
	for action: StringName in DIRECTIONS:
		if event.is_action_pressed(action, true):
			return _handle_direction(event, action)
	return event.is_pressed() and _handle_button(event, allows_refunds)


## Forgets the gamepad's direction once it is released. Returns whether it is still held.
func _check_held() -> bool:
	if not _held or not Input.is_action_pressed(_held) or not _view.has_focus():
		_held = &""
		_repeater.stop()
	return _held != &""


func _repeat() -> void:
	if _check_held():
		_repeater.start(REPEAT_INTERVAL)
		_move_selection(DIRECTIONS[_held])


# The stick movement that brought the focus here must not also move the selection.
func _on_focus_entered() -> void:
	for action: StringName in DIRECTIONS:
		if Input.is_action_pressed(action):
			_hold(action)


func _hold(action: StringName) -> void:
	_held = action
	_repeater.stop()
	set_process(true)


func _handle_direction(event: InputEvent, action: StringName) -> bool:
	if event is InputEventJoypadMotion and _held and Input.is_action_pressed(_held):
		return true
	if event is InputEventJoypadMotion or event is InputEventJoypadButton:
		_hold(action)
		_repeater.start(REPEAT_DELAY)
	if _move_selection(DIRECTIONS[action]):
		return true
	if action == &"ui_up" and _search_box.visible:
		_search_box.grab_focus()
		return true
	return false


func _move_selection(side: Side) -> bool:
	var next: String = find_neighbor.call(_selection.id, side)
	if next:
		select_requested.emit(next)
	return not next.is_empty()


func _handle_button(event: InputEvent, allows_refunds: bool) -> bool:
	var key: Key = event.keycode if event is InputEventKey else KEY_NONE
	var button: int = event.button_index if event is InputEventJoypadButton else JOY_BUTTON_INVALID
	if event.is_action(&"ui_cancel"):
		return false
	# The default input map gives ui_accept no button of the pad.
	if event.is_action_pressed(&"ui_accept") or button == JOY_BUTTON_A:
		press_requested.emit(_selection.id, event is InputEventKey and event.shift_pressed)
	elif allows_refunds and (key in [KEY_BACKSPACE, KEY_DELETE] or button == JOY_BUTTON_X):
		refund_requested.emit(_selection.id)
	elif _search_box.visible and key == KEY_F and event.is_command_or_control_pressed():
		_search_box.grab_focus()
	elif not _painter.camera.can_zoom():
		return false
	elif key in [KEY_PLUS, KEY_EQUAL, KEY_KP_ADD] or button == JOY_BUTTON_RIGHT_SHOULDER:
		_zoom_on_selection(ZOOM_STEP)
	elif key in [KEY_MINUS, KEY_KP_SUBTRACT] or button == JOY_BUTTON_LEFT_SHOULDER:
		_zoom_on_selection(1.0 / ZOOM_STEP)
	elif key == KEY_HOME or button == JOY_BUTTON_RIGHT_STICK:
		fit_requested.emit()
	else:
		return false
	return true


func _zoom_on_selection(factor: float) -> void:
	var rect := _painter.rect_of(_painter.snapshot.index_of[_selection.id])
	zoom_requested.emit(_painter.camera.zoom * factor, rect.get_center())
	select_requested.emit(_selection.id)


func _handle_mouse_motion(event: InputEventMouseMotion) -> bool:
	if event.button_mask & (MOUSE_BUTTON_MASK_LEFT | MOUSE_BUTTON_MASK_MIDDLE):
		_is_dragging = _is_dragging or event.position.distance_to(_pressed_at) > DRAG_PIXELS
		if _is_dragging:
			pan_requested.emit(event.relative)
		return true
	_selection.hover(find_skill_at.call(event.position))
	return false


func _handle_click(event: InputEventMouseButton, allows_refunds: bool) -> bool:
	var id: String = find_skill_at.call(event.position)
	match event.button_index:
		MOUSE_BUTTON_WHEEL_UP, MOUSE_BUTTON_WHEEL_DOWN when _painter.camera.can_zoom():
			var turn := 1.0 if event.button_index == MOUSE_BUTTON_WHEEL_UP else -1.0
			if event.pressed:
				var notches := turn * (event.factor if event.factor > 0.0 else 1.0)
				zoom_requested.emit(_painter.camera.zoom * ZOOM_STEP ** notches, event.position)
		MOUSE_BUTTON_LEFT, MOUSE_BUTTON_MIDDLE when event.pressed:
			_pressed_at = event.position
			_is_dragging = false
		MOUSE_BUTTON_LEFT when id and not _is_dragging and id == find_skill_at.call(_pressed_at):
			_selection.hover(id)
			press_requested.emit(id, event.shift_pressed)
		MOUSE_BUTTON_RIGHT when id and event.pressed and allows_refunds:
			refund_requested.emit(id)
		_:
			return false
	return true
