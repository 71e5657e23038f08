@tool
extends RefCounted
## Maps grid units to a [SkillTreeView]'s pixels, and keeps the tree from being panned out of sight.

var zoom := 1.0
var limits := Vector2.ONE
## The pixels of a grid unit, at a zoom of 1.
var cell := Vector2.ONE
## All that is drawn, in pixels at a zoom of 1.
var content := Rect2()
## The part of the control that the tree may fill.
var room := Rect2()
## Where the grid's origin is in the control.
var origin := Vector2.ZERO
## Until the player pans or zooms, the tree is fitted again whenever it or the room changes.
var is_fitted := true


func to_view(place: Vector2) -> Vector2:
	return origin + place * cell * zoom


func to_grid(rect: Rect2) -> Rect2:
	return Rect2((rect.position - origin) / cell / zoom, rect.size / cell / zoom)


func pan(by: Vector2) -> void:
	var before := origin
	origin += by
	_confine()
	is_fitted = is_fitted and origin.is_equal_approx(before)


func zoom_to(wanted: float, around: Vector2) -> void:
	var next := clampf(wanted, limits.x, limits.y)
	origin = around + (origin - around) * next / zoom
	zoom = next
	is_fitted = false
	_confine()


## Pans just enough to show [param rect].
func reveal(rect: Rect2) -> void:
	pan((room.position - rect.position).maxf(0.0) + (room.end - rect.end).minf(0.0))


func settle() -> void:
	if is_fitted:
		var ratio := room.size / content.size.maxf(1.0)
		zoom = minf(1.0, minf(ratio.x, ratio.y))
	zoom = clampf(zoom, limits.x, limits.y)
	if is_fitted:
		origin = room.position - content.position * zoom
	_confine()


func _confine() -> void:
	var first := room.position - content.position * zoom
	var last := room.end - content.end * zoom
	for axis: int in 2:
		if first[axis] < last[axis]:
			origin[axis] = (first[axis] + last[axis]) / 2.0
		else:
			origin[axis] = clampf(origin[axis], last[axis], first[axis])
