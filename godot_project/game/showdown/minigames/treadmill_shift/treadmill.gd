class_name Treadmill
extends Node2D
## One runner's treadmill, with its board and gear stick. It shows a `ShiftState`, which may come
## from this machine or from another, and works out where the runner stands.

## The position of the lower roller in this node, and the height of the belt above the roller.
const HINGE := Vector2(26, 216)
const TREAD := 7.0
## How far along the belt each place is, and then the furnace.
const PLACES: Array[float] = [72.0, 48.0, 24.0, 0.0]
const STEEPEST := 45.0
## In degrees a second, and in pixels a second.
const TILT_SPEED := 50.0
const SLIP_SPEED := 70.0
## The belt's picture has this many slopes, each with every phase of the tread.
const SLOPES := 17
const PHASES := 6
const PIXELS_A_PHASE := 2.0
## The belt's speed in first gear (x) and in fifth (y), in pixels a second.
const SPEEDS := Vector2(48, 132)
const SAW_FRAMES_A_SECOND := 16.0

var shift_state := ShiftState.new()
## The round time that `shift_state` describes. For another machine's runner it is slightly past.
var time := 0.0

var _stage: Minigame
var _runner: Runner
var _incline := ShowdownShifts.incline(ShiftState.FIRST_GEAR)
var _along := PLACES[0]
var _travelled := 0.0
var _age := 0.0
## The state for which effects were last played.
var _shown := ShiftState.new()

@onready var _belt: AnimatedSprite2D = $Belt
@onready var _furnace: Sprite2D = $Furnace
@onready var _board: ComboBoard = $Board
@onready var _gear_stick: GearStick = $GearStick


func _ready() -> void:
	set_process(false)


func _process(delta: float) -> void:
	var is_running := _stage.manager.phase == RoundManager.Phase.PLAY and _runner.is_in_round()
	var speed := lerpf(SPEEDS.y, SPEEDS.x, _incline / STEEPEST)
	_age += delta
	_travelled += speed * delta if is_running else 0.0
	_runner.figure.pace = speed / _runner.profile.run_speed * 0.7 + 0.5
	var phase := int(_travelled / PIXELS_A_PHASE) % PHASES
	_belt.frame = roundi(_incline / STEEPEST * (SLOPES - 1)) * PHASES + phase
	_furnace.frame = int(_age * SAW_FRAMES_A_SECOND) % _furnace.hframes
	_play_effects()
	_board.show_state(shift_state, time, is_running or not _runner.is_in_round())
	var is_asked := is_running and shift_state.is_shifting()
	_gear_stick.show_gears(shift_state.gear(), shift_state.shift["to"] if is_asked else 0)
	if is_running and shift_state.place >= ShiftState.PLACES - 1 and randf() < 0.25:
		var saw := position + ($Saw as Node2D).position
		_stage.effects.particles.spray(
			PixelParticles.Kind.SPARK, PixelParticles.FIRE, saw, Vector2(60, -190), 1, 0.5
		)


func watch(stage: Minigame, runner: Runner) -> void:
	_stage = stage
	_runner = runner
	runner.exited.connect(_tint.unbind(1))
	runner.exit_corrected.connect(_tint)
	_tint()
	set_process(true)


## Where the fire's light comes from.
func fire_position() -> Vector2:
	return position + ($Saw as Node2D).position + Vector2(0, 14)


## For one tick, tilts the belt towards its gear's slope, and slides the runner towards its place.
func settle() -> void:
	var incline := ShowdownShifts.incline(shift_state.gear())
	_incline = move_toward(_incline, incline, TILT_SPEED * RoundClock.TICK)
	_along = move_toward(_along, PLACES[shift_state.place], SLIP_SPEED * RoundClock.TICK)


func is_slipping() -> bool:
	return _along > PLACES[shift_state.place]


func feet() -> Vector2:
	return position + HINGE + Vector2(_along, -TREAD).rotated(-deg_to_rad(_incline))


func _play_effects() -> void:
	var effects := _stage.effects
	var is_player := _runner.seat.input != null
	var is_same_shift := shift_state.index() == _shown.index()
	if not is_same_shift:
		Sounds.cue(_stage, &"gear_asked")
	elif shift_state.progress > _shown.progress and shift_state.is_shifting() and is_player:
		Sounds.cue(_gear_stick, &"gear_notch")
	if shift_state.mistakes > _shown.mistakes or shift_state.place > _shown.place:
		_gear_stick.grind()
		_board.grind()
		effects.particles.spray(
			PixelParticles.Kind.SPARK,
			PixelParticles.FIRE,
			_gear_stick.knob_at(),
			Vector2(240, 0),
			12
		)
		Sounds.cue(_gear_stick, &"gear_grind")
	var is_made := not shift_state.is_shifting() and not shift_state.has_failed
	if is_same_shift and _shown.is_shifting() and is_made:
		var board := _board.global_position
		effects.particles.spray(
			PixelParticles.Kind.GLIMMER, PixelParticles.GOLD, board, Vector2(190, 0), 10
		)
		Sounds.cue(_gear_stick, &"gear_shift")
	_shown = ShiftState.unpack(shift_state.pack(), shift_state.shift)
	_shown.mistakes = shift_state.mistakes


func _tint() -> void:
	var shade := SeatCard.OUT if _runner.is_out() else Color.WHITE
	_board.modulate = shade
	_gear_stick.modulate = shade
	($Banners as CanvasItem).modulate = _runner.seat.costume.color * shade
