class_name Game
extends Node
## Goes from screen to screen: title, brothers, opening, the areas of a run, ending and results.
## Showdown is one screen here, with its own inside it.

signal screen_shown(screen: Node)
signal quit_chosen

const TITLE := preload("res://game/campaign/menus/title.tscn")
const UPGRADES := preload("res://game/campaign/menus/upgrades.tscn")
const BROTHERS := preload("res://game/campaign/menus/brother_select.tscn")
const OPTIONS := preload("res://game/common/options_menu/title_options.tscn")
const CREDITS := preload("res://game/campaign/menus/credits.tscn")
const STORY := preload("res://game/campaign/story/story.tscn")
const RESULTS := preload("res://game/campaign/menus/results.tscn")
## By `Place.Stage`.
const AREAS: Array[PackedScene] = [
	preload("res://game/campaign/dungeon/dungeon.tscn"),
	preload("res://game/campaign/crypt/crypt.tscn"),
	preload("res://game/campaign/arena/arena.tscn"),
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

@onready var _devices: Array[DeviceInput] = [%FirstPlayer, %SecondPlayer]
@onready var _window: WindowWatch = $WindowWatch
@onready var _curtain: Curtain = $Curtain
@onready var _jukebox: Jukebox = $Jukebox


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
	screen_shown.connect(_jukebox.follow)
	show_title()


func _notification(what: int) -> void:
	if what == NOTIFICATION_WM_CLOSE_REQUEST:
		saves.profile.refresh()
		_save_the_run()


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
	title.showdown_chosen.connect(show_showdown)
	title.upgrades_chosen.connect(show_upgrades)
	title.options_chosen.connect(show_options)
	title.credits_chosen.connect(show_credits)
	title.quit_chosen.connect(saves.profile.refresh)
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
	_show(options)


func show_credits() -> void:
	var credits: CreditsScreen = CREDITS.instantiate()
	credits.rules = rules
	credits.closed.connect(show_title.bind("Credits"))
	_show(credits)


func show_brothers() -> void:
	var brothers: BrotherSelect = BROTHERS.instantiate()
	brothers.rules = rules
	brothers.ends_a_saved_run = saves.saved_run() != null
	brothers.run_seed = fixed_seed
	brothers.chosen.connect(start_run)
	brothers.closed.connect(show_title)
	_show(brothers)


## Opens at the mode's first menu.
func show_showdown() -> Showdown:
	var showdown := Showdown.new()
	showdown.fixed_seed = fixed_seed
	showdown.settings = settings
	showdown.closed.connect(show_title.bind("Showdown"))
	_show(showdown)
	showdown.show_menu()
	showdown.screen_shown.connect(_curtain.pass_to_next_screen.unbind(1))
	showdown.screen_shown.connect(_jukebox.follow)
	return showdown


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
	_show(area)
	area.menus.settings = settings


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
	# Before the devices, which then hear even the presses that the screen takes.
	_window.add_sibling(next)
	screen_shown.emit(next)
	_window.begin_screen(next is Area)


func _show_filter() -> void:
	_curtain.has_crt = settings.value("crt")


func _pause(reason: String) -> void:
	if screen is Area:
		(screen as Area).menus.pause(reason)
		if (screen as Area).is_over:
			_window.postpone(reason)
	elif screen is Showdown:
		(screen as Showdown).interrupt(reason)


func _save_the_run() -> void:
	if screen is Area:
		(screen as Area).save()
