class_name SetPieceDanger
extends Node2D
## The base class of what makes each set piece special. `SetPiece` sets its variables, and calls
## `advance` in each tick of play.

var field: Battlefield
var plan: SetPiecePlan
## The `numbers` of its `SetPieceSpec`.
var numbers: Dictionary
var scenery: Scenery
## The parent for what stands behind the fighters. Decorations keep away from its children.
var fixtures: Node2D
## Takes the cell of a mark, and adds its enemy. It returns null if that one is already dead.
var add_enemy: Callable

## The seconds of play, multiplied by the run's `set_piece_pace`.
var age := 0.0

@onready var _pace := field.run.stat("set_piece_pace")


func _enter_tree() -> void:
	z_index = 1


func advance(delta: float) -> void:
	age += delta * _pace
	_advance(delta * _pace)
	if Effects.are_visible:
		queue_redraw()


## Returns whether `hero` can see that he has no time to fight.
func is_close_to(_hero: Hero) -> bool:
	return false


## Returns what must be destroyed before the heroes can go on, or null.
func obstacle() -> Fighter:
	return null


## Returns whether `foe` is lost in it. That gives no reward.
func swallows(_foe: Fighter) -> bool:
	return false


func _advance(_delta: float) -> void:
	pass


## Returns the bottom centre of each cell that has `SetPiecePlan.DANGER`.
func _marked_feet() -> Array[Vector2]:
	var feet: Array[Vector2] = []
	feet.assign(plan.marks[SetPiecePlan.DANGER].map(field.ground.feet_in))
	return feet


## Returns whether `age` has passed a multiple of `period` in this tick.
func _is_beat(period: float, delta: float) -> bool:
	return fmod(age, period) < delta


## `damage` is what it would be at a `Depth.damage_factor` of 1.
func _add_hazard(
	kind: StringName, damage: float, area: Rect2, warning: float, seconds: float
) -> HazardZone:
	var hit := Hit.new()
	hit.damage = damage * field.run.depth().damage_factor
	var hazard := field.spawn_hazard(kind, hit, area, warning, seconds)
	hazard.is_terrain = true
	return hazard


func _add_fixture(animation: StringName, at: Vector2) -> AnimatedSprite2D:
	var sprite := AnimatedSprite2D.new()
	sprite.sprite_frames = Effects.FRAMES
	sprite.position = at
	sprite.play(animation)
	fixtures.add_child(sprite)
	return sprite


## Returns the picture that a looping animation shows now. `lead` is in frames.
func _picture(animation: StringName, lead: int = 0) -> Texture2D:
	var frames := Effects.FRAMES
	var frame := int(age * frames.get_animation_speed(animation)) + lead
	return frames.get_frame_texture(animation, frame % frames.get_frame_count(animation))


func _draw_centred(picture: Texture2D, at: Vector2) -> void:
	draw_texture(picture, (at - picture.get_size() / 2.0).round())
