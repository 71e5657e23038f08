class_name Counter
extends Menu
## A grid of things for sale, with the focused one described underneath.

signal closed
signal chosen(id: String)

const BUTTON_WIDTH := 132.0
const UNAFFORDABLE := Color(0.6, 0.6, 0.7)

var buttons: Dictionary[String, Button] = {}

## By id: its description, and its price or why it cannot be had.
var _texts: Dictionary[String, PackedStringArray] = {}
var _focused := ""

@onready var back: Button = %Back


func _ready() -> void:
	super()
	on_press(back, closed.emit)


func set_heading(heading: String, purse: String) -> void:
	(%Heading as Label).text = heading
	(%Purse as Label).text = purse


## Adds a thing, or brings it up to date. `texts` are its title, description and price.
func stock(id: String, icon: String, texts: PackedStringArray, can_buy: bool) -> void:
	if id not in buttons:
		_add_button(id)
	buttons[id].icon = Icons.named(icon)
	buttons[id].text = texts[0]
	buttons[id].self_modulate = Color.WHITE if can_buy else UNAFFORDABLE
	_texts[id] = texts.slice(1)
	if id == _focused:
		_describe(id)


func focus_first() -> void:
	buttons.values()[0].grab_focus()


func _add_button(id: String) -> void:
	var button := Button.new()
	button.alignment = HORIZONTAL_ALIGNMENT_LEFT
	button.custom_minimum_size.x = BUTTON_WIDTH
	button.pressed.connect(chosen.emit.bind(id))
	button.focus_entered.connect(_describe.bind(id))
	adopt(button)
	%List.add_child(button)
	buttons[id] = button


func _describe(id: String) -> void:
	_focused = id
	(%Description as Label).text = _texts[id][0]
	(%Price as Label).text = _texts[id][1]
