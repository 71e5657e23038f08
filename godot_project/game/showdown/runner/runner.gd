@warning_ignore("missing_tool")
class_name Runner
extends ProfileBody2D
## A player in a minigame, with his bomb. His owner's machine moves him by an `InputSource`, and
## the others play back what it says.

signal health_changed(health: int)
## `share` is how much of it is left: 1 while it is not lit.
signal fuse_changed(share: float)
signal pose_changed(pose: RunnerFigure.Pose)
signal exited(exit: Exit)
## The host has changed or taken back an `exit` that this machine foresaw.
signal exit_corrected
## A rival has knocked him to the left (−1) or the right (1). Only on his owner's machine.
signal barged(away: float)

## How his round ended: by the fuse, with no health, in a pit, out of time, or past the post.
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

## Null unless this machine owns him.
var input: InputSource
## What his player holds in this tick.
var held := Controls.new()
## The same while he is in play, and otherwise nothing; and what it was a tick ago.
var controls := Controls.new()
var controls_before := Controls.new()
var fuse := ShowdownFuse.new()
## What his owner has said of him, if that is another machine.
var snapshots := SnapshotBuffer.new()
## −1 or 1.
var facing := 1.0
## Any 16 bits that a minigame wants the other machines to have.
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
## A minigame without `must_run` may set it, to show danger. It is whole once play has stopped.
var fuse_fraction := 1.0:
	set(share):
		share = 1.0 if has_play_stopped else share
		if share != fuse_fraction:
			fuse_fraction = share
			fuse_changed.emit(share)
## The host's word.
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
	# The round's manager moves him, as often as its clock needs.
	set_physics_process(false)


## Reads the buttons for this tick. Outside play, the runner acts as if none were pressed.
func read_input(is_play: bool) -> void:
	held = input.poll()
	controls_before = controls
	controls = held if is_play else Controls.new()


## Runs, jumps, brakes and barges by his controls, on a floor that moves at `belt` pixels a second.
func run(belt := 0.0) -> void:
	mover.move(controls, controls_before, belt)


func is_local() -> bool:
	return input != null


func is_in_round() -> bool:
	return exit == Exit.NONE


## Whether his round has ended badly.
func is_out() -> bool:
	return exit not in [Exit.NONE, Exit.FINISH]


func is_barging() -> bool:
	return is_in_round() and pose == RunnerFigure.Pose.BARGE


## Whether he has been hit too lately to be hit again.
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


## He reels to the left or the right, or where he stands if `away` is 0.
func stagger(away: float) -> void:
	make_invulnerable(rules.grace)
	mover.stagger(away)


func take_barge(away: float) -> void:
	protect_from_barges(rules.grace)
	make_invulnerable(rules.barge_grace)
	mover.stagger(away)
	barged.emit(away)


## The host's word corrects the tick and the cause of an exit that its owner foresaw.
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


## Play ended at `end_tick`. News of that is late, so he may have left since, which does not count.
func stop(end_tick: int) -> void:
	has_play_stopped = true
	fuse_fraction = 1.0
	if not is_in_round() and exit_tick > end_tick:
		leave(Exit.NONE, 0)


## Goes on from his owner's last word.
func take_over() -> void:
	if is_in_round() and not snapshots.latest.is_empty():
		_apply_body(snapshots.latest)
		teleport(position)
		if spec.must_run:
			fuse.resume(fuse_fraction * fuse.seconds)
		make_invulnerable(rules.grace)


## A body, as `Message` lists it.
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
