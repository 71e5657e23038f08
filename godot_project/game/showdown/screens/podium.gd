class_name Podium
extends Menu
## The last screen of a tournament. The top three players land on the podium, from third to first,
## and then the leader chooses what comes next.

signal rematch_chosen
signal lobby_chosen
signal leave_chosen

## When each player starts to drop, by place. The fourth comes after the winner.
const ARRIVAL_SECONDS: Array[float] = [1.5, 0.6, 0.1, 1.9]
const ROLL_SECONDS := 0.95
## The buttons appear only after this long, because Jump also accepts and may still be being
## pressed.
const IGNORE_INPUT_SECONDS := 2.3
const CHAPEL := 0
## No decoration is put at these points, where it would overlap the heading.
const HEADING: PackedVector2Array = [Vector2(170, 16), Vector2(240, 16), Vector2(310, 16)]
const SPOTLIGHT := Color(1.0, 0.85, 0.5, 0.95)
const SPOTLIGHT_RADIUS := 130.0

## Set these three before it enters the tree.
var seats: Array[Seat] = []
## By seat.
var points := PackedInt32Array()
## The seats, best first.
var standings := PackedInt32Array()
## Whether this player decides what comes next, or waits for the host. It may change at any time.
var can_choose := true:
	set(value):
		can_choose = value
		if is_node_ready() and _choices.visible:
			_offer_choices()

## It is stored at the start, because the seat gets a bot's name if the winner leaves.
var _winner_name := ""

## By place.
@onready var finishers: Array[PodiumPlayer] = [$First, $Second, $Third, $Fourth]
@onready var _backdrop: HallBackdrop = $Backdrop
@onready var _decorations: WinnerDecorations = $Decorations
@onready var _choices: Control = %Choices


func _ready() -> void:
	super()
	on_press(%Rematch, rematch_chosen.emit)
	on_press(%Lobby, lobby_chosen.emit)
	on_press(%Leave, leave_chosen.emit)
	(%Heading as Label).text = tr("Final standings")
	_winner_name = seats[standings[0]].display_name()
	var clear := HEADING + _decorations.hooks
	for place: int in standings.size():
		var finisher := finishers[place]
		finisher.present(seats[standings[place]], points[standings[place]])
		finisher.landed.connect(_on_landed.bind(place))
		clear.append_array([finisher.position, finisher.position + Vector2(0, -44)])
		_after(ARRIVAL_SECONDS[place], finisher.arrive)
	_backdrop.build(CHAPEL, 1, clear)
	_after(ROLL_SECONDS, func() -> void: Sounds.cue(self, &"podium_roll"))
	_after(IGNORE_INPUT_SECONDS, _offer_choices)


func _after(seconds: float, action: Callable) -> void:
	create_tween().tween_callback(action).set_delay(seconds)


func _on_landed(place: int) -> void:
	if place == 0:
		_crown(seats[standings[0]])
	elif finishers[place] == $Fourth:
		if Effects.are_visible:
			(%Cloud as AnimatedSprite2D).show()
			(%Cloud as AnimatedSprite2D).play()
	else:
		Sounds.cue(self, &"podium_step")


func _crown(winner: Seat) -> void:
	Sounds.cue(self, &"podium_fanfare")
	(%Heading as Label).text = tr("%s wins!") % _winner_name
	_decorations.celebrate(winner.costume)
	_backdrop.add_lamp(Lamp.pool(finishers[0].position, SPOTLIGHT_RADIUS, SPOTLIGHT, 0.02))


func _offer_choices() -> void:
	_choices.show()
	(%Tie as Label).visible = _has_tie()
	(%Rematch as Button).visible = can_choose
	(%Lobby as Button).visible = can_choose
	(%Waiting as Label).visible = not can_choose
	((%Rematch if can_choose else %Leave) as Button).grab_focus()


func _has_tie() -> bool:
	for total: int in points:
		if points.count(total) > 1:
			return true
	return false
