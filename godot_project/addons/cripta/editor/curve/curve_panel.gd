@tool
extends VBoxContainer
## The panel in a CurvaXP's inspector. It shows the curve's problems, a plot, and the hours of play
## to reach each level. It never changes the curve.

## The user changed the panel's own settings: the scale, the plotted quantity or the XP per hour.
signal view_changed(view: Dictionary)

const CurvePlot := preload("curve_plot.gd")
const NumberFormat := preload("number_format.gd")
const _TITLES: PackedStringArray = ["Level", "Total XP", "Hours", "Took"]
const _ROWS := 8
const _MAX_PROBLEMS := 4

## Set these two before it enters the tree.
var curve: CurvaXP
var view := {}

@onready var _plot: CurvePlot = %Plot
@onready var _problems: Label = %Problems
@onready var _quantity: OptionButton = %Quantity
@onready var _log: CheckBox = %Log
@onready var _rate: SpinBox = %Rate
@onready var _cells: GridContainer = %Cells
@onready var _scroll: VScrollBar = %Scroll


func _ready() -> void:
	set_process(false)
	if curve == null:
		return
	# Only the visible rows are created, so a curve of 100,000 levels is as fast as one of ten.
	for index: int in (_ROWS + 1) * _TITLES.size():
		var cell := Label.new()
		cell.horizontal_alignment = HORIZONTAL_ALIGNMENT_RIGHT
		cell.size_flags_horizontal = SIZE_EXPAND_FILL
		cell.text_overrun_behavior = TextServer.OVERRUN_TRIM_ELLIPSIS
		cell.mouse_filter = MOUSE_FILTER_PASS
		cell.add_theme_stylebox_override(&"normal", StyleBoxEmpty.new())
		if index < _TITLES.size():
			cell.text = _TITLES[index]
			cell.modulate.a = 0.7
		_cells.add_child(cell)
	_problems.add_theme_color_override(&"font_color", get_theme_color(&"error_color", &"Editor"))
	_quantity.selected = view.get("quantity", 0)
	_log.button_pressed = view.get("log", false)
	_rate.value = view.get("rate", _rate.value)
	for edited: Signal in [_quantity.item_selected, _log.toggled, _rate.value_changed]:
		edited.connect(_on_view_edited.unbind(1))
	_scroll.value_changed.connect(_fill_table.unbind(1))
	_cells.gui_input.connect(_on_table_input)
	_plot.level_picked.connect(_scroll_to)
	# The refresh waits for `_process`, so that several edits in one frame cause only one.
	curve.changed.connect(set_process.bind(true))
	_refresh()


func _process(_delta: float) -> void:
	set_process(false)
	_refresh()


func _refresh() -> void:
	var problems := curve.validar()
	_problems.visible = not problems.is_empty()
	_problems.text = "\n".join(problems.slice(0, _MAX_PROBLEMS))
	if problems.size() > _MAX_PROBLEMS:
		_problems.text += (
			"\n… and %s more" % NumberFormat.with_commas(problems.size() - _MAX_PROBLEMS)
		)
	_plot.show_curve(curve, _quantity.selected == 1, _log.button_pressed)
	_scroll.max_value = CurvePlot.last_level(curve)
	_scroll.page = _ROWS
	_fill_table()


func _fill_table() -> void:
	var last := CurvePlot.last_level(curve)
	for row: int in _ROWS:
		var level := int(_scroll.value) + row + 1
		var texts := _row(level) if level <= last else PackedStringArray(["", "", "", ""])
		for column: int in texts.size():
			var cell: Label = _cells.get_child((row + 1) * texts.size() + column)
			cell.text = texts[column]
			cell.tooltip_text = (
				NumberFormat.with_commas(curve.total_hasta(level)) + " XP" if texts[0] else ""
			)
	var hours := NumberFormat.duration(curve.horas_hasta(last, _rate.value))
	%Whole.text = "Reaching level %s takes %s." % [NumberFormat.with_commas(last), hours]


func _row(level: int) -> PackedStringArray:
	var hours := curve.horas_hasta(level, _rate.value)
	return [
		NumberFormat.with_commas(level),
		NumberFormat.compact(curve.total_hasta(level)),
		"%.2f" % hours if hours < 1000.0 else NumberFormat.compact(hours),
		NumberFormat.duration(curve.coste_de_nivel(level - 1) / _rate.value) if level > 1 else "",
	]


func _scroll_to(level: int) -> void:
	_scroll.value = level - _ROWS / 2.0


func _on_view_edited() -> void:
	view = {"quantity": _quantity.selected, "log": _log.button_pressed, "rate": _rate.value}
	view_changed.emit(view)
	_refresh()


func _on_table_input(event: InputEvent) -> void:
	var wheel := event as InputEventMouseButton
	if wheel and wheel.pressed:
		var before := _scroll.value
		_scroll.value += {MOUSE_BUTTON_WHEEL_UP: -2, MOUSE_BUTTON_WHEEL_DOWN: 2}.get(
			wheel.button_index, 0
		)
		# At either end, the wheel goes back to scrolling the inspector.
		if _scroll.value != before:
			_cells.accept_event()
