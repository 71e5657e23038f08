class_name Projectile
extends AnimatedSprite2D
## An arrow, a spell or a wave. It flies straight until it meets a foe, a wall or the screen's edge.

const ARROW := &"arrow"
const WAVE := &"shockwave"
const SIZES: Dictionary[StringName, Vector2] = {
	ARROW: Vector2(10, 4), &"bolt": Vector2(10, 10), &"hex": Vector2(8, 8), WAVE: Vector2(12, 14)
}
## How far above the floor a wave's centre rolls.
const WAVE_HEIGHT := 10.0

var field: Battlefield
var hit: Hit
var velocity := Vector2.ZERO
var is_hostile := false
var pierces := false
## It wounds every foe this near to where it lands.
var blast_radius := 0.0
var age := 0.0

var _wounded: Array[int] = []


func _ready() -> void:
	rotation = (velocity * signf(velocity.x)).angle()
	flip_h = velocity.x < 0.0
	play()


func _physics_process(delta: float) -> void:
	if field.is_frozen() or is_queued_for_deletion():
		return
	age += delta
	position += velocity * delta
	if not field.view.grow(8.0).has_point(position):
		queue_free()
	elif field.ground.is_solid(position) or _has_run_off_a_ledge():
		shatter()
	else:
		_touch_foes()


func hitbox() -> Rect2:
	return Rect2(position - SIZES[animation] / 2.0, SIZES[animation])


func shatter() -> void:
	field.effects.play(&"block", position)
	queue_free()


func _has_run_off_a_ledge() -> bool:
	return animation == WAVE and not field.ground.is_footing(position + Vector2(0, WAVE_HEIGHT))


func _touch_foes() -> void:
	for foe: Fighter in field.fighters_in(hitbox(), is_hostile):
		_wound(foe)
		if not pierces:
			_burst()
			queue_free()
			return


func _wound(foe: Fighter) -> void:
	if foe.get_instance_id() not in _wounded:
		_wounded.append(foe.get_instance_id())
		foe.take_hit(hit)


func _burst() -> void:
	if blast_radius > 0.0:
		field.effects.play(&"burst", position)
		for foe: Fighter in field.fighters_in(hitbox().grow(blast_radius), is_hostile):
			_wound(foe)
