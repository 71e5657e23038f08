extends TestCase
## Tests the standings screen and the podium.

const STANDINGS_SCREEN := preload("res://game/showdown/screens/standings_screen.tscn")
const PODIUM := preload("res://game/showdown/screens/podium.tscn")
const STANDINGS := [2, 0, 3, 1]
const SCREEN := Rect2(0, 0, 480, 270)
const READY_TICKS := 150

var seats := Seat.create_all(5)


func after_each():
	Effects.are_visible = false
	TranslationServer.set_locale("en")


func test_the_standings_screen_puts_the_leader_ahead_with_his_own_card():
	Effects.are_visible = true
	var corridor := _corridor([16, 1, 20, 6])
	await ticks(100)
	for place in Seat.COUNT:
		var seat := seats[STANDINGS[place]]
		var card := corridor.cards[place]
		check_eq(corridor.figures[place].costume, seat.costume)
		check_eq(card.get_node("%Name").text, seat.display_name())
		check_eq(card.get_node("%Number").text, "No. %d" % seat.costume.number)
		check_eq(
			card.get_node("%Score").text, ["20 points", "16 points", "6 points", "1 point"][place]
		)
		check(SCREEN.encloses(card.get_global_rect()))
		check_near(corridor.figures[place].position.x, card.get_rect().get_center().x, 12.0)
		if place > 0:
			check(card.get_rect().end.x <= corridor.cards[place - 1].position.x)


func test_before_the_first_game_nobody_has_a_place():
	var corridor := _corridor([0, 0, 0, 0])
	check_eq(corridor.get_node("%Caption").text, "The entrants")
	for card in corridor.cards:
		check_eq([card.get_node("%Medal").texture, card.get_node("%Score").text], [null, "Bot"])


func test_names_are_neither_translated_nor_formatted():
	TranslationServer.set_locale("es")
	for typed in ["Options", "%s%d[b]"]:
		seats[2].player_name = typed
		var podium := _podium()
		for holder in [_corridor([1, 2, 9, 3]).cards[0], podium.finishers[0]]:
			var label: Label = holder.get_node("%Name")
			check_eq(label.atr(label.text), typed)
		await ticks(READY_TICKS)
		check_contains(podium.get_node("%Heading").text, typed)


func test_the_widest_names_stay_on_the_podiums_screen():
	for seat in seats:
		seat.player_name = "W".repeat(12)
	var podium := _podium()
	await ticks(READY_TICKS)
	for finisher in podium.finishers:
		check(SCREEN.encloses(finisher.get_node("%Name").get_global_rect()))


func test_the_podium_fills_from_third_to_first_and_only_then_names_the_winner():
	var podium := _podium()
	var landings := []
	for finisher in podium.finishers:
		finisher.landed.connect(func(): landings.append(seats.find_custom(_wears.bind(finisher))))
	await ticks(80)
	check_eq([landings, podium.get_node("%Heading").text], [[3, 0], "Final standings"])
	await ticks(READY_TICKS - 80)
	check_eq(landings, [3, 0, 2, 1])
	check_eq(podium.get_node("%Heading").text, "%s wins!" % seats[2].display_name())


func test_the_rule_for_ties_is_given_only_when_there_is_one():
	var podiums := [_podium([30, 10, 40, 20]), _podium([30, 10, 40, 10])]
	await ticks(READY_TICKS)
	check_eq(podiums.map(func(podium): return podium.get_node("%Tie").visible), [false, true])


func test_a_jump_that_is_mashed_or_held_presses_nothing():
	var podium := _podium()
	var chosen := _choices_of(podium)
	for mash in 28:
		await _tap(_pad(JOY_BUTTON_A))
	await _send(_key(KEY_SPACE), true)
	await ticks(60)
	await _send(_key(KEY_SPACE), false)
	check_eq(chosen, [])
	check(podium.get_node("%Rematch").has_focus())


func test_keys_pad_and_mouse_each_choose():
	var podium := _podium()
	var chosen := _choices_of(podium)
	await ticks(READY_TICKS)
	for event in [_key(KEY_ENTER), _pad(JOY_BUTTON_DPAD_RIGHT), _pad(JOY_BUTTON_A)]:
		await _tap(event)
	var click := InputEventMouseButton.new()
	click.button_index = MOUSE_BUTTON_LEFT
	click.position = podium.get_node("%Leave").get_global_rect().get_center()
	await _tap(click)
	check_eq(chosen, ["rematch", "lobby", "leave"])


func test_a_guest_can_only_leave_until_the_choice_becomes_his():
	var podium := _podium()
	podium.can_choose = false
	var chosen := _choices_of(podium)
	await ticks(READY_TICKS)
	check(podium.get_node("%Waiting").is_visible_in_tree())
	await _tap(_key(KEY_LEFT))
	await _tap(_key(KEY_ENTER))
	podium.can_choose = true
	await _tap(_key(KEY_ENTER))
	check_eq(chosen, ["leave", "rematch"])


func _corridor(points: Array) -> StandingsScreen:
	var corridor: StandingsScreen = STANDINGS_SCREEN.instantiate()
	corridor.next_title = "Sweeper"
	return _open(corridor, points)


func _podium(points := [30, 10, 40, 20]) -> Podium:
	return _open(PODIUM.instantiate(), points)


func _open(screen: Node, points: Array) -> Node:
	screen.seats = seats
	screen.points = PackedInt32Array(points)
	screen.standings = PackedInt32Array(STANDINGS)
	add_child(screen)
	return screen


func _wears(seat: Seat, finisher: PodiumPlayer) -> bool:
	return seat.costume == finisher.figure.costume


func _choices_of(podium: Podium) -> Array:
	var chosen := []
	for choice in ["rematch", "lobby", "leave"]:
		podium.connect(choice + "_chosen", func(): chosen.append(choice))
	return chosen


func _key(code: Key) -> InputEventKey:
	var event := InputEventKey.new()
	event.keycode = code
	event.physical_keycode = code
	return event


func _pad(button: JoyButton) -> InputEventJoypadButton:
	var event := InputEventJoypadButton.new()
	event.button_index = button
	return event


func _tap(event: InputEvent):
	await _send(event, true)
	await _send(event, false)


func _send(event: InputEvent, is_pressed: bool):
	var sent := event.duplicate()
	sent.pressed = is_pressed
	if sent is InputEventMouse:
		get_viewport().push_input(sent, true)
	else:
		Input.parse_input_event(sent)
	await ticks(2)
