class_name FishingLine
extends Node2D
## The line from an angler's rod to its hook. If the hook wounds a hero, the line drags him in, but
## only over safe floor. It breaks when the angler is staggered.

## The tip of the rod after a cast, from the feet of an angler that faces right.
const ROD_TIP := Vector2(31, -24)
const LENGTH := 160.0
const DRAG_SPEED := 250.0
## It lets go of a hero who is this near.
const NEAREST := 26.0
const COLOR := Color("aebfd4")

var _angler: Enemy
var _hook: Projectile
var _catch: Fighter


func _init(angler: Enemy, hook: Projectile) -> void:
	_angler = angler
	_hook = hook
	hook.landed.connect(_on_hook_landed.unbind(1))


func _physics_process(_delta: float) -> void:
	if _angler.field.is_frozen():
		return
	queue_redraw()
	var is_held := _angler.state == Fighter.State.STRIKE
	if not is_held or not (_drag() if _catch != null else _is_hook_flying()):
		_break()


func _draw() -> void:
	var tip := ROD_TIP * Vector2(_angler.facing, 1.0)
	if _catch != null:
		draw_line(tip, to_local(_catch.center()), COLOR)
	elif _is_hook_flying():
		draw_line(tip, to_local(_hook.position), COLOR)


func _is_hook_flying() -> bool:
	return (
		is_instance_valid(_hook)
		and _hook.hit.is_hostile
		and _hook.position.distance_to(_angler.center()) < LENGTH
	)


## Returns whether it is still dragging him.
func _drag() -> bool:
	var offset := _catch.position - _angler.position
	var is_level := offset.y < 4.0 and offset.y > -EnemyMotor.HIGHEST_JUMP
	if not (_catch.is_alive() and is_level and _angler.motor.has_floor_for(offset.x)):
		return false
	if absf(offset.x) <= NEAREST:
		return false
	_catch.enter(Fighter.State.HURT, 0.05)
	_catch.velocity.x = -signf(offset.x) * DRAG_SPEED
	return true


func _break() -> void:
	if _catch != null and absf(_catch.velocity.x) == DRAG_SPEED:
		_catch.velocity.x = 0.0
	if is_instance_valid(_hook) and _hook.hit.is_hostile:
		_hook.vanish()
	queue_free()


# A hero whose shield has stopped the hook is not staggered, and stays free.
func _on_hook_landed() -> void:
	for hero: Fighter in _angler.field.heroes:
		var is_struck := hero.state == Fighter.State.HURT and hero.state_age == 0.0
		if is_struck and hero.hitbox().intersects(_hook.hitbox()):
			_catch = hero
			Sounds.cue(_angler, &"hook_reel")
