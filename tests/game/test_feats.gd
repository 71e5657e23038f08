extends "game_case.gd"
## Tests the feats: how they are done, what they give, and that the profile never loses them.

const ALONE: Array[int] = [0]


func test_every_feat_gives_something():
	for feat in Feats.all():
		check(feat.get("unlocks") or feat.get("fragments", 0) > 0, feat.id)


func test_every_locked_item_exists_and_no_old_one_is_locked():
	var gear = Run.new(MetaProgresion.new(), 1).gear
	var locked = Feats.locks(Journal.new()).keys()
	check_eq(locked.size(), Feats.all().filter(func(it): return not it.has("fragments")).size())
	check_eq(locked.filter(func(id): return id in gear.all_variants()).size(), 3)
	check(locked.filter(func(id): return id in gear.all_artefacts()).size() == locked.size() - 3)
	for chapter in load(Run.RULES).chapters:
		check(chapter.boss.dropped_weapon not in locked)
	for feat in Feats.all():
		check(ResourceLoader.exists(Icons.FOLDER + feat.icon + ".png"), feat.icon)
	check_eq(int(_feat("top").goal), Ladder.top())


func test_the_first_death_buys_something_and_the_second_is_not_paid_for():
	var purses = []
	for death in 2:
		await begin_at(Place.Stage.DUNGEON)
		kill(hero)
		await until(func(): return game.screen is ResultsScreen)
		purses.append(Profile.new(folder).meta.fragmentos)
		check_eq("Only the First" in text_of(game.screen), death == 0)
		check_contains(text_of(game.screen), "Your 15 fragments can buy:")
	check_eq(purses, [15, 15])
	check(game.saves.profile.buy("vida"))


func test_giving_up_earns_nothing_even_with_every_gift_refused():
	var saves = Saves.new(folder)
	var meta = saves.profile.meta
	meta.mejoras.merge({armeria = 1, reliquia = 2, herencia = 3})
	for turn in 4:
		var started = saves.new_run(turn, ALONE.duplicate())
		check_eq(started.choices.size(), 1)
		started.choose("")
		started.ticks = 60
		saves.checkpoint(started)
	check_eq([meta.fragmentos, Feats.done_in(saves.profile.journal)], [0, []])
	var pages = CodexPages.new(saves.profile.journal, saves.rules)
	check(not pages.artefacts().any(func(it): return it.is_known))


func test_a_feat_is_announced_once_and_unlocks_its_item_for_the_next_run():
	await begin_at(Place.Stage.ARENA)
	var prize = _feat("seal").unlocks
	check(prize in run.locked_items)
	run.seals = 1
	await ticks(RunWatcher.CHECK_TICKS + 5)
	check_contains(text_of(area), "Feat: Sealbreaker")
	await quit_and_continue()
	await ticks(RunWatcher.CHECK_TICKS + 5)
	check("Feat: Sealbreaker" not in text_of(area))
	kill(hero)
	await until(func(): return game.screen is ResultsScreen)
	check_contains(text_of(game.screen), "Sealbreaker")
	check_contains(text_of(game.screen), game.screen.run.gear.info(prize).name)
	check(prize not in Saves.new(folder).new_run(1, ALONE.duplicate()).locked_items)


func test_kills_count_by_weapon_and_summoned_foes_do_not():
	await begin_at(Place.Stage.CRYPT)
	for is_summoned in [false, true]:
		for weapon in [SWORD, BOW, BOW]:
			var foe = _spawn()
			foe.is_summoned = is_summoned
			_hit(foe, weapon, 9999)
	var burnt = _spawn()
	burnt.health = 1
	burnt.sheet.apply("burn", hero.sheet)
	await until(func(): return not burnt.is_alive())
	var elite = _spawn()
	elite.sheet.set_tag("elite", true)
	slay(elite)
	var keys = ["sword_kills", "bow_kills", "magic_kills", "lingering_kills", "elite_kills"]
	check_eq(keys.map(run.journal.measure), [1, 2, 0, 1, 1])


func test_curses_and_a_swift_win_on_a_rung_are_measured():
	await begin_at(Place.Stage.CRYPT)
	var curses = run.gear.all_artefacts().filter(func(id): return run.gear.kind_of(id) == "curse")
	curses.slice(0, 3).map(run.gear.take)
	run.rung = 3
	run.is_won = true
	area.end_run(0.0)
	var done = Feats.done_in(Profile.new(folder).journal).map(func(it): return it.id)
	check_eq(done, ["curses", "win", "swift", "climber"])


func test_a_wound_spoils_a_flawless_fight_even_after_continue():
	for is_wounded in [true, false]:
		await begin_at(Place.Stage.ARENA)
		if is_wounded:
			hero.take_hit(blow(1))
			await quit_and_continue()
		slay(area.boss)
		check_eq(run.journal.has("flawless_bosses"), not is_wounded)


func test_two_copies_add_up_their_counts_and_pay_a_feat_once():
	var copies = [Saves.new(folder), Saves.new(folder)]
	var runs = copies.map(func(it): return it.new_run(1, ALONE.duplicate()))
	for at in 2:
		runs[at].ticks = 60
		runs[at].weapon_reads_broken = 3
		runs[at].journal.count(runs[at].id, "deaths")
		copies[at].end_run(runs[at])
	copies[0].profile.settle(runs[0])
	var profile = Profile.new(folder)
	check_eq([profile.journal.measure("reads_broken"), profile.meta.fragmentos], [6, 15])
	check(Feats.is_done(_feat("reads"), profile.journal))


func test_a_profile_from_the_cloud_is_merged_with_this_ones_journal():
	var copies = ["here", "there"].map(func(it): return Saves.new(folder.path_join(it)))
	for at in 2:
		var played = copies[at].new_run(1, ALONE.duplicate())
		played.kills = 10
		played.gear.take(["fang", "keg"][at])
		played.journal.count(played.id, "deaths")
		copies[at].end_run(played)
	copy_fixture(folder.path_join("there/profile.save"), "here/profile.save")
	copies[0].profile.refresh()
	var profile = Profile.new(folder.path_join("here"))
	check_eq([profile.journal.measure("kills"), profile.meta.fragmentos], [20, 15])
	check(profile.journal.has("found fang") and profile.journal.has("found keg"))


func test_a_death_on_a_full_disk_reaches_the_profile_at_the_next_start():
	await begin_at(Place.Stage.ARENA)
	DirAccess.make_dir_absolute(folder.path_join("profile.save.tmp"))
	kill(hero)
	check_contains(game.saves.notice(), "not saved")
	DirAccess.remove_absolute(folder.path_join("profile.save.tmp"))
	for start in 2:
		await launch()
		var profile = game.saves.profile
		check_eq([profile.meta.fragmentos, profile.journal.measure("deaths")], [15, 1])
		check(profile.journal.has("boss warden"))


func test_a_released_profile_gets_what_its_records_prove():
	var file = Guardado.new()
	file.ruta = folder.path_join("profile.save")
	var records = {almas = 9000, nivel = 28, sellos = 5, victoria = 2100.0}
	file.guardar({meta = {fragmentos = 7, mejoras = {vida = 2}, records = records}})
	var saves = Saves.new(folder)
	var done = Feats.done_in(saves.profile.journal).map(func(it): return it.id)
	check_eq([done, saves.profile.open_rung()], [["seal", "three_seals", "win"], 1])
	check_eq([saves.profile.meta.fragmentos, saves.profile.meta.mejoras], [7, {vida = 2}])
	check(saves.profile.journal.has(Journal.OPENING))
	check(not saves.new_run(1, ALONE.duplicate()).has_lessons)


func _feat(id):
	return Feats.all().filter(func(it): return it.id == id)[0]


func _spawn():
	return EnemySpawner.spawn(area.field, run.rules.enemies[0], hero.position + Vector2(30, 0))


func _hit(foe, weapon, damage):
	var hit = Hit.raw(hero, damage)
	hit.weapon = weapon
	foe.take_hit(hit)
