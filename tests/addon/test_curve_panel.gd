extends TestCase
## The panel that a CurvaXP's inspector shows.

const PROJECT_ONLY = true

var curve = CurvaXP.new()
var panel


func before_each():
	panel = load("res://addons/cripta/editor/curve/curve_panel.tscn").instantiate()
	panel.curve = curve
	add_child(panel)
	panel.size.x = 300
	await ticks(2)


func test_the_legend_compares_the_shapes_at_the_end_and_under_the_pointer():
	var plot = panel.get_node("%Plot")
	check_eq(
		plot.legend(),
		[["Lineal", "177,000"], ["Cuadratica ◀", "7,021,000"], ["Exponencial", "2,540,755"]]
	)
	plot._gui_input(InputEventMouseMotion.new())
	check_eq(plot.legend()[0], ["Lineal", "0"])


func test_the_hours_follow_the_rate_and_the_curve():
	panel.get_node("%Rate").value = 100
	check_eq(row(3), ["3", "500", "5.00", "4.0 h"])
	curve.forma = CurvaXP.Forma.LINEAL
	await ticks(2)
	check_eq(row(3), ["3", "300", "3.00", "2.0 h"])


func test_odd_curves_are_drawn_and_their_problems_shown():
	curve.forma = CurvaXP.Forma.TABLA
	for table in [[], [0], [0, 0, 0], [0, 50, 20]]:
		curve.tabla = table
		panel.get_node("%Log").button_pressed = table.size() % 2 == 1
		await ticks(2)
	check_contains(panel.get_node("%Problems").text, "level 3: the total falls")
	check_eq(row(4), ["", "", "", ""])


func test_100000_levels_are_all_in_the_table_with_no_more_cells_and_few_plotted_points():
	var cell_count = panel.get_node("%Cells").get_child_count()
	curve.nivel_max = 100_000
	await ticks(2)
	check_eq(panel.get_node("%Cells").get_child_count(), cell_count)
	check(panel.get_node("%Plot")._levels().size() < 200)
	panel.get_node("%Plot").level_picked.emit(100_000)
	check_eq(row(8)[0], "100,000")


func row(index):
	var cells = panel.get_node("%Cells").get_children().slice(4 * index, 4 * index + 4)
	return cells.map(func(cell): return cell.text)
