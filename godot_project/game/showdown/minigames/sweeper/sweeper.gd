class_name Sweeper
extends Minigame
## The minigame Sweeper. The runners run around a ring by themselves, and the players only jump,
## over a rotating arm that gets faster and faster.

## Once play stops, everything comes to rest in this many seconds.
const BRAKING := 0.7
## `Runner.extra_bits` counts the runner's jumps, and wraps around at this number.
const JUMPS_COUNTED := 256

var tuning: SweeperSpec
var arm := SweeperArm.new()

## By seat.
var _jumps: Array[SweeperJump] = []
var _auto_jumps: Array[SweeperAutoJump] = []
## The angle by which the runners have moved around the ring.
var _ring_angle := 0.0
var _stopped_at := INF


func _ready() -> void:
	super()
	if Effects.are_visible:
		($Arena/View as SweeperView).watch(self)


func start_position(lane: int) -> Vector2:
	return SweeperRing.floor_at(_lane_angle(lane))


func set_up() -> void:
	tuning = spec
	arm.damage = tuning.damage
	hazards.add(arm, 0)
	for runner: Runner in runners:
		_jumps.append(SweeperJump.new(runner.profile, tuning.recovery))
		_auto_jumps.append(SweeperAutoJump.new(runner, arm))
		runner.facing = SweeperRing.facing_at(angle_of(runner))


func advance() -> void:
	if manager.phase > RoundManager.Phase.PLAY:
		_stopped_at = minf(_stopped_at, time)
	var angle_before := _ring_angle
	_ring_angle = tuning.run_speed * machine_time()
	arm.turn(machine_time(), _ring_angle - angle_before)


func move(runner: Runner) -> void:
	var seat := runner.seat.index
	var jump := _jumps[seat]
	if runner.pose == RunnerFigure.Pose.HURT and jump.pose() != RunnerFigure.Pose.HURT:
		jump.trip(session.rules.knockback.y, session.rules.stagger)
	if time >= _stopped_at:
		_auto_jumps[seat].jump = jump
		_auto_jumps[seat].step(0)
	else:
		jump.step(runner.controls.jump)
		runner.fuse_fraction = float(runner.health) / session.rules.max_health
	runner.position = _feet(runner, jump)
	runner.facing = SweeperRing.facing_at(angle_of(runner))
	runner.pose = _pose(jump)
	runner.extra_bits = jump.count % JUMPS_COUNTED


func adjust_remote_body(runner: Runner, body: Dictionary) -> Dictionary:
	var auto_jump := _auto_jumps[runner.seat.index]
	auto_jump.step(runner.snapshots.latest["extra_bits"])
	body["at"] = _feet(runner, auto_jump.jump)
	body["faces_left"] = SweeperRing.facing_at(angle_of(runner)) < 0.0
	var is_hurt: bool = runner.snapshots.latest["pose"] == RunnerFigure.Pose.HURT
	body["pose"] = RunnerFigure.Pose.HURT if is_hurt else _pose(auto_jump.jump)
	return body


func take_over(runner: Runner) -> void:
	runner.pose = RunnerFigure.Pose.RUN


## The time that drives the arm and the ring, `ahead` seconds from now. It stands still before play,
## and slows to a stop after play.
func machine_time(ahead := 0.0) -> float:
	var then := maxf(time + ahead, 0.0)
	if then <= _stopped_at:
		return then
	var braked := minf(then - _stopped_at, BRAKING)
	return _stopped_at + braked - braked * braked / (2.0 * BRAKING)


func angle_of(runner: Runner) -> float:
	return _lane_angle(runner.lane) + _ring_angle


func height_of(runner: Runner) -> float:
	return SweeperRing.floor_at(angle_of(runner)).y - runner.position.y


func is_turning() -> bool:
	return time >= 0.0 and time < _stopped_at + BRAKING


## Whether the runner would jump if Jump were pressed now.
func can_jump(runner: Runner) -> bool:
	return _jumps[runner.seat.index].can_jump()


func _lane_angle(lane: int) -> float:
	return (spec as SweeperSpec).head_start + TAU * lane / Seat.COUNT


func _feet(runner: Runner, jump: SweeperJump) -> Vector2:
	return SweeperRing.floor_at(angle_of(runner)) - Vector2(0, jump.height)


func _pose(jump: SweeperJump) -> RunnerFigure.Pose:
	var is_still := jump.pose() == RunnerFigure.Pose.RUN and not is_turning()
	return RunnerFigure.Pose.IDLE if is_still else jump.pose()
