class_name ShrinkToText
extends Node
## Makes its parent, a Label that wraps, as wide as its text but no wider than `widest`.

@export var widest := 300.0

@onready var _label: Label = get_parent()


func _ready() -> void:
	_label.custom_minimum_size.x = widest
	# A Label has no signal for a new text or language, but it is redrawn for both.
	_label.draw.connect(_fit, CONNECT_DEFERRED)


func _fit() -> void:
	var font := _label.get_theme_font(&"font")
	var font_size := _label.get_theme_font_size(&"font_size")
	var text := _label.atr(_label.text)
	var width := font.get_string_size(text, HORIZONTAL_ALIGNMENT_LEFT, -1, font_size).x + 2.0
	# Lines of about one length look better than a full one and a stray word.
	var lines := ceilf(width / widest)
	var slack := 0.0 if lines == 1.0 else 36.0
	_label.custom_minimum_size.x = minf(ceilf(width / lines) + slack, widest)
