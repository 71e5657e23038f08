extends "crypt_case.gd"
## Tests the rules of the ladder.


func test_each_rung_keeps_the_rules_below_it_changes_one_more_and_pays_more():
	check(Ladder.top() >= 10)
	var changed = {}
	var usual = _on_rung(0)
	for rung in range(1, Ladder.top() + 1):
		var harder = _on_rung(rung)
		var stat = Ladder.rules_of(rung)[-1].effects[0].stat
		check(stat not in changed, stat)
		changed[stat] = true
		for each in changed:
			check(harder.stat(each) != usual.stat(each), "%s on rung %d" % [each, rung])
		harder.seals = 5
		check_eq(harder.fragments(), 100 + Ladder.percentages(rung)[1])
		var health = harder.new_enemy_sheet(harder.chapter().boss).maximum("health")
		check_eq(health, roundf(16.1 * (100 + Ladder.percentages(rung)[0])))
		check_eq(Ladder.percentages(rung), [2 * rung, 10 * rung])


func test_the_top_rung_changes_offers_waves_and_doors_and_is_saved():
	var loaded = _on_rung(0)
	loaded.from_dict(_on_rung(Ladder.top()).to_dict())
	check_eq([loaded.rung, loaded.stat("door_healing")], [Ladder.top(), 0.0])
	check_eq(Loot.new(loaded, "chest").choice("artefacts").size(), 2)
	var usual_waves = run.depth().ambush_waves.size()
	run = loaded
	await open(Place.Stage.DUNGEON)
	check_eq(run.ambush_waves().size(), usual_waves + 1)


func test_the_artefact_that_a_run_begins_with_is_shown():
	run = _on_rung(Ladder.top())
	run.has_lessons = false
	await open(Place.Stage.DUNGEON)
	var gift = run.gear.info(run.gear.artefacts()[0])
	check_eq([hud_text("CardTitle"), hud_text("CardText")], [gift.name, gift.description])


func test_a_boss_is_roused_sooner():
	var roused = []
	for rung in [0, Ladder.top()]:
		run = _on_rung(rung)
		await open(Place.Stage.ARENA)
		area.boss.health = area.boss.max_health * 0.7
		await ticks(2)
		roused.append(area.boss.is_in_second_phase)
	check_eq(roused, [false, true])


func test_a_kept_read_hurts_more_and_takes_the_mana():
	var outcomes = []
	for rung in [0, _rung_with("read_mana_loss")]:
		run = _on_rung(rung)
		run.taught_reads.append("weapon")
		make_heroes_hardy()
		await enter()
		var knight = toughen(spawn(of_level(3), 60))
		var reads = area.get_node("Reads")
		var kept = record(reads.kept)
		for _shot in 600:
			if kept.is_empty():
				hero.facing = hero.side_of(knight)
				await tap(key(WEAPON_KEYS[BOW]), 3)
		var has_mana = hero.sheet.amount("mana") > 0.5 * hero.sheet.maximum("mana")
		outcomes.append(
			[has_mana, snappedf(reads.current._punishment(1.0).damage / knight.damage, 0.1)]
		)
	check_eq(outcomes, [[true, 1.0], [false, 1.5]])


func test_a_shell_rises_sooner():
	var shells = []
	for rung in [0, _rung_with("shell_delay")]:
		run = _on_rung(rung)
		await open(Place.Stage.ARENA)
		var hit = Hit.of(hero, 1)
		for _blow in area.boss.spec.shell_hits:
			area.boss.shell.stops(hit)
		run.ticks += roundi(area.boss.spec.shell_seconds * 0.6 * 60)
		shells.append(area.boss.shell.stops(hit))
	check_eq(shells, [false, true])


func test_a_run_begins_with_a_curse():
	var rung = _rung_with("starting_curses")
	var gears = [_on_rung(rung - 1).gear, _on_rung(rung).gear]
	check_eq(gears.map(func(it): return it.artefacts().map(it.kind_of)), [[], ["curse"]])


func _rung_with(stat):
	var has_it = func(rule): return rule.effects.any(func(it): return it.stat == stat)
	return Ladder.rules_of(Ladder.top()).find_custom(has_it) + 1


func _on_rung(rung):
	return Run.new(MetaProgresion.new(), 1, load(Run.RULES), [], rung)
