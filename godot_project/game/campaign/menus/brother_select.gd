class_name BrotherSelect
extends Menu
## The screen that starts a run. The player chooses a brother or co-op, and can type a seed.

## `party` has indices into `RunRules.brothers`.
signal chosen(party: Array[int], run_seed: int)

const TOGETHER := "Two players, with one purse and one set of skills."
const SECOND_PLAYER := "The second has the last gamepad, or his own keys: see Options, Controls."
const ABOUT_SEEDS := "The same seed always gives the same dungeons and crypts."
const ERASE := "←"

var rules: RunRules
var ends_a_saved_run := false
var run_seed := GameSeed.RANDOM

var _stick := StickPressFilter.new()
var _is_push := false

## One button for each brother, and then the button for co-op.
@onready var buttons: Array[Button] = [%First, %Second, %Both]
@onready var _seed: LineEdit = %Seed
## On-screen digits, for entering a seed with a gamepad or a mouse.
@onready var _digits: Control = %Digits
@onready var _traits: BrotherTraits = %Traits
@onready var _description: Label = %Description


func _ready() -> void:
	super()
	for index: int in rules.brothers.size():
		var brother := rules.brothers[index]
		var figure: AnimatedSprite2D = buttons[index].get_node(^"Figure")
		figure.sprite_frames = brother.frames
		buttons[index].text = brother.title
		buttons[index].focus_entered.connect(_traits.compare.bind(brother, rules.brothers))
		buttons[index].focus_exited.connect(_traits.hide)
		_offer(buttons[index], [index], brother.description)
	_offer(buttons[-1], [0, 1], tr(TOGETHER) + "\n" + tr(SECOND_PLAYER))
	_seed.max_length = GameSeed.MAX_DIGITS
	_seed.text = "" if run_seed == GameSeed.RANDOM else str(run_seed)
	_seed.focus_entered.connect(_seed.edit)
	_seed.gui_input.connect(_leave_the_seed_box)
	_seed.focus_entered.connect(_description.set_text.bind(ABOUT_SEEDS))
	_seed.focus_entered.connect(_digits.show)
	for digit: String in "1234567890" + ERASE:
		_add_digit(digit)
	(%Back as Button).focus_entered.connect(_digits.hide)
	(%Warning as Control).visible = ends_a_saved_run
	_seed.text_submitted.connect(buttons[0].grab_focus.unbind(1))
	buttons[0].grab_focus()


func _input(event: InputEvent) -> void:
	_is_push = _stick.is_fresh(event)


# Lets the direction keys leave the seed box. By default they would move the caret, or type W, A, S
# and D.
func _leave_the_seed_box(event: InputEvent) -> void:
	var exits: Dictionary[StringName, Control] = {
		&"ui_up": buttons[0], &"ui_down": _digits.get_child(0)
	}
	var is_letter: bool = event is InputEventKey and event.get(&"unicode") != 0
	if is_letter:
		exits[&"ui_left"] = _seed
	if is_letter or event is not InputEventKey or _seed.caret_column == _seed.text.length():
		exits[&"ui_right"] = %Back
	for action: StringName in exits:
		if event.is_action_pressed(action, true):
			accept_event()
			if _is_push:
				exits[action].grab_focus()


func _add_digit(digit: String) -> void:
	var button := Button.new()
	button.text = digit
	adopt(button)
	on_press(button, _type.bind(digit))
	_digits.add_child(button)
	button.focus_neighbor_top = button.get_path_to(_seed)


func _type(digit: String) -> void:
	_seed.text = _seed.text.left(-1) if digit == ERASE else _seed.text + digit
	_seed.caret_column = _seed.text.length()


func _offer(button: Button, party: Array[int], description: String) -> void:
	button.focus_entered.connect(_description.set_text.bind(description))
	button.focus_entered.connect(_digits.hide)
	button.focus_entered.connect(_pose.bind(button, true))
	button.focus_exited.connect(_pose.bind(button, false))
	_pose(button, false)
	on_press(button, _choose.bind(party))


func _pose(button: Button, is_picked: bool) -> void:
	for figure: AnimatedSprite2D in button.find_children("*", "AnimatedSprite2D"):
		figure.play(&"sword_run" if is_picked else &"sword_idle")
		figure.modulate = Color.WHITE if is_picked else UNSELECTED_TINT


func _choose(party: Array[int]) -> void:
	var typed := _seed.text.strip_edges()
	if typed.is_empty() or GameSeed.is_valid(typed):
		chosen.emit(party, GameSeed.RANDOM if typed.is_empty() else typed.to_int())
	else:
		_seed.grab_focus()
		_description.text = tr('A seed is made of digits, and "%s" is not.') % typed
