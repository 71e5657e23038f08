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
		check_eq(harder.fragments(), 100 + Ladder.bonus_percent(rung))
		check(Ladder.bonus_percent(rung) > Ladder.bonus_percent(rung - 1))


func test_the_top_rung_changes_offers_waves_and_doors_and_is_saved():
	var loaded = _on_rung(0)
	loaded.from_dict(_on_rung(Ladder.top()).to_dict())
	check_eq([loaded.rung, loaded.stat("door_healing")], [Ladder.top(), 0.0])
	check_eq(Loot.new(loaded, "chest").choice("artefacts").size(), 2)
	check_eq(loaded.ambush_waves().size(), run.ambush_waves().size() + 1)


func test_a_boss_is_roused_sooner():
	var roused = []
	for rung in [0, Ladder.top()]:
		run = _on_rung(rung)
		await open(Place.Stage.ARENA)
		area.boss.health = area.boss.max_health * 0.7
		await ticks(2)
		roused.append(area.boss.is_in_second_phase)
	check_eq(roused, [false, true])


func _on_rung(rung):
	return Run.new(MetaProgresion.new(), 1, load(Run.RULES), [], rung)
