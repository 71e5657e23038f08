class_name Track
extends RefCounted
## Plays back what another machine has said of one thing, a little late so that it moves smoothly.

## Enough to ride out one lost message.
const DELAY_TICKS := 8.0
## The most by which playback speeds up or slows down to keep that delay.
const STRETCH := 0.25
## How much of each tick's reading of the delay is believed, since samples come in fits and starts.
const TRUST := 0.08
## Playback makes up for an error in its delay over about this many ticks.
const RECOVERY_TICKS := 45.0
## Further behind than this, it jumps.
const LONGEST_DELAY := 30.0
## A move of more than this many pixels a tick is a jump from place to place.
const FASTEST := 12.0

## The newest sample; empty if there is none yet.
var latest := {}
var latest_tick := 0

var _ticks: Array[int] = []
var _samples: Array[Dictionary] = []
var _playhead := 0.0
## By how many ticks the delay has lately been too long.
var _surplus := 0.0


## `sample` has a position `at`. One that is not the newest is ignored.
func add(tick: int, sample: Dictionary) -> void:
	if latest.is_empty():
		_playhead = tick - DELAY_TICKS
	elif tick <= latest_tick:
		return
	latest = sample
	latest_tick = tick
	_ticks.append(tick)
	_samples.append(sample)
	if tick - _playhead > LONGEST_DELAY:
		_playhead = tick - DELAY_TICKS
		_surplus = 0.0
		_forget_the_past()


## Moves on by a tick, and gives the sample to show; empty if its time has not come.
func advance() -> Dictionary:
	if latest.is_empty():
		return {}
	_surplus = lerpf(_surplus, latest_tick - _playhead - DELAY_TICKS, TRUST)
	var speed := 1.0 + clampf(_surplus / RECOVERY_TICKS, -STRETCH, STRETCH)
	_playhead = minf(_playhead + speed, latest_tick)
	_forget_the_past()
	if _playhead < _ticks[0]:
		return {}
	var shown := _samples[0].duplicate()
	if _ticks.size() > 1:
		var from: Vector2 = shown["at"]
		var to: Vector2 = _samples[1]["at"]
		if from.distance_to(to) <= FASTEST * (_ticks[1] - _ticks[0]):
			shown["at"] = from.lerp(to, inverse_lerp(_ticks[0], _ticks[1], _playhead))
	return shown


## Whether there is nothing more to play.
func is_spent() -> bool:
	return _playhead >= latest_tick


func _forget_the_past() -> void:
	while _ticks.size() > 1 and _ticks[1] <= _playhead:
		_ticks.pop_front()
		_samples.pop_front()
