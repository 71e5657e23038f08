extends "menu_case.gd"
## Tests what the codex shows, and that each device reaches all of it.


func test_each_device_reaches_every_entry_of_every_page():
	await launch()
	for each in ["keys", "pad", "mouse"]:
		device = each
		await choose(named("Codex"))
		var codex = game.screen
		for page in codex.tabs.size():
			await _turn_to(page)
			for slot in codex.slots:
				var step = "down" if slot == codex.slots[0] else "right"
				await (point_at.bind(slot) if each == "mouse" else send.bind(step)).call()
				check_eq([focused(), named("Name").text], [slot, slot.entry.title])
				check(Rect2(0, 0, 480, 245).encloses(slot.get_global_rect()))
			while each != "mouse" and focused() is CodexSlot:
				await send("up")
			check_eq(codex.page, page)
		await go_back()
		check(named("Codex").has_focus())


func test_it_tells_found_from_unfound_and_locked_and_counts_the_saved_run():
	await begin_at(Place.Stage.ARENA)
	run.kills = 1
	run.gear.take("fang")
	run.weapon_reads_broken = 2
	var total = run.gear.all_artefacts().size()
	await quit()
	await choose(named("Codex"))
	check_eq(named("Count").text, "Found: 1 of %d" % total)
	var entries = game.screen.slots.map(func(it): return it.entry)
	check_eq(_known(), ["Leech Fang"])
	check(not entries.any(func(it): return it.title == "Glass Heart"))
	var waiting = entries.filter(func(it): return "Hard to Read" in it.footer)
	check_eq([waiting[0].is_locked, waiting[0].progress], [true, Vector2i(2, 5)])
	await _turn_to(3)
	check_eq(_known(), ["The Warden"])


func test_every_foe_has_a_description():
	var journal = Journal.new()
	for kind in FoeKind.all(load(Run.RULES)):
		journal.note(Journal.MET % kind.id)
	for entry in CodexPages.new(journal, load(Run.RULES)).foes():
		check(entry.is_known and entry.description, entry.title)


func test_the_opening_and_the_lessons_are_replayed():
	await begin_at(Place.Stage.CRYPT)
	run.taught_reads.append("weapon")
	kill(hero)
	await until(func(): return game.screen is ResultsScreen and focused() != null)
	await choose(named("Codex"))
	await go_back()
	await choose(named("Codex"))
	await _turn_to(CodexScreen.STORY_PAGE)
	for input in ["down", "accept"]:
		await send(input)
	check_eq(game.screen.part, "opening")
	for input in ["cancel", "down", "down", "accept", "accept"]:
		await send(input)
	await until(func(): return area is Dungeon)
	check(run.has_lessons and run.taught_reads.is_empty())


func _known():
	var entries = game.screen.slots.map(func(it): return it.entry)
	return entries.filter(func(it): return it.is_known).map(func(it): return it.title)


func _turn_to(page):
	if device == "mouse":
		await click(game.screen.tabs[page])
	while game.screen.page < page:
		await send("right")
