@warning_ignore("missing_tool")
class_name Runner
extends ProfileBody2D
## A player's character in a minigame, with its health and the fuse of its bomb.
##
## One machine owns each runner, and moves it from an `InputSource`. The owner sends snapshots of
## it, called bodies, which the other machines play back.

signal health_changed(health: int)
## `share` is the fraction of the fuse that is left. It is 1 while the fuse is not lit.
signal fuse_changed(share: float)
signal pose_changed(pose: RunnerFigure.Pose)
signal exited(exit: Exit)
## The host has changed or cancelled an `exit` that this machine had already shown.
signal exit_corrected
## A rival has knocked the runner to the left (−1) or the right (1). Only its owner emits this.
signal barged(away: float)

## How the runner's round ended: its fuse burnt out, its health ran out, it fell, it failed the
## minigame's task, or it crossed the finish line.
enum Exit { NONE, FUSE, WOUNDS, FALL, FAILURE, FINISH }

const POSES_AFTER: Dictionary[Exit, RunnerFigure.Pose] = {
	Exit.NONE: RunnerFigure.Pose.IDLE, Exit.FINISH: RunnerFigure.Pose.CHEER
}

## Set these six before the runner enters the tree.
var rules: ShowdownRules
var spec: MinigameSpec
var clock: RoundClock
var field: Playfield
var seat: Seat
## The runner's position at the start, counted from the left.
var lane := 0

## Null unless this machine owns the runner.
var input: InputSource
## The buttons that its player holds in this tick, even outside play.
var held := Controls.new()
## The buttons that take effect in this tick, and those of the tick before.
var controls := Controls.new()
var controls_before := Controls.new()
var fuse := ShowdownFuse.new()
## The bodies received from the runner's owner, if that is another machine.
var snapshots := SnapshotBuffer.new()
## −1 or 1.
var facing := 1.0
## Any 16 bits that a minigame wants to send to the other machines with this runner.
var extra_bits := 0
var exit := Exit.NONE
var exit_tick := 0
## Whether the round is over for everyone.
var has_play_stopped := false
var pose := RunnerFigure.Pose.IDLE:
	set(next):
		if next != pose:
			pose = next
			pose_changed.emit(next)
## The fraction of the fuse that is left. A minigame without `must_run` may set it, to show danger.
## It is always 1 after play has stopped.
var fuse_fraction := 1.0:
	set(share):
		share = 1.0 if has_play_stopped else share
		if share != fuse_fraction:
			fuse_fraction = share
			fuse_changed.emit(share)
## Only the host decides it.
var health := 0:
	set(left):
		if left != health:
			health = left
			health_changed.emit(left)

var _invulnerable_until := -RoundClock.NEVER
var _barge_protection_until := -RoundClock.NEVER

@onready var figure: RunnerFigure = $Figure
@onready var mover: RunnerMover = $Mover
@onready var _pose_validator := PoseValidator.new(rules, spec.has_barging)


func _enter_tree() -> void:
	profile = rules.movement
	health = rules.max_health
	var picture: RunnerFigure = $Figure
	picture.costume = seat.costume
	picture.is_local_player = seat.input != null


func _ready() -> void:
	# `RunnerDriver` moves the runner, as many times in a frame as the round's clock needs.
	set_physics_process(false)


## Reads the buttons for this tick. Outside play, the runner acts as if none were pressed.
func read_input(is_play: bool) -> void:
	held = input.poll()
	controls_before = controls
	controls = held if is_play else Controls.new()


## Runs, jumps, brakes and barges for one tick, on a floor that moves at `belt` pixels a second.
func run(belt := 0.0) -> void:
	mover.move(controls, controls_before, belt)


func is_local() -> bool:
	return input != null


func is_in_round() -> bool:
	return exit == Exit.NONE


## Whether the runner has been eliminated. One that has finished a race is not.
func is_out() -> bool:
	return exit not in [Exit.NONE, Exit.FINISH]


func is_barging() -> bool:
	return is_in_round() and pose == RunnerFigure.Pose.BARGE


## Whether it was hit too recently to be hit again.
func is_invulnerable() -> bool:
	return clock.tick < _invulnerable_until


func can_be_barged() -> bool:
	return not is_invulnerable() and clock.tick >= _barge_protection_until


func make_invulnerable(seconds: float) -> void:
	_invulnerable_until = clock.tick + RoundClock.ticks_in(seconds)


func protect_from_barges(seconds: float) -> void:
	_barge_protection_until = clock.tick + RoundClock.ticks_in(seconds)


func hitbox() -> Rect2:
	var box := hitbox_at(position)
	if pose == RunnerFigure.Pose.CROUCH:
		return box.grow_side(SIDE_TOP, rules.crouched_height - box.size.y)
	return box


func hitbox_at(feet: Vector2) -> Rect2:
	return Rect2(feet - profile.body_size * Vector2(0.5, 1.0), profile.body_size)


func center() -> Vector2:
	return hitbox().get_center()


## Knocks the runner back to the left (−1) or the right (1), or stuns it in place if `away` is 0.
func stagger(away: float) -> void:
	make_invulnerable(rules.grace)
	mover.stagger(away)


func take_barge(away: float) -> void:
	protect_from_barges(rules.grace)
	make_invulnerable(rules.barge_grace)
	mover.stagger(away)
	barged.emit(away)


## Ends the runner's round. The owner calls this at once, and it is called again with the host's
## decision, which may have another cause or tick.
func leave(how: Exit, tick: int) -> void:
	var before := exit
	exit = how
	exit_tick = tick
	if how == before:
		return
	pose = POSES_AFTER.get(how, RunnerFigure.Pose.OUT)
	fuse_fraction = 1.0
	if before == Exit.NONE:
		exited.emit(how)
	else:
		exit_corrected.emit()


## Play stopped at `end_tick`. A guest learns that late, so an exit after that tick is cancelled.
func stop(end_tick: int) -> void:
	has_play_stopped = true
	fuse_fraction = 1.0
	if not is_in_round() and exit_tick > end_tick:
		leave(Exit.NONE, 0)


## Continues from the last body that the former owner sent.
func take_over() -> void:
	if is_in_round() and not snapshots.latest.is_empty():
		_apply_body(snapshots.latest)
		teleport(position)
		if spec.must_run:
			fuse.resume(fuse_fraction * fuse.seconds)
		make_invulnerable(rules.grace)


## A snapshot of the runner, with the fields that `Message` lists for a body.
func to_body() -> Dictionary:
	return {
		"seat": seat.index,
		"tick": clock.tick,
		"at": position,
		"pose": pose,
		"faces_left": facing < 0.0,
		"fuse": fuse_fraction,
		"extra_bits": extra_bits,
	}


## Burns or restores the fuse for one tick, depending on how the runner has just moved.
func step_fuse() -> void:
	fuse.step(RoundClock.TICK, controls.move, controls.down, mover.moved, mover.carried)
	fuse_fraction = fuse.time_left / fuse.seconds


## Shows a runner that another machine owns in the state that `body` describes.
func play_back(body: Dictionary) -> void:
	velocity = (body["at"] - position) / RoundClock.TICK
	_apply_body(body)


func _apply_body(body: Dictionary) -> void:
	if body["pose"] == RunnerFigure.Pose.HURT and pose != RunnerFigure.Pose.HURT:
		make_invulnerable(rules.grace)
	position = body["at"]
	facing = -1.0 if body["faces_left"] else 1.0
	pose = _pose_validator.validate(body["pose"], clock.tick)
	fuse_fraction = body["fuse"]
	extra_bits = body["extra_bits"]
