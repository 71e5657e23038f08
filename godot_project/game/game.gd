class_name Game
extends Node
## Goes from screen to screen: title, crypt, results, and again.

signal screen_shown(screen: Node)

const TITLE := preload("res://game/menus/title.tscn")
const UPGRADES := preload("res://game/menus/upgrades.tscn")
const RESULTS := preload("res://game/menus/results.tscn")
const CRYPT := preload("res://game/crypt/crypt.tscn")
const FADE_SECONDS := 0.35
const RANDOM_SEEDS := 1_000_000

## Set these before the game enters the tree.
var save_folder := "user://"
var fixed_seed := LaunchFlags.RANDOM_SEED
## Who plays the hero; keys and pads if null.
var input_source: InputSource

var saves: Saves
var screen: Node

@onready var _fade: ColorRect = %Fade


func _ready() -> void:
	saves = Saves.new(save_folder)
	if input_source == null:
		input_source = %DeviceInput
	get_tree().auto_accept_quit = false
	show_title()


func _notification(what: int) -> void:
	if what == NOTIFICATION_WM_CLOSE_REQUEST:
		_quit()


func show_title() -> void:
	var title: TitleScreen = TITLE.instantiate()
	title.saves = saves
	title.new_run_chosen.connect(start_run)
	title.continue_chosen.connect(_enter_crypt)
	title.upgrades_chosen.connect(show_upgrades)
	title.quit_chosen.connect(_quit)
	_show(title)


func show_upgrades() -> void:
	var upgrades: UpgradesScreen = UPGRADES.instantiate()
	upgrades.profile = saves.profile
	upgrades.closed.connect(show_title)
	_show(upgrades)


func start_run() -> void:
	var is_random := fixed_seed == LaunchFlags.RANDOM_SEED
	_enter_crypt(saves.new_run(randi() % RANDOM_SEEDS if is_random else fixed_seed))


func _enter_crypt(run: Run) -> void:
	var crypt: Crypt = CRYPT.instantiate()
	crypt.run = run
	crypt.input_source = input_source
	crypt.checkpoint_reached.connect(saves.checkpoint.bind(run))
	crypt.decided.connect(_on_run_decided.bind(crypt))
	crypt.abandoned.connect(show_title)
	_show(crypt)


# The run is settled at once, so that closing the window during the fall undoes nothing.
func _on_run_decided(crypt: Crypt) -> void:
	crypt.finished.connect(_show_results.bind(crypt.run, saves.end_run(crypt.run)))


func _show_results(run: Run, broken_records: PackedStringArray) -> void:
	var results: ResultsScreen = RESULTS.instantiate()
	results.run = run
	results.broken_records = broken_records
	results.notice = saves.notice()
	results.again_chosen.connect(start_run)
	results.upgrades_chosen.connect(show_upgrades)
	results.title_chosen.connect(show_title)
	_show(results)


func _show(next: Node) -> void:
	if screen != null:
		screen.process_mode = Node.PROCESS_MODE_DISABLED
		screen.queue_free()
	get_tree().paused = false
	screen = next
	add_child(next)
	_fade.create_tween().tween_property(_fade, ^"color:a", 0.0, FADE_SECONDS).from(1.0)
	screen_shown.emit(next)


func _quit() -> void:
	await Sounds.settle(get_tree())
	get_tree().quit()
