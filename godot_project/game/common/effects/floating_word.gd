class_name FloatingWord
extends Label
## A damage number or a word that floats over the fight. It rises and fades, and moves up for newer
## ones.

const OUTLINED := preload("res://game/common/ui/styles/outlined.tres")
## Words have this behind them, because thin letters are lost on a busy wall. Numbers do not.
const BACKING := preload("res://game/common/ui/styles/word_backing.tres")
## A darker colour is made paler until it has this luminance.
const LOWEST_LUMINANCE := 0.42
## The HUD takes this many pixels at the top of the view.
const HUD_HEIGHT := 24.0
const RISE := 12.0
const SECONDS := 0.75
const FADE_SECONDS := 0.08
const POP_SECONDS := 0.06
const LINE := 10.0
## It disappears once newer words have pushed it up by this many pixels.
const HIGHEST := 32.0

## The rectangle that other words must stay out of.
var room := Rect2()

var _is_loud := false
var _age := 0.0
var _lifted := 0.0


## If `is_loud` is true, it is shown at twice the size.
func _init(words: String, color: Color, is_loud: bool) -> void:
	text = words
	z_index = Effects.TOP_LAYER
	self_modulate = readable(color)
	if not is_number():
		add_theme_stylebox_override(&"normal", BACKING)
	label_settings = OUTLINED
	auto_translate_mode = Node.AUTO_TRANSLATE_MODE_DISABLED
	_is_loud = is_loud


func _process(delta: float) -> void:
	_age += delta
	scale = Vector2.ONE * (2.0 if _is_loud or _age < POP_SECONDS else 1.0)
	var risen := RISE * ease(minf(_age / SECONDS, 1.0), 0.25)
	position = (room.get_center() - size * scale / 2.0 - Vector2(0, risen)).round()
	modulate.a = minf((SECONDS - _age) / FADE_SECONDS, 1.0)
	if _age >= SECONDS:
		queue_free()


static func readable(color: Color) -> Color:
	while color.srgb_to_linear().get_luminance() < LOWEST_LUMINANCE:
		color = color.lightened(0.1)
	return color


func is_number() -> bool:
	return text.to_lower() == text.to_upper()


## Puts its bottom centre at `foot`, or as near as possible inside `view`.
func place(foot: Vector2, view: Rect2) -> void:
	size = get_minimum_size()
	room.size = Vector2(size.x + 2.0, LINE) * (2.0 if _is_loud else 1.0)
	var corner := foot - room.size * Vector2(0.5, 1.0)
	room.position = corner.min(view.end - room.size).max(
		view.position + Vector2(0, HUD_HEIGHT + RISE)
	)
	_process(0.0)


func make_way_for(taken: Rect2) -> void:
	var lift := room.end.y - taken.position.y
	room.position.y -= lift
	_lifted += lift
	_age = maxf(_age, POP_SECONDS if _lifted < HIGHEST else SECONDS - FADE_SECONDS / 2.0)
