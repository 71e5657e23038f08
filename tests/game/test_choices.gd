extends "dungeon_case.gd"
## Tests what chests offer, and the menu in which the player takes one of the cards.

const SEEDS = 60


func test_a_chest_offers_three_and_gives_only_the_one_that_is_chosen():
	var cards = await _open_the_treasure()
	check_eq(cards.size(), 3)
	await tap(key(KEY_RIGHT))
	await tap(key(KEY_ENTER))
	check_eq([run.gear.artefacts(), run.choices, get_tree().paused], [[cards[1]], [], false])
	await resume()
	check_eq(run.gear.artefacts(), [cards[1]], "it was saved at once")


func test_the_player_may_take_souls_instead():
	await _open_the_treasure()
	for event in [button(JOY_BUTTON_DPAD_DOWN), button(JOY_BUTTON_A)]:
		await tap(event)
	check_eq([run.gear.artefacts(), run.souls, run.choices], [[], 56, []])


func test_a_jump_that_is_pressed_as_it_opens_chooses_nothing():
	await begin_in()
	await visit(area.spot_in(room_of("treasure")))
	await tap(key(KEY_E))
	await until(func(): return area.menus.choice_menu.visible)
	await tap(key(KEY_SPACE))
	check_eq([run.gear.artefacts(), run.choices.size()], [[], 1])


func test_the_same_cards_wait_after_a_pause_and_after_a_crash():
	var cards = await _open_the_treasure()
	await tap(key(KEY_ESCAPE))
	check(get_tree().paused and not area.menus.choice_menu.visible)
	await tap(key(KEY_ESCAPE))
	check(area.menus.choice_menu.visible)
	await resume()
	await Choosing.wait(self)
	check_eq(area.menus.choice_menu.cards.keys(), cards)


func test_the_first_treasure_rooms_offer_weapons():
	for chapter in 2:
		var cards = await _open_the_treasure(chapter)
		check_eq(cards.map(run.gear.kind_of), ["weapon", "weapon", "weapon"])
		var slots = cards.map(func(it): return run.gear.info(it).slot)
		check(Array(WeaponSpec.NAMES).all(slots.has), str(slots))
		await tap(key(KEY_ENTER))
		check_eq(run.gear.variants, [cards[0]])


func test_a_hero_with_three_new_weapons_is_offered_artefacts_instead():
	await begin_in(func(_plan): return true, [0], 1)
	["thorn_blade", "gale_bow", "ember_staff"].map(run.gear.take)
	await visit(area.spot_in(room_of("treasure")))
	await tap(key(KEY_E))
	check(run.choices[0].all(run.gear.all_artefacts().has))


func test_offers_follow_the_seed_and_are_never_held_locked_useless_or_repeated():
	var seen = {}
	for run_seed in SEEDS:
		var fresh = Run.new(MetaProgresion.new(), run_seed, rules, ["keg"] as Array[String])
		fresh.gear.take("fang")
		var cards = Loot.new(fresh, "chest").choice("artefacts")
		check_eq(cards, Loot.new(fresh, "chest").choice("artefacts"))
		for card in cards:
			check(cards.count(card) == 1 and card not in ["keg", "fang"], card)
			check("needs" not in CharacterFiles.meta_of(fresh.gear.info(card)), card)
			seen[fresh.gear.kind_of(card)] = true
	check(seen.has_all(["common", "rare", "legendary", "curse"]), str(seen))


func test_an_item_that_feeds_on_a_status_comes_once_another_gives_it():
	var fresh = Areas.new_run(1)
	var meta_of = func(id): return CharacterFiles.meta_of(fresh.gear.info(id))
	var all = fresh.gear.all_artefacts()
	var feeder = all.filter(func(id): return meta_of.call(id).get("needs") == ["burn"])[0]
	var giver = all.filter(func(id): return "burn" in meta_of.call(id).get("gives", []))[0]
	fresh.locked_items = all.filter(func(id): return id != feeder)
	check_eq(Loot.new(fresh, "chest").artefact(), "")
	fresh.gear.take(giver)
	check_eq(Loot.new(fresh, "chest").artefact(), feeder)


func test_legendary_artefacts_grow_more_common_with_depth():
	var counts = []
	for chapter in [0, 4]:
		var fresh = Areas.new_run(1, chapter)
		var kind_of = func(chest): return fresh.gear.kind_of(Loot.new(fresh, str(chest)).artefact())
		counts.append(range(300).map(kind_of).count("legendary"))
	check(counts[0] > 0 and counts[1] > 1.5 * counts[0], str(counts))


func test_a_choice_with_no_item_left_still_gives_its_souls():
	await begin_in()
	run.locked_items = run.gear.all_artefacts()
	await visit(area.spot_in(room_of("treasure")))
	await tap(key(KEY_E))
	await Choosing.wait(self)
	await tap(key(KEY_ENTER))
	check_eq([run.souls, get_tree().paused], [56, false])


func test_a_card_shows_the_held_items_that_it_works_with_and_the_weapon_that_it_replaces():
	var gear = Run.new(MetaProgresion.new(), 1).gear
	var with = func(field, status):
		var has_it = func(id): return CharacterFiles.meta_of(gear.info(id)).get(field) == [status]
		return gear.all_artefacts().filter(has_it)[0]
	var pair = [with.call("gives", "burn"), with.call("needs", "burn")]
	check_eq(ItemOffers.of(gear, pair[1]).partners, [])
	for id in pair:
		gear.take(id)
	for side in 2:
		check_eq(ItemOffers.of(gear, pair[side]).partners, [gear.info(pair[1 - side]).icon])
	check_eq(ItemOffers.of(gear, with.call("gives", "chill")).partners, [])
	var bows = gear.all_variants().filter(func(id): return gear.info(id).slot == "bow")
	check_eq(ItemOffers.of(gear, bows[1]).note, "Replaces your bow")
	gear.take(bows[0])
	check_eq(ItemOffers.of(gear, bows[1]).note, "Replaces " + gear.info(bows[0]).name)


func _open_the_treasure(chapter = 2):
	await begin_in(func(_plan): return true, [0], chapter)
	await visit(area.spot_in(room_of("treasure")))
	await tap(key(KEY_E))
	await Choosing.wait(self)
	return area.menus.choice_menu.cards.keys()
