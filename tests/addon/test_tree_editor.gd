extends TestCase
## The skill-tree editor's panel, driven through its controls.

const PROJECT_ONLY = true
const TreePanel := preload("res://addons/cripta/editor/tree/tree_panel.gd")
const TREE := """{
	// Mine
	"nodos": [
		{"id": "a", "rangos": 3.0, "posicion": {"x": 0.12345, "y": 0}, /* root */
			"efectos": [{"stat": "fuerza", "valor": 2}]},
		{"id": "b", "posicion": [0, 1], "nivel_min": 5, "requiere": [{"nodo": "a", "rango": 2}]},
		{"id": "c"},
	]
}"""

var panel: TreePanel
var path: String


func before_each() -> void:
	path = scratch_path("tree.json")
	panel = TreePanel.new()
	panel.size = Vector2(1200, 700)
	add_child(panel)
	await _open(TREE)


func after_each() -> void:
	panel.free()


func test_an_untouched_file_keeps_every_byte() -> void:
	for node in 3:
		await _select(node)
		for field in panel.form.fields.values():
			field.grab_focus()
	panel.run("Save")
	check_eq(_on_disk(), TREE)
	check(not panel.model.file.has_undo())


func test_saving_takes_what_is_still_being_typed() -> void:
	await _select(2)
	_type("nodos/2/nombre", "[b]%s")
	_press(KEY_S)
	check_eq(_on_disk(), TREE.replace('"c"}', '"c", "nombre": "[b]%s"}'))


func test_a_rename_is_recorded_and_undone_by_the_keys() -> void:
	await _select(0)
	_type("nodos/0/id", "root")
	panel.graph.grab_focus()
	check_eq(panel.model.nodes[0].antes, ["a"])
	check_eq(panel.model.nodes[1].requiere[0].nodo, "root")
	_press(KEY_Z)
	check_eq(panel.model.file.get_text(), TREE)
	_press(KEY_Y)
	check_eq(panel.model.id_of(0), "root")


func test_a_bad_number_is_kept_and_points_at_its_node() -> void:
	await _select(1)
	_type("nodos/1/coste", "1,000")
	panel.form.flush()
	check_contains(panel.problems.get_item_text(0), "1,000")
	check_contains(panel.graph.cards[1].tooltip_text, "1,000")
	await _select(0)
	panel.problems.item_selected.emit(0)
	check_eq(panel.graph.selection(), [1])


func test_a_move_leaves_automatic_nodes_where_they_stand() -> void:
	await _open('{"nodos": [{"id": "a"}, {"id": "b", "requiere": [{"nodo": "a"}]}]}')
	var before := panel.model.positions[1]
	panel.model.move({0: Vector2(5, 5)})
	check_eq(panel.model.positions, [Vector2(5, 5), before])
	check_eq(panel.model.load_tree().disposicion().b, before)
	check_contains(panel.status.text, "given a position")


func test_a_move_writes_one_number() -> void:
	var placed := TREE.replace('"c"}', '"c", "posicion": [2, 0]}')
	await _open(placed)
	await _select(0)
	panel.graph.cards[0].position_offset.y -= 80
	panel.graph.end_node_move.emit()
	check_eq(panel.model.file.get_text(), placed.replace('"y": 0}', '"y": -0.5}'))


func test_a_dropped_handle_links_or_adds() -> void:
	var graph := panel.graph
	graph.connection_to_empty.emit(graph.cards[2].name, 2, graph.rect_of(1).get_center())
	check_eq(panel.model.nodes[1].get("excluye"), ["c"])
	graph.connection_to_empty.emit(graph.cards[1].name, 1, Vector2(-900, -900))
	check_eq(panel.model.nodes[3].requiere_alguno, [{"nodo": "b", "rango": 1}])
	check_eq(graph.selection(), [3])


func test_deleting_a_comment_asks_first() -> void:
	await _select(0)
	panel.graph.remove_selection()
	check_contains(panel.files.question.dialog_text, "/* root */")
	check_eq(panel.model.file.get_text(), TREE)
	panel.files.question.confirmed.emit()
	await ticks(2)
	check_eq(panel.graph.cards.size(), 2)
	check_eq(panel.model.problems, [])
	check_contains(panel.model.file.get_text(), "// Mine")


func test_a_change_on_disk_is_followed_or_asked_about() -> void:
	_write(TREE.replace('"c"', '"d"'))
	panel.files.check_disk()
	check_eq(panel.model.id_of(2), "d")
	panel.run("Add Node")
	_write(TREE)
	expect_error("was not saved")
	panel.files.save_or_back_up()
	check_eq(_on_disk(), TREE)
	check_contains(FileAccess.get_file_as_string(path + ".unsaved"), "skill_1")
	panel.files.question.confirmed.emit()
	await ticks(2)
	check_contains(_on_disk(), "skill_1")
	check(not FileAccess.file_exists(path + ".unsaved"))


func test_opening_another_asks_about_changes() -> void:
	panel.run("Add Node")
	panel.files.open("res://datos/arbol_habilidades.json")
	check_eq(panel.model.file.path, path)
	panel.files.question.confirmed.emit()
	await ticks(2)
	check_contains(_on_disk(), "skill_1")
	check_eq(panel.model.id_of(0), "vigor")


func test_broken_syntax_gives_its_line_and_keeps_the_tree() -> void:
	await _open(TREE.replace("[0, 1]", "[0 1]"))
	check_contains(panel.status.text, "tree.json:6:")
	check_eq(panel.graph.cards.size(), 3)


func test_a_moved_file_is_followed() -> void:
	var moved := scratch_path("moved.json")
	DirAccess.rename_absolute(path, moved)
	panel.files.follow_move(path, moved)
	check_eq(panel.model.file.path, moved)


func test_only_trees_are_claimed() -> void:
	check(TreePanel.Files.is_tree(path))
	_write('{"nodes": [{"id": "a", "cost": 2}]}')
	check(TreePanel.Files.is_tree(path))
	var graph := '{"nodes": [{"id": "a", "text": "Hello", "start": true}]}'
	for other in ['{"mejoras": []}', '["nodos"]', '{"nodos": 3}', "", graph]:
		_write(other)
		check(not TreePanel.Files.is_tree(path), other)


func test_a_tree_of_wrong_values_can_be_mended() -> void:
	await _open(
		(
			'{"stats": 1, "nodos": [7, {"id": 3, "efectos": [1, {"modo": null}], "posicion": "x"},'
			+ '{"id": "a", "rnagos": 2, "requiere": "b", "excluye": [{}], "coste": {}}]}'
		)
	)
	for node in 3:
		await _select(node)
	_type("nodos/2/rnagos/key", "rangos")
	panel.form.flush()
	check_contains(panel.model.file.get_text(), '"a", "rangos": 2,')
	check(not panel.model.link(2, "requiere", 1))


func test_a_stat_is_renamed_and_tabbed_out_of() -> void:
	await _open('{"stats": {"x": 1.0}, "nodos": []}')
	_type("stats/x/key", "mana")
	panel.form.fields["stats/x"].grab_focus()
	await ticks(2)
	check(panel.form.fields["stats/mana"].has_focus())
	check_eq(panel.model.file.get_text(), '{"stats": {"mana": 1.0}, "nodos": []}')


func test_a_copy_lands_in_the_nearest_free_cell() -> void:
	await _select(1)
	panel.graph.duplicate_nodes_request.emit()
	check_eq(panel.model.id_of(3), "b_1")
	check_eq(panel.model.nodes[3].requiere, panel.model.nodes[1].requiere)
	check_near(panel.model.positions[3].distance_to(panel.model.positions[1]), 1.0)


func test_the_sandbox_buys_and_refunds_by_the_rules() -> void:
	panel.toolbar.buttons["Sandbox"].button_pressed = true
	panel.run("Sandbox")
	panel.graph.sandbox_clicked.emit(1, false)
	check_contains(panel.status.text, 'needs "a" at rank 2')
	for node in [0, 0, 1]:
		panel.graph.sandbox_clicked.emit(node, false)
	check_eq(panel.sandbox.tree.stats.valor("fuerza"), 14.0)
	panel.graph.sandbox_clicked.emit(0, true)
	check_contains(panel.status.text, "would lose")
	panel.sandbox.level.value = 4
	panel.graph.sandbox_clicked.emit(0, true)
	check_eq(panel.sandbox.tree.rangos(), {"a": 1})
	check_eq(panel.sandbox.tree.progresion.puntos_disponibles, 19)
	check(not panel.model.file.is_modified())


func test_the_sandbox_gives_points_to_a_branch_that_takes_only_its_own() -> void:
	var nodes := '[{"id": "a"}, {"id": "x", "branch": "up"}]'
	await _open('{"branches": {"up": {"own_points_only": true}}, "nodes": %s}' % nodes)
	_show_page("Sandbox")
	check(panel.sandbox.buy_or_refund(1, false) != "", "general points do not pay for it")
	panel.sandbox.branch_points["up"].value = 3
	check_eq(panel.sandbox.buy_or_refund(1, false), "")
	panel.sandbox.level.value = 4
	var hero: Progresion = panel.sandbox.tree.progresion
	check_eq([hero.puntos_de_rama("up"), hero.puntos_disponibles], [2, 20])
	await _open(TREE)
	_show_page("Sandbox")
	check(not panel.sandbox.branch_points["up"].visible)


func test_a_character_file_is_tried_with_what_it_includes() -> void:
	var common := '{"stats": {"might": 3, "reach": "2 * might"}, "pools": {"health": "%s"}}'
	FileAccess.open(scratch_path("common.json"), FileAccess.WRITE).store_string(common % "reach")
	var nodes := '[{"id": "drill", "effects": [{"stat": "might", "value": 1}]}]'
	await _open('{"include": ["common.json"], "nodes": %s}' % nodes)
	check_eq(panel.model.problems, [])
	check(TreePanel.Files.is_tree(path))
	panel.form._add_goal()
	await ticks(2)
	_type("objetivos/goal_1", "reach + 1")
	panel.form.flush()
	check_eq(JSON.parse_string(panel.model.file.get_text()).goals, {"goal_1": "reach + 1"})
	_show_page("Sandbox")
	panel.graph.sandbox_clicked.emit(0, false)
	var labels := panel.sandbox.find_children("", "Label", true, false)
	var texts := "|".join(labels.map(func(label): return label.text))
	check_contains(texts, "|reach|8 (from 6)|health (pool)|8 (from 6)")
	FileAccess.open(scratch_path("common.json"), FileAccess.WRITE).store_string(common % "raech")
	panel.model.open(path)
	check_contains(panel.model.problems[0].message, 'common.json:1: pool "health"')


func test_the_solver_shows_a_build_that_the_sandbox_can_take() -> void:
	await _open(TREE.replace("// Mine", '"goals": {"hit": "2 * fuerza"},'))
	until_sleep_usec = 2000
	_show_page("Solver")
	panel.solver.level.value = 3
	await until(func(): return panel.solver.job.is_done)
	check_contains(panel.solver.summary.text, "28, from 20.")
	check_eq(panel.solver.states()[0].line, "+4 per point")
	check_eq(panel.solver.levels.get_root().get_child(3).get_text(1), "32")
	check_eq(panel.solver.states().map(func(state): return state.can_buy), [true, false, false])
	panel.solver.try_button.pressed.emit()
	check_eq([panel.toolbar.page(), panel.sandbox.tree.rangos()], ["Sandbox", {"a": 2}])
	check_eq(panel.sandbox.tree.progresion.puntos_disponibles, 0)
	_show_page("Solver")
	panel.solver.formula.text = "fuerza / ataque"
	panel.solver.formula.text_submitted.emit("")
	await until(func(): return panel.solver.job.is_done)
	check_contains(panel.solver.summary.text, "divides by zero")
	check(panel.solver.try_button.disabled and not panel.model.file.is_modified())


func test_arranging_writes_the_layout_in_one_step() -> void:
	var layout: Dictionary = panel.model.load_tree().disposicion(true)
	panel.run("Arrange")
	await ticks(2)
	check_near(panel.model.positions[2], layout.c, 0.001)
	check(panel.model.nodes[2].has("posicion"))
	panel.run("Undo")
	check_eq(panel.model.file.get_text(), TREE)


func test_a_new_tree_is_written_in_english() -> void:
	check(panel.model.create(path) and TreePanel.Files.is_tree(path))
	panel.model.add(Vector2.ZERO)
	await ticks(2)
	var graph := panel.graph
	graph.connection_to_empty.emit(graph.cards[0].name, 3, Vector2(-900, -900))
	check_contains(panel.problems.get_item_text(0), '"start": true')
	await _select(0)
	panel.form.fields["nodos/0/inicio"].button_pressed = true
	await ticks(2)
	var typed := {
		"rangos": "2",
		"nivel_min": "1, 70",
		"rama": "up",
		"desbloquea_habilidad": "a, b",
		"puntos": "3",
		"meta": '{"nombre": [1, "x"]}',
	}
	for key in typed:
		_type("nodos/0/" + key, typed[key])
	await _select(1)
	panel.graph.select([])
	await ticks(2)
	panel.form.fields["ramas/up/solo_puntos_propios"].button_pressed = true
	check_eq(panel.model.problems, [])
	var file: Dictionary = JSON.parse_string(panel.model.file.get_text())
	check_eq(file.branches, {"up": {"own_points_only": true}})
	check_eq(file.nodes[1].links, ["skill_1"])
	check_eq(
		file.nodes[0].keys(),
		["id", "branch", "position", "ranks", "min_level", "start", "points", "unlocks", "meta"]
	)
	var node: Dictionary = panel.model.load_tree().nodo("skill_1")
	check_eq(
		[node.min_levels, node.unlocks, node.meta], [[1, 70], ["a", "b"], {"nombre": [1, "x"]}]
	)
	await ticks(2)
	panel.form.fields["ramas/up/solo_puntos_propios"].button_pressed = false
	check(not "branches" in panel.model.file.get_text())


func test_a_stat_requirement_is_edited_and_broken_meta_is_refused() -> void:
	var text := '{"nodes": [{"id": "a", "requires_stats": {"fuerza": 11}, "meta": "3"}]}'
	await _open(text)
	await _select(0)
	check_eq(panel.form.fields["nodos/0/meta"].text, '"3"')
	_type("nodos/0/requiere_stats/fuerza", "12")
	_type("nodos/0/meta", '{"a": ')
	panel.form.flush()
	check_contains(panel.status.text, "not valid JSON")
	check_eq(panel.model.file.get_text(), text.replace("11", "12"))
	check_contains(panel.graph.cards[0].tooltip_text, "needs fuerza 12")


func _write(text: String) -> void:
	FileAccess.open(path, FileAccess.WRITE).store_string(text)


func _on_disk() -> String:
	return FileAccess.get_file_as_string(path)


func _open(text: String) -> void:
	_write(text)
	panel.files.open(path)
	await ticks(4)


func _select(node: int) -> void:
	panel.graph.select([node])
	await ticks(2)


func _type(field: String, text: String) -> void:
	panel.form.fields[field].grab_focus()
	panel.form.fields[field].text = text


func _press(keycode: Key) -> void:
	var key := InputEventKey.new()
	key.keycode = keycode
	key.command_or_control_autoremap = true
	key.pressed = true
	get_viewport().push_input(key)


func _show_page(page: String) -> void:
	panel.toolbar.buttons[page].button_pressed = true
	panel.run(page)
