class_name StoryScreen
extends Control
## The screen that tells the opening or the ending of the story, as pages of text with
## illustrations. The player can skip it.

signal finished

const PAGES := preload("res://datos/story.json")
const ILLUSTRATIONS := "res://game/campaign/story/illustrations/%s.tscn"
const LETTERS_PER_SECOND := 70.0

## "opening" or "ending".
var part := "opening"

var _page := -1
var _writing: Tween

@onready var _text: Label = %Text
@onready var _frame: IllustrationFrame = %IllustrationFrame
@onready var _marks: PageIndicator = %Marks
@onready var _skip: Button = %Skip


func _ready() -> void:
	_skip.pressed.connect(finished.emit)
	_turn()


func _input(event: InputEvent) -> void:
	if event is InputEventMouse:
		_skip.show()
	var click := event as InputEventMouseButton
	var is_click := click and click.pressed and click.button_index == MOUSE_BUTTON_LEFT
	is_click = is_click and not _skip.get_global_rect().has_point(click.position)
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
		Sounds.cue(self, &"page")
		_turn()


func _turn() -> void:
	_page += 1
	var pages: Array = PAGES.data[part]
	if _page >= pages.size():
		finished.emit()
		return
	_text.text = pages[_page]["text"]
	_text.visible_characters = 0
	var letters := tr(_text.text).length()
	_writing = create_tween()
	_writing.tween_method(_write, 0, letters, letters / LETTERS_PER_SECOND)
	_marks.mark(_page, pages.size())
	var scene: PackedScene = load(ILLUSTRATIONS % pages[_page]["plate"])
	_frame.present(scene.instantiate() as StoryIllustration)


func _write(letters: int) -> void:
	if letters > _text.visible_characters:
		_text.visible_characters = letters
		Sounds.cue(self, &"letter")
