class_name StoryScreen
extends Control
## The opening or the ending: a few pages, each with a figure. Any of it can be skipped.

signal finished

const PAGES := preload("res://datos/story.json")
const FIGURES := "res://game/assets/characters/%s.tres"
const FIGURE_SPACING := 84.0
const LETTERS_PER_SECOND := 70.0

## "opening" or "ending".
var part := "opening"

var _page := -1
var _writing: Tween

@onready var _text: Label = %Text
@onready var _stage: Node2D = %Stage


func _ready() -> void:
	_turn()


func _input(event: InputEvent) -> void:
	var is_click := event is InputEventMouseButton and event.is_pressed()
	var skips := event.is_action_pressed(&"ui_cancel") or event.is_action_pressed(&"pause")
	if not skips and not is_click and not event.is_action_pressed(&"ui_accept"):
		return
	get_viewport().set_input_as_handled()
	if skips:
		finished.emit()
	elif _writing.is_running():
		_writing.kill()
		_text.visible_ratio = 1.0
	else:
		_turn()


func _turn() -> void:
	_page += 1
	var pages: Array = PAGES.data[part]
	if _page >= pages.size():
		finished.emit()
		return
	_text.text = pages[_page]["text"]
	var seconds := _text.text.length() / LETTERS_PER_SECOND
	_writing = create_tween()
	_writing.tween_property(_text, ^"visible_ratio", 1.0, seconds).from(0.0)
	for figure: Node in _stage.get_children():
		figure.queue_free()
	var names: Array = pages[_page]["figures"]
	for index: int in names.size():
		_add_figure(names[index], (index - (names.size() - 1) / 2.0) * FIGURE_SPACING)


func _add_figure(figure_name: String, x: float) -> void:
	var figure := AnimatedSprite2D.new()
	var frames: SpriteFrames = load(FIGURES % figure_name)
	var pose := &"idle" if frames.has_animation(&"idle") else &"sword_idle"
	var height := frames.get_frame_texture(pose, 0).get_height()
	figure.sprite_frames = frames
	figure.position = Vector2(x, -roundf(height * 0.39))
	figure.flip_h = x > 0.0
	_stage.add_child(figure)
	figure.play(pose)
