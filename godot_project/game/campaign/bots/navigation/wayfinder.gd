class_name Wayfinder
extends RefCounted
## Finds ways from ledge to ledge by A*, and remembers them, so that most plans are a look-up.

## Above 1 the search tries fewer leaps, for a way that may be a little longer.
const GREED := 1.5

var passages: Passages

## For each goal, the passage to take out of each ledge on the ways found so far.
var _signposts: Dictionary[Ledge, Dictionary] = {}
## The searches that failed: the ledge, the goal, and how far along the ledge.
var _hopeless: Dictionary[Array, bool] = {}


func _init(ground: Ground, movement: MovementProfile, may_go_left: bool) -> void:
	passages = Passages.new(ground, movement, may_go_left)


## The passage to take from `x` on one ledge towards another, or null if there is no way.
func next(ledge: Ledge, x: float, goal: Ledge) -> Passage:
	var passage := _follow_signpost(ledge, x, goal)
	if passage != null:
		return passage
	var question := [ledge, goal, 0 if passages.may_go_left else ceili(x)]
	if _hopeless.has(question):
		return null
	var step := _search(ledge, x, goal)
	if step == null:
		_hopeless[question] = true
		return null
	var signposts: Dictionary = _signposts.get_or_add(goal, {})
	while step.passage != null:
		signposts[step.passage.from] = step.passage
		step = step.previous
	return _follow_signpost(ledge, x, goal)


## The passage out of a ledge on a way to `goal` that `next` has found, or null.
func signpost(ledge: Ledge, goal: Ledge) -> Passage:
	return _signposts[goal].get(ledge) if _signposts.has(goal) else null


func _follow_signpost(ledge: Ledge, x: float, goal: Ledge) -> Passage:
	var passage := signpost(ledge, goal)
	return null if passage == null else passages.taken_from(passage, x)


## The last step of a way to the goal.
func _search(start: Ledge, x: float, goal: Ledge) -> WayStep:
	var first := WayStep.new()
	first.x = x
	# The most promising step is last in both.
	var open: Array[WayStep] = [first]
	var promise := PackedFloat32Array([0.0])
	var reached: Dictionary[Ledge, bool] = {}
	while not open.is_empty():
		var step: WayStep = open.pop_back()
		promise.resize(open.size())
		var ledge := start if step == first else step.passage.to
		if reached.has(ledge):
			continue
		if step != first:
			var taken := passages.taken_from(step.passage, step.previous.x)
			if taken == null:
				continue
			step.x = taken.end_x if passages.may_go_left else maxf(taken.end_x, step.previous.x)
		if ledge == goal:
			return step
		reached[ledge] = true
		for passage: Passage in passages.out_of(ledge):
			if (
				reached.has(passage.to)
				or not (passages.may_go_left or passage.to.left <= goal.right)
			):
				continue
			var onward := step.followed_by(passage)
			var remaining := goal.distance_to(passage.end_x) + absf(goal.y - passage.to.y)
			var value := -(onward.cost + GREED * remaining)
			var place := promise.bsearch(value)
			promise.insert(place, value)
			open.insert(place, onward)
	return null
