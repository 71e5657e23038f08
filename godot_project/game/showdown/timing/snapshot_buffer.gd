class_name SnapshotBuffer
extends RefCounted
## Stores the snapshots of one runner or hazard that another machine sends, and plays them back.
## Playback is slightly delayed and interpolated, so that the movement looks smooth.

## The delay is long enough to hide one lost message.
const DELAY_TICKS := 8.0
## The most by which playback speeds up or slows down to keep that delay.
const MAX_SPEED_CHANGE := 0.25
## The weight of each new measurement of the delay. It is small, because samples arrive unevenly.
const SMOOTHING := 0.08
## Playback makes up for an error in its delay over about this many ticks.
const RECOVERY_TICKS := 45.0
## If playback falls further behind than this, it skips ahead.
const MAX_DELAY_TICKS := 30.0
## A move of more than this many pixels a tick is a teleport, and is not interpolated.
const TELEPORT_SPEED := 12.0

## The newest sample; empty if there is none yet.
var latest := {}
var latest_tick := 0

var _ticks: Array[int] = []
var _samples: Array[Dictionary] = []
var _playhead := 0.0
## By how many ticks the delay has lately been too long.
var _excess_delay := 0.0


## `sample` must have a position `at`. It is ignored if a newer one has already arrived.
func add(tick: int, sample: Dictionary) -> void:
	if latest.is_empty():
		_playhead = tick - DELAY_TICKS
	elif tick <= latest_tick:
		return
	latest = sample
	latest_tick = tick
	_ticks.append(tick)
	_samples.append(sample)
	if tick - _playhead > MAX_DELAY_TICKS:
		_playhead = tick - DELAY_TICKS
		_excess_delay = 0.0
		_drop_played_samples()


## Advances by one tick, and returns the sample to show. It is empty if there is none to show yet.
func advance() -> Dictionary:
	if latest.is_empty():
		return {}
	_excess_delay = lerpf(_excess_delay, latest_tick - _playhead - DELAY_TICKS, SMOOTHING)
	var speed := 1.0 + clampf(_excess_delay / RECOVERY_TICKS, -MAX_SPEED_CHANGE, MAX_SPEED_CHANGE)
	_playhead = minf(_playhead + speed, latest_tick)
	_drop_played_samples()
	if _playhead < _ticks[0]:
		return {}
	var shown := _samples[0].duplicate()
	if _ticks.size() > 1:
		var from: Vector2 = shown["at"]
		var to: Vector2 = _samples[1]["at"]
		if from.distance_to(to) <= TELEPORT_SPEED * (_ticks[1] - _ticks[0]):
			shown["at"] = from.lerp(to, inverse_lerp(_ticks[0], _ticks[1], _playhead))
	return shown


## Whether there is nothing more to play.
func is_finished() -> bool:
	return _playhead >= latest_tick


func _drop_played_samples() -> void:
	while _ticks.size() > 1 and _ticks[1] <= _playhead:
		_ticks.pop_front()
		_samples.pop_front()
