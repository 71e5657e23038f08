@tool
extends RefCounted
## Turns the action of an [EnemyAgent]'s brain into a move, and a move into a place to stand.

const Senses := preload("enemy_senses.gd")
const Walker := preload("enemy_walker.gd")
const BACKING_TILES := 3.0
## [constant EnemyAgent.FLANK] takes a way round that is up to this many tiles longer.
const LONG_DETOUR_TILES := 40.0
## An ally is in its way if it is nearer than this share of the spacing.
const CROWDED_SHARE := 0.75

var move := EnemyAgent.Move.STAND
var status := EnemyAgent.Status.SUCCEEDED

var _agent: EnemyAgent
var _senses: Senses
var _walker: Walker
## The "range" in the data of the current rule, in tiles, or else null.
var _range: Variant
var _has_place := false
var _is_match := true
var _refused_rules: Array[String] = []


func _init(agent: EnemyAgent, senses: Senses, walker: Walker) -> void:
	_agent = agent
	_senses = senses
	_walker = walker


func begin(next: EnemyAgent.Move) -> void:
	move = next
	status = EnemyAgent.Status.RUNNING
	_range = null
	_has_place = next == EnemyAgent.Move.STAND
	_is_match = true
	_walker.wanted = Walker.NOWHERE


## [param seen] is what the brain was told.
func obey(brain: EnemyBrain, action: int, seen: Dictionary) -> void:
	if _agent.navigation == null:
		return
	var next := _move_for(brain, action, seen)
	var wanted_range: Variant = _range_of(brain)
	var is_step := next in [EnemyAgent.Move.HOP, EnemyAgent.Move.BACK_AWAY]
	if (
		next != move
		or wanted_range != _range
		or (is_step and status == EnemyAgent.Status.SUCCEEDED)
	):
		var old_place := _walker.wanted
		begin(next)
		_range = wanted_range
		# Until it has a new place, it goes on to the old one, so that it does not stop between jumps.
		if not _has_place and not _walker.is_steady:
			_walker.wanted = old_place


## Chooses a place for a new move, and again after each search, since the target may have moved.
func plan() -> void:
	if move == EnemyAgent.Move.STAND or not _walker.is_steady:
		return
	var needs_target := move not in [EnemyAgent.Move.HOP, EnemyAgent.Move.STEP_ASIDE]
	if _agent.navigation == null or (needs_target and not _senses.has_target()):
		_go({})
	elif move == EnemyAgent.Move.HOP:
		if not _has_place:
			_go({})
			_is_match = _walker.hop()
	elif _senses.is_fresh if _has_place else _senses.is_prepared:
		# Backing away is measured from where it began.
		if move != EnemyAgent.Move.BACK_AWAY or not _has_place:
			_go(_place())


func check_progress() -> void:
	if not _has_place or not (_walker.has_arrived() or _walker.is_lost()):
		status = EnemyAgent.Status.RUNNING
	elif _is_match and not _walker.is_lost():
		status = EnemyAgent.Status.SUCCEEDED
	else:
		status = EnemyAgent.Status.FAILED


func _go(place: Dictionary) -> void:
	_has_place = true
	_is_match = place.get("is_match", false)
	_walker.wanted = place.get("position", Walker.NOWHERE)


func _move_for(brain: EnemyBrain, action: int, seen: Dictionary) -> EnemyAgent.Move:
	if brain.busy_for > 0.0 or action in [EnemyBrain.Action.ATTACK, EnemyBrain.Action.GUARD]:
		return EnemyAgent.Move.STAND
	var named: int = EnemyAgent.Move.get(brain.action_name.to_upper(), -1)
	if named >= 0:
		return named as EnemyAgent.Move
	var next := EnemyAgent.Move.BACK_AWAY
	match action:
		EnemyBrain.Action.APPROACH:
			next = EnemyAgent.Move.CLOSE_IN
		EnemyBrain.Action.RETREAT when not _senses.has_room_behind():
			next = EnemyAgent.Move.FLEE
		EnemyBrain.Action.JUMP:
			var climbs: bool = (
				_senses.closest.get("is_match", true) and not _senses.is_on_targets_floor()
			)
			next = EnemyAgent.Move.CLOSE_IN if climbs else EnemyAgent.Move.HOP
		EnemyBrain.Action.WAIT:
			next = _move_while_waiting(brain.rule == "hold", seen)
	return next


# No built-in rule applies to a target that is right above or below, so it goes there by itself.
func _move_while_waiting(has_no_rule: bool, seen: Dictionary) -> EnemyAgent.Move:
	var is_level := _senses.is_on_targets_floor()
	if (
		has_no_rule
		and not (is_level and seen.get("line_of_sight", true) and seen.get("in_view", true))
	):
		return EnemyAgent.Move.CLOSE_IN
	var allies := _senses.ally_places()
	var tiles := absf(_senses.target_ground.x - _walker.feet.x) / _agent.tile_size
	if is_level and tiles <= _agent.reach + 1.0 and not allies.is_empty():
		return EnemyAgent.Move.CLOSE_IN
	for ally: Vector2 in allies:
		if ally.distance_to(_walker.feet) < CROWDED_SHARE * _agent.spacing * _agent.tile_size:
			return EnemyAgent.Move.STEP_ASIDE
	return EnemyAgent.Move.STAND


func _place() -> Dictionary:
	var tile := _agent.tile_size
	var tiles: Vector2 = _agent.preferred_range if _range == null else _range
	var near := maxf(minf(tiles.x, tiles.y), 0.0) * tile
	var far := maxf(tiles.y * tile, near)
	var shot := {"sight": true, "throw_height": maxf(_agent.throw_height, 0.0) * tile}
	var wishes := {}
	match move:
		EnemyAgent.Move.CLOSE_IN:
			return (
				_senses.closest if _senses.is_fresh else _senses.find_closest(Senses.FLANKING_TILES)
			)
		EnemyAgent.Move.FLANK:
			return _senses.find_closest(LONG_DETOUR_TILES)
		EnemyAgent.Move.KEEP_RANGE:
			wishes = shot.merged({"near": near, "far": far}).merged(_senses.wishes_to_flee(0.0))
			wishes["detour"] = LONG_DETOUR_TILES * tile
		EnemyAgent.Move.FIND_SIGHT:
			wishes = shot.merged({"far": far})
		EnemyAgent.Move.TAKE_COVER:
			wishes = _senses.wishes_to_flee(0.0).merged({"sight": false})
		EnemyAgent.Move.FLEE:
			wishes = _senses.wishes_to_flee(_agent.flee_distance if _range == null else tiles.x)
		EnemyAgent.Move.BACK_AWAY:
			return _place_behind()
	return _senses.find_place(wishes)


func _place_behind() -> Dictionary:
	if not _senses.has_room_behind():
		return {}
	var step := minf(_senses.room_behind(), BACKING_TILES * _agent.tile_size)
	# The ground may slope, so the place is the nearest one at that distance on this side.
	var distance := absf(_walker.feet.x - _senses.target_ground.x) + step
	var wishes := {
		"near": distance - _agent.tile_size / 4.0, "side": _senses.side(), "spacing": 0.0
	}
	return _senses.find_place(wishes)


func _range_of(brain: EnemyBrain) -> Variant:
	var is_move := brain.action_name.to_upper() in EnemyAgent.Move
	var tiles: Variant = brain.data.get("range") if is_move else null
	if tiles == null:
		return null
	var is_number := func(it: Variant) -> bool: return it is float or it is int
	if tiles is Array and tiles.size() == 2 and tiles.all(is_number):
		if 0 <= tiles[0] and tiles[0] <= tiles[1]:
			return Vector2(tiles[0], tiles[1])
	if brain.rule not in _refused_rules:
		_refused_rules.append(brain.rule)
		var problem := 'EnemyAgent: the "range" of the rule "%s" must be like [3, 8], not %s'
		push_error(problem % [brain.rule, tiles])
	return null
