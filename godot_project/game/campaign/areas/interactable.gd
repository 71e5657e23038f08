class_name Interactable
extends SteadyGlowSprite
## An object that a hero can use: a door, a chest, a shrine, a key or a lock. It shows a prompt when
## a hero is near. While it is hidden, it cannot be used.

signal used

const REACH := Vector2(22, 30)
const BACKING := preload("res://game/common/ui/styles/backing.tres")
## A prompt keeps this many pixels from the sides of the screen.
const PROMPT_MARGIN := 2.0

var feet := Vector2.ZERO
var is_spent := false
## A hero can be this many pixels above its feet, and still use it.
var highest_reach := REACH.y

var _field: Battlefield
var _prompt: Prompt


func _init(field: Battlefield, kind: StringName, at: Vector2, prompt: String) -> void:
	_field = field
	feet = at
	sprite_frames = Effects.FRAMES
	play(kind)
	var height := sprite_frames.get_frame_texture(kind, 0).get_height()
	position = at - Vector2(0, height / 2.0)
	if not prompt.is_empty():
		_prompt = Prompt.new()
		_prompt.text = prompt
		_prompt.add_theme_stylebox_override(&"normal", BACKING)
		_prompt.hide()
		_prompt.z_index = Effects.TOP_LAYER
		add_child(_prompt)
		lift_prompt(height)


func _physics_process(_delta: float) -> void:
	var is_near := false
	for hero: Hero in _field.heroes:
		if is_in_reach(hero):
			is_near = true
			if _prompt != null and _prompt.player != hero.player:
				_prompt.player = hero.player
			if _prompt == null or hero.is_interacting:
				hero.is_interacting = false
				used.emit()
				break
	if _prompt != null:
		_prompt.visible = is_near
		if is_near:
			_keep_prompt_in_view()


func is_in_reach(hero: Hero) -> bool:
	var gap := hero.position - feet
	var is_near := absf(gap.x) < REACH.x and gap.y < REACH.y and gap.y > -highest_reach
	return visible and not is_spent and is_near and hero.is_alive()


func set_prompt(text: String) -> void:
	_prompt.show_template(text)


## Shows the prompt above something that is this many pixels high.
func lift_prompt(height: float) -> void:
	_prompt.position.y = feet.y - position.y - height - 15.0


## Marks it as used up, and shows its last frame.
func spend() -> void:
	is_spent = true
	is_lit = false
	pause()
	frame = sprite_frames.get_frame_count(animation) - 1


func _keep_prompt_in_view() -> void:
	_prompt.reset_size()
	var half := _prompt.size.x / 2.0 + PROMPT_MARGIN
	var middle := clampf(position.x, _field.view.position.x + half, _field.view.end.x - half)
	_prompt.position.x = roundf(middle - position.x - _prompt.size.x / 2.0)
