@abstract class_name Machine
extends Node2D
## A part of a level that changes with `Ground.tick`. It may sleep through any number of ticks.

const DECK_THICKNESS := 4.0
## A rising deck may pass feet that are about to land on it, and must still catch them.
const DECK_MARGIN := 4.0

## The stretch of the level that it can be in, in pixels.
var left: float
var right: float
var is_awake := false

var _ground: Ground


func _init(ground: Ground, first_column: int, end_column: int) -> void:
	_ground = ground
	left = first_column * Ground.TILE
	right = end_column * Ground.TILE


## Catches up with the clock.
@abstract func advance(bodies: Array[CharacterBody2D]) -> void


## Called when every body has gone far away.
func sleep() -> void:
	is_awake = false


## Whether a body stands on a deck whose top left corner is here. No body is a tile wide.
static func _stands_on(body: CharacterBody2D, corner: Vector2, columns: int) -> bool:
	var offset := body.position - corner
	var is_over := offset.x > -Ground.TILE / 2.0 and offset.x < (columns + 0.5) * Ground.TILE
	return is_over and absf(offset.y) < 1.0 and body.is_on_floor()


## A one-way floor whose top left corner is at its parent's origin.
static func _deck(columns: int) -> CollisionShape2D:
	var shape := RectangleShape2D.new()
	shape.size = Vector2(columns * Ground.TILE, DECK_THICKNESS)
	var deck := CollisionShape2D.new()
	deck.shape = shape
	deck.position = shape.size / 2.0
	deck.one_way_collision = true
	deck.one_way_collision_margin = DECK_MARGIN
	return deck


## A texture repeated rightwards from its parent's origin.
static func _strip(texture: Texture2D, columns: int) -> Sprite2D:
	var strip := Sprite2D.new()
	strip.texture = texture
	strip.centered = false
	strip.texture_repeat = CanvasItem.TEXTURE_REPEAT_ENABLED
	strip.region_enabled = true
	strip.region_rect = Rect2(0, 0, columns * Ground.TILE, texture.get_height())
	return strip
