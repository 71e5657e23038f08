class_name BossIntroduction
extends RefCounted
## The timing of a boss's name card and greeting. The boss neither attacks nor can be hurt until it
## is over, and a player who does not want to read can hurry it by hitting the boss.

## The name card or the last line gives way to `line`.
signal line_began(line: String)
signal ended

const CARD_SECONDS := 2.6
const LINE_SECONDS := 3.2
## A hit ends the card or a line, but only after this many seconds.
const HURRIED_SECONDS := 1.0

var is_over := false

var _lines: PackedStringArray
var _lines_begun := 0
var _age := 0.0
var _length := CARD_SECONDS


func _init(lines: PackedStringArray) -> void:
	_lines = lines


func advance(delta: float) -> void:
	_age += delta
	if _age < _length:
		return
	if _lines_begun == _lines.size():
		end()
		return
	_age = 0.0
	_length = LINE_SECONDS
	_lines_begun += 1
	line_began.emit(_lines[_lines_begun - 1])


func hurry() -> void:
	_length = HURRIED_SECONDS


func end() -> void:
	if not is_over:
		is_over = true
		ended.emit()
