class_name Bot
extends InputSource
## Plays a brother with a stick and buttons. It looks at the screen, and changes nothing in it.

var _skill: BotSkill
var _random := RandomNumberGenerator.new()
var _hero: Hero
var _legs: BotLegs
var _reflexes: BotReflexes
var _arms: BotArms
var _errands: BotErrands


func _init(skill: BotSkill, random_seed: int) -> void:
	_skill = skill
	_random.seed = random_seed


func enter(area: Area, hero: Hero) -> void:
	_hero = hero
	_legs = BotLegs.new(hero, hero.spec.movement, area.field.ground, _skill.jump_noise, _random)
	_reflexes = BotReflexes.new(hero, _skill, _random)
	_arms = BotArms.new(hero, _skill, _random, area is Arena)
	_errands = BotErrands.new(area, hero, _skill, _legs)


func reset() -> void:
	_hero = null


func poll() -> Controls:
	var controls := Controls.new()
	if _hero == null:
		return controls
	_reflexes.watch()
	if not _hero.has_control():
		_legs.forget_route()
	elif _legs.is_committed() or not _hero.is_on_floor():
		_errands.press(controls)
	elif _reflexes.press(controls) or (not _errands.is_urgent() and _arms.press(controls)):
		_legs.forget_route()
		_reflexes.keep_out_of_danger(controls)
	elif _hero.state == Fighter.State.FREE:
		_errands.press(controls)
		if not controls.jump and _reflexes.keep_out_of_danger(controls):
			_legs.forget_route()
	return controls
