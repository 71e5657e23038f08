class_name Projectile
extends AnimatedSprite2D
## An arrow, a spell or a wave. It flies until it hits a fighter or a wall, or leaves the screen.

## It has hit a wall, the floor or a fighter.
signal landed(at: Vector2)

const ARROW := &"arrow"
const WAVE := &"shockwave"
const USUAL_SIZE := Vector2(8, 8)
const SIZES: Dictionary[StringName, Vector2] = {
	ARROW: Vector2(10, 4),
	&"charged_arrow": Vector2(14, 6),
	&"feather": Vector2(10, 4),
	&"bolt": Vector2(10, 10),
	&"ring": Vector2(10, 18),
	&"tide": Vector2(14, 16),
	WAVE: Vector2(12, 14),
}
## A sword can destroy these kinds.
const FRAGILE: Array[StringName] = [ARROW, &"bone", &"feather", &"spit", &"spore"]
## These roll along the floor, with their centres this far above it.
const ROLLING: Array[StringName] = [WAVE, &"tide"]
const WAVE_HEIGHT := 10.0
## A shot with gravity may go this far above the screen, and still come back.
const HEADROOM := 240.0

var field: Battlefield
var hit: Hit
var velocity := Vector2.ZERO
var gravity := 0.0
var pierces := false
## It wounds every foe this near to where it lands.
var blast_radius := 0.0
## The share of its damage that it gains in each second of flight.
var growth := 0.0
var age := 0.0

var _wounded: Array[int] = []

@onready var _size: Vector2 = SIZES.get(animation, USUAL_SIZE)


func _ready() -> void:
	_point()
	play()
	_leave_a_trail()


func _physics_process(delta: float) -> void:
	if field.is_frozen() or is_queued_for_deletion():
		return
	age += delta
	position += velocity * delta
	if gravity > 0.0:
		velocity.y += gravity * delta
		_point()
	var headroom := HEADROOM if gravity > 0.0 else 8.0
	if not field.view.grow_individual(8.0, headroom, 8.0, 8.0).has_point(position):
		vanish()
	elif _has_hit_wall():
		landed.emit(position)
		Sounds.cue(self, &"shatter")
		shatter()
	else:
		_touch_foes()


func hitbox() -> Rect2:
	return Rect2(position - _size / 2.0, _size)


func shatter() -> void:
	field.effects.clash(position, -velocity)
	vanish()


func vanish() -> void:
	field.shots.erase(self)
	queue_free()


## Sends it back, now dealing `new_hit`. Its old `landed` effects, such as a cloud, are cancelled.
func reflect(new_hit: Hit) -> void:
	for connection: Dictionary in landed.get_connections():
		landed.disconnect(connection["callable"])
	hit = new_hit
	field.effects.clash(position, -velocity)
	velocity = -velocity * 1.5
	gravity = 0.0
	_point()


func _leave_a_trail() -> void:
	match animation:
		ARROW, &"feather":
			field.effects.trail(
				self, PixelParticles.HEX if hit.is_hostile else PixelParticles.STEEL, 2.0
			)
		&"charged_arrow", &"bolt":
			field.effects.trail(self, PixelParticles.SOUL, 5.0, true)
		&"hex", &"orb":
			field.effects.trail(self, PixelParticles.HEX, 5.0, true)
		&"ember":
			field.effects.trail(self, PixelParticles.FIRE, 4.0, true)
		&"spit":
			field.effects.trail(self, PixelParticles.STEEL, 3.0)


func _point() -> void:
	flip_h = velocity.x < 0.0
	rotation = (-velocity if flip_h else velocity).angle()


func _has_hit_wall() -> bool:
	if animation in ROLLING and not field.ground.is_footing(position + Vector2(0, WAVE_HEIGHT)):
		return true
	return field.ground.is_solid(position)


func _touch_foes() -> void:
	for foe: Fighter in field.fighters_in(hitbox(), hit.is_hostile):
		if not _wound(foe):
			vanish()
			return
		if not pierces:
			_burst()
			landed.emit(position)
			vanish()
			return


## Returns false if `foe` is a boss that blocks it.
func _wound(foe: Fighter) -> bool:
	var dealt := hit.scaled(1.0 + growth * age)
	if foe.is_alive() and foe.get_instance_id() not in _wounded:
		_wounded.append(foe.get_instance_id())
		foe.take_hit(dealt)
	return not dealt.was_blocked


func _burst() -> void:
	if blast_radius > 0.0:
		field.effects.play(&"burst", position)
		for foe: Fighter in field.fighters_in(hitbox().grow(blast_radius), hit.is_hostile):
			_wound(foe)
