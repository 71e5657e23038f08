class_name Bot
extends InputSource
## A computer player for the campaign. Each tick it chooses between dodging, fighting and walking to
## its next goal. Like a person, it acts only through the stick and the buttons.

var _skill: BotSkill
var _random := RandomNumberGenerator.new()
var _hero: Hero
var _navigator: BotNavigator
var _dodging: BotDodging
var _combat: BotCombat
var _goals: BotGoals
## It is null outside an arena.
var _footwork: BotFootwork


func _init(skill: BotSkill, random_seed: int) -> void:
	_skill = skill
	_random.seed = random_seed


func enter(area: Area, hero: Hero) -> void:
	_hero = hero
	# A camera that scrolls closes the way to the left.
	var scrolls := area is Crypt or (area is SetPiece and not (area as SetPiece).spec.is_tower)
	_navigator = BotNavigator.new(
		hero, hero.spec.movement, area.layout, scrolls, _skill.jump_noise, _random
	)
	var reads := BotReads.new(area, _skill, _random)
	_dodging = BotDodging.new(hero, _skill, _random, reads)
	_combat = BotCombat.new(hero, _skill, _random, reads, area is Arena)
	_goals = BotGoals.new(area, hero, _skill, _navigator)
	_footwork = BotFootwork.new(hero, _dodging) if area is Arena else null


func reset() -> void:
	_hero = null


func poll() -> Controls:
	var controls := Controls.new()
	if _hero == null:
		return controls
	_dodging.watch()
	_goals.watch()
	if _footwork != null:
		_play_arena(controls)
	elif not _hero.has_control():
		_navigator.forget_route()
	elif _navigator.is_committed() or not _hero.is_on_floor():
		_goals.press(controls)
	elif _dodging.press(controls) or (not _goals.is_urgent() and _combat.press(controls)):
		_navigator.forget_route()
		_dodging.keep_out_of_hazards(controls)
	elif _hero.state == Fighter.State.FREE:
		_goals.press(controls)
		if not controls.jump and _dodging.keep_out_of_hazards(controls):
			_navigator.forget_route()
	else:
		_navigator.forget_route()
	return controls


# An arena is one screen, and its ground changes, so the bot needs no route there.
func _play_arena(controls: Controls) -> void:
	if _footwork.keep_hopping(controls) or not _hero.has_control() or not _hero.is_on_floor():
		return
	if not (
		_dodging.press(controls) or _footwork.escape(controls) or _footwork.come_down(controls)
	):
		if _goals.is_urgent() or not _combat.press(controls):
			_goals.press(controls)
	_footwork.mind_the_step(controls)
