extends "../game/game_case.gd"
## Tests which music plays on each screen, and its fades, stings and muffling.

const FADE_TICKS = 90

var music:
	get:
		return game.get_node("MusicPlayer")


func before_each():
	Sounds.is_heard_headless = true


func after_each():
	Sounds.is_heard_headless = false
	await Sounds.stop_all(get_tree())
	super()


func test_the_title_plays_on_through_the_menus():
	await launch()
	var playback = music.players[&"title"].get_stream_playback()
	game.campaign.show_upgrades()
	await ticks(FADE_TICKS)
	check_eq(_playing(), [&"title"])
	check(music.players[&"title"].get_stream_playback() == playback, "it has not restarted")


func test_one_piece_fades_into_the_next():
	await launch()
	await ticks(FADE_TICKS)
	_enter(0, Place.Stage.DUNGEON)
	await ticks(30)
	check_eq(_playing(), [&"dungeon", &"title"])
	await ticks(FADE_TICKS)
	check_eq(_playing(), [&"dungeon"])


func test_each_crypt_and_hue_have_a_piece_of_their_own():
	await launch()
	var heard = []
	for chapter in 6:
		_enter(chapter, Place.Stage.CRYPT if chapter < 5 else Place.Stage.ARENA)
		heard.append(music.piece)
	check_eq(heard, ["ossuary", "cistern", "forge", "belfry", "rootvault", "hue"])


func test_a_pause_muffles_the_music():
	await launch()
	get_tree().paused = true
	await ticks(FADE_TICKS)
	check(AudioServer.is_bus_effect_enabled(1, 0))
	check_near(music.players[&"title"].volume_linear, MusicPlayer.PAUSED_VOLUME, 0.01)
	get_tree().paused = false
	await ticks(FADE_TICKS)
	check(not AudioServer.is_bus_effect_enabled(1, 0))


func test_a_keepers_death_has_a_fanfare_and_then_the_crypts_piece():
	await launch()
	_enter(1, Place.Stage.ARENA)
	await ticks(30)
	check(&"boss" in _playing())
	area.boss.take_hit(Hit.raw(hero, 1e6))
	await ticks(30)
	check_eq(_playing(), [&"victory"])
	music.players[&"victory"].stop()
	await ticks(2)
	check_eq(_playing(), [&"cistern"])


func test_hues_death_leads_to_the_ending():
	await launch()
	_enter(5, Place.Stage.ARENA)
	area.boss.take_hit(Hit.raw(hero, 1e6))
	check_eq([music.sting, music.piece], [&"victory", &"ending"])
	await game.screen_shown
	check_eq(music.piece, &"ending")


func test_defeat_has_a_lament_which_a_new_run_cuts_short():
	await launch()
	_enter(0, Place.Stage.CRYPT)
	hero.take_damage(1_000_000)
	await ticks(30)
	check_eq(_playing(), [&"defeat"])
	_enter(0, Place.Stage.DUNGEON)
	await ticks(FADE_TICKS)
	check_eq(_playing(), [&"dungeon"])


func _enter(chapter, stage):
	var fresh = game.saves.new_run(9, Array([0], TYPE_INT, "", null))
	fresh.place.chapter = chapter
	fresh.place.stage = stage
	game.campaign.enter_area(fresh)


func _playing():
	return music.players.keys().filter(func(title): return music.players[title].playing)
