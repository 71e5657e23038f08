class_name TextEntry
extends Menu
## A menu that asks for one line of text. It can be typed, pasted, or entered with keys on the
## screen.

signal entered(text: String)

## The characters that have a key on the screen.
@export var letters := ""

var _stick := StickPressFilter.new()
var _is_push := false

@onready var _box: LineEdit = %Box
@onready var _keys: GridContainer = %Keys
@onready var _done: Button = %Done


func _ready() -> void:
	super()
	_box.focus_entered.connect(_box.edit)
	_box.gui_input.connect(_on_box_input)
	_box.text_submitted.connect(_done.pressed.emit.unbind(1))
	for letter: String in letters.replace(" ", ""):
		_add_key(letter)
	(%Space as Control).visible = " " in letters
	on_press(%Space, _type.bind(" "))
	on_press(%Erase, _erase)
	on_press(%Paste, _paste)
	on_press(_done, func() -> void: entered.emit(_box.text.strip_edges()))
	join_ends(_box, _done)


func _input(event: InputEvent) -> void:
	_is_push = _stick.is_fresh(event)


## `problem` says why the text is asked for, or asked for again.
func open(text: String, problem := "") -> void:
	show()
	(%Problem as Label).text = problem
	(%Problem as Control).visible = not problem.is_empty()
	_box.text = text
	_box.caret_column = text.length()
	var devices := DeviceInput.of_player(get_tree(), 0)
	if devices != null and devices.device != DeviceInput.KEYBOARD:
		(_done if text else _keys.get_child(0) as Button).grab_focus()
	else:
		_box.grab_focus()
		_box.select_all()


# The text box would swallow these actions while it is being edited. W, A, S and D still type
# letters.
func _on_box_input(event: InputEvent) -> void:
	if event is InputEventKey and event.get(&"unicode") >= KEY_SPACE:
		return
	var exits: Dictionary[StringName, Callable] = {
		&"ui_up": _done.grab_focus,
		&"ui_down": (_keys.get_child(0) as Button).grab_focus,
		&"ui_cancel": close,
	}
	if event is InputEventJoypadButton:
		exits[&"ui_accept"] = _done.pressed.emit
	for action: StringName in exits:
		if event.is_action_pressed(action):
			accept_event()
			if _is_push:
				exits[action].call()


func _add_key(letter: String) -> void:
	var key := Button.new()
	key.text = letter
	key.auto_translate_mode = Node.AUTO_TRANSLATE_MODE_DISABLED
	key.size_flags_horizontal = Control.SIZE_EXPAND_FILL
	adopt(key)
	on_press(key, _type.bind(letter))
	_keys.add_child(key)


func _type(letter: String) -> void:
	_write(_box.text + letter)


func _erase() -> void:
	_write(_box.text.left(-1))


func _paste() -> void:
	if DisplayServer.has_feature(DisplayServer.FEATURE_CLIPBOARD) and DisplayServer.clipboard_has():
		_write(DisplayServer.clipboard_get().strip_edges().get_slice("\n", 0))


func _write(text: String) -> void:
	_box.text = text
	_box.caret_column = _box.text.length()
