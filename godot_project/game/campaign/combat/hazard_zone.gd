class_name HazardZone
extends Node2D
## A rectangle that shows a warning for a while, and then damages whoever is inside it.

signal fired

## This kind shows only its warning. Whoever made it draws the rest.
const UNSEEN := &"unseen"
## These kinds are drawn as one sprite in the middle. The others repeat across the width.
const WHOLE: Array[StringName] = [&"cloud", &"explosion"]
## These kinds fall from above during the warning.
const FALLING: Array[StringName] = [&"rock", &"ember", &"orb"]
## The sound that each of these kinds makes when it becomes active.
const SOUNDS: Dictionary[StringName, StringName] = {
	&"geyser": &"geyser",
	&"root": &"root",
	&"bones": &"root",
	&"cloud": &"cloud",
	&"fire_column": &"flame",
	&"ray": &"beam",
}
const FALL_SECONDS := 0.45
const FALL_HEIGHT := 200.0
const STEP := 16.0

var area: Rect2
var delay: float
var seconds: float
var age := 0.0
## How fast its maker is moving `area`, in pixels a second.
var velocity := Vector2.ZERO
## True for a danger of the arena itself, which is too plain to overlook.
var is_terrain := false

var _field: Battlefield
var _kind: StringName
var _hit: Hit
var _has_fired := false
var _falling: AnimatedSprite2D


## `timing.x` is the length of the warning, and `timing.y` is how long it deals damage.
func _init(field: Battlefield, kind: StringName, hit: Hit, where: Rect2, timing: Vector2) -> void:
	_field = field
	_kind = kind
	_hit = hit
	area = where
	delay = timing.x
	seconds = timing.y


func _ready() -> void:
	if delay > 0.0:
		_line_up(&"warning")
		Sounds.cue(self, &"warning")
	if _kind in FALLING:
		_falling = _add_sprite(_kind, area.get_center().x)
		_falling.hide()


func _physics_process(delta: float) -> void:
	if _field.is_frozen() or is_queued_for_deletion():
		return
	age += delta
	if age < delay:
		_drop()
		return
	if not _has_fired:
		_fire()
	for fighter: Fighter in _field.fighters_in(area, _hit.is_hostile):
		_hit.direction = 1.0 if fighter.position.x > area.get_center().x else -1.0
		fighter.take_hit(_hit)
	if age >= delay + seconds:
		vanish()


func is_hostile() -> bool:
	return _hit.is_hostile


func vanish() -> void:
	_field.hazards.erase(self)
	queue_free()


func _drop() -> void:
	var share := (delay - age) / FALL_SECONDS
	if _falling != null and share < 1.0:
		_falling.position.y = area.end.y - 8.0 - FALL_HEIGHT * share * (2.0 - share)
		# Under a low ceiling, it comes out of that ceiling.
		_falling.visible = not _field.ground.is_solid(_falling.position)


func _fire() -> void:
	_has_fired = true
	for sprite: Node in get_children():
		sprite.queue_free()
	if _kind in FALLING:
		var foot := Vector2(area.get_center().x, area.end.y - 2.0)
		_field.effects.play(&"burst", area.get_center())
		_field.effects.particles.spray(
			PixelParticles.Kind.CHIP, PixelParticles.BONE, foot, Vector2(0, -200), 8, 1.0
		)
		Sounds.cue(self, &"crumble")
	elif _kind == &"explosion":
		_field.effects.play(_kind, area.get_center())
		_field.effects.particles.spray(
			PixelParticles.Kind.SPARK, PixelParticles.FIRE, area.get_center(), Vector2(380, 0), 16
		)
		Sounds.cue(self, _kind)
	elif _kind in WHOLE:
		_add_sprite(_kind, area.get_center().x)
	elif _kind != UNSEEN:
		_line_up(_kind)
	if _kind in SOUNDS:
		Sounds.cue(self, SOUNDS[_kind])
	fired.emit()


func _line_up(animation: StringName) -> void:
	var count := maxi(roundi(area.size.x / STEP), 1)
	for step: int in count:
		_add_sprite(animation, area.get_center().x + (step - (count - 1) / 2.0) * STEP)


func _add_sprite(animation: StringName, x: float) -> AnimatedSprite2D:
	var sprite := AnimatedSprite2D.new()
	sprite.sprite_frames = Effects.FRAMES
	var height := Effects.FRAMES.get_frame_texture(animation, 0).get_height()
	sprite.position = Vector2(x, area.end.y - height / 2.0).round()
	add_child(sprite)
	sprite.play(animation)
	if animation == &"warning" and not AccessibilityOptions.allows_flashes:
		sprite.pause()
		sprite.frame = 1
	return sprite
