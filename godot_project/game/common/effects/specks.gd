class_name Specks
extends Node2D
## Every spark, chip and glimmer in an area, drawn as whole pixels by one node.

## A spark is a streak that slows, a chip falls and bounces, and a glimmer rises.
enum Kind { SPARK, CHIP, GLIMMER }

## By kind.
const GRAVITY: Array[float] = [160.0, 620.0, -70.0]
const DRAG: Array[float] = [6.0, 0.6, 3.5]
const SECONDS: Array[float] = [0.32, 0.9, 0.7]
const MOST := 220
## A spark is as long as its flight in this time.
const STREAK_SECONDS := 0.025

## Each from hot to cold.
const FIRE: PackedColorArray = [Color("fffbe8"), Color("f5c84c"), Color("f58228"), Color("c8402a")]
const SOUL: PackedColorArray = [Color("e0fffa"), Color("72ecec"), Color("22b0d0"), Color("16689a")]
const HEX: PackedColorArray = [Color("ffd6f4"), Color("ff66cf"), Color("c42aae"), Color("761a82")]
const GOLD: PackedColorArray = [Color("fff2a8"), Color("f5c84c"), Color("cf8f2e")]
const BLOOD: PackedColorArray = [Color("ec3f3c"), Color("b81e35"), Color("741230")]
const BONE: PackedColorArray = [Color("e3d8b8"), Color("bba88f"), Color("85706c")]
const STEEL: PackedColorArray = [Color("eef6ff"), Color("aebfd4"), Color("7383a3")]

var field: Playfield

var _specks: Array[Speck] = []


class Speck:
	var kind: Kind
	var ramp: PackedColorArray
	var at: Vector2
	var velocity: Vector2
	var seconds: float
	var age := 0.0


func _ready() -> void:
	set_process(false)


func _process(delta: float) -> void:
	for index: int in range(_specks.size() - 1, -1, -1):
		var speck := _specks[index]
		speck.age += delta
		if speck.age >= speck.seconds:
			_specks.remove_at(index)
			continue
		speck.velocity *= exp(-DRAG[speck.kind] * delta)
		speck.velocity.y += GRAVITY[speck.kind] * delta
		var next := speck.at + speck.velocity * delta
		if speck.kind == Kind.CHIP and field.ground.is_solid(next):
			speck.velocity *= Vector2(0.5, -0.4)
		else:
			speck.at = next
	queue_redraw()
	set_process(not _specks.is_empty())


func _draw() -> void:
	for speck: Speck in _specks:
		var share := speck.age / speck.seconds
		var color := speck.ramp[int(share * speck.ramp.size())]
		var size := 2.0 if share < 0.55 and speck.kind != Kind.SPARK else 1.0
		draw_rect(Rect2(speck.at.round() - Vector2(0, size), Vector2(size, size)), color)
	# Apart from the squares, so that each kind of shape is drawn in one batch.
	for speck: Speck in _specks:
		if speck.kind == Kind.SPARK:
			var color := speck.ramp[int(speck.age / speck.seconds * speck.ramp.size())]
			draw_line(speck.at, speck.at - speck.velocity * STREAK_SECONDS, color)


## Throws them at up to the speed of `throw`, and up to `spread` radians off its heading.
func spray(
	kind: Kind, ramp: PackedColorArray, at: Vector2, throw: Vector2, count: int, spread := PI
) -> void:
	if not Effects.are_seen:
		return
	for _index: int in mini(count, MOST - _specks.size()):
		var speck := Speck.new()
		speck.kind = kind
		speck.ramp = ramp
		speck.at = at
		speck.velocity = throw.rotated(randf_range(-spread, spread)) * randf_range(0.35, 1.0)
		speck.seconds = SECONDS[kind] * randf_range(0.6, 1.2)
		_specks.append(speck)
	set_process(true)
