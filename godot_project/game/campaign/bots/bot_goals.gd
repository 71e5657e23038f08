class_name BotGoals
extends RefCounted
## The part of a bot that chooses where to go between fights: to a fallen brother, a heart, a shrine
## or the exit. In a dungeon it leaves the choice to a `BotExplorer`.

## It jumps for a heart only when its health is below this share.
const LOW_HEALTH_SHARE := 0.8
const HOP_TICKS := 22
## It tries to reach a fallen brother for this long, and then fights for as long.
const RESCUE_SECONDS := 6.0
## It runs on for this long after a set piece's danger was close.
const FLIGHT_SECONDS := 1.0

var _area: Area
var _hero: Hero
var _navigator: BotNavigator
var _reaction: float
var _was_safe_at := 0.0
var _flees_until := 0.0
var _shrines_seen := 0
var _hop_ticks := 0
var _hopped_for: Array[int] = []
## It is null outside a dungeon.
var _explorer: BotExplorer


func _init(area: Area, hero: Hero, skill: BotSkill, navigator: BotNavigator) -> void:
	_area = area
	_hero = hero
	_navigator = navigator
	_reaction = skill.reaction
	if area is Dungeon:
		_explorer = BotExplorer.new(area, hero, skill.is_thorough, navigator)


## Returns whether reviving a brother, or fleeing, should come before fighting at this moment.
func is_urgent() -> bool:
	if _area.run.seconds() < _flees_until:
		return true
	return _fallen() != null and fmod(_area.run.seconds(), 2.0 * RESCUE_SECONDS) < RESCUE_SECONDS


func watch() -> void:
	if _explorer != null:
		_explorer.watch()
	if _area is SetPiece:
		_watch_the_danger((_area as SetPiece).danger)


func press(controls: Controls) -> void:
	var fallen := _fallen()
	if fallen != null and _area.run.seconds() >= _flees_until:
		var offset := fallen.position.x - _hero.position.x
		controls.move = signf(offset) if absf(offset) > 8.0 else 0.0
	elif _explorer != null:
		_explorer.press(controls)
	elif _area is Crypt:
		_advance(_area, controls)
	elif _area is SetPiece:
		_cross(_area, controls)
	elif _area is Arena and not (_area as Arena).doors.is_empty():
		_take_a_door(_area, controls)


## Returns a fallen brother on the same floor, or null.
func _fallen() -> Hero:
	for hero: Hero in _area.heroes:
		var offset := hero.position - _hero.position
		if not hero.is_alive() and absf(offset.y) < 4.0 and _hero.is_on_floor():
			return hero if _area.field.ground.can_walk(_hero.position, offset.x) else null
	return null


func _advance(crypt: Crypt, controls: Controls) -> void:
	if _hop_for_a_heart(controls):
		return
	_navigator.press(controls, crypt.field.ground.feet_in(crypt.layout.exit))
	for index: int in range(_shrines_seen, crypt.shrines.size()):
		if crypt.shrines[index].is_in_reach(_hero):
			controls.interact = true
			_shrines_seen = index + 1


func _watch_the_danger(danger: SetPieceDanger) -> void:
	var now := _area.run.seconds()
	if not danger.is_close_to(_hero):
		_was_safe_at = now
	elif now >= _was_safe_at + _reaction:
		_flees_until = now + FLIGHT_SECONDS


func _cross(piece: SetPiece, controls: Controls) -> void:
	var obstacle := piece.danger.obstacle()
	if obstacle == null or not piece.field.view.has_point(obstacle.center()):
		if not _hop_for_a_heart(controls):
			_navigator.press(controls, piece.field.ground.feet_in(piece.layout.exit))
		return
	# `BotCombat` may have given up on it, but there is no other way on.
	var offset := obstacle.position - _hero.position
	if offset.length() > obstacle.body_size.x or not _hero.is_on_floor():
		_navigator.press(controls, obstacle.position)
	elif offset.x * _hero.facing < 0.0:
		controls.move = signf(offset.x)
	else:
		controls.attack = EnemyBrain.Weapon.SWORD


# It takes the reward that is earlier in their list. Two bots then agree.
func _take_a_door(arena: Arena, controls: Controls) -> void:
	var ranks := arena.doors.map(
		func(it: CryptDoor) -> int: return DoorRewards.SIGNS.keys().find(it.reward)
	)
	var opening := arena.doors[ranks.find(ranks.min())].opening
	var offset := opening.feet - _hero.position
	if opening.is_in_reach(_hero):
		controls.interact = not _hero.controls.interact and arena.run.choices.is_empty()
	elif absf(offset.x) > Ground.TILE:
		controls.move = signf(offset.x)
	else:
		controls.down = true
		controls.jump = not _hero.controls.jump


func _hop_for_a_heart(controls: Controls) -> bool:
	_hop_ticks -= 1
	var ground := _area.field.ground
	var is_idle := _hero.is_on_floor() and not _navigator.is_committed() and not _hero.controls.jump
	for heart: Pickup in (
		_area.hearts if is_idle and _hero.health < _hero.max_health * LOW_HEALTH_SHARE else []
	):
		var offset := heart.position - _hero.position
		var is_above := absf(offset.x) < 4.0 and offset.y < -Ground.TILE and offset.y > -80.0
		if (
			is_above
			and heart.get_instance_id() not in _hopped_for
			and ground.is_footing(_hero.position)
		):
			_hopped_for.append(heart.get_instance_id())
			_hop_ticks = HOP_TICKS
			_navigator.forget_route()
	controls.jump = _hop_ticks > 0
	return controls.jump
