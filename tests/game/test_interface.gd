extends "crypt_case.gd"
## Tests the campaign's HUD and its skill screen.


func test_the_hud_follows_health_mana_weapon_souls_xp_and_level():
	await enter()
	var hero_statuses = area.hud.hero_statuses[0]
	check_eq(
		[hero_statuses.health_text.text, _hud("Level").text],
		["%d/%d" % [hero.health, hero.health], "Level 1"]
	)
	hero.take_hit(blow(30))
	await ticks(30)
	await tap(key(KEY_L), 15)
	run.gain_souls(12)
	run.progression.ganar_xp(run.progression.curva.total_hasta(2) + 4)
	check_eq(hero_statuses.health_text.text, "%d/%d" % [hero.max_health - 30, hero.max_health])
	check_eq(hero_statuses.health.value, hero.max_health - 30.0)
	check_near(
		hero_statuses.mana.value,
		hero.sheet.maximum("mana") - hero.sheet.ability_info("magic").cost.mana,
		2
	)
	check_eq(hero_statuses.weapons.map(func(slot): return slot.is_held), [false, false, true])
	check_eq([hud_text("Count"), _hud("Level").text], ["12", "Level 2"])
	check_near(_hud("Xp").value * run.progression.xp_para_siguiente(), 4.0, 0.01)
	check(_hud("Points").visible)


func test_prompts_name_the_buttons_of_the_device_used_last():
	await enter()
	await tap(button(JOY_BUTTON_A))
	check_eq(area.hud.hero_statuses[0].weapons[BOW].key.text, "Y")
	await tap(key(KEY_A))
	check_eq(area.hud.hero_statuses[0].weapons[BOW].key.text, "K")


func test_a_skill_is_bought_with_keys_alone():
	await _buy_two_skills(key(KEY_TAB), key(KEY_ENTER), key(KEY_DOWN), key(KEY_ESCAPE))


func test_a_skill_is_bought_with_a_pad_alone():
	var down = button(JOY_BUTTON_DPAD_DOWN)
	await _buy_two_skills(button(JOY_BUTTON_BACK), button(JOY_BUTTON_A), down, button(JOY_BUTTON_B))


func test_the_skill_screen_draws_whatever_tree_it_is_given():
	var tree = ArbolHabilidades.crear(Stats.new(), Progresion.new())
	var nodes = [{id = "a", nombre = "[b]Odd %s {x}"}, {id = "b", requiere = [{nodo = "a"}]}]
	check_eq(tree.cargar_texto(JSON.stringify({nodos = nodes})), [])
	var screen = load("res://game/campaign/skills/skill_screen.tscn").instantiate()
	add_child(screen)
	screen.show_tree(tree)
	screen.open()
	await tap(key(KEY_DOWN))
	check_eq(screen.graph.selected, "b")
	check_eq(screen.get_node("%Status").text, "Needs [b]Odd %s {x}")


func test_arrows_reach_every_skill_and_none_overlap():
	await enter()
	await tap(key(KEY_TAB))
	var graph = area.menus.skills.graph
	var hands = BotMenuInput.new(get_viewport())
	var rects = Array(run.tree.ids()).map(graph.get_skill_rect)
	for id in run.tree.ids():
		for _press in rects.size():
			if graph.selected != id:
				hands.reach_for_skill(graph, id)
		check_eq(graph.selected, id)
		var rect = graph.get_skill_rect(id)
		check_eq(rects.filter(rect.intersects), [rect])
		check(Rect2(Vector2.ZERO, graph.size).encloses(rect))


func test_right_moves_along_a_row_of_skills():
	await enter()
	for code in [KEY_TAB, KEY_RIGHT, KEY_RIGHT]:
		await tap(key(code))
	check_eq(area.menus.skills.graph.selected, "punteria")


func test_pausing_stops_the_clock_and_resuming_does_not_jump():
	await enter()
	await tap(button(JOY_BUTTON_START))
	var stopped_at = run.ticks
	await ticks(30)
	check_eq(run.ticks, stopped_at)
	await tap(button(JOY_BUTTON_A), 6)
	check(run.ticks > stopped_at)
	check(hero.is_on_floor())


func _buy_two_skills(open, accept, down, close):
	await enter()
	run.progression.ganar_xp(run.progression.curva.total_hasta(5))
	for event in [open, accept, accept, accept, down, accept]:
		await tap(event)
	check(get_tree().paused)
	await tap(close, 20)
	check_eq(run.tree.rangos(), {vigor = 3, coraza = 1})
	check_eq(
		[get_tree().paused, hero.sheet.amount("mana")],
		[false, hero.sheet.maximum("mana")],
		"no spell"
	)


func _hud(unique_name):
	return area.hud.get_node("%" + unique_name)
