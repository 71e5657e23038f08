class_name Ground
extends RefCounted
## Answers questions about a level's tiles, in pixels.

const TILE := 16.0
const SOLID := "#"
const PLATFORM := "="
const SPIKES := "^"
## Spikes are drawn thinner than their cell, so grazing it is forgiven.
const SPIKE_MERCY := 3.0

var layout: LevelLayout


func _init(level: LevelLayout) -> void:
	layout = level


func cell_at(point: Vector2) -> Vector2i:
	return Vector2i((point / TILE).floor())


## The bottom centre of a cell.
func feet_in(cell: Vector2i) -> Vector2:
	return (Vector2(cell) + Vector2(0.5, 1.0)) * TILE


func is_solid(point: Vector2) -> bool:
	return layout.symbol_at(cell_at(point)) == SOLID


## Whether there is safe ground right under these feet.
func is_footing(feet: Vector2) -> bool:
	var below := cell_at(feet + Vector2(0, TILE / 2.0))
	var here := layout.symbol_at(below + Vector2i.UP)
	return layout.symbol_at(below) in [SOLID, PLATFORM] and here not in [SOLID, SPIKES]


## Whether there is safe ground all the way to `distance` pixels right of these feet.
func can_walk(feet: Vector2, distance: float) -> bool:
	var steps := maxi(ceili(absf(distance) / TILE), 1)
	for step: int in steps:
		if not is_footing(feet + Vector2(distance * (step + 1) / steps, 0)):
			return false
	return true


## Whether no wall is between two points.
func is_clear(from: Vector2, to: Vector2) -> bool:
	var steps := ceili(from.distance_to(to) / (TILE / 2.0))
	for step: int in range(1, steps):
		if is_solid(from.lerp(to, float(step) / steps)):
			return false
	return true


## Whether a body is on spikes, or has fallen out of the level.
func is_deadly(body: Rect2) -> bool:
	if body.position.y > layout.height * TILE:
		return true
	var inner := body.grow(-SPIKE_MERCY)
	for foot: Vector2 in [Vector2(inner.position.x, inner.end.y), inner.end]:
		if layout.symbol_at(cell_at(foot)) == SPIKES:
			return true
	return false
