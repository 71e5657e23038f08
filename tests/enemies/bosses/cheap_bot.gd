extends InputSource
## A player who tries to win without learning the fight. He uses one key at most, and stands still,
## walks at the boss, runs from wall to wall or camps on a platform.

## A tapped key is down for half of this many ticks.
const TAP_TICKS = 12
const WALL = 40.0

## "sword", "bow", "magic", "dodge", "ability", or "" for none.
var button = ""
## "hold", "tap" or "draw".
var rhythm = "hold"
## "stand", "chase", "run" or "camp".
var feet = "stand"
## The number of the platform to camp on.
var platform = 0

var _arena
var _hero
var _navigator
var _perch
var _ticks = 0
var _heading = 1.0


func _init(style = {}):
	for key in style:
		set(key, style[key])


## Returns every style that makes sense in an arena with this many platforms.
static func styles(platforms):
	var all = [{feet = "run"}]
	for way in ["stand", "chase", "run"]:
		for weapon in Controls.ATTACK_BUTTONS:
			# A bow that is held never shoots, so he draws it fully and lets go.
			all.append(
				{feet = way, button = weapon, rhythm = "draw" if weapon == "bow" else "hold"}
			)
			all.append({feet = way, button = weapon, rhythm = "tap"})
	for key in ["dodge", "ability"]:
		all.append({feet = "chase", button = key, rhythm = "tap"})
	for index in platforms:
		for weapon in ["", "bow", "magic"]:
			all.append({feet = "camp", platform = index, button = weapon, rhythm = "draw"})
	return all


func enter(arena, hero):
	_arena = arena
	_hero = hero
	if feet == "camp":
		var cells = ArenaTerrain.new(arena.field, arena.get_node("Scenery")).platforms()[platform]
		var area = Ground.in_pixels(cells)
		_perch = Vector2(area.get_center().x, area.position.y)
		var random = RandomNumberGenerator.new()
		_navigator = BotNavigator.new(hero, hero.spec.movement, arena.layout, false, 0, random)


func reset():
	_ticks = 0


func poll():
	var controls = Controls.new()
	if _hero == null or not is_instance_valid(_arena.boss):
		return controls
	_ticks += 1
	if _walk(controls) and _is_key_down():
		controls.attack = Controls.ATTACK_BUTTONS.find(button)
		controls.dodge = button == "dodge"
		controls.ability = button == "ability"
	return controls


func _is_key_down():
	if rhythm == "draw" and button == "bow":
		return not _hero.attacks.is_fully_charged()
	return rhythm != "tap" or _ticks % TAP_TICKS * 2 < TAP_TICKS


## Returns whether his hands are free to attack.
func _walk(controls):
	var offset = _arena.boss.position.x - _hero.position.x
	if feet == "camp" and _climb(controls):
		return false
	if feet == "run":
		var room = _arena.field.view.grow(-WALL)
		if _hero.position.x < room.position.x or _hero.position.x > room.end.x:
			_heading = signf(room.get_center().x - _hero.position.x)
		controls.move = _heading
	elif signf(offset) != _hero.facing and _hero.state == Fighter.State.FREE:
		controls.move = signf(offset)
	elif feet == "chase" and absf(offset) > _arena.boss.body_size.x / 2.0 + 12.0:
		controls.move = signf(offset)
	return true


## Returns whether he is on his way to his platform. If there is no way, he stays where he is.
func _climb(controls):
	var is_there = _hero.is_on_floor() and absf(_hero.position.y - _perch.y) < 1.0
	if is_there or not _hero.has_control() or not _arena.field.ground.is_footing(_perch):
		_navigator.forget_route()
		return false
	_navigator.press(controls, _perch)
	return controls.move != 0.0 or controls.jump or not _hero.is_on_floor()
