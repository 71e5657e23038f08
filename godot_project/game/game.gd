class_name Game
extends Node
## Goes from screen to screen: title, brothers, opening, the areas of a run, ending and results.

signal screen_shown(screen: Node)
signal quit_chosen

const TITLE := preload("res://game/menus/title.tscn")
const UPGRADES := preload("res://game/menus/upgrades.tscn")
const BROTHERS := preload("res://game/menus/brother_select.tscn")
const STORY := preload("res://game/story/story.tscn")
const RESULTS := preload("res://game/menus/results.tscn")
## By `Place.Stage`.
const AREAS: Array[PackedScene] = [
	preload("res://game/dungeon/dungeon.tscn"),
	preload("res://game/crypt/crypt.tscn"),
	preload("res://game/bosses/arena.tscn"),
]
const FADE_SECONDS := 0.35
const RANDOM_SEEDS := 1_000_000

## Set these before the game enters the tree.
var save_folder := "user://"
var fixed_seed := LaunchFlags.RANDOM_SEED
var rules: RunRules = load(Run.RULES)
## Who plays each hero; keys and pads if empty.
var input_sources: Array[InputSource] = []

var saves: Saves
var screen: Node

@onready var _devices: Array[DeviceInput] = [%FirstPlayer, %SecondPlayer]
@onready var _fade: ColorRect = %Fade


func _ready() -> void:
	saves = Saves.new(save_folder)
	saves.rules = rules
	if input_sources.is_empty():
		input_sources.assign(_devices)
	show_title()


func _notification(what: int) -> void:
	if what == NOTIFICATION_WM_CLOSE_REQUEST:
		_save_the_run()


func show_title() -> void:
	_save_the_run()
	var title: TitleScreen = TITLE.instantiate()
	title.saves = saves
	title.new_run_chosen.connect(show_brothers)
	title.continue_chosen.connect(enter_area)
	title.upgrades_chosen.connect(show_upgrades)
	title.quit_chosen.connect(quit_chosen.emit)
	_show(title)


func show_upgrades() -> void:
	var upgrades: UpgradesScreen = UPGRADES.instantiate()
	upgrades.profile = saves.profile
	upgrades.closed.connect(show_title)
	_show(upgrades)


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
	_tell("opening", enter_area.bind(run))


func enter_area(run: Run) -> void:
	_devices[0].share = DeviceInput.Share.FIRST if run.party.size() > 1 else DeviceInput.Share.ALL
	_devices[1].share = DeviceInput.Share.SECOND
	var area: Area = AREAS[run.place.stage].instantiate()
	area.run = run
	area.input_sources = input_sources
	area.checkpoint_reached.connect(saves.checkpoint.bind(run))
	area.decided.connect(_on_run_decided.bind(area))
	area.finished.connect(_on_area_finished.bind(area))
	area.abandoned.connect(show_title)
	_show(area)


func _on_area_finished(area: Area) -> void:
	if not area.is_decided:
		enter_area(area.run)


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
	if screen != null:
		# At once, or its tiles would still collide with the next area's bodies.
		remove_child(screen)
		screen.queue_free()
	get_tree().paused = false
	screen = next
	add_child(next)
	_fade.create_tween().tween_property(_fade, ^"color:a", 0.0, FADE_SECONDS).from(1.0)
	screen_shown.emit(next)


func _save_the_run() -> void:
	if screen is Area:
		(screen as Area).save()
