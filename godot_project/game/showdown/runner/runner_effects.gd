class_name RunnerEffects
extends Node
## Plays the animations, particles and sounds of its parent `Runner`, whichever machine owns it.

const STRIDE := 34.0
## The fuse ticks this many times, ever faster, as it burns down.
const FUSE_BEATS := 9.0

var _walked := 0.0
var _pose := RunnerFigure.Pose.IDLE
var _beat := 0
var _health := 0

@onready var _runner: Runner = get_parent()
@onready var _figure: RunnerFigure = $"../Figure"
@onready var _field := _runner.field


func _ready() -> void:
	set_physics_process(Effects.are_visible)
	if Effects.are_visible:
		_health = _runner.health
		_runner.pose_changed.connect(_on_pose_changed)
		_runner.fuse_changed.connect(_on_fuse_changed)
		_runner.health_changed.connect(_on_health_changed)
		_runner.exited.connect(_on_exited)


func _physics_process(delta: float) -> void:
	var has_won := _runner.has_play_stopped and _runner.is_in_round()
	var is_idle := _runner.pose == RunnerFigure.Pose.IDLE
	var pose := RunnerFigure.Pose.CHEER if has_won and is_idle else _runner.pose
	_figure.show_pose(pose, _runner.facing)
	_figure.show_invulnerable(_runner.is_invulnerable() and _runner.is_in_round())
	if pose == RunnerFigure.Pose.RUN:
		_walked += _runner.profile.run_speed * delta
	if _walked >= STRIDE:
		_walked = 0.0
		_field.effects.play(&"step", _figure.global_position, _runner.facing)
		if _runner.seat.input != null:
			Sounds.cue(_runner, &"step")


func _on_pose_changed(pose: RunnerFigure.Pose) -> void:
	var feet := _figure.global_position
	match pose:
		RunnerFigure.Pose.JUMP when _runner.seat.input != null:
			Sounds.cue(_runner, &"jump")
		RunnerFigure.Pose.BARGE:
			_field.effects.play(&"dust", feet)
			Sounds.cue(_runner, &"dodge")
		RunnerFigure.Pose.HURT:
			_figure.flash()
			_field.effects.play(&"spark", _chest())
			_field.shaken.emit(3.0 if _runner.seat.input != null else 0.0)
			Sounds.cue(_runner, &"hurt")
		RunnerFigure.Pose.IDLE, RunnerFigure.Pose.RUN when _pose == RunnerFigure.Pose.FALL:
			_field.effects.play(&"dust", feet)
	_pose = pose


func _on_fuse_changed(share: float) -> void:
	_figure.show_fuse(share)
	var beat := floori(FUSE_BEATS * (1.0 - sqrt(share)))
	if beat > _beat:
		Sounds.cue(_runner, &"fuse_tick")
	elif beat == 0 and _beat > 1 and _runner.is_in_round():
		Sounds.cue(_runner, &"fuse_out")
	_beat = beat


func _on_health_changed(health: int) -> void:
	_field.effects.say("-%d" % (_health - health), _chest() - Vector2(0, 30), Effects.PAIN)
	_health = health


func _on_exited(exit: Runner.Exit) -> void:
	var effects := _field.effects
	var at := _chest().min(Vector2(INF, _field.view.end.y - 12.0))
	if exit == Runner.Exit.FINISH:
		effects.play(&"level_up", at)
		effects.particles.spray(
			PixelParticles.Kind.GLIMMER, PixelParticles.GOLD, at, Vector2(170, 0), 26
		)
		Sounds.cue(_runner, &"level_up")
		return
	effects.play(&"explosion", at)
	effects.play(&"shock", at)
	effects.particles.spray(PixelParticles.Kind.SPARK, PixelParticles.FIRE, at, Vector2(420, 0), 24)
	effects.particles.spray(
		PixelParticles.Kind.GLIMMER, PixelParticles.SOUL, at, Vector2(120, 0), 16
	)
	_field.shaken.emit(6.0)
	Sounds.cue(_runner, &"explosion")


func _chest() -> Vector2:
	return _figure.global_position - Vector2(0, _runner.profile.body_size.y / 2.0)
