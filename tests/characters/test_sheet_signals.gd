extends "character_case.gd"
## The signals of `CharacterSheet`, and how it follows the objects that it exposes.


func test_an_ability_tells_both_sheets_what_happened():
	learn_ember()
	var own = journal(hero)
	var theirs = journal(rat)
	hero.use("ember", [rat])
	check_eq(
		own, [["ability_used", "ember", [rat]], ["pool_changed", "mana", 20.0, 30.0], ["changed"]]
	)
	var expected = [
		["damaged", 20.0, hero, ["ember"]],
		["status_changed", "burn", 1],
		["pool_changed", "health", 80.0, 100.0],
		["changed"],
	]
	check_eq(theirs, expected)
	own.clear()
	theirs.clear()


func test_the_data_can_raise_an_event_with_details():
	var actions = [
		{"event": "blast", "value": "2 * event.value", "meta": {"radius": 36}}, {"event": "dust"}
	]
	hero = sheet_with({"triggers": [{"on": "hit", "on_target": actions}]})
	var events = record(hero.event_raised)
	hero.deal_damage(rat, 4)
	check_eq(events, [["blast", rat, 8.0, {"radius": 36}], ["dust", rat, 0.0, {}]])


func test_regeneration_is_announced_until_the_pool_is_full():
	hero = sheet_with({"pools": {"health": 9, "mana": {"max": 3, "start": 0, "regen": 1}}})
	var changes = record(hero.pool_changed)
	for step in 9:
		hero.advance(1.0)
		if step == 5:
			hero.set_amount("mana", 2.5)
	check_eq(changes.map(func(it): return it[1]), [1.0, 2.0, 3.0, 2.5, 3.0])


func test_a_quiet_step_emits_nothing():
	hero.apply("rage")
	var entries = journal(hero)
	hero.advance(1.0)
	check_eq(entries, [])


func test_the_same_signals_come_whichever_object_is_used():
	var entries = [journal(hero), journal(rat)]
	var spanish = [
		record(hero.tree.invertido), record(hero.progression.subio_nivel), record(hero.stats.cambio)
	]
	hero.add_xp(100)
	hero.buy("drill")
	rat.progression.ganar_xp(100)
	rat.tree.invertir("drill")
	var is_specific = func(entry): return entry[0] != "changed"
	check_eq(entries[0].filter(is_specific), entries[1].filter(is_specific))
	check(entries[1].has(["leveled_up", 2]) and entries[1].has(["stat_changed", "might", 4.0]))
	check_eq(spanish, [[["drill", 1]], [[2, 1]], [["might", 4.0]]])


func test_a_pool_has_followed_before_any_handler_runs():
	var seen = []
	hero.stats.cambio.connect(
		func(_key, _value): seen.append(hero.amount("health")), CONNECT_ONE_SHOT
	)
	hero.stats.definir("vitality", 1)
	check_eq(seen, [60.0])


func test_level_rewards_and_triggers_follow_xp_from_either_object():
	var changes = {
		"levels": [{"level": 2, "every": 1, "effects": [{"stat": "vitality", "value": 1}]}],
		"triggers": [{"on": "level_up", "on_self": [{"heal": 4}]}],
	}
	hero = sheet_with(changes)
	rat = sheet_with(changes)
	hero.add_xp(500)
	rat.progression.ganar_xp(500)
	check_eq([hero.maximum("health"), hero.amount("health")], [120.0, 108.0])
	check_eq(rat.to_dict(), hero.to_dict())


func test_an_items_unlock_follows_the_item_whatever_a_script_does():
	patch(hero, {"items": [{"id": "tome", "unlocks": "lore"}]})
	var bare = hero.progression.a_dict()
	hero.equip("tome")
	hero.progression.de_dict(bare)
	check(hero.has_unlock("lore"))
	var own_tree = ArbolHabilidades.crear(hero.stats, hero.progression)
	own_tree.cargar_texto('{"id": "own", "nodes": [{"id": "rite", "requires_unlock": "lore"}]}')
	hero.add_points(1)
	check(own_tree.invertir("rite"))
	hero.unequip("tome")
	check_eq([own_tree.rango("rite"), hero.points()], [0, 1])


func test_setting_what_is_set_already_is_no_change():
	var changes = record(hero.changed)
	for time in 2:
		hero.set_bonus("gift", [{"stat": "might", "value": 1}])
		hero.set_base("might", 9)
	check_eq(changes.size(), 2)


func test_a_tree_that_is_shown_follows_a_patch():
	var sheet = CharacterSheet.new()
	var tree = sheet.tree
	var revision = tree.revision()
	patch(sheet, {})
	check_eq(
		[sheet.tree, tree.ids(), tree.revision() != revision], [tree, ["drill", "spark"], true]
	)
	sheet.add_xp(100)
	sheet.buy("drill")
	var ranks = record(sheet.rank_changed)
	patch(sheet, {"nodes": []})
	check_eq([ranks, sheet.points(), sheet.trees()], [[["drill", 0]], 1, []])


func test_a_handler_may_use_or_free_the_sheet():
	var holder = [sheet_with()]
	var gone = weakref(holder[0])
	var seen = []
	holder[0].died.connect(
		func(killer):
			seen.append([holder[0].amount("health"), killer == hero, holder[0].apply("rage")])
			holder.clear()
	)
	check(hero.deal_damage(holder[0], 500).is_kill)
	check_eq([seen, gone.get_ref()], [[[0.0, true, true]], null])


func test_a_mistake_in_a_trigger_is_logged_and_the_rest_happens():
	hero = sheet_with(
		{"triggers": [{"on": "hit", "on_target": [{"damage": "1 / armour"}, {"status": "burn"}]}]}
	)
	expect_error('the formula "1 / armour": it divides by zero')
	hero.deal_damage(rat, 5)
	check_eq([rat.amount("health"), rat.stacks("burn")], [95.0, 1])


func test_threads_may_share_sheets():
	if skip_without_threads():
		return
	var work = func():
		for count in 500:
			hero.deal_damage(rat, 0.03125)
			CharacterSheet.advance_all([rat, hero, hero.duplicate()], 0.001)
			rat.stats.definir("might", count)
	var threads = [Thread.new(), Thread.new()]
	for thread in threads:
		thread.start(work)
	for thread in threads:
		thread.wait_to_finish()
	check_eq(rat.amount("health"), 68.75)
