class_name TreadmillShift
extends Minigame
## The minigame Treadmill Shift. Each runner has a treadmill, and must change its gear by pressing a
## sequence of arrows in time. Each failure moves the runner one place closer to the furnace.

const FIRE_RADIUS := 62.0
const TORCH_RADIUS := 58.0

var tuning: TreadmillSpec
## The most recent shift, as `ShowdownShifts.shift` gives it. It is empty before the first.
var shift := {}

## By seat. Only the controllers of this machine's runners are used.
var _controllers: Array[ShiftController] = []
var _slid_ticks: Array[int] = []
var _shifts: Dictionary[int, Dictionary] = {-1: {}}

## By seat, under the HUD's cards.
@onready var treadmills: Array[Treadmill] = [%First, %Second, %Third, %Fourth]


func _ready() -> void:
	super()
	if Effects.are_visible:
		_light_the_room()


func set_up() -> void:
	tuning = spec
	for runner: Runner in runners:
		var treadmill := treadmills[runner.seat.index]
		_controllers.append(ShiftController.new(tuning.mistake_cost))
		_controllers[-1].dropped.connect(report_penalty.bind(runner))
		_slid_ticks.append(0)
		runner.position = treadmill.feet()
		runner.facing = 1.0
		if Effects.are_visible:
			treadmill.watch(self, runner)


func advance() -> void:
	shift = _shift_at(clock.tick)
	for treadmill: Treadmill in treadmills:
		treadmill.settle()


func move(runner: Runner) -> void:
	var seat := runner.seat.index
	var shift_state := _controllers[seat].shift_state
	var is_play := manager.phase == RoundManager.Phase.PLAY
	if is_play:
		_controllers[seat].step(shift, time, runner.controls, runner.controls_before)
		runner.fuse_fraction = _fuse_fraction(shift_state)
	treadmills[seat].shift_state = shift_state
	treadmills[seat].time = time
	runner.position = treadmills[seat].feet()
	runner.extra_bits = shift_state.pack()
	runner.pose = _pose(runner, shift_state) if is_play else RunnerFigure.Pose.IDLE
	if shift_state.is_in_furnace():
		_slid_ticks[seat] += 1
		if _slid_ticks[seat] >= RoundClock.ticks_in(tuning.slide_seconds):
			report_exit(runner, Runner.Exit.FAILURE)


func adjust_remote_body(runner: Runner, body: Dictionary) -> Dictionary:
	var treadmill := treadmills[runner.seat.index]
	var said_at: float = body["tick"] * RoundClock.TICK
	if body["tick"] <= manager.end_tick:
		treadmill.shift_state = _state_in(body)
	var next_word := said_at + Replicator.TICKS_BETWEEN_UPDATES * RoundClock.TICK
	treadmill.time = clampf(treadmill.time + RoundClock.TICK, said_at, next_word)
	body["at"] = treadmill.feet()
	return body


func take_over(runner: Runner) -> void:
	_controllers[runner.seat.index].resume(state_of(runner), shift, time)


## The last runner must still complete the current shift, if failing it would put that runner out
## too.
func is_over() -> bool:
	var left := remaining_runners()
	if left.size() != 1:
		return left.is_empty()
	var last := state_of(left[0])
	var is_pending := last.is_shifting() and last.place == ShiftState.PLACES - 1
	return not (is_pending or last.is_in_furnace())


## Runners are ranked by the shift that they reached. Those who went out in the same shift are
## ranked by the arrows that they pressed in it, and then by the fewest mistakes.
func score(runner: Runner) -> Array:
	var shift_state := state_of(runner)
	var lasted := manager.ticks_lasted(runner)
	var reached: int = _shift_at(lasted).get("index", -1)
	if runner.is_in_round():
		return [reached, 1, -shift_state.place, -shift_state.mistakes, lasted]
	return [reached, 0, shift_state.progress, -shift_state.mistakes, lasted]


## The newest state that this machine has for the runner.
func state_of(runner: Runner) -> ShiftState:
	if runner.is_local() or runner.snapshots.latest.is_empty():
		return _controllers[runner.seat.index].shift_state
	return _state_in(runner.snapshots.latest)


func _state_in(body: Dictionary) -> ShiftState:
	return ShiftState.unpack(body["extra_bits"], _shift_at(body["tick"]))


func _shift_at(tick: int) -> Dictionary:
	var then := clampf(tick * RoundClock.TICK, 0.0, spec.time_limit)
	var index := tuning.shifts.index_at(round_seed, then) if tick >= 0 else -1
	if index not in _shifts:
		_shifts[index] = tuning.shifts.shift(round_seed, index)
	return _shifts[index]


# The fuse shows the danger. Each place is a third of it, and the last third burns with the shift's
# time.
func _fuse_fraction(shift_state: ShiftState) -> float:
	var places := float(ShiftState.PLACES - shift_state.place)
	if places == 1.0 and shift_state.is_shifting():
		places = shift_state.share_left(time)
	return places / ShiftState.PLACES


func _pose(runner: Runner, shift_state: ShiftState) -> RunnerFigure.Pose:
	var is_slipping := treadmills[runner.seat.index].is_slipping() or shift_state.is_in_furnace()
	return RunnerFigure.Pose.HURT if is_slipping else RunnerFigure.Pose.RUN


func _light_the_room() -> void:
	var lamps: Array[Lamp] = []
	for treadmill: Treadmill in treadmills:
		lamps.append(
			Lamp.pool(treadmill.fire_position(), FIRE_RADIUS, Glows.FIRE, Decorations.FLICKER)
		)
	for torch: AnimatedSprite2D in $Arena/Torches.get_children():
		var light := scenery.looks[spec.look].torchlight
		lamps.append(Lamp.pool(torch.position, TORCH_RADIUS, light, Decorations.FLICKER))
		torch.play()
	scenery.lighting.lamps = lamps
	($Arena/Wall as CanvasItem).material = scenery.lighting.materials[0]
