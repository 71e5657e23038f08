extends "character_case.gd"
## `CharacterSheet` as a script sees it. The core's own tests cover the rules in depth.


func test_a_sheet_has_only_the_stats_of_its_data():
	check_eq(CharacterSheet.new().stat_names(), [])
	check_eq(hero.stat_names(), ["armour", "max_health", "might", "vitality"])
	check_eq([hero.value("max_health"), hero.amount("health"), hero.level()], [100.0, 100.0, 1])
	check_eq([Stats.empty().claves().size(), Stats.new().claves().size()], [0, 7])


func test_an_ability_is_learned_used_and_forgotten():
	check_eq([hero.use("ember", [rat]), hero.why_not_use("ember").code], [false, "locked"])
	learn_ember()
	rat.set_base("armour", 50)
	check(hero.use("ember", [rat]))
	check_eq([rat.amount("health"), rat.stacks("burn"), hero.amount("mana")], [90.0, 1, 20.0])
	check_eq(
		hero.why_not_use("ember"), {code = "cooldown", text = "it is ready in 2.0 s", left = 2.0}
	)
	for frame in 180:
		CharacterSheet.advance_all([hero, rat, rat], 1.0 / 60.0)
	check_eq([rat.amount("health"), rat.statuses(), hero.can_use("ember")], [84.0, [], true])
	check_eq([hero.respec(), hero.abilities(), hero.value("might")], [4, [], 3.0])


func test_raising_a_maximum_adds_nothing_and_lowering_it_caps():
	hero.equip("ring")
	check_eq([hero.amount("health"), hero.maximum("health")], [100.0, 120.0])
	check_eq(hero.heal(50), 20.0)
	hero.unequip("finger")
	check_eq(hero.amount("health"), 100.0)


func test_explanations_and_previews_see_derived_values():
	check_eq(hero.preview_equip("ring"), {"max_health": 120.0, "vitality": 7.0})
	check_eq(hero.preview_buy("drill"), {"might": 4.0})
	learn_ember()
	hero.apply("rage")
	hero.set_bonus("gift", [{"stat": "might", "value": 1}])
	hero.stats.aplicar_efectos("mine", [{"stat": "might", "value": 2}])
	var parts = hero.explain("might").parts.map(func(it): return [it.kind, it.id, it.difference])
	check_eq(
		parts,
		[
			["node", "drill", 3.0],
			["bonus", "gift", 1.5],
			["script", "mine", 3.0],
			["status", "rage", 4.0]
		]
	)
	var health = hero.explain("max_health")
	check_eq([health.formula, health.inputs], ["50 + 10 * vitality", {"vitality": 5.0}])
	check_eq(hero.stats.desglose("max_health").base, 100.0)


func test_a_plain_tree_file_may_derive_stats_from_the_level():
	var tree = ArbolHabilidades.new()
	var nodes = [{"id": "a", "effects": [{"stat": "fuerza", "value": 2}]}]
	var file = {"stats": {"ataque": "fuerza * level"}, "nodes": nodes}
	check_eq(tree.cargar_texto(JSON.stringify(file)), [])
	var changes = record(tree.stats.cambio)
	tree.progresion.ganar_xp(100)
	check_eq([changes, tree.prever_invertir("a").valor("ataque")], [[["ataque", 20.0]], 24.0])


func test_a_save_survives_json_and_needs_no_order():
	learn_ember()
	hero.equip("ring")
	hero.refill()
	hero.use("ember", [hero])
	hero.advance(0.75)
	var saved = JSON.parse_string(JSON.stringify(hero.to_dict()))
	var early = CharacterSheet.new()
	check_eq(early.from_dict(saved), [])
	patch(early, {})
	check_eq([rat.from_dict(saved), rat.error], [[], ""])
	for sheet in [hero, rat, early]:
		sheet.advance(1.0)
		check_eq([sheet.amount("health"), sheet.cooldown_left("ember")], [97.0, 0.25])
		check_eq(sheet.to_dict(), hero.to_dict())


func test_the_first_format_of_the_save_opens_whole():
	var folder = "res://tests/characters/fixtures/"
	var sheet = CharacterSheet.create(folder + "character_1.json")
	var saved = JSON.parse_string(FileAccess.get_file_as_string(folder + "save_1.json"))
	check_eq(sheet.from_dict(saved), [])
	check_eq(JSON.parse_string(JSON.stringify(sheet.to_dict())), saved)
	check_eq([sheet.level(), sheet.gear(), sheet.stacks("venom")], [3, ["ring"], 2])


func test_a_loss_is_a_message_and_a_wrong_dictionary_is_an_error():
	hero.equip("ring")
	var later = sheet_with({"items": []})
	check_contains(later.from_dict(hero.to_dict()), 'item "ring": unequipped')
	check_eq(later.error, "")
	for wrong in [{}, null, hero.progression.a_dict(), "text"]:
		check(not hero.from_dict(wrong).is_empty() and not hero.error.is_empty())
	check_eq(hero.gear(), ["ring"])


func test_a_file_with_problems_keeps_the_old_data():
	hero.apply("rage")
	check_eq(
		hero.load_text('{"stats": {\n"a": "b",\n"b": "a"}}'),
		['<text>:2: stat "a": the formulas form a cycle: a -> b -> a']
	)
	check_eq(hero.value("might"), 4.5)
	expect_error("does not exist")
	check_eq(CharacterSheet.create("res://no_such_file.json"), null)


func test_a_named_source_keeps_its_credit_through_a_save():
	var bounty = {"triggers": [{"on": "kill", "on_self": [{"xp": 7}]}]}
	hero = sheet_with(bounty)
	hero.id = "hero"
	rat.set_amount("health", 2)
	rat.apply("burn", hero)
	var saved = rat.to_dict()
	hero = sheet_with(bounty)
	hero.id = "hero"
	sheet_with().id = "hero"
	rat = sheet_with()
	rat.from_dict(saved)
	rat.advance(3)
	check_eq(hero.xp(), 7)


func test_a_status_outlives_its_source():
	rat.apply("burn", hero)
	var gone = weakref(hero)
	rat.set_nearby([hero])
	hero = null
	var hits = record(rat.damaged)
	rat.advance(0.5)
	check_eq([gone.get_ref(), hits], [null, [[1.0, null, ["burn", "periodic"]]]])


func test_a_duplicate_is_independent():
	patch(hero, {"curve": {"shape": "linear", "base": 10}, "damage": {"critical_chance": 0.5}})
	learn_ember()
	hero.id = "hero"
	var copy = hero.duplicate()
	check_eq(
		[copy.id, copy.level(), copy.progression.curva.base, copy.tree.rango("drill")],
		["", hero.level(), 10.0, 2]
	)
	check(copy.seed != hero.seed)
	copy.respec()
	check_eq([hero.value("might"), copy.value("might")], [5.0, 3.0])


func test_wrong_arguments_name_their_cause_and_change_nothing():
	learn_ember()
	var before = [hero.to_dict(), rat.to_dict()]
	var calls = {
		'unknown stat "migth" (did you mean "might"?)': func(): return hero.value("migth"),
		'"health" is a pool': func(): return hero.value("health"),
		'unknown pool "helth"': func(): return hero.amount("helth"),
		'unknown status "brun"': func(): return hero.apply("brun"),
		"stacks must be": func(): return hero.apply("burn", null, 0),
		"duration must be": func(): return hero.apply("burn", null, 1, -1.0),
		'unknown item "rng"': func(): return hero.equip("rng"),
		'unknown slot or item "toe"': func(): return hero.unequip("toe"),
		'unknown node "dril"': func(): return hero.buy("dril"),
		'unknown ability "embre"': func(): return hero.use("embre", [rat]),
		"targets[1] must be a CharacterSheet": func(): return hero.use("ember", [rat, null]),
		"sheets[1] must be a CharacterSheet":
		func(): return CharacterSheet.advance_all([rat, self], 1),
		"seconds must be": func(): return hero.advance(NAN),
		"amount must be": func(): return hero.deal_damage(rat, -1).damage,
		"tags[0] must be a String": func(): return rat.take_damage(1, [3]).damage,
		"game_tags": func(): return hero.set_tag("wet"),
		"50 + 10 * vitality": func(): return hero.set_base("max_health", 1),
		'has no "upgrades"': func(): return hero.set_upgrades({"a": 1}),
		'unknown status "nope"': func(): return hero.evaluate("stacks(nope)"),
		"divides by zero": func(): return hero.evaluate("1 / armour"),
	}
	for message in calls:
		expect_error(message)
		check(not calls[message].call(), message)
	check_eq([hero.to_dict(), rat.to_dict()], before)
