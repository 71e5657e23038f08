class_name PathStep
extends RefCounted
## The end of a way that a `LedgePathfinder` is trying. The first step has no passage.

var link: LedgeLink
var previous: PathStep
## The length of the whole way with its tolls, in pixels.
var cost := 0.0
## Where it leaves the feet.
var x: float


func followed_by(next: LedgeLink) -> PathStep:
	var step := PathStep.new()
	step.link = next
	step.previous = self
	var across := absf(next.start_x - x) + absf(next.end_x - next.start_x)
	step.cost = cost + across + absf(next.to.y - next.from.y) + next.penalty
	return step
