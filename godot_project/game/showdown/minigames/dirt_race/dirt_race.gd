class_name DirtRace
extends Minigame
## The minigame Dirt Race: a race over a generated level.
##
## Runners who finish are ranked by time. Next come those who are still running, and then those who
## are out. Both of those groups are ranked by distance.

## The distance between the runners who line up after the finish.
const LINE_UP_GAP := 26.0
const FALLING_STEP := 4.0

var course: RaceCourse
## By seat.
var movers: Array[RaceMover] = []
## The runners who have finished, in the order in which this machine learnt of it.
var finishers: Array[Runner] = []

## By seat, on the host: how far each had got when play stopped.
var _distances := PackedInt32Array([0, 0, 0, 0])

@onready var tuning := spec as RaceSpec
@onready var catch_up: RaceCatchUp = $CatchUp
@onready var _race_camera: RaceCamera = $RaceCamera


func make_layout() -> LevelLayout:
	course = RaceCourse.new(tuning, session.rules.movement, round_seed)
	return course.layout


func start_position(lane: int) -> Vector2:
	return course.start - Vector2(handicap(lane), 0)


## How far this lane starts behind the first one. A push at the start, called the launch, makes up
## for it.
func handicap(lane: int) -> float:
	return (Seat.COUNT - 1 - lane) * tuning.lane_gap


func set_up() -> void:
	for runner: Runner in runners:
		runner.facing = 1.0
		movers.append(RaceMover.new(self, runner))
		runner.exited.connect(_on_exited.bind(runner))
	(%Decorations as RaceDecorations).lay_out(course)
	(%RaceProgressBar as RaceProgressBar).watch(self)


func nodes_to_keep_clear() -> Array[Node]:
	return (%Decorations as RaceDecorations).nodes_to_keep_clear()


func advance() -> void:
	if clock.tick == 0:
		for runner: Runner in runners:
			runner.protect_from_barges(tuning.no_barge_seconds)


func move(runner: Runner) -> void:
	movers[runner.seat.index].move()


func late_step() -> void:
	# The host may have refused a finish that this machine had already shown.
	finishers = finishers.filter(func(it: Runner) -> bool: return it.exit == Runner.Exit.FINISH)
	for runner: Runner in runners:
		if runner.is_local() and clock.tick <= manager.end_tick:
			_distances[runner.seat.index] = RaceMover.distance_in(runner.extra_bits)
		elif not runner.is_local() and runner.snapshots.latest_tick <= manager.end_tick:
			_distances[runner.seat.index] = RaceMover.distance_in(
				runner.snapshots.latest.get("extra_bits", 0)
			)
	for place: int in finishers.size():
		_line_up(finishers[place], course.finish.x + (Seat.COUNT - place) * LINE_UP_GAP + 40.0)
	_race_camera.step()


func take_over(runner: Runner) -> void:
	movers[runner.seat.index].resume()


func is_over() -> bool:
	var finish_wait := RoundClock.ticks_in(tuning.finish_wait)
	var is_late := finishers and clock.tick >= finishers[0].exit_tick + finish_wait
	return is_late or remaining_runners().is_empty()


func score(runner: Runner) -> Array:
	if runner.exit == Runner.Exit.FINISH:
		return [2, -runner.exit_tick, runner.health]
	return [int(runner.is_in_round()), _distances[runner.seat.index], runner.health]


# A guest's runner may have moved on since its last snapshot, so allow for the furthest that it
# could have run.
func accepts_finish(runner: Runner) -> bool:
	if runner.is_local():
		return runner.position.x >= course.finish.x
	if runner.snapshots.latest.is_empty():
		return false
	var unheard := (
		(clock.tick - runner.snapshots.latest_tick + Replicator.TICKS_BETWEEN_UPDATES)
		* RoundClock.TICK
	)
	var seconds := clampf(unheard, 0.0, hit_manager.referee.patience)
	var reach := seconds * (session.rules.barge_speed + tuning.boost_speed)
	var heard_at: Vector2 = runner.snapshots.latest["at"]
	return heard_at.x + reach + hit_manager.referee.margin >= course.finish.x


func _line_up(runner: Runner, x: float) -> void:
	var at := runner.position
	at.x = move_toward(at.x, x, runner.profile.run_speed * RoundClock.TICK)
	at.y = move_toward(at.y, course.finish.y, FALLING_STEP)
	runner.position = at
	runner.facing = 1.0 if at.x < x else -1.0
	runner.pose = RunnerFigure.Pose.RUN if at.x < x else RunnerFigure.Pose.CHEER


func _on_exited(exit: Runner.Exit, runner: Runner) -> void:
	if exit == Runner.Exit.FINISH:
		finishers.append(runner)
