class_name Game
extends Node
## The root of the game. It loads the saves and the settings, shows the title screen, and opens
## what the player chooses there: the campaign, Showdown, the options or the credits.

signal screen_shown(screen: Node)
signal quit_chosen

const TITLE := preload("res://game/app/title/title.tscn")
const OPTIONS := preload("res://game/app/title/title_options.tscn")
const CREDITS := preload("res://game/campaign/menus/credits.tscn")

## Set these before the game enters the tree.
var save_folder := "user://"
var fixed_seed := GameSeed.RANDOM
## See `Campaign.fixed_rung`.
var fixed_rung := 0
var rules: RunRules = load(Run.RULES)
## What controls each hero. If this is empty, the keyboard and the gamepads do.
var input_sources: Array[InputSource] = []

var saves: Saves
var settings: Settings
## The current screen. All of Showdown counts as one screen, which has its own screens inside it.
var screen: Node:
	get:
		return _screens.screen if _screens != null else null

@onready var campaign: Campaign = $Campaign
@onready var _screens: ScreenSwitcher = $Screens
@onready var _devices: PlayerDevices = $Devices
@onready var _window: WindowWatcher = $WindowWatcher
@onready var _page: BrowserPage = $BrowserPage
@onready var _full_screen: FullScreenSwitch = $FullScreenSwitch
@onready var _transition: ScreenTransition = $ScreenTransition
@onready var _music := ScreenMusic.new($MusicPlayer)


func _ready() -> void:
	saves = Saves.new(save_folder)
	saves.rules = rules
	settings = Settings.new(save_folder)
	settings.apply()
	settings.changed.connect(_apply_crt_setting.unbind(1))
	_apply_crt_setting()
	_full_screen.settings = settings
	if input_sources.is_empty():
		input_sources.assign(_devices.inputs)
		_window.interrupted.connect(_pause)
		# The browser keeps that Escape for itself, but the player meant it to pause.
		_full_screen.escaped.connect(_pause.bind(""))
		_page.hidden.connect(_save)
		_page.hidden.connect(_pause.bind(WindowWatcher.FOCUS_LOST))
	screen_shown.connect(_music.follow)
	_set_up_campaign()
	show_title()


func _notification(what: int) -> void:
	if what == NOTIFICATION_WM_CLOSE_REQUEST:
		_save()


func _exit_tree() -> void:
	settings.revert()


## `focus` is the name of the button that starts with the focus.
func show_title(focus: String = "") -> void:
	campaign.save_run()
	var title: TitleScreen = TITLE.instantiate()
	title.saves = saves
	title.settings = settings
	title.focus = focus
	title.new_run_chosen.connect(campaign.show_brothers)
	title.continue_chosen.connect(campaign.fade_to_area)
	title.showdown_chosen.connect(show_showdown)
	title.upgrades_chosen.connect(campaign.show_upgrades.bind(show_title.bind("Upgrades")))
	title.codex_chosen.connect(campaign.show_codex.bind(show_title.bind("Codex")))
	title.options_chosen.connect(show_options)
	title.credits_chosen.connect(show_credits)
	title.quit_chosen.connect(saves.profile.refresh)
	title.quit_chosen.connect(quit_chosen.emit)
	_show(title)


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


## Opens Showdown at its first menu.
func show_showdown() -> Showdown:
	var showdown := Showdown.new()
	showdown.fixed_seed = fixed_seed
	showdown.settings = settings
	showdown.closed.connect(show_title.bind("Showdown"))
	_show(showdown)
	showdown.show_menu()
	showdown.screen_shown.connect(_transition.start_wipe.unbind(1))
	showdown.screen_shown.connect(_music.follow)
	return showdown


func _set_up_campaign() -> void:
	campaign.saves = saves
	campaign.settings = settings
	campaign.fixed_seed = fixed_seed
	campaign.fixed_rung = fixed_rung
	campaign.input_sources = input_sources
	campaign.fade_out = _screens.fade_out
	campaign.screen_made.connect(_show)
	campaign.closed.connect(show_title)


func _show(next: Node) -> void:
	_devices.set_co_op(next is Area and (next as Area).run.party.size() > 1)
	_screens.show_screen(next)
	screen_shown.emit(next)
	_window.begin_screen(next is Area)


func _save() -> void:
	saves.profile.refresh()
	campaign.save_run()


func _apply_crt_setting() -> void:
	_transition.has_crt = settings.value("crt")


func _pause(reason: String) -> void:
	if screen is Area:
		(screen as Area).menus.pause(reason)
		if (screen as Area).is_over:
			_window.postpone(reason)
	elif screen is Showdown:
		(screen as Showdown).interrupt(reason)
