class_name BotGoals
extends RefCounted
## The part of a bot that chooses where to go between fights: to a fallen brother, a chest, a heart,
## a shrine or the exit.

## It jumps for a heart only when its health is below this share.
const LOW_HEALTH_SHARE := 0.8
const HOP_TICKS := 22
## It tries to reach a fallen brother for this long, and then fights for as long.
const RESCUE_SECONDS := 6.0

var _area: Area
var _hero: Hero
var _skill: BotSkill
var _navigator: BotNavigator
var _shrines_seen := 0
var _hop_ticks := 0
var _hopped_for: Array[int] = []
## The next room on its route through a dungeon. It stays the goal even if the path crosses another
## room.
var _next := -1
var _is_at_the_door := false


func _init(area: Area, hero: Hero, skill: BotSkill, navigator: BotNavigator) -> void:
	_area = area
	_hero = hero
	_skill = skill
	_navigator = navigator


## Returns whether reviving a brother should come before fighting at this moment.
func is_urgent() -> bool:
	return _fallen() != null and fmod(_area.run.seconds(), 2.0 * RESCUE_SECONDS) < RESCUE_SECONDS


func press(controls: Controls) -> void:
	var fallen := _fallen()
	if fallen != null:
		var offset := fallen.position.x - _hero.position.x
		controls.move = signf(offset) if absf(offset) > 8.0 else 0.0
	elif _area is Dungeon:
		_explore(_area, controls)
	elif _area is Crypt:
		_advance(_area, controls)


## Returns a fallen brother on the same floor, or null.
func _fallen() -> Hero:
	for hero: Hero in _area.heroes:
		var offset := hero.position - _hero.position
		if not hero.is_alive() and absf(offset.y) < 4.0 and _hero.is_on_floor():
			return hero if _area.field.ground.can_walk(_hero.position, offset.x) else null
	return null


func _use(interactable: Interactable, controls: Controls) -> bool:
	if not interactable.is_in_reach(_hero) or _navigator.is_committed():
		_navigator.press(controls, interactable.feet)
		return false
	controls.interact = not _hero.controls.interact
	return controls.interact


func _advance(crypt: Crypt, controls: Controls) -> void:
	if _hop_for_a_heart(controls):
		return
	_navigator.press(controls, crypt.field.ground.feet_in(crypt.layout.exit))
	for index: int in range(_shrines_seen, crypt.shrines.size()):
		if crypt.shrines[index].is_in_reach(_hero):
			controls.interact = true
			_shrines_seen = index + 1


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


func _explore(dungeon: Dungeon, controls: Controls) -> void:
	for chest: Interactable in dungeon.chests:
		if not chest.is_spent and dungeon.plan.room_at(chest.position) in dungeon.run.place.visited:
			_use(chest, controls)
			return
	if _next in [-1, dungeon.room] and not _is_at_the_door and _hero.is_on_floor():
		_next = _next_room(dungeon)
		_is_at_the_door = _next == dungeon.room
	if _is_at_the_door:
		_use(dungeon.door, controls)
	elif _next >= 0:
		_navigator.press(controls, dungeon.plan.anchor(_next))


## Returns the next room on the way to the nearest unvisited room, or to the door when it is done.
func _next_room(dungeon: Dungeon) -> int:
	var visited := dungeon.run.place.visited
	var door_room := dungeon.plan.room_at(dungeon.door.position)
	var has_seen_enough := visited.size() == dungeon.plan.rooms.size() or not _skill.is_thorough
	var is_leaving := door_room in visited and has_seen_enough
	var first_steps: Dictionary[int, int] = {dungeon.room: dungeon.room}
	var frontier: Array[int] = [dungeon.room]
	for room: int in frontier:
		if room == door_room if is_leaving else room not in visited:
			return first_steps[room]
		for next: int in dungeon.plan.neighbours(room):
			if next not in first_steps:
				first_steps[next] = next if room == dungeon.room else first_steps[room]
				frontier.append(next)
	return dungeon.room
