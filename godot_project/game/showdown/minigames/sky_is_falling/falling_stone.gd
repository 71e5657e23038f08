class_name FallingStone
extends Hazard
## The hazard of Sky Is Falling: a block or a pillar that comes loose, falls, stands as an obstacle
## and then crumbles. Its position and state depend only on its `drop` and the time.

enum State { LOOSE, FALLING, STANDING, GONE }

## How many pixels of it show at the top of the screen before it falls.
const PEEK := 44.0
const PEEK_SECONDS := 0.25
## A runner can overlap its sides by this many pixels without being hurt.
const HITBOX_INSET := 2.0

## Set it before the piece enters the tree. It is one of `ShowdownRockfall.drops`.
var drop: Dictionary

var floor_y := 0.0

var _fall_seconds := 0.0

@onready var _wall: StaticBody2D = $Wall
@onready var _picture: FallingStoneView = $View


func _ready() -> void:
	var game := stage as SkyIsFalling
	size = Vector2(drop["width"], drop["height"]) * Ground.TILE
	damage = game.sky.pillar_damage if is_pillar() else game.sky.block_damage
	floor_y = game.hall().end.y
	position.x = game.hall().position.x + drop["column"] * Ground.TILE + size.x / 2.0
	_fall_seconds = game.sky.fall_seconds
	var shape := RectangleShape2D.new()
	shape.size = size
	_wall.shape_owner_add_shape(_wall.create_shape_owner(_wall), shape)
	_wall.global_position = Vector2(position.x, floor_y - size.y / 2.0)
	_wall.force_update_transform()


func touches(runner: Runner) -> bool:
	return (
		is_harmful
		and area().grow_individual(-HITBOX_INSET, 0, -HITBOX_INSET, 0).intersects(runner.hitbox())
	)


func follow(time: float) -> void:
	var fallen: float = 1.0 - (drop["lands"] - time) / _fall_seconds
	if fallen < 0.0:
		position.y = roundf(PEEK * minf((time - drop["warned"]) / PEEK_SECONDS, 1.0))
	else:
		position.y = roundf(lerpf(PEEK, floor_y, minf(fallen * fallen, 1.0)))
		if time >= drop["crumbles"]:
			state = State.GONE
		else:
			state = State.FALLING if fallen < 1.0 else State.STANDING
	if Effects.are_visible:
		_picture.follow(time)


func is_pillar() -> bool:
	return drop["height"] == (stage as SkyIsFalling).sky.rockfall.pillar_height


func _enter(next: int) -> void:
	is_harmful = next == State.FALLING
	_wall.collision_layer = 1 if next == State.STANDING else 0
