@tool
extends Tree
## The table in the Brains tab. It has a row for each rule: its weight, how learning has changed
## that weight, and its chance when the brain last chose a rule.

enum Column { RULE, WEIGHT, FACTOR, TREND, CHOICE }

const _TITLES: PackedStringArray = ["Rule", "Weight", "Moved", "Trend", "Last draw"]
const _COLUMN_WIDTHS: PackedInt32Array = [4, 1, 2, 2, 8]
const _TREND_LENGTH := 60

## The recent factors of each rule, oldest first. A factor is the rule's weight divided by its
## weight in the rule file.
var _trends: Dictionary[String, Array] = {}
var _max_weight := 1.0


func _ready() -> void:
	for column: int in _TITLES.size():
		set_column_title(column, _TITLES[column])
		set_column_title_alignment(column, HORIZONTAL_ALIGNMENT_LEFT)
		set_column_expand_ratio(column, _COLUMN_WIDTHS[column])
		set_column_clip_content(column, true)


func forget() -> void:
	_trends.clear()
	clear()


func show_state(state: Dictionary) -> void:
	var weights: Dictionary = state.weights
	if get_root() == null or weights.keys() != _trends.keys():
		_make_rows(weights.keys())
	_max_weight = weights.values().max() if weights else 1.0
	var has_moved := false
	for id: String in weights:
		has_moved = has_moved or _trends[id].is_empty() or _trends[id][-1] != state.factors[id]
	for row: TreeItem in get_root().get_children():
		var id: String = row.get_metadata(Column.RULE)
		if has_moved:
			_trends[id] = _trends[id].slice(1 - _TREND_LENGTH) + [state.factors[id]]
		row.set_text(Column.RULE, ("▶ " if id == state.rule else "") + id)
		row.set_metadata(Column.WEIGHT, weights[id])
		row.set_text(Column.WEIGHT, "%.2f" % weights[id])
		row.set_text(Column.FACTOR, _describe_factor(state.factors[id]))
		row.set_tooltip_text(Column.FACTOR, "Its weight over the one in the rule file")
		row.set_text(Column.CHOICE, _describe_choice(id, state))
	queue_redraw()


func _make_rows(ids: Array) -> void:
	forget()
	create_item()
	for id: String in ids:
		_trends[id] = []
		var row := create_item()
		row.set_metadata(Column.RULE, id)
		row.set_cell_mode(Column.WEIGHT, TreeItem.CELL_MODE_CUSTOM)
		row.set_custom_draw_callback(Column.WEIGHT, _draw_weight)
		row.set_cell_mode(Column.TREND, TreeItem.CELL_MODE_CUSTOM)
		row.set_custom_draw_callback(Column.TREND, _draw_trend)


static func _describe_factor(factor: float) -> String:
	var arrow := "" if absf(factor - 1.0) < 0.005 else " ▲" if factor > 1.0 else " ▼"
	return "×%.2f%s" % [factor, arrow]


static func _describe_choice(id: String, state: Dictionary) -> String:
	if not state.considered.has(id):
		return "out: " + state.rejected[id] if state.rejected.has(id) else ""
	var total := 0.0
	for weight: float in state.considered.values():
		total += weight
	var chance: float = 100.0 * state.considered[id] / total
	return "%s: %.0f%% chance" % ["drawn" if id == state.rule else "in", chance]


func _draw_weight(row: TreeItem, cell: Rect2) -> void:
	var bar := cell.grow(-3.0)
	bar.size.x *= row.get_metadata(Column.WEIGHT) / _max_weight
	draw_rect(bar, Color(_accent(), 0.35))


# The scale is logarithmic, so that halving and doubling look equally large. The faint line is the
# weight in the rule file.
func _draw_trend(row: TreeItem, cell: Rect2) -> void:
	var trend: Array = _trends[row.get_metadata(Column.RULE)]
	var area := cell.grow(-3.0)
	var middle := area.get_center().y
	var reach := maxf(0.2, maxf(log(trend.max()), -log(trend.min())))
	var points := PackedVector2Array()
	for index: int in trend.size():
		var x := area.position.x + area.size.x * index / maxi(trend.size() - 1, 1)
		points.append(Vector2(x, middle - log(trend[index]) / reach * area.size.y / 2.0))
	if points.size() == 1:
		points.append(Vector2(area.end.x, points[0].y))
	var faint := Color(get_theme_color(&"font_color"), 0.2)
	draw_line(Vector2(area.position.x, middle), Vector2(area.end.x, middle), faint)
	draw_polyline(points, _accent(), 1.0, true)


func _accent() -> Color:
	return get_theme_color(&"accent_color", &"Editor")
