class_name Speech
extends Label
## A boss's lines, one after another. They never hold up the fight.

const SECONDS_PER_LINE := 3.2

var _talk: Tween


func say(speaker: String, lines: PackedStringArray) -> void:
	if _talk != null:
		_talk.kill()
	_talk = create_tween()
	_talk.tween_callback(show)
	for line: String in lines:
		_talk.tween_callback(set_text.bind("%s: %s" % [speaker, line]))
		_talk.tween_interval(SECONDS_PER_LINE)
	_talk.tween_callback(hide)
