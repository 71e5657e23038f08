class_name Effects
extends Node2D
## Sparks and floating words. Nothing here affects play.

const FRAMES := preload("res://game/assets/effects/effects.tres")
const PLAIN := Color("f4ecd8")
const STRONG := Color("ffd25a")
const WEAK := Color("8f9bb8")
const PAIN := Color("ff6b6b")
const CURE := Color("8ee88a")
const RISE := 14.0
const WORD_SECONDS := 0.7
## Words in quick succession start at different heights, so that they stay legible.
const LINES: Array[float] = [0.0, 11.0, -11.0]

var _words_said := 0


func play(effect: StringName, at: Vector2) -> void:
	var sprite := AnimatedSprite2D.new()
	sprite.sprite_frames = FRAMES
	sprite.position = at
	sprite.animation_finished.connect(sprite.queue_free)
	add_child(sprite)
	sprite.play(effect)


## Plays a looping effect on a fighter.
func play_for(
	effect: StringName, fighter: Fighter, seconds: float, offset: Vector2 = Vector2.ZERO
) -> void:
	var sprite := AnimatedSprite2D.new()
	sprite.sprite_frames = FRAMES
	sprite.position = fighter.center() - fighter.position + offset
	fighter.add_child(sprite)
	sprite.play(effect)
	sprite.create_tween().tween_callback(sprite.queue_free).set_delay(seconds)


func say(text: String, at: Vector2, color: Color) -> void:
	var label := Label.new()
	label.text = text
	label.add_theme_color_override(&"font_color", color)
	add_child(label)
	_words_said += 1
	at.y += LINES[_words_said % LINES.size()]
	label.position = (at - label.get_minimum_size() * Vector2(0.5, 1.0)).round()
	var tween := label.create_tween().set_ease(Tween.EASE_OUT).set_trans(Tween.TRANS_CUBIC)
	tween.tween_property(label, ^"position:y", label.position.y - RISE, WORD_SECONDS)
	tween.tween_callback(label.queue_free)
