class_name ConveyorChaos
extends Minigame
## The minigame Conveyor Chaos. The runners stand on three belts above molten metal. The belts speed
## up until nobody can keep up, and the last runner to fall wins.

## From the middle of a belt to each of the two runners who start on it.
const START_SPREAD := 28.0

## By seat: the speed that each runner keeps from the last belt that it stood on.
var momentum := PackedFloat32Array([0, 0, 0, 0])

## By seat: the extra speed from being barged, which lasts until the runner lands.
var _shove := PackedFloat32Array([0, 0, 0, 0])

@onready var tuning := spec as ConveyorSpec
@onready var belts: Array[Belt] = [%Left, %Right, %Upper]
@onready var chutes: Array[Chute] = [%LeftChute, %RightChute, %UpperChute]
## The y position of the molten metal's surface.
@onready var molten_metal_y := (%Melt as Node2D).position.y
@onready var _ingot_dropper: IngotDropper = $IngotDropper


func start_position(lane: int) -> Vector2:
	var side := 1.0 if lane % 2 == 1 else -1.0
	return belts[lane >> 1].position + Vector2(side * START_SPREAD, 0)


func set_up() -> void:
	for index: int in belts.size():
		belts[index].follow(tuning, round_seed, index)
	for runner: Runner in runners:
		runner.barged.connect(_on_barged.bind(runner))
	_ingot_dropper.begin()


func nodes_to_keep_clear() -> Array[Node]:
	return [%LeftChute, %RightChute, %UpperChute, %LeftChain, %RightChain]


func advance() -> void:
	# The belts slow to a stop after play, so that the winner does not fall off.
	var overtime := maxi(clock.tick - manager.end_tick, 0) * RoundClock.TICK
	for belt: Belt in belts:
		belt.advance(time, maxf(1.0 - overtime / tuning.stopping_seconds, 0.0))
	_ingot_dropper.advance()


func move(runner: Runner) -> void:
	var seat := runner.seat.index
	var belt := belt_under(runner.position, runner.profile.body_size.x)
	var drift := momentum[seat] * tuning.kept_belt_speed
	if belt != null and runner.is_on_floor():
		drift = belt.speed
		momentum[seat] = belt.speed
		if not runner.mover.is_staggered():
			_shove[seat] = 0.0
	runner.run(drift + _shove[seat])
	if runner.position.y <= molten_metal_y:
		return
	report_exit(runner, Runner.Exit.FALL)
	# Play stopped during the fall, so the runner has survived, and is put back on a belt.
	if runner.is_in_round():
		runner.teleport(belts[-1].position)
		momentum[seat] = 0.0
		effects.play(&"blink", runner.center())


func take_over(runner: Runner) -> void:
	var belt := belt_under(runner.position, runner.profile.body_size.x)
	momentum[runner.seat.index] = 0.0 if belt == null else belt.speed


## Returns the belt that carries something of this width at `feet`, or null.
func belt_under(feet: Vector2, width: float) -> Belt:
	for belt: Belt in belts:
		if absf(feet.y - belt.position.y) < 1.0 and belt.spans(feet.x, width / 2.0 + 1.0):
			return belt
	return null


func _on_barged(away: float, runner: Runner) -> void:
	_shove[runner.seat.index] = away * tuning.shove_speed
