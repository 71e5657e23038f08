class_name LedgePathfinder
extends RefCounted
## Finds a bot's route from ledge to ledge with A*. It caches routes, so most calls need no search.

## With a weight above 1, the search simulates fewer leaps, but the route may be a little longer.
const HEURISTIC_WEIGHT := 1.5

var graph: LedgeGraph

## The cached routes: for each goal, the link to take out of each ledge.
var _known_links: Dictionary[Ledge, Dictionary] = {}
## Each key is a failed search: the starting ledge, the goal, and the starting x position.
var _failed_searches: Dictionary[Array, bool] = {}


func _init(ground: Ground, movement: MovementProfile, may_go_left: bool) -> void:
	graph = LedgeGraph.new(ground, movement, may_go_left)


## Returns the link to take from `x` on `ledge` towards `goal`, or null if there is no route.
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


## Returns the link out of `ledge` on a route to `goal` that `next` has already found, or null.
func known_link(ledge: Ledge, goal: Ledge) -> LedgeLink:
	return _known_links[goal].get(ledge) if _known_links.has(goal) else null


func _follow_known_link(ledge: Ledge, x: float, goal: Ledge) -> LedgeLink:
	var link := known_link(ledge, goal)
	return null if link == null else graph.taken_from(link, x)


## Returns the last step of a route to `goal`, or null if there is none.
func _search(start: Ledge, x: float, goal: Ledge) -> PathStep:
	var first := PathStep.new()
	first.x = x
	# These two arrays are sorted together, with the best step last.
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
