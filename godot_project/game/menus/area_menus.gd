class_name AreaMenus
extends CanvasLayer
## The pause menu, the skill screen and a shrine's shop. The game stands still while one is open.

signal quit_chosen

## Nothing opens once the area is over.
var is_locked := false
var shop: Shop

var _run: Run

@onready var skills: SkillScreen = $Skills
@onready var counter: Counter = $Counter
@onready var _pause: Menu = $Pause
@onready var _resume: Button = %Resume


func _ready() -> void:
	_pause.on_press(_resume, _open.bind(null))
	_pause.on_press(%OpenSkills, _open.bind(skills))
	_pause.on_press(%Quit, quit_chosen.emit)
	skills.closed.connect(_open.bind(null))
	counter.closed.connect(_open.bind(null))
	counter.chosen.connect(_buy)


func watch(run: Run, heroes: Array[Hero]) -> void:
	_run = run
	shop = Shop.new(run, heroes)
	skills.show_tree(run.tree)


func open_shop() -> void:
	_restock()
	_open(counter)


# Not `_unhandled_input`: Tab would move the focus before it got there.
func _input(event: InputEvent) -> void:
	var is_open := get_tree().paused
	if event.is_action_pressed(&"skills"):
		_open(null if skills.visible else skills)
	elif event.is_action_pressed(&"pause") or (is_open and event.is_action_pressed(&"ui_cancel")):
		_open(null if is_open else _pause)
	else:
		return
	get_viewport().set_input_as_handled()


func _open(menu: Menu) -> void:
	if is_locked:
		return
	for each: Menu in [skills, counter, _pause]:
		each.visible = each == menu
	get_tree().paused = menu != null
	if menu == skills:
		skills.focus_a_node()
	elif menu == counter:
		counter.focus_first()
	elif menu == _pause:
		(%Hint as Label).text = "%s. Seed %d" % [_run.chapter().title, _run.run_seed]
		_list_finds()
		_resume.grab_focus()


func _list_finds() -> void:
	var entries: Dictionary = Gear.ARTEFACTS.data.merged(Gear.VARIANTS.data)
	var lines := PackedStringArray()
	for id: String in _run.gear.wielded + _run.gear.artefacts:
		if id in entries:
			lines.append("{name}: {description}".format(entries[id]))
	(%Finds as RichTextLabel).text = "\n".join(lines)
	(%Finds as Control).visible = not lines.is_empty()


func _buy(id: String) -> void:
	Sounds.cue(self, &"level_up" if shop.buy(id) else &"ui_deny")
	_restock()


func _restock() -> void:
	counter.set_heading("Shrine", "You have " + Words.count(_run.souls, "soul"))
	for offer: Shop.Offer in shop.offers():
		var price := (
			offer.obstacle if offer.obstacle else "Costs " + Words.count(offer.price, "soul")
		)
		counter.stock(
			offer.id, offer.icon, [offer.title, offer.description, price], shop.can_buy(offer)
		)
