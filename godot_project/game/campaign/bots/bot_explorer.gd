class_name BotExplorer
extends RefCounted
## The part of a bot that finds its way through a dungeon. It knows what the map shows, which is the
## rooms that it has been in, with their doors, chests and key. It knows a secret wall only if it is
## thorough, and has had the cracks on the screen.
##
## Two bots must know the same, and plan in the same tick. Otherwise each would pull the other back
## through a door for ever. Biel can also jump where Arnau cannot, so their ways to one room may
## still differ. The second player then gives way.

## It gives up on a room's chest after this many falls on that room's spikes.
const MOST_FALLS := 3
## The second player gives way when the heroes have gone straight back through a door this often.
const MOST_RETURNS := 4
## It goes for a heart only when its health is below this share.
const LOW_HEALTH_SHARE := 0.8

var _dungeon: Dungeon
var _state: DungeonState
var _hero: Hero
var _is_thorough: bool
var _navigator: BotNavigator
## What it is on its way to use, or null.
var _thing: Interactable
## Otherwise, the room that it goes to next and the door to that room. The room stays its goal even
## if the path crosses another.
var _next_room := -1
var _next_door := -1
var _goal := Vector2.INF
var _must_plan := true
var _have_doors_changed := true
## The secret doors that it has not noticed.
var _unnoticed: Array[int] = []
## The last two rooms, the newer first, and how often in a row the older was entered again.
var _last_rooms := Vector2i(-1, -1)
var _returns := 0
var _falls: Dictionary[int, int] = {}


func _init(dungeon: Dungeon, hero: Hero, is_thorough: bool, navigator: BotNavigator) -> void:
	_dungeon = dungeon
	_state = dungeon.state
	_hero = hero
	_is_thorough = is_thorough
	_navigator = navigator
	_unnoticed.assign(range(dungeon.plan.doors.size()).filter(_state.is_hidden))
	dungeon.doors.changed.connect(_on_doors_changed)
	_state.room_entered.connect(_on_room_entered)
	for brother: Hero in dungeon.heroes:
		brother.motor.fell.connect(_on_fell)


## Call it in every tick, also in a fight.
func watch() -> void:
	_look_for_cracks()
	if _must_plan or (_thing != null and _thing.is_spent):
		_plan()


func press(controls: Controls) -> void:
	if _have_doors_changed and _is_steady():
		_have_doors_changed = false
		_navigator.use_layout(_dungeon.doors.level_now())
	var heart := _wanted_heart()
	if _dungeon.field.is_locked_in:
		_close_in(controls)
	elif _gives_way():
		_navigator.forget_route()
	elif heart != null:
		_go_to(heart.position, controls)
	elif _thing != null:
		_use(controls)
	elif _is_secret(_next_door):
		_push_the_wall(controls)
	elif _next_room >= 0:
		_go_to(_dungeon.spot_in(_next_room), controls)


func _gives_way() -> bool:
	var is_second := _hero.player == 1 and _dungeon.heroes[0].is_alive()
	return is_second and _returns >= MOST_RETURNS and _is_steady()


func _is_secret(door: int) -> bool:
	return door >= 0 and _state.is_hidden(door)


func _is_steady() -> bool:
	return _hero.is_on_floor() and not _navigator.is_committed()


# A jump that has begun is finished first.
func _go_to(goal: Vector2, controls: Controls) -> void:
	if _is_steady() or not _goal.is_finite():
		_goal = goal
	_navigator.press(controls, _goal)


func _look_for_cracks() -> void:
	for door: int in _unnoticed if _is_thorough else []:
		var data := _dungeon.plan.doors[door]
		var is_in_view := _dungeon.field.view.grow(-4.0).intersects(Ground.in_pixels(data["rect"]))
		if is_in_view and data["rooms"].x == _state.room:
			_unnoticed.erase(door)
			_must_plan = true
			return


func _wanted_heart() -> Pickup:
	if _hero.health < _hero.max_health * LOW_HEALTH_SHARE and not _has_given_up(_state.room):
		for heart: Pickup in _dungeon.hearts:
			if _dungeon.field.room.has_point(heart.position):
				return heart
	return null


func _close_in(controls: Controls) -> void:
	var goal := _dungeon.spot_in(_state.room)
	var shortest := INF
	for foe: Fighter in _dungeon.field.foes:
		if _hero.position.distance_to(foe.position) < shortest:
			shortest = _hero.position.distance_to(foe.position)
			goal = foe.position
	_go_to(goal, controls)


func _use(controls: Controls) -> void:
	if _thing.is_in_reach(_hero) and _is_steady():
		controls.interact = not _hero.controls.interact
	else:
		_go_to(_thing.feet, controls)


func _push_the_wall(controls: Controls) -> void:
	var data := _dungeon.plan.doors[_next_door]
	var porch := _dungeon.field.ground.feet_in(data["spots"][0])
	var wall := Ground.in_pixels(data["rect"]).get_center().x
	var is_there := absf(_hero.position.x - wall) <= absf(porch.x - wall) + 4.0
	if is_there and absf(_hero.position.y - porch.y) < 1.0 and _is_steady():
		_navigator.forget_route()
		controls.move = signf(wall - _hero.position.x)
	else:
		_go_to(porch, controls)


## Chooses the nearest room that has something to take or has not been seen, or else the exit.
func _plan() -> void:
	_must_plan = false
	_thing = null
	_next_room = -1
	_next_door = -1
	var first_doors := _first_doors()
	var exit := _dungeon.plan.room_at(_dungeon.plan.exit)
	var is_curious := _is_thorough or not _state.is_visited(exit)
	var goal := exit
	for room: int in first_doors:
		if _thing_in(room) != null if _state.is_visited(room) else is_curious:
			goal = room
			break
	if goal == _state.room:
		_thing = _thing_in(goal) if _thing_in(goal) else _dungeon.door
	elif (
		_dungeon.portals.portal != null and is_curious and not _is_secret(first_doors.get(goal, -1))
	):
		_thing = _dungeon.portals.portal
	elif goal in first_doors:
		_next_door = first_doors[goal]
		var rooms: Vector2i = _dungeon.plan.doors[_next_door]["rooms"]
		_next_room = rooms.x + rooms.y - _state.room
		if _dungeon.doors.is_shut(_next_door) and not _state.is_hidden(_next_door):
			_thing = _dungeon.doors.handle_of(_next_door, int(rooms.y == _state.room))


## Returns each room that it knows a way to, the nearest first, with the first door of that way.
func _first_doors() -> Dictionary[int, int]:
	var first_doors: Dictionary[int, int] = {_state.room: -1}
	var frontier: Array[int] = [_state.room]
	for room: int in frontier:
		for door: int in _dungeon.plan.doors.size() if _state.is_visited(room) else 0:
			var rooms: Vector2i = _dungeon.plan.doors[door]["rooms"]
			var other := rooms.x + rooms.y - room
			if room in [rooms.x, rooms.y] and other not in first_doors and _can_pass(door, room):
				first_doors[other] = door if room == _state.room else first_doors[room]
				frontier.append(other)
	return first_doors


func _can_pass(door: int, from: int) -> bool:
	var is_unknown := door in _unnoticed and _state.is_hidden(door)
	return _dungeon.doors.can_pass(door, from) and not is_unknown


func _thing_in(room: int) -> Interactable:
	var rewards := _dungeon.rewards
	for thing: Interactable in rewards.keys + ([] if _has_given_up(room) else rewards.chests):
		if not thing.is_spent and _dungeon.room_at(thing.position) == room:
			return thing
	return null


func _has_given_up(room: int) -> bool:
	return _falls.get(room, 0) >= MOST_FALLS


func _on_doors_changed() -> void:
	_have_doors_changed = true
	_must_plan = true


func _on_room_entered(room: int, is_first_visit: bool) -> void:
	_must_plan = _must_plan or is_first_visit or room == _next_room
	_returns = _returns + 1 if room == _last_rooms.y else 0
	_last_rooms = Vector2i(room, _last_rooms.x)


func _on_fell() -> void:
	_falls[_state.room] = _falls.get(_state.room, 0) + 1
	_must_plan = true
