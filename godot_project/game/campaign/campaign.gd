class_name Campaign
extends Node
## Decides which of the campaign's screens comes next: the choice of brothers, the opening, each
## area of a run, the ending, the results, the upgrades and the codex. It also saves the run along
## the way.

## Whoever listens must put `screen` in the tree at once, in place of the current screen.
signal screen_made(screen: Node)
## The player wants the title screen.
signal closed

const UPGRADES := preload("res://game/campaign/menus/upgrades.tscn")
const BROTHERS := preload("res://game/campaign/menus/brother_select.tscn")
const CODEX := preload("res://game/campaign/codex/codex.tscn")
const STORY := preload("res://game/campaign/story/story.tscn")
const RESULTS := preload("res://game/campaign/menus/results.tscn")
## The scene for each `Place.Stage`.
const AREAS: Array[PackedScene] = [
	preload("res://game/campaign/dungeon/dungeon.tscn"),
	preload("res://game/campaign/crypt/crypt.tscn"),
	preload("res://game/campaign/arena/arena.tscn"),
	preload("res://game/campaign/set_pieces/set_piece.tscn"),
]

## Set these before you call any method.
var saves: Saves
var settings: Settings
var fixed_seed := GameSeed.RANDOM
## If this is above 0, every run is on this rung of the ladder, whether it is open or not.
var fixed_rung := 0
## Whether runs also offer the items that feats have not yet unlocked.
var unlocks_all := false
## What controls each player's hero.
var input_sources: Array[InputSource] = []
## Stops the current screen, and returns once it has faded out.
var fade_out: Callable

var _area: Area


## `back` shows the screen to return to.
func show_upgrades(back: Callable = closed.emit) -> void:
	var upgrades: UpgradesScreen = UPGRADES.instantiate()
	upgrades.profile = saves.profile
	upgrades.closed.connect(back)
	screen_made.emit(upgrades)


func show_codex(back: Callable = closed.emit, page: int = 0) -> void:
	var codex: CodexScreen = CODEX.instantiate()
	var saved := saves.saved_run()
	codex.journal = saves.profile.journal.merged(RunSummary.journal_of(saved) if saved else {})
	codex.rules = saves.rules
	codex.page = page
	codex.closed.connect(back)
	codex.replay_chosen.connect(_replay.bind(back))
	screen_made.emit(codex)


func show_brothers(repeats_lessons: bool = false) -> void:
	var brothers: BrotherSelect = BROTHERS.instantiate()
	brothers.rules = saves.rules
	brothers.ends_a_saved_run = saves.saved_run() != null
	brothers.profile = saves.profile
	brothers.setup.repeats_lessons = repeats_lessons
	brothers.run_seed = fixed_seed
	brothers.chosen.connect(start_run)
	brothers.closed.connect(closed.emit)
	screen_made.emit(brothers)


func start_run(party: Array[int], run_seed: int, setup: RunSetup = RunSetup.new()) -> void:
	setup.rung = fixed_rung if fixed_rung > 0 else setup.rung
	setup.unlocks_all = unlocks_all
	var run := saves.new_run(GameSeed.resolve(run_seed), party, setup)
	Sounds.cue(self, &"begin")
	if saves.profile.journal.has(Journal.OPENING):
		fade_to_area(run)
	else:
		_show_story("opening", fade_to_area.bind(run))


## Builds the run's area while the screen is dark, so that the player does not see a slow frame.
func fade_to_area(run: Run) -> void:
	await fade_out.call()
	enter_area(run)


func enter_area(run: Run) -> void:
	var area: Area = AREAS[run.place.stage].instantiate()
	area.run = run
	area.input_sources = input_sources
	area.checkpoint_reached.connect(_on_checkpoint_reached.bind(area))
	var watcher := RunWatcher.new(area)
	area.run_ended.connect(_on_run_ended.bind(area, watcher))
	area.finished.connect(_on_area_finished.bind(area))
	area.abandoned.connect(closed.emit)
	_area = area
	screen_made.emit(area)
	area.menus.settings = settings
	area.add_child(watcher)


## Saves the run, if one of its areas is on the screen.
func save_run() -> void:
	if is_instance_valid(_area) and _area.is_inside_tree():
		_area.save()


# The title gives the cause, but a player who closes the window or the tab never sees the title.
func _on_checkpoint_reached(area: Area) -> void:
	if not saves.checkpoint(area.run):
		area.hud.announce("Your run could not be saved")


func _on_area_finished(area: Area) -> void:
	if not area.has_run_ended:
		fade_to_area(area.run)


# The run's end is saved at once, so that closing the window while the hero dies does not undo it.
func _on_run_ended(area: Area, watcher: RunWatcher) -> void:
	watcher.finish()
	var next := _show_results.bind(area.run, saves.end_run(area.run))
	area.finished.connect(_show_story.bind("ending", next) if area.run.is_won else next)


func _replay(part: String, back: Callable) -> void:
	if part == "lessons":
		show_brothers(true)
	else:
		_show_story(part, show_codex.bind(back, CodexScreen.STORY_PAGE))


func _show_story(part: String, then: Callable) -> void:
	var story: StoryScreen = STORY.instantiate()
	story.part = part
	story.finished.connect(then, CONNECT_ONE_SHOT)
	screen_made.emit(story)


func _show_results(run: Run, broken_records: PackedStringArray, is_revisited: bool = false) -> void:
	var back := _show_results.bind(run, broken_records, true)
	var results: ResultsScreen = RESULTS.instantiate()
	results.run = run
	results.broken_records = broken_records
	results.profile = saves.profile
	results.is_revisited = is_revisited
	results.notice = saves.notice()
	results.again_chosen.connect(show_brothers)
	results.upgrades_chosen.connect(show_upgrades.bind(back))
	results.codex_chosen.connect(show_codex.bind(back))
	results.title_chosen.connect(closed.emit)
	screen_made.emit(results)
