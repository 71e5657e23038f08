class_name RunnerFigure
extends Node2D
## The animated picture of a player, in their costume and with their bomb. It has no physics, so the
## menus use it too. Its origin is between the feet.

enum Pose { IDLE, RUN, JUMP, FALL, CROUCH, BARGE, HURT, OUT, CHEER, SULK }

const ANIMATIONS: Array[StringName] = [
	&"idle", &"run", &"jump", &"fall", &"crouch", &"barge", &"hurt", &"out", &"cheer", &"sulk"
]
## The bomb's sprite sheet has one unlit frame, and then two frames for each stage of burning.
const FUSE_STAGES := 9
const FLICKER_SECONDS := 0.07
const GRACE_BLINK_SECONDS := 0.1
const GRACE_ALPHA := 0.55
const TAG_HEIGHT := 33.0
const CHEER_HOP := 8.0

## It may be changed at any time.
var costume: Costume:
	set(value):
		costume = value
		if is_node_ready():
			_apply_costume()
## Whether the player's number floats over the figure.
var has_tag := true
## Whether the player is at this machine. If so, an arrow is shown over the number.
var is_local_player := false
## Multiplies the speed of the run cycle.
var pace := 1.0

var _pose := Pose.IDLE
var _facing := 1.0
var _fuse := 1.0
var _is_invulnerable := false
var _age := 0.0
var _wounded_at := -INF
## For each animation, where the bomb hangs in each frame.
var _bomb_places: Dictionary

@onready var _body: Node2D = $Body
@onready var _sprite: AnimatedSprite2D = $Body/Sprite
@onready var _bomb: Sprite2D = $Body/Bomb
@onready var _tag: RunnerTag = $Tag


func _ready() -> void:
	_apply_costume()


func _process(delta: float) -> void:
	_age += delta
	if _sprite.animation != ANIMATIONS[_pose]:
		_sprite.play(ANIMATIONS[_pose])
	_sprite.speed_scale = pace if _pose == Pose.RUN else 1.0
	_body.scale.x = _facing
	_body.modulate = _tint()
	_bomb.visible = _pose != Pose.OUT
	_tag.visible = _pose != Pose.OUT
	if _pose != Pose.OUT:
		_bomb.position = _bomb_places[_sprite.animation][_sprite.frame]
		_bomb.frame = _bomb_frame()
		_tag.follow(has_tag, is_local_player, _fuse)
		_tag.global_rotation = 0.0
		_tag.position.y = -TAG_HEIGHT - (CHEER_HOP if _pose == Pose.CHEER else 0.0)


## `facing` is −1 or 1. After two seconds in the pose `OUT`, nothing is left to see.
func show_pose(pose: Pose, facing: float) -> void:
	_pose = pose
	_facing = -1.0 if facing < 0.0 else 1.0


## `share` is the fraction of the fuse that is left. It is 1 while the fuse is not lit.
func show_fuse(share: float) -> void:
	_fuse = clampf(share, 0.0, 1.0)


## Flashes the figure, to show that it has just been hurt.
func flash() -> void:
	_wounded_at = _age


## While the runner cannot be hurt, the figure blinks.
func show_invulnerable(is_invulnerable: bool) -> void:
	_is_invulnerable = is_invulnerable


func _apply_costume() -> void:
	var is_seen := Effects.are_visible and costume != null
	set_process(is_seen)
	_body.visible = is_seen
	_tag.visible = is_seen
	if is_seen:
		_sprite.sprite_frames = costume.frames()
		_sprite.material = costume.material()
		_sprite.play(ANIMATIONS[_pose])
		_bomb_places = _sprite.sprite_frames.get_meta(&"bomb_places")
		_tag.set_costume(costume)
		_process(0.0)


func _bomb_frame() -> int:
	if _fuse >= 1.0:
		return 0
	var stage := mini(floori((1.0 - _fuse) * FUSE_STAGES), FUSE_STAGES - 1)
	var flicker := floori(_age / FLICKER_SECONDS) % 2 if AccessibilityOptions.allows_flashes else 0
	return 1 + 2 * stage + flicker


func _tint() -> Color:
	var since_wound := _age - _wounded_at
	if HitFlash.is_flashing(since_wound):
		return HitFlash.COLOR
	var tint := HitFlash.red_tint(since_wound)
	var is_faint := (
		not AccessibilityOptions.allows_flashes or floori(_age / GRACE_BLINK_SECONDS) % 2 == 0
	)
	return Color(tint, GRACE_ALPHA if _is_invulnerable and is_faint and _pose != Pose.OUT else 1.0)
