class_name StandingsScreen
extends Node2D
## The screen before each minigame. The players run along a hall in the order of their points, with
## the best in front, and the next minigame's title is shown.

const SECONDS := 5.0
const FIGURE := preload("res://game/showdown/costume/runner_figure.tscn")
const CARD := preload("res://game/showdown/screens/standings_card.tscn")
const SHADOW := preload("res://game/assets/effects/shadow.png")
## In pixels a second.
const SPEED := 170.0
## The dungeon has this many different halls. One more is built, so that the scrolling can loop.
const HALLS := 5
const LEADER_X := 414.0
const SPACING := 116.0
const CARD_GAP := 10.0
const ENTRY_SECONDS := 0.9
## Between one player's entry and the next.
const STAGGER_SECONDS := 0.15
## The figures jump one after another, to draw attention to each in turn.
const FIRST_LEAP_SECONDS := 1.6
const LEAP_SECONDS := 0.6
const LEAP_HEIGHT := 24.0
const WAITING_FOR_ROUND_END := "You are back. A bot plays for you until this round ends."

## Set these six before it enters the tree.
var seats: Array[Seat] = []
## By seat.
var points := PackedInt32Array()
## The seats, best first.
var standings := PackedInt32Array()
## The English title of the coming minigame.
var next_title := ""
## From 1.
var game_number := 1
var game_count := 1
## In English. If it is set, it replaces the usual words over the runners.
var caption := ""

## By place.
var figures: Array[RunnerFigure] = []
var cards: Array[StandingsCard] = []

var _age := 0.0

@onready var _backdrop: HallBackdrop = $Backdrop
@onready var _track: Node2D = $Track


func _ready() -> void:
	var has_scores := points.count(0) < points.size()
	(%Count as Label).text = tr("Game %d of %d") % [game_number, game_count]
	(%Next as Label).text = next_title
	if caption.is_empty():
		caption = "The standings" if has_scores else "The entrants"
	(%Caption as Label).text = caption
	for place: int in standings.size():
		_enter(seats[standings[place]], place)
		if has_scores:
			cards[place].show_standing(place, points[standings[place]])
	_backdrop.build(game_number, HALLS + 1)
	_track.draw.connect(_draw_shadows)
	_process(0.0)
	set_process(Effects.are_visible)


func _process(delta: float) -> void:
	_age += delta
	_backdrop.scroll_to(fmod(_age * SPEED, HALLS * RoomLook.SCREEN.x * Ground.TILE))
	for place: int in figures.size():
		_run(place)
	_track.queue_redraw()


func _enter(seat: Seat, place: int) -> void:
	var figure: RunnerFigure = FIGURE.instantiate()
	figure.costume = seat.costume
	figure.is_local_player = seat.input != null
	figure.pace = 1.15 - 0.05 * place
	_track.add_child(figure)
	figures.append(figure)
	var card: StandingsCard = CARD.instantiate()
	_track.add_child(card)
	card.present(seat)
	cards.append(card)


func _run(place: int) -> void:
	var home := LEADER_X - place * SPACING
	var entered := clampf((_age - place * STAGGER_SECONDS) / ENTRY_SECONDS, 0.0, 1.0)
	var to_come := pow(1.0 - entered, 3.0)
	var leap := (_age - FIRST_LEAP_SECONDS) / LEAP_SECONDS - place
	var is_leaping := leap > 0.0 and leap < 1.0
	var height := 4.0 * LEAP_HEIGHT * leap * (1.0 - leap) if is_leaping else 0.0
	var jostle := 9.0 * sin(_age * 1.7 + place * 2.4)
	figures[place].position = Vector2(lerpf(home + jostle, -30.0, to_come), -height).round()
	figures[place].show_pose(RunnerFigure.Pose.JUMP if is_leaping else RunnerFigure.Pose.RUN, 1.0)
	var card := cards[place]
	card.position = Vector2(home - card.size.x / 2.0, CARD_GAP + 70.0 * to_come).round()


func _draw_shadows() -> void:
	for figure: RunnerFigure in figures:
		var middle := Vector2(figure.position.x, 1.0)
		_track.draw_texture(SHADOW, (middle - SHADOW.get_size() / 2.0).round())
