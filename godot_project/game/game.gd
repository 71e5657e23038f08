class_name Game
extends Node
## Goes from screen to screen: title, brothers, opening, the areas of a run, ending and results.

signal screen_shown(screen: Node)
signal quit_chosen

const TITLE := preload("res://game/menus/title.tscn")
const UPGRADES := preload("res://game/menus/upgrades.tscn")
const BROTHERS := preload("res://game/menus/brother_select.tscn")
const OPTIONS := preload("res://game/options/options_screen.tscn")
const CREDITS := preload("res://game/menus/credits.tscn")
const VISTA := preload("res://game/menus/vista.tscn")
const STORY := preload("res://game/story/story.tscn")
const RESULTS := preload("res://game/menus/results.tscn")
## By `Place.Stage`.
const AREAS: Array[PackedScene] = [
	preload("res://game/dungeon/dungeon.tscn"),
	preload("res://game/crypt/crypt.tscn"),
	preload("res://game/bosses/arena.tscn"),
]
const RANDOM_SEEDS := 1_000_000

## Set these before the game enters the tree.
var save_folder := "user://"
var fixed_seed := LaunchFlags.RANDOM_SEED
var rules: RunRules = load(Run.RULES)
## Who plays each hero; keys and pads if empty.
var input_sources: Array[InputSource] = []

var saves: Saves
var settings: Settings
var screen: Node

## The instance id of the control that was clicked last; 0 for none.
var _clicked := 0
## A pad was lost while the last area was closing, when nothing can pause.
var _owes_a_pause := false

@onready var _devices: Array[DeviceInput] = [%FirstPlayer, %SecondPlayer]
@onready var _window: WindowWatch = $WindowWatch
@onready var _curtain: Curtain = $Curtain


func _ready() -> void:
	saves = Saves.new(save_folder)
	saves.rules = rules
	settings = Settings.new(save_folder)
	settings.apply()
	settings.changed.connect(_show_filter.unbind(1))
	_show_filter()
	_window.full_screen_toggled.connect(settings.toggle_full_screen)
	_devices[1].take_share(DeviceInput.Share.SECOND)
	if input_sources.is_empty():
		input_sources.assign(_devices)
		_window.interrupted.connect(_pause)
	screen_shown.connect(($Jukebox as Jukebox).follow)
	show_title()


func _notification(what: int) -> void:
	if what == NOTIFICATION_WM_CLOSE_REQUEST:
		_save_the_run()


# The second half of a double click would press whatever the first has put in that place.
func _input(event: InputEvent) -> void:
	var click := event as InputEventMouseButton
	if click != null and click.pressed:
		var control := get_viewport().gui_get_hovered_control()
		var target := 0 if control == null else control.get_instance_id()
		if click.double_click and target != _clicked:
			get_viewport().set_input_as_handled()
		else:
			_clicked = target


func _exit_tree() -> void:
	settings.withdraw()


## `focus` names the button to start on.
func show_title(focus: String = "") -> void:
	_save_the_run()
	var title: TitleScreen = TITLE.instantiate()
	title.saves = saves
	title.settings = settings
	title.focus = focus
	title.new_run_chosen.connect(show_brothers)
	title.continue_chosen.connect(_enter_area_in_the_dark)
	title.upgrades_chosen.connect(show_upgrades)
	title.options_chosen.connect(show_options)
	title.credits_chosen.connect(show_credits)
	title.quit_chosen.connect(quit_chosen.emit)
	_show(title)


func show_upgrades() -> void:
	var upgrades: UpgradesScreen = UPGRADES.instantiate()
	upgrades.profile = saves.profile
	upgrades.closed.connect(show_title.bind("Upgrades"))
	_show(upgrades)


func show_options() -> void:
	var options: OptionsScreen = OPTIONS.instantiate()
	options.settings = settings
	options.closed.connect(show_title.bind("Options"))
	_show(_over_the_vista(options))


func show_credits() -> void:
	var credits: CreditsScreen = CREDITS.instantiate()
	credits.rules = rules
	credits.closed.connect(show_title.bind("Credits"))
	_show(_over_the_vista(credits))


func show_brothers() -> void:
	var brothers: BrotherSelect = BROTHERS.instantiate()
	brothers.rules = rules
	brothers.ends_a_saved_run = saves.saved_run() != null
	brothers.run_seed = fixed_seed
	brothers.chosen.connect(start_run)
	brothers.closed.connect(show_title)
	_show(brothers)


func start_run(party: Array[int], run_seed: int) -> void:
	var is_random := run_seed == LaunchFlags.RANDOM_SEED
	var run := saves.new_run(randi() % RANDOM_SEEDS if is_random else run_seed, party)
	Sounds.cue(self, &"begin")
	_tell("opening", _enter_area_in_the_dark.bind(run))


func enter_area(run: Run) -> void:
	var area: Area = AREAS[run.place.stage].instantiate()
	area.run = run
	area.input_sources = input_sources
	area.checkpoint_reached.connect(saves.checkpoint.bind(run))
	area.decided.connect(_on_run_decided.bind(area))
	area.finished.connect(_on_area_finished.bind(area))
	area.abandoned.connect(show_title)
	var owes_a_pause := _owes_a_pause
	_show(area)
	area.menus.settings = settings
	if owes_a_pause:
		_pause(WindowWatch.PAD_LOST)
	elif not _window.has_focus:
		_window.interrupted.emit(WindowWatch.FOCUS_LOST)


func _on_area_finished(area: Area) -> void:
	if not area.is_decided:
		_enter_area_in_the_dark(area.run)


func _enter_area_in_the_dark(run: Run) -> void:
	screen.process_mode = Node.PROCESS_MODE_DISABLED
	await _curtain.shut()
	enter_area(run)


# The run is settled at once, so that closing the window during the fall undoes nothing.
func _on_run_decided(area: Area) -> void:
	var show_results := _show_results.bind(area.run, saves.end_run(area.run))
	area.finished.connect(_tell.bind("ending", show_results) if area.run.is_won else show_results)


func _tell(part: String, then: Callable) -> void:
	var story: StoryScreen = STORY.instantiate()
	story.part = part
	story.finished.connect(then, CONNECT_ONE_SHOT)
	_show(story)


func _show_results(run: Run, broken_records: PackedStringArray) -> void:
	var results: ResultsScreen = RESULTS.instantiate()
	results.run = run
	results.broken_records = broken_records
	results.notice = saves.notice()
	results.again_chosen.connect(show_brothers)
	results.upgrades_chosen.connect(show_upgrades)
	results.title_chosen.connect(show_title)
	_show(results)


func _show(next: Node) -> void:
	_curtain.pass_to_next_screen()
	if screen != null:
		# At once, or its tiles would still collide with the next area's bodies.
		remove_child(screen)
		screen.queue_free()
	get_tree().paused = false
	var is_co_op := next is Area and (next as Area).run.party.size() > 1
	_devices[0].take_share(DeviceInput.Share.FIRST if is_co_op else DeviceInput.Share.ALL)
	screen = next
	_owes_a_pause = false
	# Before the devices, which then hear even the presses that the screen takes.
	_window.add_sibling(next)
	screen_shown.emit(next)


func _over_the_vista(menu: Menu) -> Menu:
	var vista := VISTA.instantiate()
	menu.add_child(vista)
	menu.move_child(vista, 0)
	return menu


func _show_filter() -> void:
	_curtain.has_crt = settings.value("crt")


func _pause(reason: String) -> void:
	if screen is Area:
		(screen as Area).menus.pause(reason)
		if (screen as Area).is_over and reason == WindowWatch.PAD_LOST:
			_owes_a_pause = true


func _save_the_run() -> void:
	if screen is Area:
		(screen as Area).save()
