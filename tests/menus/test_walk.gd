extends "menu_case.gd"
## Checks that every control in every menu can be reached with each device alone.


func test_a_pad_alone_walks_every_menu():
	await _walk("pad")


func test_keys_alone_walk_every_menu():
	await _walk("keys")


func test_a_mouse_alone_walks_every_menu():
	await _walk("mouse")


func test_a_held_stick_steps_once():
	device = "pad"
	await launch()
	await reach((await open_options()).steppers.music)
	for tilt in [-0.7, -0.8, -0.75, -1.0]:
		press(stick(tilt))
		await ticks(2)
	check_eq(game.settings.value("music"), 90)


func _walk(with):
	device = with
	await launch()
	game.saves.profile.meta.ganar_fragmentos(10)
	await visit_all()
	await _options(await open_options())
	await _credits()
	await _upgrades()
	await _new_run()
	await _pause()
	await _shrine()
	await _results()
	var quits = record(game.quit_chosen)
	await choose(named("Quit"))
	check_eq(quits.size(), 1)


func _options(options):
	await visit_all()
	var flashes = game.settings.value("flashes")
	await choose(options.steppers.flashes)
	check_eq(AccessibilityOptions.allows_flashes, not flashes)
	var shake = game.settings.value("shake")
	await reach(options.steppers.shake)
	if device == "mouse":
		await click(options.steppers.shake, Vector2(0.6, 0.5))
	else:
		await send("left")
	check_eq(game.settings.value("shake"), shake - 25)
	await choose(named("Rebind", options))
	var controls = options.get_node("Controls")
	await visit_all()
	await choose(named("Defaults", controls))
	check_contains(text_of(controls), "Every binding is back to its default.")
	await go_back(controls)
	await go_back(options)
	check(not is_instance_valid(options) or options.is_queued_for_deletion())


func _credits():
	await choose(named("Credits"))
	await visit_all()
	var who = named("Who")
	var met = {}
	for _member in who.titles.size():
		await choose(who)
		met[named("Figure").sprite_frames] = true
	check_eq(met.size(), 18, "two brothers, ten enemies and six bosses")
	await go_back()
	check(named("Credits").has_focus(), "the title remembers where it was left")


func _upgrades():
	await choose(named("Upgrades"))
	await visit_all()
	await choose(game.screen.shop_menu.buttons.balsamo)
	check_eq(game.saves.profile.meta.mejoras, {balsamo = 1})
	await go_back(game.screen.shop_menu)


func _new_run():
	await choose(named("NewRun"))
	await go_back()
	await choose(named("NewRun"))
	await visit_all()
	await (click if device == "mouse" else reach).call(named("Seed"))
	for index in [3, 0, 10, 1]:
		await choose(named("Digits").get_child(index))
	await choose(named("Second"))
	while game.screen is StoryScreen:
		await (click.bind(game.screen) if device == "mouse" else send.bind("accept")).call()
	check_eq([run.run_seed, run.party], [42, [1]])


func _pause():
	run.gear.equip("fang")
	run.gear.equip("keg")
	give_points(run, 1)
	await _open_the_pause_menu()
	var pause = area.menus.get_node("Pause")
	await visit_all()
	await reach(named("Finds", pause).get_child(0))
	check_contains(text_of(pause), "Leech Fang")
	await choose(named("OpenSkills", pause))
	await visit_all()
	await choose_skill(area.menus.skills.graph, "saber")
	check_eq(run.tree.rangos(), {saber = 1})
	await go_back(area.menus.skills)
	await choose(named("Options", pause))
	await _options(area.menus.get_child(-1))
	await choose(named("Resume", pause))
	check(not get_tree().paused)
	await _open_the_pause_menu()
	await choose(named("Quit", pause))
	await choose(named("Continue"))
	check_eq(run.tree.rangos(), {saber = 1})


func _open_the_pause_menu():
	if device == "mouse":
		await point_at(named("OpenPause", area.menus), Vector2(-5, -5))
		await click(named("OpenPause", area.menus))
	else:
		await send("pause")
	check(get_tree().paused)


func _shrine():
	run.souls = run.rules.temper_price
	run.place.stocks[0] = {items = ["temper_bow"], sold = [], rerolls = 0}
	area.menus.open_shop(0)
	await ticks(2)
	await visit_all()
	await choose(area.menus.shop_menu.buttons.temper_bow)
	check_eq(hero.sheet.gear(), ["fang", "keg", "temper_bow"])
	await go_back(area.menus.shop_menu)
	check(not get_tree().paused)


func _results():
	await ticks(5)
	kill(hero)
	await until(func(): return game.screen is ResultsScreen and focused() != null)
	await visit_all()
	await choose(named("Title"))
