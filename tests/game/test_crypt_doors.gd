extends "game_case.gd"
## Tests the two doors after a seal, and that strength follows the depth and not the crypt.

const Choosing = preload("choosing.gd")


func test_each_door_leads_to_the_crypt_on_its_sign():
	for side in 2:
		await _break_the_seal([0])
		var door = area.doors[side]
		var chapter = door.chapter
		var next = run.rules.chapters[chapter]
		check_eq(
			text_of(door), [next.title, "Boss:", next.boss.title, DoorRewards.SIGNS[door.reward][1]]
		)
		check(
			chapter != area.doors[1 - side].chapter and door.reward != area.doors[1 - side].reward
		)
		check(area.field.view.encloses(door.get_global_rect()))
		await _go_through(door)
		check_eq([area is Dungeon, run.place.route], [true, [0, chapter]])
		await resume()
		check_eq(run.place.route, [0, chapter])


func test_the_doors_appear_after_the_spoils_with_no_message_over_their_signs():
	var shown = func(): return area.doors.map(func(it): return it.is_visible_in_tree())
	await _break_the_seal([0], false)
	await ticks(5)
	check_eq([shown.call(), area.hud.get_node("%BannerPlate").visible], [[false, false], true])
	await Choosing.take_first(self)
	check_eq([shown.call(), area.hud.get_node("%BannerPlate").visible], [[true, true], false])
	await resume()
	check_eq(shown.call(), [true, true])


func test_no_crypt_comes_twice_and_the_sanctum_comes_last():
	for case in [[[0, 4, 1], [2, 3]], [[0, 4, 1, 3], [2, 2]], [[0, 4, 1, 3, 2], [5, 5]]]:
		await _break_the_seal(case[0])
		var chapters = area.doors.map(func(it): return it.chapter)
		chapters.sort()
		check_eq(chapters, case[1])


func test_every_reward_is_given():
	for reward in DoorRewards.SIGNS:
		var fresh = Run.new(MetaProgresion.new(), 1)
		var sheet = fresh.sheet_of(0)
		var before = sheet.maximum("health")
		sheet.set_amount("health", 1)
		DoorRewards.grant(reward, fresh)
		match reward:
			"souls":
				check_eq(fresh.souls, 250)
			"vigour":
				check_eq(sheet.amount("health"), before + 25)
			_:
				check_eq(fresh.choices[0].size(), 3, reward)


func test_a_doors_choice_opens_in_the_next_area():
	await _break_the_seal([0])
	area.doors[0].reward = "tempers"
	await _go_through(area.doors[0])
	var item = await Choosing.take_first(self)
	check_eq([run.gear.kind_of(item), run.gear.info(item).copies], ["temper", 1])


func test_a_seal_offers_three_cards_to_heroes_who_have_its_weapon():
	var fresh = Run.new(MetaProgresion.new(), 1)
	fresh.gear.take(fresh.chapter().boss.dropped_weapon)
	check_eq(Loot.new(fresh, "spoils").spoils(fresh.chapter().boss).size(), 3)


func test_two_players_meet_stronger_foes_and_one_more_attacker():
	var odds = []
	for party in [[0], [0, 1]]:
		var fresh = Run.new(MetaProgresion.new(), 1)
		fresh.party.assign(party)
		var boss = fresh.new_enemy_sheet(fresh.chapter().boss)
		odds.append(Vector3(boss.maximum("health"), boss.value("damage"), fresh.max_attackers()))
	var factors = load(Run.RULES).depths[0].co_op_factors
	check_near(odds[1] / odds[0], Vector3(factors.x, factors.y, 2.0), 0.001)


func test_the_same_foes_are_stronger_when_their_crypt_comes_later():
	var strengths = []
	for route in [[0, 4], [0, 1, 2, 3, 4], [0, 4, 3, 2, 1]]:
		var fresh = Run.new(MetaProgresion.new(), 1)
		fresh.place.route.assign(route)
		var specs = [fresh.rules.enemies[0], fresh.rules.chapters[4].boss]
		var sheets = specs.map(fresh.new_enemy_sheet)
		strengths.append(
			sheets.map(func(it): return Vector2(it.maximum("health"), it.value("damage")))
		)
	for foe in 2:
		check(
			strengths[1][foe].x > strengths[0][foe].x and strengths[1][foe].y > strengths[0][foe].y
		)
	check_eq(strengths[1], strengths[2])


func _break_the_seal(route, takes_spoils = true):
	var saves = Saves.new(folder)
	var saved = saves.new_run(9, [0] as Array[int])
	saved.place.route.assign(route)
	saved.place.stage = Place.Stage.ARENA
	saved.place.spend("boss")
	saves.checkpoint(saved)
	await resume()
	slay(area.field.foes[0])
	if takes_spoils:
		await Choosing.take_first(self)


func _go_through(door):
	hero.motor.put_at(door.opening.feet)
	await ticks(2)
	var arena = area.get_instance_id()
	await tap(key(KEY_E))
	await until(func(): return area.get_instance_id() != arena)
