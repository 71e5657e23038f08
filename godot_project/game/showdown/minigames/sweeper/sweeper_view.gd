class_name SweeperView
extends Node2D
## The picture and sounds of Sweeper's platform and arm, including the warnings. Its origin is the
## floor under the arm's pivot.

## The `z_index` of each layer, from back to front.
enum Layer { BEHIND_FAR_ARM = 1, FAR_ARM, FAR_RUNNER, PILLAR, BEHIND_NEAR_ARM, NEAR_ARM, FRONT }

const FOOTING := preload("res://game/assets/showdown/sweeper/footing.png")
const WORDS: Array[String] = ["Faster!", "Slower!", "Reverse!"]
## By `SweeperArm.Change`.
const TINTS: Array[Color] = [Color("ffd25a"), Color("72ecec"), Color("ff66cf"), Color("f58228")]
## The position of the pivot in each frame of the arm's picture, and the width of a frame.
const PIVOT := Vector2(16, 80)
const ARM_WIDTH := 200.0
const TIP := 176.0
const TOOTH := TAU / 12.0
const RIPPLES_A_SECOND := 4.0
const GLOW_SAMPLES := 4
## The arm makes sparks when it is faster than this many radians a second.
const SPARKING_SPEED := 5.5
const WHOOSH_LEAD := 0.1

var _game: Sweeper
var _lamp := Lamp.pool(Vector2.ZERO, 64.0, Color(Glows.FIRE, 0.45))
var _was_near := false
var _age := 0.0

@onready var _arm: AnimatedSprite2D = $Arm
@onready var _pillar: Sprite2D = $Pillar
@onready var _water: Sprite2D = $Water
@onready var _marks: Node2D = $Marks
@onready var _glow: ShaderMaterial = ($Glow as CanvasItem).material
@onready var _sign: Sprite2D = $Sign


func _ready() -> void:
	set_process(false)


func _process(delta: float) -> void:
	_age += delta
	_water.frame = int(_age * RIPPLES_A_SECOND) % _water.vframes
	_show_arm(_game.arm.angle)
	_show_glow(_game.arm)
	_marks.queue_redraw()
	for runner: Runner in _game.remaining_runners():
		runner.z_index = _layer_of(_game.angle_of(runner))
	if _game.manager.phase == RoundManager.Phase.PLAY:
		_whoosh()
		_strike_sparks(_game.arm)
	else:
		_sign.hide()


func watch(game: Sweeper) -> void:
	_game = game
	var lighting := game.scenery.lighting
	for lit: CanvasItem in [_water, $Stone, game.get_node(^"Arena/Props")]:
		lit.material = lighting.materials[0]
	lighting.lamps.append(_lamp)
	game.arm.change_announced.connect(_on_change_announced)
	_marks.draw.connect(_draw_marks)
	for runner: Runner in game.runners:
		runner.pose_changed.connect(_on_pose_changed.bind(runner))
	set_process(true)


func _show_arm(angle: float) -> void:
	_arm.flip_h = cos(angle) < 0.0
	_arm.offset.x = PIVOT.x - ARM_WIDTH if _arm.flip_h else -PIVOT.x
	_arm.frame = roundi(rad_to_deg(asin(sin(angle)))) + 90
	_arm.z_index = Layer.NEAR_ARM if sin(angle) > 0.0 else Layer.FAR_ARM
	_pillar.frame = int(fposmod(angle, TOOTH) / TOOTH * _pillar.hframes) % _pillar.hframes
	_lamp.area.position = SweeperRing.floor_at(angle, 120.0) - _lamp.area.size / 2.0


func _show_glow(arm: SweeperArm) -> void:
	var tuning := _game.tuning
	var span := Vector2.ZERO
	for sample: int in GLOW_SAMPLES:
		var gain := arm.gain_in(tuning.glow_seconds * (sample + 1) / GLOW_SAMPLES)
		span = Vector2(minf(span.x, gain), maxf(span.y, gain))
	var is_play := _game.manager.phase <= RoundManager.Phase.PLAY
	var is_warning := is_play and arm.change != SweeperArm.Change.NONE
	var heading := arm.next_speed if is_warning else arm.speed
	_glow.set_shader_parameter(&"angle", fposmod(arm.angle, TAU))
	_glow.set_shader_parameter(&"speed", arm.speed if is_play else 0.0)
	_glow.set_shader_parameter(&"span", span.clampf(-tuning.longest_glow, tuning.longest_glow))
	_glow.set_shader_parameter(&"heading", -1.0 if heading < 0.0 else 1.0)
	_glow.set_shader_parameter(&"chevrons", Color(TINTS[arm.change], 1.0 if is_warning else 0.3))


func _draw_marks() -> void:
	for runner: Runner in _game.remaining_runners():
		var under := SweeperRing.floor_at(_game.angle_of(runner)) - position
		var corner := (under - FOOTING.get_size() / 2.0).round()
		_marks.draw_texture(FOOTING, corner, runner.seat.costume.color)


func _layer_of(angle: float) -> Layer:
	var is_behind := SweeperRing.is_arm_in_front(_game.arm.angle, angle)
	if sin(angle) > 0.0:
		return Layer.BEHIND_NEAR_ARM if is_behind else Layer.FRONT
	return Layer.BEHIND_FAR_ARM if is_behind else Layer.FAR_RUNNER


# Plays a sound as the arm passes a local player, or the first runner if no local player is left.
func _whoosh() -> void:
	var standing := _game.remaining_runners()
	var players := standing.filter(func(runner: Runner) -> bool: return runner.seat.input != null)
	var is_near := (players if players else standing.slice(0, 1)).any(
		func(runner: Runner) -> bool: return _game.arm.arrival_at(runner, WHOOSH_LEAD) < INF
	)
	if is_near and not _was_near:
		Sounds.cue(_game.arm, &"sweep")
	_was_near = is_near


func _strike_sparks(arm: SweeperArm) -> void:
	if absf(arm.speed) > SPARKING_SPEED or arm.change == SweeperArm.Change.REVERSE:
		var tip := SweeperRing.floor_at(arm.angle, TIP) - Vector2(0, 5)
		var throw := (tip - position).normalized() * 120.0 + Vector2(0, -50)
		_game.effects.particles.spray(
			PixelParticles.Kind.SPARK, PixelParticles.FIRE, tip, throw, 1, 0.7
		)


func _on_change_announced(change: SweeperArm.Change) -> void:
	var is_play := _game.manager.phase == RoundManager.Phase.PLAY
	_sign.visible = is_play and change != SweeperArm.Change.NONE
	if not _sign.visible:
		return
	_sign.frame = change
	($Sign/Word as Label).text = WORDS[change]
	($Sign/Word as Label).self_modulate = TINTS[change]
	match change:
		SweeperArm.Change.FASTER:
			Sounds.cue(self, &"warning_faster")
		SweeperArm.Change.SLOWER:
			Sounds.cue(self, &"warning_slower")
		SweeperArm.Change.REVERSE:
			Sounds.cue(self, &"warning_reverse")
			_game.field.shaken.emit(2.0)


func _on_pose_changed(pose: RunnerFigure.Pose, runner: Runner) -> void:
	if pose == RunnerFigure.Pose.CROUCH:
		_game.effects.play(&"dust", runner.position)
