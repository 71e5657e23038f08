class_name Belt
extends StaticBody2D
## One conveyor belt of Conveyor Chaos. Its speed follows a schedule made from the round's seed. Its
## origin is the middle of its surface.

## It has started to warn that it will change to `next_speed`.
signal warned
## It has started to change to the speed that it warned of.
signal changed(is_reversal: bool)

const THICKNESS := 6.0

@export var length := 160.0

## In pixels a second, to the right.
var speed := 0.0
## How far its surface has moved.
var travel := 0.0
## The speed that it warns of, and the seconds until the change starts. The seconds are `INF` while
## there is no warning.
var next_speed := 0.0
var seconds_to_change := INF
## The speed that it holds or is changing to.
var target_speed := 0.0

var _tuning: ConveyorSpec
var _seed := 0
var _index := 0
var _change := {}


func _ready() -> void:
	var box := RectangleShape2D.new()
	box.size = Vector2(length, THICKNESS)
	($Surface as CollisionShape2D).shape = box


func follow(tuning: ConveyorSpec, round_seed: int, index: int) -> void:
	_tuning = tuning
	_seed = round_seed
	_index = index
	_change = tuning.belts.next_change(round_seed, index, -1.0)


## `power` is 1 during play, and then falls to 0 as the belt stops.
func advance(time: float, power: float) -> void:
	if power < 1.0:
		speed = target_speed * power
		travel += speed * RoundClock.TICK
		seconds_to_change = INF
		return
	speed = _tuning.belts.speed(_seed, _index, time)
	travel = _tuning.belts.travel(_seed, _index, time)
	if time >= _change["time"]:
		changed.emit(is_reversing())
		target_speed = _change["speed"]
		seconds_to_change = INF
		_change = _tuning.belts.next_change(_seed, _index, time)
	var wait: float = _change["time"] - time
	if wait <= _tuning.warning:
		var is_news := is_inf(seconds_to_change)
		next_speed = _change["speed"]
		seconds_to_change = wait
		if is_news:
			warned.emit()


func is_warning() -> bool:
	return is_finite(seconds_to_change)


## Whether it is warning that it will change direction.
func is_reversing() -> bool:
	return is_warning() and next_speed * target_speed < 0.0


## How much of its warning is left, from 1 to 0.
func warning_share() -> float:
	return seconds_to_change / _tuning.warning


func spans(x: float, margin := 0.0) -> bool:
	return absf(x - position.x) <= length / 2.0 + margin
