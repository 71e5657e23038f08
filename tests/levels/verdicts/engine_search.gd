extends RefCounted
## Looks for a way through a scene with a real body and random inputs. It knows nothing of Cripta's
## geometry or navigation, so it can show that a verdict of "no" is wrong.
##
## Each try starts from a place where the body has stood. All its ticks are run within one frame.

const CELL = Vector2(12, 12)

var _scene
var _body
var _goal
var _random := RandomNumberGenerator.new()
var _stands = []
var _seen = {}
var _ticks = 0
var _rise_ticks


## Searches for this many ticks, or until the body stands at `to`. Returns `is_won`, and `nearest`,
## the place nearest to `to` where it has stood. Call it in a physics frame.
static func run(scene, from, to, ticks):
	var search = new(scene, from, to)
	var is_won = false
	while search._ticks < ticks and not is_won:
		is_won = search._try()
	search._body.free()
	search._stands.sort_custom(func(a, b): return a.distance_to(to) < b.distance_to(to))
	return {is_won = is_won, nearest = search._stands[0]}


## Whether a body stands where it touches a point on the ground.
static func is_at(body, point):
	var way = (body.position - point).abs()
	var half = body.profile.body_size.x / 2.0
	return body.is_on_floor() and way.x <= half and way.y <= half + 4.0


func _init(scene, from, to):
	_scene = scene
	_goal = to
	_body = scene.add_body(from)
	_body.set_physics_process(false)
	_stands.append(from)
	_rise_ticks = ceili(scene.profile.jump_time * 60.0)
	_random.seed = 1


func _try():
	var start = _choose_start()
	_body.teleport(start)
	_step(0.0, false, false, 0.0)
	var direction = signf(_goal.x - start.x) * (1.0 if _random.randf() < 0.85 else -1.0)
	var profile = _scene.profile
	# It runs for a time, or to the edge, where it jumps as late as it may.
	var run = _random.randi_range(0, 25)
	var late = _random.randi_range(0, roundi(profile.coyote_time * 60.0))
	var jumps = _random.randf() < 0.85
	var hold = _rise_ticks + 2 if _random.randf() < 0.7 else _random.randi_range(1, _rise_ticks)
	var air_moves = [0, 1].map(func(_it): return _random.randi_range(hold + 1, 3 * _rise_ticks))
	var turn = _random.randi_range(0, 6 * _rise_ticks)
	var vertical = [-1.0, -1.0, 0.0, 0.0, 1.0][_random.randi_range(0, 4)]
	var airborne = 0
	for tick in run:
		if not _step(direction, false, false, 0.0):
			return false
		if is_at(_body, _goal):
			return true
		airborne = 0 if _body.is_on_floor() else airborne + 1
		if airborne > 0 and airborne >= late:
			break
	for tick in 300:
		if tick == turn:
			direction = _random.randf_range(-1.0, 1.0)
		var kicks = _body.is_on_wall_only() and _body.velocity.y >= 0.0 and tick % 2 == 0
		if tick == air_moves[0] or (kicks and profile.wall_jump_speed):
			hold = tick + _rise_ticks
			jumps = true
		if not _step(direction, jumps and tick < hold, tick == air_moves[1], vertical):
			return false
		if is_at(_body, _goal):
			return true
		if _body.is_on_floor() and tick > 6 and _body.velocity.y >= 0.0:
			break
	return _come_to_rest()


func _choose_start():
	var best = null
	for attempt in _random.randi_range(1, 12):
		var place = _stands[_random.randi_range(0, _stands.size() - 1)]
		if best == null or place.distance_to(_goal) < best.distance_to(_goal):
			best = place
	return best


func _come_to_rest():
	for tick in 30:
		if not _step(0.0, false, false, 0.0):
			return false
		if _body.is_on_floor() and _body.velocity.is_zero_approx():
			_remember()
			return is_at(_body, _goal)
	return false


func _remember():
	var cell = (_body.position / CELL).floor()
	if not _seen.has(cell):
		_seen[cell] = true
		_stands.append(_body.position)


## Returns whether the body is still alive.
func _step(direction, jump, dash, vertical):
	_ticks += 1
	_body.steer(direction, jump, dash, vertical)
	_body.slide()
	return _body.position.y < _scene.bottom and not _scene.is_deadly(_body.position)
