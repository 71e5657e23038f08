class_name StageHud
extends CanvasLayer
## The HUD of every minigame: the players' cards, the clock, the countdown, lines of news and the
## scores. It listens to the `Minigame` that owns it.

const EXITS: Dictionary[Runner.Exit, String] = {
	Runner.Exit.FUSE: "%s stopped running",
	Runner.Exit.WOUNDS: "%s is knocked out",
	Runner.Exit.FALL: "%s has fallen",
	Runner.Exit.FAILURE: "%s lost the beat",
	Runner.Exit.FINISH: "%s is home",
}
const NEWS_SECONDS := 1.8
## A line of news that comes within this many ticks of another is shown together with it.
const TOGETHER_TICKS := 30
const MAX_NEWS := 4
## The clock turns red and ticks for this many seconds at the end.
const LAST_SECONDS := 5
const POP_SECONDS := 0.07
## The space that a runner and its tag take, from its feet.
const RUNNER_SPACE := Rect2(-12, -52, 24, 52)
## The introduction is no lower than this.
const INTRODUCTION_TOP := 40.0

## News is one line at the bottom, which is below most floors. If the floor can be that low, this
## lets the news go wherever it hides nothing.
@export var is_news_mobile := false

var _stage: Minigame
var _banner_tween: Tween
var _news := PackedStringArray()
var _news_tick := -RoundClock.NEVER

@onready var cards: Array[SeatCard] = [%First, %Second, %Third, %Fourth]
@onready var introduction: IntroductionCard = %Introduction
@onready var scores: ScoreTable = %Scores
@onready var _clock: Label = %Clock
@onready var _banner: Label = %Call
@onready var _heat: Label = %Heat


func _ready() -> void:
	# The stage places its runners in its own `_ready`, which runs after this one.
	owner.ready.connect(_watch.bind(owner))


func _watch(stage: Minigame) -> void:
	_stage = stage
	stage.announced.connect(_show_news)
	if is_news_mobile:
		($Foot as NoticeBoard).watch(stage.field, _runner_spaces)
	var tournament := stage.session.tournament
	for runner: Runner in stage.runners:
		cards[runner.seat.index].watch(runner, tournament.points[runner.seat.index])
		runner.exited.connect(_on_exited.bind(runner))
	introduction.present(stage)
	introduction.minimum_size_changed.connect(_place_introduction)
	if tournament.heats > 1:
		_heat.text = tr("Heat %d of %d") % [tournament.heat + 1, tournament.heats]
	_clock.text = str(roundi(stage.spec.time_limit))
	stage.manager.phase_changed.connect(_on_phase_changed)
	stage.manager.second_passed.connect(_on_second_passed)
	stage.manager.scores_shown.connect(_on_scores_shown)
	stage.manager.hurry_offered.connect((%Hurry as Control).show)
	stage.manager.stall_changed.connect((%Stall as Control).set_visible)
	stage.session.roster.replaced.connect(_on_replaced)
	_on_phase_changed(stage.manager.phase)


func _runner_spaces() -> Array[Rect2]:
	var spaces: Array[Rect2] = []
	for runner: Runner in _stage.remaining_runners():
		spaces.append(Rect2(runner.position + RUNNER_SPACE.position, RUNNER_SPACE.size))
	return spaces


# Players look for their runners while they read, so it stays above them all. If it needs the room
# of the players' cards for that, those wait until it has gone.
func _place_introduction() -> void:
	var room := AreaCamera.SIZE.y
	for space: Rect2 in _runner_spaces():
		room = minf(room, space.position.y - _stage.camera.position.y)
	introduction.fit_into(room)
	var top := minf(INTRODUCTION_TOP, room - introduction.size.y)
	var left := (AreaCamera.SIZE.x - introduction.size.x) / 2.0
	introduction.position = Vector2(left, maxf(top, 0.0)).floor()
	for part: Control in cards + [$Dial]:
		part.visible = not introduction.visible or top >= part.get_rect().end.y


## Shows a line of translated text.
func _show_news(news: String) -> void:
	if _stage.clock.tick > _news_tick + TOGETHER_TICKS or _news.size() == MAX_NEWS:
		_news.clear()
		_news_tick = _stage.clock.tick
	_news.append(news)
	(%NewsText as Label).text = "  ·  ".join(_news)
	(%News as Notice).show_for(NEWS_SECONDS)


func _on_phase_changed(phase: RoundManager.Phase) -> void:
	introduction.visible = phase == RoundManager.Phase.INTRODUCTION
	_place_introduction()
	_heat.visible = phase == RoundManager.Phase.COUNTDOWN and not _heat.text.is_empty()
	match phase:
		RoundManager.Phase.PLAY:
			_show_banner(tr("Go!"), 0.6)
			Sounds.cue(self, &"go")
		RoundManager.Phase.SETTLING:
			var is_late := _stage.manager.end_tick >= RoundClock.ticks_in(_stage.spec.time_limit)
			_show_banner(tr("Time!") if is_late else tr("Stop!"), 1.1)
			Sounds.cue(self, &"stop")
		RoundManager.Phase.SCORES:
			_banner.hide()
			(%News as Notice).hide()


func _on_second_passed(seconds_left: int) -> void:
	if _stage.manager.phase == RoundManager.Phase.COUNTDOWN:
		_show_banner(str(seconds_left), 0.85)
		Sounds.cue(self, &"count")
		return
	_clock.text = str(seconds_left)
	if seconds_left <= LAST_SECONDS:
		_clock.self_modulate = Effects.PAIN
		Sounds.cue(self, &"count")


func _on_scores_shown(sheet: ScoreSheet) -> void:
	scores.present(sheet, _stage.spec, _stage.session.roster.seats)
	for seat: int in cards.size() if sheet.heat == ScoreSheet.WHOLE_GAME else 0:
		cards[seat].show_points(sheet.totals[seat])


func _on_exited(exit: Runner.Exit, runner: Runner) -> void:
	_show_news(tr(EXITS[exit]) % runner.seat.display_name())


func _on_replaced(seat: Seat, former_name: String) -> void:
	if is_inside_tree():
		cards[seat.index].show_name()
		_show_news(tr("%s has left, and a bot plays on") % former_name)


func _show_banner(words: String, seconds: float) -> void:
	if _banner_tween != null:
		_banner_tween.kill()
	_banner.text = words
	_banner.show()
	# The scale is always a whole number, because any other would make the letters' pixels uneven.
	_banner.scale = Vector2(5, 5)
	_banner_tween = create_tween()
	_banner_tween.tween_property(_banner, ^"scale", Vector2(4, 4), 0.0).set_delay(POP_SECONDS)
	_banner_tween.tween_callback(_banner.hide).set_delay(seconds)
