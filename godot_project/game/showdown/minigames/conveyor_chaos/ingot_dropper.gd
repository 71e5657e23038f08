class_name IngotDropper
extends Node
## Drops ingots from the chutes, and moves them. The schedule comes from the round's seed, so every
## machine does the same and no messages are needed.

signal dropped(ingot: Ingot)

const INGOT := preload("res://game/showdown/minigames/conveyor_chaos/ingot.tscn")
## The chutes take turns in a random order of these indices. The upper belt's chute is listed twice,
## because that belt is the safest: a runner who falls off it lands on another.
const TURNS: Array[int] = [0, 1, 2, 2]

var _random := RandomNumberGenerator.new()
var _turns: Array[int] = []
var _count := 0
var _due_tick := 0
var _chute: Chute

@onready var _stage: ConveyorChaos = owner


func begin() -> void:
	_random.seed = hash([_stage.round_seed, "cargo"])
	_due_tick = RoundClock.ticks_in(_stage.tuning.first_ingot)
	_choose_a_chute()


func advance() -> void:
	var tuning := _stage.tuning
	var is_over := _stage.manager.phase > RoundManager.Phase.PLAY
	var wait := (_due_tick - _stage.clock.tick) * RoundClock.TICK
	_chute.heat = 0.0 if is_over else clampf(1.0 - wait / tuning.ingot_warning, 0.0, 1.0)
	if wait <= 0.0 and not is_over:
		_drop()
		var progress := minf(_stage.time / tuning.belts.ramp_seconds, 1.0)
		_due_tick += RoundClock.ticks_in(lerpf(tuning.ingot_gaps.x, tuning.ingot_gaps.y, progress))
		_choose_a_chute()
	for ingot: Ingot in _stage.hazards.all.duplicate():
		ingot.advance()
		if ingot.position.y > _stage.molten_metal_y:
			ingot.melted.emit()
			_stage.hazards.remove(ingot)


func _drop() -> void:
	var ingot: Ingot = INGOT.instantiate()
	ingot.position = _chute.position
	ingot.damage = _stage.tuning.ingot_damage
	_stage.hazards.add(ingot, _count)
	_count += 1
	_chute.heat = 0.0
	dropped.emit(ingot)


func _choose_a_chute() -> void:
	if _turns.is_empty():
		_turns = TURNS.duplicate()
	_chute = _stage.chutes[_turns.pop_at(_random.randi() % _turns.size())]
