class_name Projectile
extends AnimatedSprite2D
## An arrow, a spell or a wave. It flies until it hits a fighter or a wall, or leaves the screen.

## It has hit a wall, the floor or a fighter, for the first time.
signal landed(at: Vector2)

const ARROW := &"arrow"
const WAVE := &"shockwave"
## A hero's wave has this animation, since magenta means danger.
const SOUL_WAVE := &"soul_wave"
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
const ROLLING: Array[StringName] = [WAVE, SOUL_WAVE, &"tide"]
const WAVE_HEIGHT := 10.0
## A shot with gravity may go this far above the screen, and still come back.
const HEADROOM := 240.0
## A faster shot moves in several steps, so that it passes through no wall or foe.
const LONGEST_STEP := 10.0
## A shot that skips or homes looks for a foe within this many pixels.
const SIGHT := 170.0
## A skip to the next foe is this many pixels high.
const SKIP_HEIGHT := 14.0
## The colours that `trail` can name.
const TRAILS: Dictionary[String, PackedColorArray] = {
	"fire": PixelParticles.FIRE,
	"soul": PixelParticles.SOUL,
	"gold": PixelParticles.GOLD,
	"steel": PixelParticles.STEEL,
	"venom": [Color("fdffd0"), Color("e8f860"), Color("bcd42c"), Color("7c8a1c")],
}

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
## It fades at this age.
var seconds := INF
## How many more times it bounces off a wall, or from a foe to the next.
var skips := 0
## How fast it turns towards the nearest foe, in radians a second. This grows with its age.
var homing := 0.0
## How many times it can wound one foe, and the seconds between those wounds.
var wounds := 1
var wound_gap := 0.0
## The side of its hit box. With 0, that depends on its animation.
var width := 0.0
## A key of `TRAILS`. If it is empty, the trail depends on its animation.
var trail := ""

## For the instance id of each foe that it has hit: how often (`x`), and at what age last (`y`).
var _wounded: Dictionary[int, Vector2] = {}
var _has_landed := false

@onready var _size: Vector2 = SIZES.get(animation, USUAL_SIZE)


func _ready() -> void:
	if animation == WAVE and not hit.is_hostile:
		animation = SOUL_WAVE
	_point()
	play()
	_leave_a_trail()


func _physics_process(delta: float) -> void:
	if field.is_frozen() or is_queued_for_deletion():
		return
	age += delta
	if homing > 0.0:
		_home(delta)
	var steps := maxi(ceili(velocity.length() * delta / LONGEST_STEP), 1)
	for _step: int in steps:
		if not is_queued_for_deletion():
			_fly(delta / steps)


## Sets the properties that `flight` names. Call it right after the shot was made.
func fly_as(flight: Dictionary) -> void:
	for key: String in flight:
		if key not in self:
			push_error('The flight of a shot has the unknown key "%s".' % key)
		set(key, flight[key])
	if width > 0.0:
		_size = Vector2(width, width)
	if trail:
		field.effects.trail(self, TRAILS[trail], clampf(width / 2.0, 2.0, 6.0), width > 0.0)


## Sends it to `target` in an arc, up to `height` pixels above the straight line.
func lob_at(target: Vector2, height: float) -> void:
	var distance := maxf(position.distance_to(target), Ground.TILE)
	var flight_time := distance / velocity.length()
	height = minf(height, distance / 4.0)
	var top := (position + target) / 2.0 - Vector2(0, height + 4.0)
	if not (field.ground.is_clear(position, top) and field.ground.is_clear(top, target)):
		height = 1.0
	gravity = 8.0 * height / (flight_time * flight_time)
	velocity = position.direction_to(target) * velocity.length()
	velocity.y -= gravity * flight_time / 2.0
	_point()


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


func _fly(delta: float) -> void:
	var from := position
	position += velocity * delta
	if gravity > 0.0:
		velocity.y += gravity * delta
		_point()
	var headroom := HEADROOM if gravity > 0.0 else 8.0
	if age > seconds or not field.view.grow_individual(8.0, headroom, 8.0, 8.0).has_point(position):
		vanish()
	elif not _has_hit_wall():
		_touch_foes()
	elif skips > 0:
		_skip_off_wall(from)
	else:
		_land()
		Sounds.cue(self, &"shatter")
		shatter()


func _land() -> void:
	if not _has_landed:
		_has_landed = true
		landed.emit(position)


func _home(delta: float) -> void:
	var foe := _next_foe()
	if foe != null:
		var most := homing * (1.0 + 3.0 * age) * delta
		velocity = velocity.rotated(clampf(velocity.angle_to(foe.center() - position), -most, most))
		_point()


## Returns the nearest fighter in sight whom it has not hit, or null.
func _next_foe() -> Fighter:
	var nearest: Fighter = null
	var shortest := SIGHT
	for foe: Fighter in field.fighters_in(field.view, hit.is_hostile):
		var distance := position.distance_to(foe.center())
		var is_new := foe.get_instance_id() not in _wounded
		if distance < shortest and is_new and field.ground.is_clear(position, foe.center()):
			nearest = foe
			shortest = distance
	return nearest


func _skip_off_wall(from: Vector2) -> void:
	var is_upright := field.ground.is_solid(Vector2(position.x, from.y))
	velocity *= Vector2(-1, 1) if is_upright else Vector2(1, -1)
	position = from
	_skip()


func _skip() -> void:
	skips -= 1
	var foe := _next_foe()
	if foe != null:
		lob_at(foe.center(), SKIP_HEIGHT)
	hit = hit.scaled(1.0)
	hit.direction = -1.0 if velocity.x < 0.0 else 1.0
	_point()
	field.effects.play(&"skip", position)
	Sounds.cue(self, &"skip")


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
		if not _can_wound(foe):
			continue
		if not _wound(foe):
			vanish()
			return
		if not _has_landed:
			_burst()
		_land()
		if skips > 0:
			_skip()
			return
		if not pierces:
			vanish()
			return


func _can_wound(foe: Fighter) -> bool:
	var past: Vector2 = _wounded.get(foe.get_instance_id(), Vector2(0, -INF))
	return foe.is_alive() and past.x < wounds and age >= past.y + wound_gap


## Returns false if `foe` is a boss that blocks it.
func _wound(foe: Fighter) -> bool:
	var dealt := hit.scaled(1.0 + growth * age)
	if _can_wound(foe):
		var id := foe.get_instance_id()
		_wounded[id] = Vector2(_wounded.get(id, Vector2.ZERO).x + 1.0, age)
		foe.take_hit(dealt)
	return not dealt.was_blocked


func _burst() -> void:
	if blast_radius > 0.0:
		field.effects.play(&"burst", position)
		for foe: Fighter in field.fighters_in(hitbox().grow(blast_radius), hit.is_hostile):
			_wound(foe)
