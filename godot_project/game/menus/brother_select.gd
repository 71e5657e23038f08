class_name BrotherSelect
extends Menu
## Asks who plays, and on which seed.

## `party` has positions in the rules' `brothers`.
signal chosen(party: Array[int], run_seed: int)
signal closed

const TOGETHER := (
	"Two players, with one purse and one set of skills. Stand over a fallen brother to raise him."
	+ " The second player has the last gamepad, or the arrows and the keypad."
)

var rules: RunRules
var ends_a_saved_run := false
var run_seed := LaunchFlags.RANDOM_SEED

## One for each brother, and last the one for both.
@onready var buttons: Array[Button] = [%First, %Second, %Both]
@onready var _seed: LineEdit = %Seed
@onready var _description: Label = %Description


func _ready() -> void:
	super()
	for index: int in rules.brothers.size():
		var brother := rules.brothers[index]
		var figure: AnimatedSprite2D = buttons[index].get_node(^"Figure")
		figure.sprite_frames = brother.frames
		figure.play(&"sword_idle")
		buttons[index].text = brother.title
		_offer(buttons[index], [index], brother.description)
	_offer(buttons[-1], [0, 1], TOGETHER)
	_seed.max_length = LaunchFlags.MAX_SEED_DIGITS
	_seed.text = "" if run_seed == LaunchFlags.RANDOM_SEED else str(run_seed)
	_seed.focus_entered.connect(_seed.edit)
	_seed.gui_input.connect(_leave_the_seed_box)
	(%Warning as Control).visible = ends_a_saved_run
	_seed.text_submitted.connect(buttons[0].grab_focus.unbind(1))
	buttons[0].grab_focus()


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"ui_cancel"):
		closed.emit()


# While it is being edited, the box would keep Up for its caret.
func _leave_the_seed_box(event: InputEvent) -> void:
	if event.is_action_pressed(&"ui_up") and not (event is InputEventKey and event.get(&"unicode")):
		accept_event()
		buttons[0].grab_focus()


func _offer(button: Button, party: Array[int], description: String) -> void:
	button.focus_entered.connect(_description.set_text.bind(description))
	on_press(button, _choose.bind(party))


func _choose(party: Array[int]) -> void:
	var typed := _seed.text.strip_edges()
	if typed.is_empty() or LaunchFlags.is_seed(typed):
		chosen.emit(party, LaunchFlags.RANDOM_SEED if typed.is_empty() else typed.to_int())
	else:
		_seed.grab_focus()
		_description.text = 'A seed is made of digits, and "%s" is not.' % typed
