class_name ConveyorEffects
extends Node2D
## The lights, splashes and sounds of Conveyor Chaos. It also announces who barged whom into the
## molten metal.

const SPLASH := preload("res://game/assets/showdown/conveyor_chaos/splash.png")
const SPLASH_FRAMES := 10
const SPLASH_SECONDS := 0.7
## Other machines' runners are shown late, so the cause of a hit is guessed. It is a barge within
## this many pixels and ticks.
const BARGE_REACH := 48.0
const BARGE_TICKS := 30
## A fall within this many ticks of a barge is credited to the runner who barged.
const CREDIT_TICKS := 100

## When and where each runner was last seen barging.
var _barged_at: Dictionary[Runner, int] = {}
var _barged_from: Dictionary[Runner, Vector2] = {}
## For each victim: who barged it last, and at which tick.
var _culprits: Dictionary[Runner, Runner] = {}
var _struck_at: Dictionary[Runner, int] = {}

@onready var _stage: ConveyorChaos = owner


func _ready() -> void:
	set_physics_process(Effects.are_visible)
	if Effects.are_visible:
		_stage.ready.connect(_begin)


func _physics_process(_delta: float) -> void:
	for runner: Runner in _stage.runners:
		if runner.is_barging():
			_barged_at[runner] = _stage.clock.tick
			_barged_from[runner] = runner.position
	if randf() < 0.2:
		var at := Vector2(randf_range(16.0, AreaCamera.SIZE.x - 16.0), _stage.molten_metal_y)
		_stage.effects.particles.spray(
			PixelParticles.Kind.GLIMMER, PixelParticles.FIRE, at, Vector2(0, -90), 1, 0.6
		)


func _begin() -> void:
	var lamps := _stage.scenery.lighting.lamps
	for belt: Belt in _stage.belts:
		lamps.append((belt.get_node(^"View") as BeltView).lamp)
	for chute: Chute in _stage.chutes:
		lamps.append(chute.lamp)
	for pour: Node2D in [%LeftPour, %RightPour]:
		lamps.append(Lamp.pool(pour.position + Vector2(0, 30), 90.0, Glows.FIRE, 0.05))
	(%IngotDropper as IngotDropper).dropped.connect(_on_dropped)
	for runner: Runner in _stage.runners:
		runner.pose_changed.connect(_on_pose_changed.bind(runner))
		runner.exited.connect(_on_exited.bind(runner))


func _on_dropped(ingot: Ingot) -> void:
	ingot.landed.connect(_on_landed.bind(ingot))
	ingot.melted.connect(_on_melted.bind(ingot))


func _on_landed(ingot: Ingot) -> void:
	var throw := Vector2(0, -260)
	_stage.effects.particles.spray(
		PixelParticles.Kind.SPARK, PixelParticles.FIRE, ingot.position, throw, 12, 1.5
	)
	Sounds.cue(ingot, &"ingot")


func _on_melted(ingot: Ingot) -> void:
	var throw := Vector2(0, -220)
	_stage.effects.particles.spray(
		PixelParticles.Kind.CHIP, PixelParticles.FIRE, ingot.position, throw, 12, 0.5
	)


func _on_pose_changed(pose: RunnerFigure.Pose, runner: Runner) -> void:
	if pose != RunnerFigure.Pose.HURT:
		return
	for rival: Runner in _barged_at:
		var is_near := _barged_from[rival].distance_to(runner.position) < BARGE_REACH
		if rival != runner and is_near and _stage.clock.tick - _barged_at[rival] < BARGE_TICKS:
			_culprits[runner] = rival
			_struck_at[runner] = _stage.clock.tick
			_stage.effects.play(&"heavy_cut", runner.center(), rival.facing)
			_stage.field.shaken.emit(3.0)


func _on_exited(exit: Runner.Exit, runner: Runner) -> void:
	if exit != Runner.Exit.FALL:
		return
	_splash(runner.position.x)
	Sounds.cue(runner, &"melt")
	if runner in _culprits and _stage.clock.tick - _struck_at[runner] < CREDIT_TICKS:
		var culprit := _culprits[runner]
		var names := [culprit.seat.display_name(), runner.seat.display_name()]
		var above := culprit.position - Vector2(0, 52)
		_stage.effects.say(tr("Dunked!"), above, culprit.seat.costume.color, true)
		# Deferred, so that it comes after the HUD's own line about the fall.
		_stage.announced.emit.call_deferred(tr("%s barged %s into the melt") % names)


func _splash(x: float) -> void:
	var splash := Sprite2D.new()
	splash.texture = SPLASH
	splash.hframes = SPLASH_FRAMES
	splash.position = Vector2(x, _stage.molten_metal_y + 3.0 - SPLASH.get_height() / 2.0)
	add_child(splash)
	var tween := splash.create_tween()
	tween.tween_property(splash, ^"frame", SPLASH_FRAMES - 1, SPLASH_SECONDS)
	tween.tween_callback(splash.queue_free)
