class_name AreaMenus
extends CanvasLayer
## Opens the menus of an area: pause, skills, options, a shrine's shop and the run's choices. The
## game is paused while one is open.

signal quit_chosen
## The player has chosen or bought something.
signal run_changed

const OPTIONS := preload("res://game/common/options_menu/options_screen.tscn")
## A choice that waits as an area begins opens after this many seconds, once the area can be seen.
const FIRST_CHOICE_DELAY := 0.6

## Nothing opens once the area is over.
var is_locked := false
var shop: Shop
var settings: Settings

var _run: Run
var _heroes: Array[Hero]
var _choice_delay := FIRST_CHOICE_DELAY
var _shown: Menu
## The menu to return to when the skill screen closes. It is null unless the pause menu opened it.
var _behind_skills: Menu
var _pointer_idle := Timer.new()
var _stick := StickPressFilter.new()

@onready var skills: SkillScreen = $Skills
@onready var shop_menu: ShopMenu = $ShopMenu
@onready var choice_menu: ChoiceMenu = $ChoiceMenu
@onready var _pause: PauseMenu = $Pause
@onready var _pause_button: Button = %OpenPause


func _init() -> void:
	_pointer_idle.one_shot = true
	add_child(_pointer_idle)


func _ready() -> void:
	_pause.closed.connect(_open.bind(null))
	_pause.skills_chosen.connect(_open_skills.bind(_pause))
	_pause.options_chosen.connect(_open_options)
	_pause.quit_chosen.connect(quit_chosen.emit)
	_pause_button.pressed.connect(pause)
	_pointer_idle.timeout.connect(_pause_button.hide)
	skills.closed.connect(func() -> void: _open(_behind_skills))
	shop_menu.closed.connect(_open.bind(null))
	shop_menu.chosen.connect(_buy)
	choice_menu.chosen.connect(_choose)


func _physics_process(delta: float) -> void:
	if _shown == null and not get_tree().paused:
		_choice_delay -= delta
		if _choice_delay <= 0.0 and not _run.choices.is_empty():
			_open(choice_menu)


# This cannot be `_unhandled_input`, because Tab would move the focus and never get there.
func _input(event: InputEvent) -> void:
	if event is InputEventMouseMotion and _shown == null and not is_locked:
		_pause_button.show()
		_pointer_idle.start(Menu.PAUSE_BUTTON_SECONDS)
	if not _stick.is_fresh(event) or _shown is OptionsScreen or _is_menu_input(event):
		return
	if event.is_action_pressed(&"skills") and _shown != skills:
		_open_skills(null)
	elif not event.is_action_pressed(&"skills") and not event.is_action_pressed(&"pause"):
		return
	elif _shown in [null, choice_menu]:
		pause("", _player_of(event))
	else:
		Sounds.cue(self, &"ui_back")
		_open(null)
	get_viewport().set_input_as_handled()


func watch(run: Run, heroes: Array[Hero]) -> void:
	_run = run
	_heroes = heroes
	skills.show_tree(run.tree, StatPreview.new(run))


## Does nothing if a menu has stopped the game already. A choice makes way, and opens again later.
func pause(reason: String = "", player: int = 0) -> void:
	if _shown in [null, choice_menu]:
		_pause.name_buttons_of(player)
		_open(_pause, reason)


func delay_choices(seconds: float) -> void:
	_choice_delay = seconds


func open_shop(shrine: int) -> void:
	shop = Shop.new(_run, _heroes, shrine)
	_restock()
	_open(shop_menu)


# The action `skills` may be bound to a button that menus also use. Then the menu comes first.
func _is_menu_input(event: InputEvent) -> bool:
	if _shown == null:
		return event is InputEventMouse and _pause_button.visible and _pause_button.is_hovered()
	var actions: Array[StringName] = [&"ui_accept"]
	if _shown != choice_menu:
		actions.append(&"ui_cancel")
	return event is InputEventMouse or (actions + Menu.MOVES).any(event.is_action)


func _player_of(event: InputEvent) -> int:
	var second := DeviceInput.of_player(get_tree(), 1)
	return int(_run.party.size() > 1 and second != null and second.owns(event))


func _open_skills(behind: Menu) -> void:
	_behind_skills = behind
	_open(skills)


func _open_options() -> void:
	var options: OptionsScreen = OPTIONS.instantiate()
	options.settings = settings
	options.closed.connect(_open.bind(_pause))
	options.closed.connect(options.queue_free)
	add_child(options)
	_open(options)


func _open(menu: Menu, reason: String = "") -> void:
	if is_locked:
		return
	if _shown != null:
		_shown.hide()
	elif menu != null:
		Sounds.cue(self, &"ui_open")
	_shown = menu
	_pause_button.hide()
	get_tree().paused = menu != null
	if menu != null:
		menu.show()
	if menu == skills:
		skills.open()
	elif menu == shop_menu:
		shop_menu.focus_first()
	elif menu == choice_menu:
		choice_menu.open(_run)
	elif menu == _pause:
		_pause.open(_run, reason)


func _choose(item: String) -> void:
	var is_curse := item and _run.gear.kind_of(item) == "curse"
	Sounds.cue(self, &"curse_taken" if is_curse else &"purchase")
	_run.choose(item)
	_open(null)
	run_changed.emit()


func _buy(id: String) -> void:
	if shop.buy(id):
		Sounds.cue(self, &"reroll" if id == "reroll" else &"purchase")
		run_changed.emit()
	else:
		Sounds.cue(self, &"ui_deny")
	_restock()


func _restock() -> void:
	shop_menu.set_heading("Shrine", _run.souls, "soul")
	shop_menu.stock(shop.offers())
