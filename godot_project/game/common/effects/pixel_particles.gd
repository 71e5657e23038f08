class_name PixelParticles
extends Node2D
## A small particle system for a level. One node draws every particle, in whole pixels.

## A spark is a streak that slows, a chip falls and bounces, and a glimmer rises.
enum Kind { SPARK, CHIP, GLIMMER }

## These three arrays have one value for each `Kind`.
const GRAVITY: Array[float] = [160.0, 620.0, -70.0]
const DRAG: Array[float] = [6.0, 0.6, 3.5]
const SECONDS: Array[float] = [0.32, 0.9, 0.7]
const MOST := 220
## A spark is drawn as long as the distance that it moves in this time.
const STREAK_SECONDS := 0.025

## Colour ramps. A particle goes from the first colour to the last during its life.
const FIRE: PackedColorArray = [Color("fffbe8"), Color("f5c84c"), Color("f58228"), Color("c8402a")]
const SOUL: PackedColorArray = [Color("e0fffa"), Color("72ecec"), Color("22b0d0"), Color("16689a")]
const HEX: PackedColorArray = [Color("ffd6f4"), Color("ff66cf"), Color("c42aae"), Color("761a82")]
const GOLD: PackedColorArray = [Color("fff2a8"), Color("f5c84c"), Color("cf8f2e")]
const BLOOD: PackedColorArray = [Color("ec3f3c"), Color("b81e35"), Color("741230")]
const BONE: PackedColorArray = [Color("e3d8b8"), Color("bba88f"), Color("85706c")]
const STEEL: PackedColorArray = [Color("eef6ff"), Color("aebfd4"), Color("7383a3")]

var field: Playfield

var _particles: Array[Particle] = []


class Particle:
	var kind: Kind
	var ramp: PackedColorArray
	var at: Vector2
	var velocity: Vector2
	var seconds: float
	var age := 0.0


func _ready() -> void:
	set_process(false)


func _process(delta: float) -> void:
	for index: int in range(_particles.size() - 1, -1, -1):
		var particle := _particles[index]
		particle.age += delta
		if particle.age >= particle.seconds:
			_particles.remove_at(index)
			continue
		particle.velocity *= exp(-DRAG[particle.kind] * delta)
		particle.velocity.y += GRAVITY[particle.kind] * delta
		var next := particle.at + particle.velocity * delta
		if particle.kind == Kind.CHIP and field.ground.is_solid(next):
			particle.velocity *= Vector2(0.5, -0.4)
		else:
			particle.at = next
	queue_redraw()
	set_process(not _particles.is_empty())


func _draw() -> void:
	for particle: Particle in _particles:
		var share := particle.age / particle.seconds
		var color := particle.ramp[int(share * particle.ramp.size())]
		var size := 2.0 if share < 0.55 and particle.kind != Kind.SPARK else 1.0
		draw_rect(Rect2(particle.at.round() - Vector2(0, size), Vector2(size, size)), color)
	# Lines are drawn in a second loop, so that the renderer can batch each kind of shape.
	for particle: Particle in _particles:
		if particle.kind == Kind.SPARK:
			var color := particle.ramp[int(particle.age / particle.seconds * particle.ramp.size())]
			draw_line(particle.at, particle.at - particle.velocity * STREAK_SECONDS, color)


## Emits `count` particles, at up to the speed of `throw` and up to `spread` radians from its
## direction.
func spray(
	kind: Kind, ramp: PackedColorArray, at: Vector2, throw: Vector2, count: int, spread := PI
) -> void:
	if not Effects.are_visible:
		return
	for _index: int in mini(count, MOST - _particles.size()):
		var particle := Particle.new()
		particle.kind = kind
		particle.ramp = ramp
		particle.at = at
		particle.velocity = throw.rotated(randf_range(-spread, spread)) * randf_range(0.35, 1.0)
		particle.seconds = SECONDS[kind] * randf_range(0.6, 1.2)
		_particles.append(particle)
	set_process(true)
