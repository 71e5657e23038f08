class_name UpgradesScreen
extends Menu
## Sells the catalogue's permanent upgrades for fragments.

signal closed

var profile: Profile

var _buttons: Dictionary[String, Button] = {}

@onready var _list: GridContainer = %List


func _ready() -> void:
	super()
	for id: String in profile.meta.ids():
		_add_row(id)
	on_press(%Back, closed.emit)
	_refresh()
	(_list.get_child(0) as Control).grab_focus()


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"ui_cancel"):
		closed.emit()


func _add_row(id: String) -> void:
	var upgrade := profile.meta.mejora(id)
	var button := Button.new()
	button.icon = Icons.named(upgrade["icono"])
	button.alignment = HORIZONTAL_ALIGNMENT_LEFT
	button.custom_minimum_size.x = 130.0
	button.pressed.connect(_buy.bind(id))
	adopt(button)
	_list.add_child(button)
	_list.add_child(Label.new())
	_buttons[id] = button


func _buy(id: String) -> void:
	Sounds.cue(self, &"level_up" if profile.buy(id) else &"ui_deny")
	_refresh()


func _refresh() -> void:
	var meta := profile.meta
	(%Fragments as Label).text = "You have " + Words.count(meta.fragmentos, "fragment")
	(%Notice as Label).text = profile.notice
	for id: String in _buttons:
		var upgrade := meta.mejora(id)
		var cost := meta.coste(id)
		var label: Label = _list.get_child(_buttons[id].get_index() + 1)
		_buttons[id].text = "%s %d/%d" % [upgrade["nombre"], meta.rango(id), upgrade["rangos"]]
		var price := "Complete" if cost < 0 else "Costs " + Words.count(cost, "fragment")
		label.text = upgrade["descripcion"] + "\n" + price
		label.theme_type_variation = &"" if meta.puede_comprar(id) else &"Dim"
