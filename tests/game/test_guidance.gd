extends "crypt_case.gd"
## Tests what tells a new player where he is and what an offer means.

const Choosing = preload("choosing.gd")


func test_a_choice_explains_the_statuses_of_the_card_in_focus():
	await enter()
	run.offer(["lightning_rod", "spyglass", "spurs"] as Array[String])
	await Choosing.wait(self)
	var glossary = area.menus.choice_menu.get_node("%Glossary")
	check_contains(glossary.text, "Shock: Each hit sends lightning")
	await tap(key(KEY_RIGHT))
	check_eq(glossary.text, "")
	await tap(key(KEY_RIGHT))
	check_contains(glossary.text, "Bleed: Bursts")
	await tap(key(KEY_DOWN))
	check_eq(glossary.text, "")


func test_only_a_crypt_shows_how_far_the_hero_has_come():
	var were_visible = Effects.are_visible
	Effects.are_visible = true
	await open(Place.Stage.CRYPT)
	await ticks(5)
	var progress = area.hud.get_node("%Progress")
	check(progress.visible and progress.hero_x < progress.size.x * 0.2)
	hero.motor.put_at(area.shrines[1].feet)
	await ticks(5)
	check(absf(progress.hero_x / progress.size.x - 0.5) < 0.1, "the second shrine is halfway")
	await open(Place.Stage.DUNGEON)
	check(not area.hud.get_node("%Progress").visible)
	Effects.are_visible = were_visible
