class_name Sweeper
extends Minigame
## The runners are taken round a ring, and must jump an arm that sweeps it ever faster.

## Once play stops, everything comes to rest in this many seconds.
const BRAKING := 0.7
## `Runner.detail` counts his jumps, up to this.
const JUMPS_COUNTED := 256

var tuning: SweeperSpec
var arm := SweeperArm.new()

## By seat.
var _leaps: Array[SweeperLeap] = []
var _doubles: Array[SweeperDouble] = []
## How far the runners have gone round.
var _run := 0.0
var _stopped_at := INF


func _ready() -> void:
	super()
	if Effects.are_visible:
		($Arena/Dais as SweeperDais).watch(self)


func start_feet(lane: int) -> Vector2:
	return SweeperRing.floor_at(_lane_angle(lane))


func set_up() -> void:
	tuning = spec
	arm.damage = tuning.damage
	hazards.add(arm, 0)
	for runner: Runner in runners:
		_leaps.append(SweeperLeap.new(runner.profile, tuning.recovery))
		_doubles.append(SweeperDouble.new(runner, arm))
		runner.facing = SweeperRing.facing_at(angle_of(runner))


func advance() -> void:
	if manager.phase > RoundManager.Phase.PLAY:
		_stopped_at = minf(_stopped_at, time)
	var run_before := _run
	_run = tuning.run_speed * machine_time()
	arm.turn(machine_time(), _run - run_before)


func move(runner: Runner) -> void:
	var seat := runner.seat.index
	var leap := _leaps[seat]
	if runner.pose == RunnerFigure.Pose.HURT and leap.pose() != RunnerFigure.Pose.HURT:
		leap.trip(table.rules.knockback.y, table.rules.stagger)
	if time >= _stopped_at:
		_doubles[seat].leap = leap
		_doubles[seat].step(0)
	else:
		leap.step(runner.controls.jump)
		runner.fuse_share = float(runner.health) / table.rules.max_health
	runner.position = _feet(runner, leap)
	runner.facing = SweeperRing.facing_at(angle_of(runner))
	runner.pose = _pose(leap)
	runner.detail = leap.count % JUMPS_COUNTED


func as_shown(runner: Runner, body: Dictionary) -> Dictionary:
	var double := _doubles[runner.seat.index]
	double.step(runner.track.latest["detail"])
	body["at"] = _feet(runner, double.leap)
	body["faces_left"] = SweeperRing.facing_at(angle_of(runner)) < 0.0
	var is_hurt: bool = runner.track.latest["pose"] == RunnerFigure.Pose.HURT
	body["pose"] = RunnerFigure.Pose.HURT if is_hurt else _pose(double.leap)
	return body


func take_over(runner: Runner) -> void:
	runner.pose = RunnerFigure.Pose.RUN


## The time that the arm and the ring keep, so many seconds from now. It runs only during play.
func machine_time(ahead := 0.0) -> float:
	var then := maxf(time + ahead, 0.0)
	if then <= _stopped_at:
		return then
	var braked := minf(then - _stopped_at, BRAKING)
	return _stopped_at + braked - braked * braked / (2.0 * BRAKING)


func angle_of(runner: Runner) -> float:
	return _lane_angle(runner.lane) + _run


func height_of(runner: Runner) -> float:
	return SweeperRing.floor_at(angle_of(runner)).y - runner.position.y


func is_turning() -> bool:
	return time >= 0.0 and time < _stopped_at + BRAKING


## Whether Jump would lift him now.
func can_jump(runner: Runner) -> bool:
	return _leaps[runner.seat.index].can_jump()


func _lane_angle(lane: int) -> float:
	return (spec as SweeperSpec).head_start + TAU * lane / Seat.COUNT


func _feet(runner: Runner, leap: SweeperLeap) -> Vector2:
	return SweeperRing.floor_at(angle_of(runner)) - Vector2(0, leap.height)


func _pose(leap: SweeperLeap) -> RunnerFigure.Pose:
	var is_still := leap.pose() == RunnerFigure.Pose.RUN and not is_turning()
	return RunnerFigure.Pose.IDLE if is_still else leap.pose()
