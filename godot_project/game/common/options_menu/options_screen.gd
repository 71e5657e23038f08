class_name OptionsScreen
extends Menu
## The options screen, with a row for each setting. Every change is applied and saved at once.

## For each option its title, what it does, and the names of its values if they are not percentages.
const ROWS: Dictionary[String, Array] = {
	"language": ["Language", "", ["English", "Español", "Català"]],
	"window":
	["Window", "F11 and Alt+Enter also switch to full screen.", ["Small", "Large", "Full screen"]],
	"volume": ["Volume", "", []],
	"music": ["Music", "", []],
	"effects": ["Effects", "", []],
	"shake": ["Screen shake", "How hard blows move the picture.", []],
	"flashes": ["Flashes", "Without them, nothing blinks or turns white.", ["Off", "On"]],
	"crt": ["CRT filter", "The lines and glow of an old television.", ["Off", "On"]],
	"speed": ["Game speed", "Slows everything alike. Every jump stays the same.", []],
	"assist":
	[
		"Assist mode",
		"You take less damage, and lose nothing for it.",
		["Off", "Half damage", "Quarter damage"]
	],
}

## In a browser the page decides the size, so the window option has only these values.
const BROWSER_WINDOWS: Dictionary[String, String] = {"small": "In the page", "full": "Full screen"}

## Set it before the screen enters the tree.
var settings: Settings
var steppers: Dictionary[String, Stepper] = {}

@onready var _controls: ControlsScreen = $Controls
@onready var _help: Label = %Help


func _enter_tree() -> void:
	($Controls as ControlsScreen).bindings = settings.bindings


func _ready() -> void:
	super()
	for option: String in ROWS:
		_add_row(option)
	settings.changed.connect(_show_value)
	on_press(%Rebind, _show_controls.bind(true))
	_controls.closed.connect(_show_controls.bind(false))
	for button: Button in [%Back, %Rebind]:
		button.focus_entered.connect(_show_help.bind(""))
		join_ends(steppers["language"], button)
	steppers["language"].grab_focus()


func _add_row(option: String) -> void:
	var stepper := Stepper.new()
	var percent := func(amount: int) -> String: return "%d%%" % amount
	var names: Array = BROWSER_WINDOWS.values() if _is_page_size(option) else ROWS[option][2]
	stepper.text = ROWS[option][0]
	stepper.is_meter = names.is_empty()
	stepper.titles = _choices(option).map(percent) if names.is_empty() else names
	stepper.stepped.connect(_choose.bind(option))
	stepper.focus_entered.connect(_show_help.bind(ROWS[option][1]))
	adopt(stepper)
	%List.add_child(stepper)
	steppers[option] = stepper
	_show_value(option)


func _choose(index: int, option: String) -> void:
	settings.choose(option, _choices(option)[index])
	Sounds.cue(self, &"ui_move")
	_show_help(ROWS[option][1])


func _show_value(option: String) -> void:
	steppers[option].index = maxi(_choices(option).find(settings.value(option)), 0)


func _choices(option: String) -> Array:
	return BROWSER_WINDOWS.keys() if _is_page_size(option) else Settings.CHOICES[option]


func _is_page_size(option: String) -> bool:
	return option == "window" and Platform.is_browser


func _show_help(help: String) -> void:
	_help.text = settings.notice if settings.notice else help
	_help.theme_type_variation = &"Bad" if settings.notice else &"Dim"


func _show_controls(is_shown: bool) -> void:
	($Center as Control).visible = not is_shown
	_controls.visible = is_shown
	(_controls.buttons[0] if is_shown else %Rebind as Button).grab_focus()
