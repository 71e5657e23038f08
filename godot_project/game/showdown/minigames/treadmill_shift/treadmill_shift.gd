class_name TreadmillShift
extends Minigame
## Each runner has a treadmill, and changes its gear by pressing arrows before the time runs out.

const HEARTH_RADIUS := 62.0
const TORCH_RADIUS := 58.0

var tuning: TreadmillSpec
## The latest to have started; empty before the first.
var shift := {}

## By seat. Only the drivers of this machine's runners are used.
var _drivers: Array[ShiftDriver] = []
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
		_drivers.append(ShiftDriver.new(tuning.mistake_cost))
		_drivers[-1].dropped.connect(report_mishap.bind(runner))
		_slid_ticks.append(0)
		runner.position = treadmill.feet()
		runner.facing = 1.0
		if Effects.are_visible:
			treadmill.watch(runner)


func advance() -> void:
	shift = _shift_at(clock.tick)
	for treadmill: Treadmill in treadmills:
		treadmill.settle()


func move(runner: Runner) -> void:
	var seat := runner.seat.index
	var reading := _drivers[seat].reading
	var is_play := manager.phase == RoundManager.Phase.PLAY
	if is_play:
		_drivers[seat].step(shift, time, runner.controls, runner.controls_before)
		runner.fuse_share = _fuse_share(reading)
	treadmills[seat].reading = reading
	treadmills[seat].time = time
	runner.position = treadmills[seat].feet()
	runner.detail = reading.pack()
	runner.pose = _pose(runner, reading) if is_play else RunnerFigure.Pose.IDLE
	if reading.is_doomed():
		_slid_ticks[seat] += 1
		if _slid_ticks[seat] >= RoundClock.ticks_in(tuning.slide_seconds):
			report_exit(runner, Runner.Exit.FAILURE)


func as_shown(runner: Runner, body: Dictionary) -> Dictionary:
	var treadmill := treadmills[runner.seat.index]
	var said_at: float = body["tick"] * RoundClock.TICK
	if body["tick"] <= manager.end_tick:
		treadmill.reading = _reading_in(body)
	var next_word := said_at + Replicator.TICKS_APART * RoundClock.TICK
	treadmill.time = clampf(treadmill.time + RoundClock.TICK, said_at, next_word)
	body["at"] = treadmill.feet()
	return body


func take_over(runner: Runner) -> void:
	_drivers[runner.seat.index].resume(reading_of(runner), shift, time)


## The last to stand must see out the shift that the others failed, if it could finish him too.
func is_over() -> bool:
	var left := standing()
	if left.size() != 1:
		return left.is_empty()
	var last := reading_of(left[0])
	var is_pending := last.is_shifting() and last.place == ShiftReading.PLACES - 1
	return not (is_pending or last.is_doomed())


## By the shift that he reached. Those who explode in the same one go by the arrows that they
## pressed in it, and then by the fewest mistakes.
func score(runner: Runner) -> Array:
	var reading := reading_of(runner)
	var lasted := manager.ticks_lasted(runner)
	var reached: int = _shift_at(lasted).get("index", -1)
	if runner.is_standing():
		return [reached, 1, -reading.place, -reading.mistakes, lasted]
	return [reached, 0, reading.progress, -reading.mistakes, lasted]


## The newest that this machine has.
func reading_of(runner: Runner) -> ShiftReading:
	if runner.is_local() or runner.track.latest.is_empty():
		return _drivers[runner.seat.index].reading
	return _reading_in(runner.track.latest)


func _reading_in(body: Dictionary) -> ShiftReading:
	return ShiftReading.unpack(body["detail"], _shift_at(body["tick"]))


func _shift_at(tick: int) -> Dictionary:
	var then := clampf(tick * RoundClock.TICK, 0.0, spec.time_limit)
	var index := tuning.shifts.index_at(round_seed, then) if tick >= 0 else -1
	if index not in _shifts:
		_shifts[index] = tuning.shifts.shift(round_seed, index)
	return _shifts[index]


# A third of it for each place, and the last third burns with the time of the shift.
func _fuse_share(reading: ShiftReading) -> float:
	var places := float(ShiftReading.PLACES - reading.place)
	if places == 1.0 and reading.is_shifting():
		places = reading.share_left(time)
	return places / ShiftReading.PLACES


func _pose(runner: Runner, reading: ShiftReading) -> RunnerFigure.Pose:
	var is_slipping := treadmills[runner.seat.index].is_slipping() or reading.is_doomed()
	return RunnerFigure.Pose.HURT if is_slipping else RunnerFigure.Pose.RUN


func _light_the_room() -> void:
	var lamps: Array[Lamp] = []
	for treadmill: Treadmill in treadmills:
		lamps.append(Lamp.pool(treadmill.hearth(), HEARTH_RADIUS, Glows.FIRE, Decorations.FLICKER))
	for torch: AnimatedSprite2D in $Arena/Torches.get_children():
		var light := scenery.looks[spec.look].torchlight
		lamps.append(Lamp.pool(torch.position, TORCH_RADIUS, light, Decorations.FLICKER))
		torch.play()
	scenery.lighting.lamps = lamps
	($Arena/Wall as CanvasItem).material = scenery.lighting.materials[0]
