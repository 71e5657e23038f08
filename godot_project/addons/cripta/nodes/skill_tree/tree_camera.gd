@tool
extends RefCounted
## The pan and zoom of a SkillTreeView. It converts grid units to pixels, and keeps the tree in
## view.

var zoom := 1.0
## The smallest zoom in x, and the largest in y.
var limits := Vector2.ONE
## The size of one grid unit in pixels, at a zoom of 1.
var cell := Vector2.ONE
## The rectangle around everything that is drawn, in pixels at a zoom of 1.
var content := Rect2()
## The part of the control that the tree may fill.
var view_area := Rect2()
## Where the grid's origin is in the control.
var origin := Vector2.ZERO
## While this is true, the whole tree is kept in view. Panning or zooming turns it off.
var is_fitted := true


func to_view(grid_position: Vector2) -> Vector2:
	return origin + grid_position * cell * zoom


func to_grid(rect: Rect2) -> Rect2:
	return Rect2((rect.position - origin) / cell / zoom, rect.size / cell / zoom)


func can_zoom() -> bool:
	return limits.x < limits.y


func pan(by: Vector2) -> void:
	var before := origin
	origin += by
	_clamp_origin()
	is_fitted = is_fitted and origin.is_equal_approx(before)


func zoom_to(wanted: float, around: Vector2) -> void:
	var next := clampf(wanted, limits.x, limits.y)
	origin = around + (origin - around) * next / zoom
	zoom = next
	is_fitted = false
	_clamp_origin()


## Pans just enough to show [param rect].
func reveal(rect: Rect2) -> void:
	pan((view_area.position - rect.position).maxf(0.0) + (view_area.end - rect.end).minf(0.0))


## Applies a change of the limits, the content or the view area.
func update() -> void:
	if is_fitted:
		var ratio := view_area.size / content.size.maxf(1.0)
		zoom = minf(1.0, minf(ratio.x, ratio.y))
	zoom = clampf(zoom, limits.x, limits.y)
	if is_fitted:
		origin = view_area.position - content.position * zoom
	_clamp_origin()


func _clamp_origin() -> void:
	var first := view_area.position - content.position * zoom
	var last := view_area.end - content.end * zoom
	for axis: int in 2:
		if first[axis] < last[axis]:
			origin[axis] = (first[axis] + last[axis]) / 2.0
		else:
			origin[axis] = clampf(origin[axis], last[axis], first[axis])
