class_name Interactable
extends SteadyGlowSprite
## An object that a hero can use: a door, a chest or a shrine. It shows a prompt when a hero is
## near.

signal used

const REACH := Vector2(22, 30)

var feet := Vector2.ZERO
var is_spent := false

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
		_prompt.horizontal_alignment = HORIZONTAL_ALIGNMENT_CENTER
		_prompt.position = Vector2(-100, -height / 2.0 - 12.0)
		_prompt.size.x = 200.0
		_prompt.z_index = 1
		add_child(_prompt)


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


func is_in_reach(hero: Hero) -> bool:
	var gap := (hero.position - feet).abs()
	return not is_spent and gap.x < REACH.x and gap.y < REACH.y and hero.is_alive()


## Marks it as used up, and shows its last frame.
func spend() -> void:
	is_spent = true
	is_lit = false
	pause()
	frame = sprite_frames.get_frame_count(animation) - 1
