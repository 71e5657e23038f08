extends "../menus/showdown_case.gd"
## Shows every screen with each of its texts, and checks that they are translated and have room.

const SCREEN = Rect2(0, 0, 480, 270)
const WIDEST_NAME = "WWWWWWWWWWWW"

var _english = RegEx.new()
var _faults = {}
var _seen = {}


func test_english_fits():
	await _tour("en")


func test_spanish_is_whole_and_fits():
	await _tour("es")


func test_catalan_is_whole_and_fits():
	await _tour("ca")


func test_the_check_sees_a_long_text_and_an_english_one():
	await _speak("es")
	named("Records").text = "Highest level ".repeat(9)
	named("Notice").text = "Hola: Leech Fang"
	await _inspect()
	for fault in ["out of its frame: Highest", "English: Hola", "over Highest"]:
		check_contains(str(_faults), fault)


func _tour(language):
	await _speak(language)
	var meta = game.saves.profile.meta
	for record in ["almas", "nivel", "victoria"]:
		meta.registrar_record(record, 9999)
	var whole = game.saves.new_run(123456789012345678, [0, 1] as Array[int])
	for show in [
		game.show_title,
		game.campaign.show_upgrades,
		game.campaign.show_brothers,
		game.show_credits,
		game.show_options,
	]:
		show.call()
		await _inspect_each_choice()
	await choose(named("Rebind"))
	await _inspect_each_choice()
	for part in ["opening", "ending"]:
		game.campaign._show_story(part, game.show_title)
		while game.screen is StoryScreen:
			await _inspect()
			await send("accept")
	await _tour_the_browser()
	await _tour_a_run(whole)
	check(_seen.size() > 300, "only %d texts were seen" % _seen.size())
	var campaign = _seen.size()
	await _tour_showdown()
	check(_seen.size() > campaign + 150, "Showdown had only %d" % (_seen.size() - campaign))
	for fault in _faults:
		check(false, fault)


func _tour_the_browser():
	var was_browser = Platform.is_browser
	Platform.is_browser = true
	game.saves._storage_problem = "blocked"
	game.saves._is_storage_blocked = true
	for show in [game.show_title, game.show_options, game.show_showdown]:
		show.call()
		await _inspect_each_choice()
	game.saves._storage_problem = ""
	Platform.is_browser = was_browser


func _tour_a_run(whole):
	whole.gear.all_artefacts().map(whole.gear.equip)
	for chapter in whole.rules.chapters.filter(func(it): return it.boss.dropped_weapon):
		whole.gear.take(chapter.boss.dropped_weapon)
	whole.progression.ganar_xp(50_000)
	add_to_stat(whole, "vida_bonus", 600)
	game.campaign.enter_area(whole)
	await _tour_the_hud()
	area.menus.pause(WindowWatcher.PAD_LOST)
	await _inspect_each_choice()
	await tap(key(KEY_TAB))
	await _inspect_each_choice()
	await _tour_the_items()
	_show_habits(whole)
	for is_won in [false, true]:
		whole.is_won = is_won
		game.campaign._show_results(whole, ["almas", "nivel", "sellos", "victoria"])
		await _inspect()


# Nothing is owned in this run, so every item can be offered.
func _tour_the_items():
	var fresh = game.saves.new_run(1, [0] as Array[int])
	fresh.choices.clear()
	fresh.souls = 8888
	fresh.place.chapter = 4
	game.campaign.enter_area(fresh)
	var items = fresh.brothers.shared.item_ids().filter(fresh.gear.can_take)
	items = items.filter(func(id): return fresh.gear.kind_of(id) in ItemOffers.KINDS)
	check(items.size() > fresh.gear.all_artefacts().size())
	for cards in [3, 4]:
		for first in range(0, items.size(), cards):
			fresh.choices.assign([(items + items).slice(first, first + cards)])
			area.menus._open(area.menus.choice_menu)
			check_eq(area.menus.choice_menu.cards.size(), cards)
			_fill_the_cards(fresh.gear)
			await _inspect_each_choice()
	fresh.choices.clear()
	area.menus.open_shop(0)
	var stock = fresh.place.stocks[0]
	var shelf = stock.items.size()
	for first in range(0, items.size(), shelf):
		stock.items = (items + items).slice(first, first + shelf)
		area.menus.open_shop(0)
		await _inspect_each_choice()
	# The longest list has sold goods, and a swap for each weapon.
	fresh.gear.all_variants().map(fresh.gear.take)
	stock.sold = stock.items
	fresh.souls = 0
	area.menus.open_shop(0)
	await _inspect_each_choice()
	await _tour_the_doors(fresh)


# A card is tallest when it has partners, and replaces the weapon with the longest name.
func _fill_the_cards(gear):
	var names = gear.all_variants().map(func(id): return tr(gear.info(id).name))
	names.sort_custom(func(a, b): return a.length() > b.length())
	for id in area.menus.choice_menu.cards:
		var offer = ItemOffers.of(gear, id)
		offer.partners.assign(["sword", "bow"])
		if offer.kind == "weapon":
			offer.note = tr("Replaces %s") % names[0]
		area.menus.choice_menu.cards[id].show_offer(offer)


func _tour_the_doors(fresh):
	fresh.place = Place.new()
	fresh.place.stage = Place.Stage.ARENA
	fresh.place.spend("seal")
	area.menus._open(null)
	game.campaign.enter_area(fresh)
	check_eq(area.doors.size(), 2)
	for chapter in fresh.rules.chapters.slice(1):
		for reward in DoorRewards.SIGNS.values():
			for door in area.doors:
				door.get_node("%Crypt").text = chapter.title
				door.get_node("%Boss").text = chapter.boss.title
				door.get_node("%Reward").text = reward[1]
				door.reset_size()
			await _inspect()
			var signs = area.doors.map(func(door): return door.get_global_rect())
			_expect(not signs[0].intersects(signs[1]), "over the other sign", str(signs))
	check(area.doors[0].get_node("%Boss").atr(area.doors[0].get_node("%Boss").text) in _seen)


# These are the habits with the longest names.
func _show_habits(whole):
	var habits = {dodge = "away", combo = "short", approach = "jump", retreat = "never"}
	for _time in HabitReport.FEWEST:
		whole.memory.record_attack({weapon = 0})
		for habit in habits:
			whole.memory.observe(habit, habits[habit], {})
	whole.reads = 188
	whole.weapon_reads_broken = 188


func _tour_the_hud():
	await _inspect()
	for lesson in Tutorial.LESSONS:
		area.hud.teach(lesson[0])
		await _inspect()
	area.hud.announce("Your run could not be saved")
	await _inspect()
	for banner in [["Ambush! Wave %d of %d", [3, 3]], ["The chest holds %d souls", [188]]]:
		area.hud.announce(banner[0], banner[1])
		await _inspect()
	area.hud.show_find(DungeonRewards.KEY)
	await _inspect()
	for lesson in Array(WeaponRead.LESSONS) + [DodgeRead.LESSON]:
		area.hud.teach_read(lesson)
		await _inspect()
	area.hud.teach_read("")
	for find in run.gear.all_artefacts() + run.gear.variants:
		area.hud.show_find(run.gear.info(find))
		await _inspect()
	for chapter in run.rules.chapters.size():
		var stages = (
			[Place.Stage.DUNGEON, Place.Stage.CRYPT, Place.Stage.SET_PIECE]
			if run.rules.chapters[chapter].crypt
			else []
		)
		for stage in stages + [Place.Stage.ARENA]:
			run.place = Place.new()
			run.place.chapter = chapter
			run.place.stage = stage
			game.campaign.enter_area(run)
			await ticks(40)
			await _inspect()
		var boss = area.boss.boss_spec
		for line in Array(boss.greeting) + [boss.threat, boss.last_words]:
			area.hud.dialogue.say(area.boss, [line])
			await ticks(45)
			await _inspect()
	for words in HabitReport.WORDS.values():
		area.hud.dialogue.say(area.boss, [tr(words[1]) % [383, 383]])
		await ticks(45)
		await _inspect()


func _tour_showdown():
	showdown = game.show_showdown()
	await _inspect_each_choice()
	for reason in (
		DisconnectReason.MESSAGES.values() + [NetAddress.BAD_PORT, NetAddress.BAD_PORT_WITHIN]
	):
		showdown.show_menu(reason)
		await _inspect()
	for field in ["Name", "Port", "Join"]:
		named(field, screen).pressed.emit()
		await _inspect()
	for problem in [
		JoinCode.BAD_CODE, DisconnectReason.message_for(DisconnectReason.Code.CODE_NEEDED)
	]:
		screen.ask_for_code(problem)
		await _inspect()
	screen.show_choices()
	screen.invite_to_rejoin()
	await _inspect()
	screen.show_connecting("w".repeat(100))
	await _inspect()
	showdown.player_name = WIDEST_NAME
	for code in [JoinCode.NONE, "W".repeat(JoinCode.MAX_LENGTH)]:
		showdown.host(free_port(), LOOPBACK, code)
		screen.show_addresses(65535, "192.168.100.200")
		await _inspect()
	for joining in [DeviceInput.SECOND_KEYS, 0, 1]:
		await _inspect()
		showdown.local_players.join(joining)
	await _inspect()
	game.show_title()
	var far = await open_online(false)
	await _inspect()
	far.free()
	game.show_title()
	await open_online(true)
	for leader in [2, Seat.HOST]:
		showdown.director.session.roster_host.make_leader(leader)
		await _inspect()
	await begin_play()
	var overlay = showdown.overlay
	for step in [
		overlay.pause.bind(WindowWatcher.PAD_LOST), overlay.open_remove_menu, overlay.ask_to_leave
	]:
		step.call()
		await _inspect(showdown.overlay)
	await _tour_a_tournament()


# Each round is cut short, and the tables of scores come as they do in play.
func _tour_a_tournament():
	showdown = game.show_showdown()
	showdown.fixed_seed = 1
	showdown.screen_shown.connect(_bring_in_the_entrants)
	showdown.rules = showdown.rules.duplicate()
	showdown.rules.minigames = showdown.rules.minigames.duplicate()
	for index in showdown.rules.minigames.size():
		showdown.rules.minigames[index] = showdown.rules.minigames[index].duplicate()
		showdown.rules.minigames[index].time_limit = 0.2
	for wait in ["introduction", "countdown", "settling", "scores"]:
		showdown.rules.set(wait, 0.2)
	showdown.player_name = WIDEST_NAME
	showdown.play_here()
	for skill in showdown.rules.skills.size():
		roster.choose_skill(skill)
		await _inspect()
	showdown.director.begin()
	await ticks(2)
	showdown.interrupt(WindowWatcher.FOCUS_LOST)
	await _inspect(showdown.overlay)
	await send("cancel")
	while screen is not Podium:
		await _inspect()
		await ticks(4)
		if screen is StandingsScreen:
			await _inspect()
			await until(func(): return screen is not StandingsScreen)
	await until(func(): return focused() != null)
	for can_choose in [true, false]:
		screen.can_choose = can_choose
		await _inspect()


# Unseen, they would stay where they start, off the screen.
func _bring_in_the_entrants(shown):
	if shown is StandingsScreen:
		shown._process(StandingsScreen.SECONDS / 2.0)


func _speak(language):
	await launch()
	game.settings.choose("language", language)
	var phrases = Array(TranslationServer.get_translation_object("es").get_message_list())
	var telling = phrases.filter(func(it): return it.length() > 5 and tr(it) != it)
	_english.compile(r"(*UCP)\b(\Q%s\E)(?![\w·])" % r"\E|\Q".join(telling + ["no such phrase"]))


func _inspect_each_choice():
	await _inspect()
	for control in choices():
		if control.is_visible_in_tree():
			control.grab_focus()
			await _inspect()
		for id in control.tree.ids() if control is SkillTreeView else []:
			await reach_skill(control, id)
			await _inspect()
		for title in control.titles if control is Stepper else []:
			var room = Stepper.VALUE_WIDTH - 2 * Stepper.ARROW_WIDTH
			_expect(_width(control, tr(title)) <= room, "too wide", tr(title))


func _inspect(root = null):
	await ticks(2)
	var shown = []
	for control in (root if root else game.screen).find_children("*", "Control", true, false):
		if (control is Label or control is Button) and control.text and _is_on_top(control):
			var words = control.atr(control.text)
			var ink = _ink_of(control)
			_expect(not _english.search(words), "English", words)
			_expect(_frame_of(control).encloses(ink), "out of its frame", words)
			for other in shown:
				_expect(not _ink_of(other).intersects(ink), "over " + other.text, words)
			shown.append(control)
			_seen[words] = true


# The HUD lies under an open menu, and words in the world go where their fighters do.
func _is_on_top(control):
	var layer = control.get_canvas_layer_node()
	if control.owner is CryptDoor:
		return not get_tree().paused
	if game.screen is Area and (layer == null or (layer is AreaMenus) != get_tree().paused):
		return false
	if game.screen is Showdown and game.screen.screen is Minigame and layer == null:
		return false
	return control.is_visible_in_tree() and control.modulate.a > 0.0


func _ink_of(control):
	var ink = Rect2(Vector2.ZERO, control.size)
	if control is Label:
		ink = control.get_character_bounds(0)
		for letter in control.atr(control.text).length():
			var bounds = control.get_character_bounds(letter)
			ink = ink.merge(bounds) if bounds.has_area() else ink
		# Only a name may be cut short.
		if control.text == WIDEST_NAME and control.text_overrun_behavior:
			ink = ink.intersection(Rect2(Vector2.ZERO, control.size))
	elif control.clip_text:
		ink.size.x = maxf(ink.size.x, _width(control, control.text))
	return (control.get_global_transform() * ink).grow(-1.0)


func _frame_of(control):
	var frame = SCREEN
	for outer in game.screen.find_children("*", "Control", true, false):
		var is_frame = outer is PanelContainer or outer is Button
		if is_frame and outer.is_ancestor_of(control):
			_expect(SCREEN.encloses(outer.get_global_rect()), "off the screen", str(outer.name))
			frame = frame.intersection(outer.get_global_rect())
		elif outer is Panel and outer.visible and outer.get_parent().is_ancestor_of(control):
			var is_within = outer.get_global_rect().has_point(control.global_position)
			frame = frame.intersection(outer.get_global_rect()) if is_within else frame
	return frame


func _width(control, words):
	return control.get_theme_font("font").get_string_size(words, 0, -1, 11).x


func _expect(holds, fault, words):
	if not holds:
		_faults["%s: %s" % [fault, words]] = true
