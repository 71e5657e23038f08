extends "test_fit.gd"
## Checks in each language the texts that need a profile with a past: the codex, the ladder, the
## feats, a full page of results, and what bosses remember.


func _tour(language):
	await _speak(language)
	game.campaign.show_codex()
	await _tour_the_codex()
	var whole = game.saves.new_run(123456789012345678, [0] as Array[int])
	whole.place.stage = Place.Stage.ARENA
	game.campaign.enter_area(whole)
	await _tour_the_notices()
	await _tour_the_results(whole)
	await _tour_the_rungs()
	await _tour_the_memories(whole)
	for kind in FoeKind.all(whole.rules):
		game.saves.profile.journal.note(Journal.MET % kind.id)
	game.campaign.show_codex()
	await _tour_the_codex()
	check(_seen.size() > 300, "only %d texts were seen" % _seen.size())
	for fault in _faults:
		check(false, fault)


func _tour_the_codex():
	for tab in game.screen.tabs:
		tab.grab_focus()
		await _inspect()
		for slot in game.screen.slots:
			slot.grab_focus()
			await _inspect(named("Name").get_parent())


func _tour_the_notices():
	var notice = area.find_children("*", "FeatNotice", true, false)[0]
	for feat in Feats.all():
		notice._show(feat, Feats.reward_of(feat, run.gear))
		await _inspect(notice)


func _tour_the_results(whole):
	whole.rung = Ladder.top() - 1
	whole.place.chapter = 5
	whole.souls_gathered = 99_999
	whole.kills = 999
	whole.last_wounded_by = tr("A price that you chose to pay")
	(whole.gear.all_artefacts() + whole.gear.all_variants()).map(whole.gear.take)
	_show_habits(whole)
	for feat in Feats.all():
		whole.journal.note(Journal.FEAT % feat.id)
	whole.is_won = true
	var records = game.saves.end_run(whole)
	whole.is_won = false
	for notice in [
		"", "Your profile is from a newer version. It is left alone, and nothing is saved."
	]:
		game.saves.profile.notice = notice
		game.campaign._show_results(whole, records)
		await _inspect()
		game.campaign.show_upgrades()
		await _inspect_each_choice()


func _tour_the_rungs():
	game.saves.profile.journal.note_entry(Daily.BEST % Daily.seed_at(), [0, 5, 99_999])
	game.saves.new_run(1, [0] as Array[int])
	game.campaign.show_brothers()
	await choose(named("Daily"))
	await _inspect()
	await reach(named("Rung"))
	for _rung in Ladder.top():
		await send("right")
		await _inspect()
		var text = named("Description")
		var bottom = text.position.y + text.get_line_count() * (text.get_line_height() + 1)
		_expect(bottom <= named("Rules").position.y + 3, "over the icons", text.text)


func _tour_the_memories(whole):
	game.campaign.enter_area(whole)
	for lines in BossMemory.FILE.data.lines.values():
		for line in [lines.after_killing, tr(lines.after_defeat) % tr("your sword")]:
			area.hud.dialogue.say(area.boss, [line])
			await ticks(45)
			await _inspect(area.hud.dialogue)
