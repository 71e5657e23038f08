@tool
extends "tile_painter.gd"
## Draws an AbilityButton.

const Texts := preload("texts.gd")

const THEME := {
	type = &"AbilityButton",
	colors =
	{
		font_color = Color("e4e7ee"),
		font_outline_color = Color("171a22"),
		charges_color = Color("f0c060"),
		cost_color = Color("6cc4ff"),
		cast_color = Color("f0c060"),
		refusal_color = Color("ff9088"),
		sweep_color = Color(0.0, 0.0, 0.0, 0.6),
		unusable_modulate = Color(0.5, 0.5, 0.56),
	},
	constants = {icon_size = 56, cast_height = 5, tooltip_width = 240},
	styles =
	{
		normal = [Color("263a32"), Color("8fdc8a"), 2, 8],
		hover = [Color("33503f"), Color("c4f2c0"), 2, 8],
		pressed = [Color("453a22"), Color("f0c060"), 2, 8],
		unusable = [Color("2a3040"), Color("596178"), 2, 8],
		locked = [Color("1d212b"), Color("3a4152"), 1, 0],
		focus = [Color.TRANSPARENT, Color.WHITE, 2, 11],
		tooltip = [Color("0e1016"), Color("596178"), 1, 4],
	},
}


## [param state] is the result of [method AbilityButton.get_state].
func paint(state: Dictionary, icon: Texture2D, key: String) -> void:
	var rect := Rect2(Vector2.ZERO, _view.size)
	var style := _choose_style(state)
	_view.draw_style_box(items.styles[style], rect)
	var is_dim := style in [&"unusable", &"locked"]
	var shows_time: bool = (
		state.get("charges") == 0 and state.recharges_with_time and state.is_known
	)
	var tint := items.colors.unusable_modulate if is_dim else Color.WHITE
	if icon:
		face(rect, icon, "", tint)
	if state.get("is_known", false):
		_paint_numbers(rect, state, shows_time)
	if icon == null and not shows_time:
		face(rect, null, _view.atr(state.get("name", "")), tint)
	text(rect, key, Vector2.ZERO, items.colors.font_color)
	if _view.has_focus():
		_view.draw_style_box(items.styles.focus, rect)


func _paint_numbers(rect: Rect2, state: Dictionary, shows_time: bool) -> void:
	if state.cooldown_left > 0.0 and state.cooldown > 0.0:
		sweep(rect, maxf(1.0 - state.cooldown_left / state.cooldown, 0.0), 1.0)
	if shows_time:
		var left := Texts.time_left(state.cooldown_left, _view)
		text(rect, left, Vector2(0.5, 0.5), items.colors.font_color, 1.1)
	if state.max_charges > 1:
		text(rect, "×%d" % state.charges, Vector2(1, 0), items.colors.charges_color)
	if state.cast_progress >= 0.0:
		var bar := rect.grow(-INSET - 1.0)
		bar = bar.grow_side(SIDE_TOP, items.constants.cast_height - bar.size.y)
		_view.draw_rect(bar, items.colors.sweep_color)
		bar.size.x *= state.cast_progress
		_view.draw_rect(bar, items.colors.cast_color)
	else:
		_paint_cost(rect, state)


func _paint_cost(rect: Rect2, state: Dictionary) -> void:
	var amounts := PackedStringArray()
	for pool: String in state.cost:
		if state.cost[pool] > 0.0:
			amounts.append(Texts.number(state.cost[pool]))
	var color := &"refusal_color" if state.refusal.get("code") == "cost" else &"cost_color"
	text(rect, "/".join(amounts), Vector2.ONE, items.colors[color])


func _choose_style(state: Dictionary) -> StringName:
	var mode := (_view as BaseButton).get_draw_mode()
	if not state.get("is_known", Engine.is_editor_hint()):
		return &"locked"
	if state.get("cast_progress", -1.0) >= 0.0:
		return &"pressed"
	if state.get("refusal") or mode == BaseButton.DRAW_DISABLED:
		return &"unusable"
	if mode == BaseButton.DRAW_NORMAL:
		return &"normal"
	return &"hover" if mode == BaseButton.DRAW_HOVER else &"pressed"
