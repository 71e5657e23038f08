class_name LedgePathfinder
extends RefCounted
## Finds ways from ledge to ledge by A*, and remembers them, so that most plans are a look-up.

## Above 1 the search tries fewer leaps, for a way that may be a little longer.
const HEURISTIC_WEIGHT := 1.5

var graph: LedgeGraph

## For each goal, the passage to take out of each ledge on the ways found so far.
var _known_links: Dictionary[Ledge, Dictionary] = {}
## The searches that failed: the ledge, the goal, and how far along the ledge.
var _failed_searches: Dictionary[Array, bool] = {}


func _init(ground: Ground, movement: MovementProfile, may_go_left: bool) -> void:
	graph = LedgeGraph.new(ground, movement, may_go_left)


## The passage to take from `x` on one ledge towards another, or null if there is no way.
func next(ledge: Ledge, x: float, goal: Ledge) -> LedgeLink:
	var link := _follow_known_link(ledge, x, goal)
	if link != null:
		return link
	var question := [ledge, goal, 0 if graph.may_go_left else ceili(x)]
	if _failed_searches.has(question):
		return null
	var step := _search(ledge, x, goal)
	if step == null:
		_failed_searches[question] = true
		return null
	var known_links: Dictionary = _known_links.get_or_add(goal, {})
	while step.link != null:
		known_links[step.link.from] = step.link
		step = step.previous
	return _follow_known_link(ledge, x, goal)


## The passage out of a ledge on a way to `goal` that `next` has found, or null.
func known_link(ledge: Ledge, goal: Ledge) -> LedgeLink:
	return _known_links[goal].get(ledge) if _known_links.has(goal) else null


func _follow_known_link(ledge: Ledge, x: float, goal: Ledge) -> LedgeLink:
	var link := known_link(ledge, goal)
	return null if link == null else graph.taken_from(link, x)


## The last step of a way to the goal.
func _search(start: Ledge, x: float, goal: Ledge) -> PathStep:
	var first := PathStep.new()
	first.x = x
	# The most promising step is last in both.
	var open: Array[PathStep] = [first]
	var priorities := PackedFloat32Array([0.0])
	var reached: Dictionary[Ledge, bool] = {}
	while not open.is_empty():
		var step: PathStep = open.pop_back()
		priorities.resize(open.size())
		var ledge := start if step == first else step.link.to
		if reached.has(ledge):
			continue
		if step != first:
			var taken := graph.taken_from(step.link, step.previous.x)
			if taken == null:
				continue
			step.x = taken.end_x if graph.may_go_left else maxf(taken.end_x, step.previous.x)
		if ledge == goal:
			return step
		reached[ledge] = true
		for link: LedgeLink in graph.out_of(ledge):
			if reached.has(link.to) or not (graph.may_go_left or link.to.left <= goal.right):
				continue
			var onward := step.followed_by(link)
			var remaining := goal.distance_to(link.end_x) + absf(goal.y - link.to.y)
			var value := -(onward.cost + HEURISTIC_WEIGHT * remaining)
			var place := priorities.bsearch(value)
			priorities.insert(place, value)
			open.insert(place, onward)
	return null
