class_name PodiumPlayer
extends Node2D
## One player on the podium, with a name and points above. It is hidden until `arrive` is called.

signal landed

const DROP_HEIGHT := 150.0
const DROP_SECONDS := 0.3
const SQUAT_SECONDS := 0.12
## This is wide enough for twelve of any letter except W.
const NAME_WIDTH := 97.0

## The pose after landing.
@export var pose := RunnerFigure.Pose.IDLE
@export var facing := 1.0
## The distance from the feet to the bottom of the name.
@export var headroom := 38.0

@onready var figure: RunnerFigure = $Figure
@onready var _plate: Control = $Plate
@onready var _name: Label = %Name


func present(seat: Seat, points: int) -> void:
	figure.costume = seat.costume
	figure.has_tag = false
	(%Crest as Crest).costume = seat.costume
	_name.text = seat.display_name()
	_name.add_theme_color_override(&"font_color", seat.costume.color.lightened(0.2))
	if _name.get_minimum_size().x > NAME_WIDTH:
		_name.text_overrun_behavior = TextServer.OVERRUN_TRIM_ELLIPSIS
		_name.custom_minimum_size.x = NAME_WIDTH
	(%Points as Label).text = StandingsCard.points_text(points)
	_plate.position.y = -headroom - _plate.size.y


## Drops the figure onto its place.
func arrive() -> void:
	show()
	_plate.modulate.a = 0.0
	figure.position.y = -DROP_HEIGHT
	figure.show_pose(RunnerFigure.Pose.FALL, facing)
	var tween := create_tween().set_trans(Tween.TRANS_QUAD).set_ease(Tween.EASE_IN)
	tween.tween_property(figure, ^"position:y", 0.0, DROP_SECONDS)
	tween.tween_callback(_land)
	tween.tween_property(_plate, ^"modulate:a", 1.0, SQUAT_SECONDS)
	tween.tween_callback(figure.show_pose.bind(pose, facing))


func _land() -> void:
	figure.show_pose(RunnerFigure.Pose.CROUCH, facing)
	if Effects.are_visible:
		($Dust as AnimatedSprite2D).show()
		($Dust as AnimatedSprite2D).play()
	landed.emit()
