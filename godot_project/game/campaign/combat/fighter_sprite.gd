class_name FighterSprite
extends AnimatedSprite2D
## A fighter's sprite. It plays the animation for the fighter's state, flashes when it is hit, and
## leaves after-images during a dash.

const STATE_POSES: Dictionary[Fighter.State, String] = {
	Fighter.State.WINDUP: "windup",
	Fighter.State.STRIKE: "strike",
	Fighter.State.GUARD: "guard",
	Fighter.State.DODGE: "dodge",
	Fighter.State.HURT: "hurt",
	Fighter.State.DEAD: "death",
}
const SHUDDER := 2.0
## Landing at a run is shown for only this many ticks, or the feet would slide.
const RUNNING_LANDING_TICKS := 4
## A fighter this near to a wall in front of it, in pixels, is shown climbing.
const CLIMBING_GAP := 4.0
const GHOST_SPACING := 13.0
const FRIENDLY_GHOST := Color(0.6, 5.0, 12.0, 0.6)
const HOSTILE_GHOST := Color(8.0, 0.5, 4.0, 0.4)

var flash_color := HitFlash.COLOR

var _pose := ""
var _pose_ticks := 0
var _posed_weapon := 0
var _since_wound := INF
var _last_ghost := Vector2.INF

@onready var _fighter: Fighter = get_parent()


func _ready() -> void:
	animation_finished.connect(_hold)
	set_process(Effects.are_visible)
	if not _fighter.is_hostile:
		z_index = Effects.TOP_LAYER


func _process(delta: float) -> void:
	# A hit-stop also freezes this animation, and the sword arcs that are its children.
	var is_stopped := _fighter.field.is_frozen() or _fighter.status_view.stops_animation
	speed_scale = 0.0 if is_stopped else 1.0
	for arc: AnimatedSprite2D in get_children():
		arc.speed_scale = speed_scale
	_show_wound()
	_since_wound += delta
	if _fighter.is_dashing() and global_position.distance_to(_last_ghost) > GHOST_SPACING:
		_last_ghost = global_position
		var tint := HOSTILE_GHOST if _fighter.is_hostile else FRIENDLY_GHOST
		_fighter.field.effects.leave_ghost(self, tint)


## Shows what the fighter is doing in this tick.
func follow() -> void:
	var pose := _pose_now()
	_pose_ticks += 1
	if pose != _pose or _fighter.weapon != _posed_weapon or _fighter.state_age == 0.0:
		_pose = pose
		_pose_ticks = 0
		_posed_weapon = _fighter.weapon
		stop()
		play(_fighter.animation_for(pose))
	flip_h = _fighter.facing < 0.0


func flash() -> void:
	_since_wound = 0.0


## Returns the animation for `pose` with the current weapon. If the sprite has none, it returns the
## plain pose, and otherwise "idle".
func find_animation(pose: String) -> StringName:
	for found: String in [WeaponSpec.NAMES[_fighter.weapon] + "_" + pose, pose]:
		if sprite_frames.has_animation(found):
			return found
	return &"idle"


func _pose_now() -> String:
	if _fighter.state != Fighter.State.FREE:
		return STATE_POSES[_fighter.state]
	var velocity := _fighter.velocity
	if _is_climbing():
		return "climb"
	if not _fighter.is_on_floor() and velocity.y != 0.0:
		return "jump" if velocity.y < 0.0 else "fall"
	var is_still := is_zero_approx(velocity.x)
	if _pose == "fall" and _fighter.is_on_floor() and find_animation("land") != &"idle":
		return "land"
	if _pose == "land" and is_playing() and (is_still or _pose_ticks < RUNNING_LANDING_TICKS):
		return "land"
	return "idle" if is_still else "run"


# A climber pushes off its wall a little with each pull, and that is still a part of the climb.
func _is_climbing() -> bool:
	if _fighter.is_on_floor() or not sprite_frames.has_animation(&"climb"):
		return false
	var ahead := _fighter.facing * (_fighter.body_size.x / 2.0 + CLIMBING_GAP)
	return _fighter.field.ground.is_solid(_fighter.position + Vector2(ahead, -1.0))


func _hold() -> void:
	if _pose != "land" and sprite_frames.has_animation(animation + "_hold"):
		play(animation + "_hold")


func _show_wound() -> void:
	var is_flashing := HitFlash.is_flashing(_since_wound)
	var tint := HitFlash.red_tint(_since_wound) * _fighter.status_view.tint
	self_modulate = flash_color if is_flashing else tint
	var side := 1.0 if Engine.get_process_frames() % 4 < 2 else -1.0
	position.x = roundf(side * SHUDDER * AccessibilityOptions.shake) if _since_wound < 0.1 else 0.0
