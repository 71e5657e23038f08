class_name Bot
extends InputSource
## Plays the hero with a stick and buttons. It looks at the crypt, and changes nothing in it.

var _skill: BotSkill
var _random := RandomNumberGenerator.new()
var _legs: BotLegs
var _arms: BotArms


func _init(skill: BotSkill, random_seed: int) -> void:
	_skill = skill
	_random.seed = random_seed


func enter(field: Battlefield) -> void:
	_legs = BotLegs.new(field, _skill, _random)
	_arms = BotArms.new(field, _skill, _random)


func reset() -> void:
	_legs = null
	_arms = null


func poll() -> Controls:
	var controls := Controls.new()
	if _legs.is_leaping():
		_legs.press(controls)
	elif _arms.press(controls):
		_legs.forget_route()
	else:
		_legs.press(controls)
	return controls
