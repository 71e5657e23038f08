class_name RaceEffects
extends Node
## The particles and sounds of Dirt Race: dirt, mud splashes, boosts and respawns. It uses only what
## every machine knows about each runner, so it works for remote runners too.

const DIRT: PackedColorArray = [Color("bc9c6c"), Color("8c6a48"), Color("644834")]
const MUD: PackedColorArray = [Color("b98040"), Color("8a5428"), Color("5a3420")]
const MUDDIED := Color(0.85, 0.68, 0.5)
## A runner who moves further than this in one frame has respawned.
const RESPAWN_DISTANCE := 30.0

var _places: Dictionary[Runner, Vector2] = {}
var _last_extra_bits: Dictionary[Runner, int] = {}

@onready var _race: DirtRace = owner


func _ready() -> void:
	set_physics_process(Effects.are_visible)


func _physics_process(_delta: float) -> void:
	for runner: Runner in _race.runners:
		var before: Vector2 = _places.get(runner, runner.position)
		var extra_bits := runner.extra_bits if runner.is_in_round() else 0
		_show_new_flags(runner, extra_bits & ~_last_extra_bits.get(runner, 0))
		runner.figure.modulate = MUDDIED if extra_bits & RaceMover.IN_MUD else Color.WHITE
		if (
			runner.pose == RunnerFigure.Pose.HURT
			and before.distance_to(runner.position) > RESPAWN_DISTANCE
		):
			_show_respawn(runner, before)
		elif runner.is_in_round():
			_kick_up(runner)
		_places[runner] = runner.position
		_last_extra_bits[runner] = extra_bits


func _show_new_flags(runner: Runner, flags: int) -> void:
	var particles := _race.effects.particles
	if flags & RaceMover.IN_MUD:
		particles.spray(
			PixelParticles.Kind.CHIP,
			MUD,
			runner.position - Vector2(0, 4),
			Vector2(0, -210),
			16,
			0.9
		)
		Sounds.cue(runner, &"mud")
	if flags & RaceMover.BOOSTED:
		particles.spray(
			PixelParticles.Kind.SPARK, PixelParticles.SOUL, runner.center(), Vector2(300, 0), 16
		)
		Sounds.cue(runner, &"spurt")


func _kick_up(runner: Runner) -> void:
	var particles := _race.effects.particles
	var heel := runner.position - Vector2(runner.facing * 4.0, 2)
	var back := Vector2(-runner.facing * 90.0, -130.0)
	if runner.extra_bits & RaceMover.BOOSTED or (_race.time >= 0.0 and _is_launching(runner)):
		var at := runner.position - Vector2(4, randf_range(2.0, 26.0))
		particles.spray(
			PixelParticles.Kind.SPARK, PixelParticles.SOUL, at, Vector2(-320, 0), 1, 0.05
		)
	if runner.is_barging():
		particles.spray(PixelParticles.Kind.CHIP, DIRT, heel, back * 1.5, 1, 0.4)
	elif runner.pose == RunnerFigure.Pose.RUN and randf() < 0.35:
		particles.spray(
			PixelParticles.Kind.CHIP,
			MUD if runner.extra_bits & RaceMover.IN_MUD else DIRT,
			heel,
			back,
			1,
			0.5
		)


func _is_launching(runner: Runner) -> bool:
	return _race.time < _race.tuning.launch_seconds and _race.handicap(runner.lane) > 0.0


func _show_respawn(runner: Runner, from: Vector2) -> void:
	var is_catch_up := runner.position.x > from.x
	var ramp := PixelParticles.HEX if is_catch_up else PixelParticles.SOUL
	var lift := runner.center() - runner.position
	for step: int in 16:
		var share := step / 15.0
		var at := from.lerp(runner.position, share) + lift - Vector2(0, 30.0 * sin(share * PI))
		_race.effects.particles.spray(PixelParticles.Kind.GLIMMER, ramp, at, Vector2(24, 0), 2)
	_race.effects.play(&"blink", runner.center())
	if is_catch_up:
		_race.effects.say(tr("Keep up!"), runner.position - Vector2(0, 56), PixelParticles.HEX[1])
		Sounds.cue(runner, &"cloud")
	else:
		Sounds.cue(runner, &"pit")
