class_name BrotherSelect
extends Menu
## The screen that starts a run. The player chooses a brother or co-op, and may also choose a
## seed, the daily run or a rung of the ladder.

## `party` has indices into `RunRules.brothers`.
signal chosen(party: Array[int], run_seed: int, setup: RunSetup)

const TOGETHER := "Two players, with one purse and one set of skills."
const SECOND_PLAYER := "The second has the last gamepad, or his own keys: see Options, Controls."
const ABOUT_SEEDS := "The same seed always gives the same dungeons and crypts."
const ABOUT_DIGITS := "Type it, or go down to pick its digits."
const ABOUT_DAILY := "The same run for everyone today, with every item and no upgrades."
const ERASE := "←"
const DONE := "Ready"

var rules: RunRules
var profile: Profile
var setup := RunSetup.new()
var ends_a_saved_run := false
var run_seed := GameSeed.RANDOM

var _stick := StickPressFilter.new()
var _is_push := false
var _daily_seed := Daily.seed_at()
## The button of the party of the last run.
var _usual: Button

## One button for each brother, and then the button for co-op.
@onready var buttons: Array[Button] = [%First, %Second, %Both]
@onready var _seed: LineEdit = %Seed
## On-screen digits, for entering a seed with a gamepad or a mouse.
@onready var _digits: Control = %Digits
@onready var _daily: Button = %Daily
@onready var _rung: Stepper = %Rung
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
	var last := profile.journal.entry(Journal.LAST_RUN)
	_usual = buttons[0] if last.is_empty() else buttons[last[1][0] if last[1].size() == 1 else -1]
	_set_up_the_seed()
	_set_up_the_rung(0 if last.is_empty() else last[2])
	_daily.toggled.connect(_set_daily)
	_daily.focus_entered.connect(_describe_daily)
	on_press(_daily, _describe_daily)
	for button: Button in [_daily, _rung, %Back]:
		button.focus_entered.connect(_digits.hide)
	for button: Button in [_daily, _rung]:
		button.focus_neighbor_top = _usual.get_path()
	(%Warning as Control).visible = ends_a_saved_run
	_usual.grab_focus()


func _input(event: InputEvent) -> void:
	_is_push = _stick.is_fresh(event)


func _set_up_the_seed() -> void:
	_seed.max_length = GameSeed.MAX_DIGITS
	_seed.text = "" if run_seed == GameSeed.RANDOM else str(run_seed)
	_seed.focus_entered.connect(_seed.edit)
	_seed.gui_input.connect(_leave_the_seed_box)
	_seed.focus_entered.connect(
		_description.set_text.bind(tr(ABOUT_SEEDS) + "\n" + tr(ABOUT_DIGITS))
	)
	_seed.focus_entered.connect(_digits.show)
	for digit: String in "1234567890" + ERASE:
		_add_digit(digit)
	_add_digit(DONE)
	_seed.text_submitted.connect(_usual.grab_focus.unbind(1))
	_seed.text_changed.connect(_daily.set_pressed_no_signal.bind(false).unbind(1))


func _set_up_the_rung(last_rung: int) -> void:
	_rung.titles = ["Ladder: off" if profile.open_rung() > 0 else "Ladder: locked"]
	for rung: int in profile.open_rung():
		_rung.titles.append(tr("Rung %d") % (rung + 1))
	_rung.index = mini(last_rung, profile.open_rung())
	_rung.stepped.connect(_on_rung_stepped)
	_rung.focus_entered.connect(_describe_rung)
	_rung.focus_exited.connect((%Rules as Control).hide)


func _on_rung_stepped(rung: int) -> void:
	Sounds.cue(self, &"ui_move")
	if rung > 0:
		_daily.button_pressed = false
	_describe_rung()


func _describe_rung() -> void:
	var active := Ladder.rules_of(_rung.index)
	for old: Node in %Rules.get_children():
		old.free()
	for rule: Dictionary in active:
		var icon := TextureRect.new()
		icon.texture = Icons.named(rule["icon"])
		%Rules.add_child(icon)
	(%Rules as Control).show()
	if profile.open_rung() == 0:
		_description.text = "Win a run to open the ladder."
	elif active.is_empty():
		_description.text = "The usual game. Each rung of the ladder adds a rule, and pays more."
	else:
		var rule := "%s: %s\n" % [tr(active[-1]["name"]), tr(active[-1]["description"])]
		var terms := (
			"With every rule below it. Foes +%d%%, fragments +%d%%"
			if _rung.index > 1
			else "Foes +%d%%, fragments +%d%%"
		)
		_description.text = rule + tr(terms) % Ladder.percentages(_rung.index)


func _set_daily(is_on: bool) -> void:
	_seed.text = str(_daily_seed) if is_on else ""
	if is_on:
		_rung.index = 0


func _describe_daily() -> void:
	var best := Daily.describe(profile.journal.entry(Daily.BEST % _daily_seed))
	var next := tr("Now choose who goes down.") if _daily.button_pressed else ""
	_description.text = "\n".join([tr(ABOUT_DAILY), best, next])


# Lets the direction keys leave the seed box. By default they would move the caret, or type W, A, S
# and D.
func _leave_the_seed_box(event: InputEvent) -> void:
	var exits: Dictionary[StringName, Control] = {
		&"ui_up": _usual, &"ui_down": _digits.get_child(0)
	}
	if event is InputEventJoypadButton:
		exits[&"ui_accept"] = _digits.get_child(0)
	var is_letter: bool = event is InputEventKey and event.get(&"unicode") != 0
	if is_letter:
		exits[&"ui_left"] = _seed
	if is_letter or event is not InputEventKey or _seed.caret_column == _seed.text.length():
		exits[&"ui_right"] = _daily
	for action: StringName in exits:
		if event.is_action_pressed(action, true):
			accept_event()
			if _is_push:
				exits[action].grab_focus()


func _add_digit(digit: String) -> void:
	var button := Button.new()
	button.text = digit
	adopt(button)
	on_press(button, _usual.grab_focus if digit == DONE else _type.bind(digit))
	_digits.add_child(button)
	button.focus_neighbor_top = button.get_path_to(_seed)


func _type(digit: String) -> void:
	_daily.button_pressed = false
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
		setup.rung = _rung.index
		setup.is_daily = _daily.button_pressed
		chosen.emit(party, GameSeed.RANDOM if typed.is_empty() else typed.to_int(), setup)
	else:
		_seed.grab_focus()
		_description.text = tr('A seed is made of digits, and "%s" is not.') % typed
