extends TestCase
## A SkillTreeView, driven by a mouse, keys, a gamepad and scripts.

const NODES = [
	{id = "a", nombre = "Águila [b]%s", rangos = 2, efectos = [{stat = "fuerza", valor = 2}]},
	{id = "b", requiere = [{nodo = "a", rango = 2}], descripcion = "Strong"},
	{id = "c", requiere = [{nodo = "b"}], coste = 3, descripcion = "Stronger"},
]

var view
var tree
var screen


func before_each():
	screen = SubViewport.new()
	screen.size = Vector2i(800, 600)
	add_child(screen)
	tree = ArbolHabilidades.new()
	_load(NODES)
	view = SkillTreeView.new()
	view.tree = tree
	view.position = Vector2(0, 50)
	view.size = Vector2(600, 500)
	screen.add_child(Control.new())
	screen.get_child(0).add_child(view)
	view.grab_focus()


func test_a_click_buys_a_drag_does_not_and_refunds_are_optional():
	tree.progresion.dar_puntos(5)
	_click("a")
	_click("a", MOUSE_BUTTON_LEFT, Vector2(12, 0))
	_click("a", MOUSE_BUTTON_RIGHT)
	check_eq(tree.rangos(), {a = 1})
	view.allow_refunds = true
	_click("a", MOUSE_BUTTON_RIGHT)
	check_eq(tree.rangos(), {})
	var refusals = record(view.refused)
	_click("c")
	check_eq(view.explain(refusals[0][1]), "Needs b")
	view.allow_buying = false
	var presses = record(view.skill_pressed)
	_click("a")
	check_eq([presses, tree.rangos()], [[["a"]], {}])


func test_a_pad_gets_tooltips_buys_and_leaves():
	var above = Button.new()
	above.size = Vector2(600, 30)
	view.add_sibling(above)
	tree.progresion.dar_puntos(1)
	await ticks(2)
	check_eq(_tooltip(), ["Águila [b]%s  0/2", "fuerza: 10 > 12", "Learn for 1 point"])
	for button in [JOY_BUTTON_A, JOY_BUTTON_DPAD_DOWN, JOY_BUTTON_DPAD_DOWN]:
		_pad(button)
	await ticks(2)
	check_eq(_tooltip().slice(2), ["Costs 3 points", "Needs b", "Whole path: 5 points"])
	for _step in 3:
		_pad(JOY_BUTTON_DPAD_UP)
	await ticks(2)
	check(above.has_focus())
	check_eq(_tooltip(), [])


func test_a_held_stick_steps_once_and_then_repeats_at_any_time_scale():
	for time_scale in [1.0, 0.1, 0.0, 4.0]:
		Engine.time_scale = time_scale
		view.select("a")
		Input.action_press(&"ui_down")
		for tilt in [0.8, 0.9, 1.0]:
			var event = InputEventJoypadMotion.new()
			event.axis = JOY_AXIS_LEFT_Y
			event.axis_value = tilt
			screen.push_input(event)
		await ticks(20)
		check_eq(view.selected, "b", str(time_scale))
		await ticks(10)
		check_eq(view.selected, "c", str(time_scale))
		Input.action_release(&"ui_down")
		await ticks(2)


func test_the_tooltip_is_beside_its_skill_in_a_scaled_and_mirrored_view():
	view.position.x = 700
	view.scale = Vector2(-1.1, 1.1)
	await ticks(3)
	var skill = view.get_global_transform() * view.get_skill_rect("a")
	var tooltip = view._tooltip.get_global_rect()
	check(
		(
			view._tooltip.visible
			and not tooltip.intersects(skill)
			and tooltip.grow(30).intersects(skill)
		)
	)


func test_a_path_is_bought_whole_or_not_at_all():
	tree.progresion.dar_puntos(5)
	view.press("c", true)
	check_eq(tree.rangos(), {})
	tree.progresion.dar_puntos(1)
	view.press("c", true)
	check_eq(tree.rangos(), {a = 2, b = 1, c = 1})


func test_steps_reach_every_node_wherever_it_is():
	var random = RandomNumberGenerator.new()
	for round in 20:
		random.seed = round
		var place = func(): return [random.randi_range(-20, 20) / 2.0, random.randf_range(-9, 9)]
		_load(range(60).map(func(it): return {id = str(it), posicion = place.call()}))
		var reached = [str(round)]
		for id in reached:
			for side in 4:
				var next = view.get_neighbor(id, side)
				if next and next not in reached:
					reached.append(next)
		check_eq(reached.size(), 60)


func test_search_ignores_case_and_accents_and_goes_round():
	check_eq(view.search("AGUI"), ["a"])
	check_eq(view.search("strong"), ["b", "c"])
	for id in ["c", "b"]:
		view.select_next_match()
		check_eq(view.selected, id)
	check_eq(view.search(""), [])


func test_a_patch_is_followed_and_a_rename_keeps_the_selection():
	view.select("c")
	_load([{id = "x"}, {id = "y", antes = ["c"]}])
	await ticks(2)
	check_eq([view.selected, view.get_skill_rect("a")], ["y", Rect2()])
	view.tree = null
	await ticks(2)
	check_eq(view.selected, "")
	expect_error('no node "y"')
	check(not view.select("y"))


func test_a_large_tree_fits_zooms_about_a_point_and_pans_to_the_selection():
	_load(range(900).map(func(it): return {id = str(it), posicion = [it % 30, floori(it / 30.0)]}))
	var whole = Rect2(Vector2.ZERO, view.size)
	await ticks(2)
	check(whole.encloses(view.get_skill_rect("899")))
	var point = view.get_skill_rect("465").get_center()
	view.zoom_at(1.0, point)
	check_eq(view.get_skill_at(point), "465")
	check(not whole.intersects(view.get_skill_rect("899")))
	view.select("899")
	view.pan(Vector2(-1e6, -1e6))
	await ticks(2)
	check(whole.encloses(view.get_skill_rect("899")))


func test_a_theme_and_then_an_override_restyle_it():
	var theme = Theme.new()
	theme.set_constant("node_width", "SkillTreeView", 30)
	view.theme = theme
	await ticks(2)
	check_eq(view.get_skill_rect("a").size, Vector2(30, 48))
	view.add_theme_constant_override("node_width", 20)
	check_eq(view.get_skill_rect("a").size, Vector2(20, 48))


func test_the_tooltip_follows_a_menu_that_slides():
	await ticks(3)
	var before = view._tooltip.position
	view.get_parent().position.x += 40
	await ticks(3)
	check_eq(view._tooltip.position - before, Vector2(40, 0))


func test_a_handler_of_a_patch_sees_the_new_tree():
	tree.progresion.dar_puntos(2)
	view.press("a")
	var reason = tree.motivo("c")
	var seen = []
	var asks = [
		func(): return view.get_skill_rect("c").has_area(),
		func(): return view.get_neighbor("a", SIDE_BOTTOM) != "",
		func(): return view.get_skill_at(view.size / 2.0) != "z",
	]
	for ask in asks:
		tree.desinvertido.connect(func(_id, _rank): seen.append(ask.call()), CONNECT_ONE_SHOT)
		_load(NODES)
		tree.invertir("a")
		view.select("c")
		_load([{id = "z"}])
	check_eq(seen, [false, false, false])
	check_eq(view.selected, "z")
	check_eq(view.explain(reason), "Needs b")


func test_a_path_is_fresh_in_a_handler_of_a_purchase():
	tree.progresion.dar_puntos(2)
	view.select("c")
	var costs = [view.get_path_plan().coste]
	tree.invertido.connect(func(_id, _rank): costs.append(view.get_path_plan().coste))
	view.press("a")
	check_eq(costs, [6, 5])


func test_it_may_be_copied_emptied_or_removed_in_its_signals():
	tree.progresion.dar_puntos(2)
	var copy = view.duplicate()
	add_child(copy)
	copy.tree = tree
	check_eq(copy.get_child_count(true), view.get_child_count(true))
	copy.selection_changed.connect(func(_id): copy.tree = null)
	copy.search("strong")
	check_eq([copy.selected, copy.get_status("a")], ["", ""])
	view.bought.connect(func(_id): view.get_parent().remove_child(view))
	_click("a")
	await ticks(2)
	add_child(view)
	await ticks(2)
	check_eq(tree.rangos(), {a = 1})


func test_links_stat_requirements_and_granted_points_are_shown():
	tree.cargar("res://tests/progression/fixtures/tree_english.json")
	tree.progresion.dar_puntos(1)
	tree.invertir_build({warrior = 1, guard = 1})
	view.select("trial")
	await ticks(2)
	check_eq(
		_tooltip().slice(1),
		[
			"Gives 1 point",
			"Gives 2 points for ascendancy",
			"Costs 1 point",
			"Needs power 24",
			"Whole path: 3 points"
		]
	)
	var snapshot = view._painter.snapshot
	check_eq(snapshot.links.map(snapshot.is_open), [true, true, false, true, true])
	check_eq(snapshot.state(3), snapshot.State.LOCKED)
	tree.stats.definir("might", 12)
	check_eq([snapshot.state(3), view.get_path_text()], [snapshot.State.OPEN, ""])


func _load(nodes):
	check_eq(tree.cargar_texto(JSON.stringify({nodos = nodes})), [])


func _tooltip():
	var labels = view.find_children("*", "Label", true, false)
	return labels.filter(func(it): return it.is_visible_in_tree()).map(func(it): return it.text)


func _pad(button):
	for is_down in [true, false]:
		var event = InputEventJoypadButton.new()
		event.button_index = button
		event.pressed = is_down
		screen.push_input(event)


func _click(id, button = MOUSE_BUTTON_LEFT, drag = Vector2.ZERO):
	var event = InputEventMouseButton.new()
	event.button_index = button
	event.position = view.position + view.get_skill_rect(id).get_center()
	event.pressed = true
	screen.push_input(event.duplicate())
	var motion = InputEventMouseMotion.new()
	motion.button_mask = MOUSE_BUTTON_MASK_LEFT
	motion.position = event.position + drag
	motion.relative = drag
	screen.push_input(motion)
	event.pressed = false
	screen.push_input(event)
