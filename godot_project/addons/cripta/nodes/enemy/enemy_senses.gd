@tool
extends RefCounted
## What an [EnemyAgent] knows about its target, its allies and the places that it can get to.

const BodyShape := preload("../body/body_shape.gd")
const Walker := preload("enemy_walker.gd")
const GROUP := &"_cripta_enemy_agents"
## It searches for places once in this many ticks, because that costs far more than looking.
const SEARCH_TICKS := 15
## It searches this many tiles beyond itself and its target.
const SEARCH_TILES := 16.0
## A target that is at most this many tiles higher or lower is on the same floor.
const SAME_FLOOR_TILES := 1.25
## To take the side that has fewer allies, it goes this many tiles further.
const FLANKING_TILES := 6.0
## Its eyes are at this share of its height.
const EYE_SHARE := 0.68
const MAX_ALLIES := 32

## Where the target stands, or will come down.
var target_ground := Vector2.ZERO
## Whether the places have been searched for since the last call of [method look].
var is_fresh := false
## The result of [method PlatformerNavigation.find_place] for closing in. It is empty until the
## first search.
var closest := {}
## Whether the navigation knows the jumps around here. Until it does, no search is made.
var is_prepared := false

var _agent: EnemyAgent
var _walker: Walker
var _measured_target := 0
## The target's shapes, in its own coordinates and in the level's.
var _target_shape := Rect2()
var _target_box := Rect2()
var _allies: Array[EnemyAgent] = []
var _has_way_out := false
var _age := SEARCH_TICKS


func _init(agent: EnemyAgent, walker: Walker) -> void:
	_agent = agent
	_walker = walker


func forget() -> void:
	closest = {}
	_age = SEARCH_TICKS


func has_target() -> bool:
	return is_instance_valid(_agent.target) and _agent.target.is_inside_tree()


## Brings its knowledge up to date, after this many [param ticks].
func look(ticks: int) -> void:
	is_fresh = false
	_age += ticks
	_find_target()
	var navigation := _agent.navigation
	if navigation == null or _age < SEARCH_TICKS or not _walker.is_steady:
		return
	var around := Rect2(_walker.feet, Vector2.ZERO)
	if has_target() and _agent.is_awake:
		around = around.expand(_target_box.get_center())
	around = around.grow(SEARCH_TILES * _agent.tile_size)
	var bounds := _agent.bounds
	_walker.area = bounds if bounds.has_area() else around
	if bounds.intersects(around):
		_walker.area = bounds.intersection(around)
	# A sleeping enemy does this too, so that it is ready when it wakes.
	is_prepared = navigation.prepare_gradually(_walker.area.expand(_walker.feet))
	if not is_prepared:
		return
	_age = 0
	if _agent.is_awake:
		_allies.assign(
			_team(2.0 * SEARCH_TILES).filter(func(it: EnemyAgent) -> bool: return it.is_awake)
		)
		closest = find_closest(FLANKING_TILES) if has_target() else {}
		is_fresh = true


func notices_target() -> bool:
	return (
		has_target()
		and is_in_bounds()
		and _walker.feet.distance_to(_target_feet()) <= _agent.sight_distance * _agent.tile_size
		and _is_in_view()
	)


func facts() -> Dictionary:
	if _walker.body == null or not has_target():
		return {"line_of_sight": false, "in_view": false, "reachable": false}
	_find_target()
	var offset := (_target_feet() - _walker.feet) / _agent.tile_size
	var is_in_view := _is_in_view()
	var is_free := _agent.navigation == null
	var is_reachable: bool = is_free or closest.get("is_match", true)
	return {
		# A target behind a floor is not near, even if it is right above.
		"distance": absf(offset.x) + (0.0 if is_in_view else absf(offset.y)),
		"height": -offset.y,
		"line_of_sight": is_in_view or (not is_reachable and _can_throw()),
		"can_advance": is_reachable or _is_elsewhere(closest["position"]),
		"can_retreat": is_free or not _walker.is_steady or has_room_behind() or _can_flee(),
		"reachable": is_reachable,
		"in_view": is_in_view,
	}


## −1 if it is left of the target, and otherwise 1.
func side() -> float:
	return -1.0 if _walker.feet.x < target_ground.x else 1.0


func is_on_targets_floor() -> bool:
	return absf(target_ground.y - _walker.feet.y) <= SAME_FLOOR_TILES * _agent.tile_size


func is_in_bounds() -> bool:
	return not _agent.bounds.has_area() or _agent.bounds.grow(1.0).has_point(_walker.locate())


## The pixels that it can walk away from the target, with its middle over the ground.
func room_behind() -> float:
	var feet := _walker.feet
	var room := _agent.navigation.get_room_to_walk(feet, side()) - _walker.size.x / 2.0
	var bounds := _agent.bounds
	if bounds.has_area():
		room = minf(room, bounds.end.x - feet.x if side() > 0.0 else feet.x - bounds.position.x)
	return room


func has_room_behind() -> bool:
	return room_behind() > _agent.tile_size / 4.0


## Where each ally that is awake stands, or is going.
func ally_places() -> PackedVector2Array:
	var places := PackedVector2Array()
	for ally: Variant in _allies:
		if is_instance_valid(ally) and places.size() < MAX_ALLIES:
			var walker: Walker = ally._walker
			places.append(walker.feet if walker.wanted == Walker.NOWHERE else walker.wanted)
	return places


func allies_to_alert() -> Array:
	var allies := _team(_agent.alert_distance)
	return allies.filter(func(it: EnemyAgent) -> bool: return it._senses.is_in_bounds())


## How many of its allies have had their first tick.
func place_in_team() -> int:
	return _team(INF).filter(func(it: EnemyAgent) -> bool: return it._ticks >= 0).size()


## The place within reach of the target, or else the nearest from which it can shoot or throw.
func find_closest(detour_tiles: float) -> Dictionary:
	var tile := _agent.tile_size
	var balance := 0.0
	for place: Vector2 in ally_places():
		if place.distance_to(target_ground) < (_agent.reach + 3.0) * tile:
			balance += signf(place.x - target_ground.x)
	var wishes := {
		"far": maxf(_agent.reach, 0.0) * tile,
		"height": SAME_FLOOR_TILES * tile,
		"sight": true,
		"side": -signf(balance),
		"detour": detour_tiles * tile,
	}
	var place := find_place(wishes)
	if _agent.throw_height > 0.0 and not place.get("is_match", true):
		wishes["throw_height"] = _agent.throw_height * tile
		place = find_place(wishes).merged({"is_match": false}, true)
	return place if place else {"position": _walker.feet, "is_match": false}


func wishes_to_flee(tiles: float) -> Dictionary:
	# On another floor, it need not run past the target to get to the other side.
	var kept_side := side() if is_on_targets_floor() else 0.0
	return {"near": maxf(tiles, 0.0) * _agent.tile_size, "side": kept_side}


## Adds the wishes that every move has, and asks the navigation.
func find_place(wishes: Dictionary) -> Dictionary:
	var usual := {
		"eye_height": _walker.size.y * EYE_SHARE,
		"target_height": _target_box.size.y / 2.0,
		"allies": ally_places(),
		"spacing": maxf(_agent.spacing, 0.0) * _agent.tile_size,
		"bounds": _walker.area,
	}
	return _agent.navigation.find_place(_walker.feet, target_ground, wishes.merged(usual))


func _find_target() -> void:
	if not has_target():
		return
	var target := _agent.target
	if target.get_instance_id() != _measured_target or not _target_shape.has_area():
		_measured_target = target.get_instance_id()
		_target_shape = BodyShape.rect_of(target)
	_target_box = target.global_transform * _target_shape
	target_ground = _target_feet()
	var stands := target is CharacterBody2D and (target as CharacterBody2D).is_on_floor()
	if _agent.navigation and not stands:
		var ground := _agent.navigation.get_ground_below(target_ground)
		target_ground = ground if ground.is_finite() else target_ground


func _target_feet() -> Vector2:
	return Vector2(_target_box.get_center().x, _target_box.end.y)


func _eyes() -> Vector2:
	return _walker.feet - Vector2(0.0, _walker.size.y * EYE_SHARE)


func _is_in_view() -> bool:
	var navigation := _agent.navigation
	return navigation == null or navigation.has_line_of_sight(_eyes(), _target_box.get_center())


func _can_throw() -> bool:
	var height := _agent.throw_height * _agent.tile_size
	# Gravity changes only the speed of a throw, and not its arc.
	return (
		height > 0.0
		and _agent.navigation.find_throw(_eyes(), _target_box.get_center(), height, 1.0).is_finite()
	)


func _can_flee() -> bool:
	if is_fresh:
		var place := find_place(wishes_to_flee(_agent.flee_distance))
		var gain: float = absf(place.get("position", _walker.feet).x - target_ground.x)
		_has_way_out = gain > absf(_walker.feet.x - target_ground.x) + _agent.tile_size
	return _has_way_out


func _is_elsewhere(place: Vector2) -> bool:
	return not _walker.is_steady or place.distance_to(_walker.feet) > _agent.tile_size / 4.0


func _team(tiles: float) -> Array:
	if _walker.body == null:
		return []
	var here := _walker.body.global_position
	var is_near := func(it: EnemyAgent) -> bool:
		return (
			_is_ally(it) and it._body.global_position.distance_to(here) <= tiles * _agent.tile_size
		)
	return _agent.get_tree().get_nodes_in_group(GROUP).filter(is_near)


func _is_ally(other: EnemyAgent) -> bool:
	return (
		other != _agent
		and other.team == _agent.team
		and other._body != null
		and other._body.get_world_2d() == _walker.body.get_world_2d()
	)
