class_name UpgradesScreen
extends Control
## Sells the catalogue's permanent upgrades for fragments.

signal closed

const COLUMNS := 3

var profile: Profile

@onready var counter: Counter = $Counter


func _ready() -> void:
	(counter.get_node("%List") as GridContainer).columns = COLUMNS
	counter.chosen.connect(_buy)
	counter.closed.connect(closed.emit)
	_refresh()
	counter.focus_first()


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"ui_cancel"):
		closed.emit()


func _buy(id: String) -> void:
	Sounds.cue(self, &"level_up" if profile.buy(id) else &"ui_deny")
	_refresh()


func _refresh() -> void:
	var meta := profile.meta
	counter.set_heading("Upgrades", "You have " + Words.count(meta.fragmentos, "fragment"))
	(%Notice as Label).text = profile.notice
	for id: String in meta.ids():
		var upgrade := meta.mejora(id)
		var cost := meta.coste(id)
		var title := "%s %d/%d" % [upgrade["nombre"], meta.rango(id), upgrade["rangos"]]
		var price := "Complete" if cost < 0 else "Costs " + Words.count(cost, "fragment")
		counter.stock(
			id, upgrade["icono"], [title, upgrade["descripcion"], price], meta.puede_comprar(id)
		)
