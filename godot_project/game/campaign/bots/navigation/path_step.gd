class_name PathStep
extends RefCounted
## One step of a route that `LedgePathfinder` is searching. It points back to the step before. The
## first step has no link.

var link: LedgeLink
var previous: PathStep
## The length of the route up to here, with its penalties, in pixels.
var cost := 0.0
## The x position of the feet after this step.
var x: float


func followed_by(next: LedgeLink) -> PathStep:
	var step := PathStep.new()
	step.link = next
	step.previous = self
	var across := absf(next.start_x - x) + absf(next.end_x - next.start_x)
	step.cost = cost + across + absf(next.to.y - next.from.y) + next.penalty
	return step
