class_name LedgeGraph
extends RefCounted
## The graph that bots search: a level's ledges, and the links between them. Leaps are first guessed
## from distances, and are simulated only when a route needs them.

const LEAP_PENALTY := 16.0
## A leap with fewer spare pixels than this is risky, and each missing pixel adds to its penalty.
const EASY_SPARE := 32.0
const TIGHTNESS_PENALTY := 24.0
const DEEPEST_DROP := 16.0 * Ground.TILE

var ledges: LedgeMap
var simulator: LeapSimulator
var crossings: Array[MachineCrossing] = []
var may_go_left: bool

var _movement: MovementProfile
var _exits: Dictionary[Ledge, Array] = {}


func _init(ground: Ground, movement: MovementProfile, goes_left: bool) -> void:
	ledges = LedgeMap.new(ground, movement.body_size)
	simulator = LeapSimulator.new(ground, movement)
	may_go_left = goes_left
	_movement = movement
	for index: int in ground.layout.movers.size():
		crossings.append(PlatformCrossing.new(ground, ledges, movement, index))
	for trap: Dictionary in ground.layout.traps:
		crossings.append(TrapCrossing.new(ground, ledges, movement, trap))


## Returns the links that may lead out of a ledge. Its leaps may not have been simulated yet.
func out_of(ledge: Ledge) -> Array[LedgeLink]:
	if not _exits.has(ledge):
		var found: Array[LedgeLink] = []
		found.assign(crossings.filter(func(it: MachineCrossing) -> bool: return it.from == ledge))
		for other: Ledge in ledges.all:
			var gap := maxf(other.left - ledge.right, ledge.left - other.right)
			if gap < DEEPEST_DROP and other != ledge and other.y - ledge.y <= DEEPEST_DROP:
				_guess(found, ledge, other, 1)
				if may_go_left:
					_guess(found, ledge, other, -1)
		_exits[ledge] = found
	return _exits[ledge]


## Returns `link` adjusted for a body at `x` on its first ledge, or null if it cannot be taken.
func taken_from(link: LedgeLink, x: float) -> LedgeLink:
	var leap := link as Leap
	if leap == null:
		return link
	if not simulator.prove(leap):
		return null
	if may_go_left or not leap.is_jump or x <= leap.start_x:
		return leap
	var late := _leap(leap.from, leap.to, 1, x)
	late.best_x = x
	return late if simulator.lands(late, x) else null


## Returns the crossing that these feet are in the middle of, or null.
func crossing_at(feet: Vector2) -> MachineCrossing:
	for crossing: MachineCrossing in crossings:
		if crossing.is_under_way(feet):
			return crossing
	return null


func _guess(found: Array[LedgeLink], from: Ledge, to: Ledge, direction: int) -> void:
	var x := from.end(direction)
	if to.y < from.y:
		var outset := -Ground.TILE / 2.0 if to.is_one_way else _movement.body_size.x / 2.0 + 1.0
		var foot := to.edge(-direction) - direction * outset
		x = clampf(foot, from.left, from.right)
		if not to.is_one_way and (x - foot) * direction > 1.0:
			return
	elif (to.end(direction) - x) * direction <= 0.0:
		# Only a drop can turn back to a ledge that ends before this one does.
		if not (may_go_left and to.y > from.y and from.is_open(direction)):
			return
	var spare := simulator.reach(to.y - from.y) - to.distance_to(x)
	if spare >= 0.0:
		var leap := _leap(from, to, direction, x)
		leap.penalty = LEAP_PENALTY + TIGHTNESS_PENALTY * maxf(EASY_SPARE - spare, 0.0)
		found.append(leap)


func _leap(from: Ledge, to: Ledge, direction: int, x: float) -> Leap:
	var leap := Leap.new(from, to, _movement, direction)
	leap.may_go_left = may_go_left
	leap.start_at(x)
	return leap
