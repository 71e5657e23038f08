class_name BossDialogue
extends Notice
## Shows a boss's lines one after another, beside its portrait. The fight does not pause for them.

const SECONDS_PER_LINE := BossIntroduction.LINE_SECONDS
const WRITING_SECONDS := 0.5

@onready var _face: TextureRect = %Face
@onready var _speaker: Label = %Speaker
@onready var _line: Label = %Speech


func say(boss: Boss, lines: PackedStringArray) -> void:
	if lines.is_empty():
		return
	_face.texture = boss.portrait()
	_speaker.text = boss.speaker()
	_set_line(lines[0])
	var talk := _begin(0.0)
	for line: String in lines:
		talk.tween_callback(_set_line.bind(line))
		talk.tween_property(_line, ^"visible_ratio", 1.0, WRITING_SECONDS).from(0.0)
		talk.tween_interval(SECONDS_PER_LINE - WRITING_SECONDS)
	_end()


func _set_line(line: String) -> void:
	_line.text = line
	_line.visible_ratio = 0.0
