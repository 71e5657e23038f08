extends "stage_case.gd"
## Tests that a minigame's HUD hides neither its runners nor its floor.


func after_each():
	TranslationServer.set_locale("en")


func test_no_introduction_hides_a_runner_in_any_language():
	for language in ["en", "es", "ca"]:
		TranslationServer.set_locale(language)
		for spec in load(ShowdownRules.PATH).minigames:
			var machine = open_machine(rules_for(spec.id), Link.new(), 1)
			var roster = machine.director.session.roster
			for device in [DeviceInput.KEYBOARD, DeviceInput.SECOND_KEYS, 0]:
				machine.local_players.join(device)
			check_eq(roster.seats.filter(func(seat): return seat.input != null).size(), 3)
			machine.director.begin()
			await until(func(): return stage is Minigame)
			await ticks(8)
			var card = stage.get_node("Hud").introduction
			check(card.visible and card.position.y >= 0.0)
			for runner in stage.runners:
				var body = Rect2(
					runner.position - stage.camera.position - Vector2(8, 32), Vector2(16, 32)
				)
				check(not card.get_rect().intersects(body), "%s in %s" % [spec.id, language])
			clear_sessions()


func test_the_players_cards_are_back_when_play_begins():
	await play(rules_for("sweeper"))
	check(stage.get_node("Hud").cards.all(func(card): return card.visible))


func test_news_keeps_off_the_floor():
	await play(rules_for("bomb_people"))
	for _runner in 3:
		stage.announced.emit("Somebody has fallen")
	await ticks(4)
	var news = stage.get_node("Hud").get_node("%News")
	var floor_y = stage.field.ground.feet_in(stage.layout.start).y
	check(news.visible and not news.get_global_rect().intersects(Rect2(0, floor_y, 480, 4)))


func test_the_progress_of_a_race_is_above_every_floor():
	await play(rules_for("dirt_race"))
	var strip = stage.get_node("%RaceProgressBar").get_global_rect()
	var floors = stage.field.ground.footings_in(
		Rect2i(0, 1, stage.layout.width, stage.layout.height)
	)
	check(floors[0].y - 32.0 - stage.camera.position.y >= strip.end.y, str(floors[0]))
