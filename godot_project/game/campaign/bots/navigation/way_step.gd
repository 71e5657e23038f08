class_name WayStep
extends RefCounted
## The end of a way that a `Wayfinder` is trying. The first step has no passage.

var passage: Passage
var previous: WayStep
## The length of the whole way with its tolls, in pixels.
var cost := 0.0
## Where it leaves the feet.
var x: float


func followed_by(next: Passage) -> WayStep:
	var step := WayStep.new()
	step.passage = next
	step.previous = self
	var across := absf(next.start_x - x) + absf(next.end_x - next.start_x)
	step.cost = cost + across + absf(next.to.y - next.from.y) + next.toll
	return step
