extends "floor_case.gd"
## Tests who leads a session in which nobody presses a button. The guests are simulated by messages.

const MINUTE = 60 * 60

var rules = floor_rules(1, 0.05)
var link = DelayedLink.new()
var director
var roster


func test_after_a_minute_the_lead_goes_to_whoever_pressed_a_button_last():
	_open(true, [2, 3, 4])
	await ticks(10)
	_press(4)
	await ticks(MINUTE - 20)
	check_eq(roster.leader, 2)
	await ticks(20)
	check_eq(roster.leader, 4)
	link.message_received.emit(
		{kind = Message.Kind.REQUEST_SCREEN, screen = Session.Screen.STANDINGS}, 2
	)
	await ticks(MINUTE - 100)
	check_eq([roster.leader, director.current_screen], [4, Session.Screen.LOBBY])
	link.peer_left.emit(4)
	check_eq(roster.leader, 3, "the idle one is last in line")


func test_a_leader_keeps_the_lead_while_he_is_alone_or_presses_buttons():
	rules.idle_leader = 1.0
	_open(true, [2])
	await ticks(200)
	_seat(3)
	for _time in 4:
		await ticks(50)
		check_eq(roster.leader, 2)
		_press(2)
	await ticks(70)
	check_eq(roster.leader, 3)


func test_an_idle_host_lends_the_lead_and_one_press_takes_it_back_without_starting():
	rules.idle_leader = 1.0
	_open(false, [2])
	machines[0].local_players.join(DeviceInput.KEYBOARD)
	await ticks(70)
	check_eq(roster.leader, 2)
	var event = InputEventKey.new()
	event.keycode = KEY_ENTER
	event.physical_keycode = KEY_ENTER
	for is_down in [true, false]:
		event.pressed = is_down
		machines[0].get_viewport().push_input(event.duplicate())
		await ticks(3)
	check_eq([roster.leader, director.current_screen], [Seat.HOST, Session.Screen.LOBBY])


func test_a_guests_button_is_reported_at_most_once_a_second():
	await seat_a_guest(rules, 1)
	var event = InputEventJoypadButton.new()
	event.button_index = JOY_BUTTON_Y
	event.pressed = true
	for _press_count in 90:
		machines[1].get_viewport().push_input(event.duplicate())
		await ticks(1)
	var sent = machines[1].director.session.link.sent
	check_eq(sent.filter(func(it): return it.kind == Message.Kind.ACTIVE).size(), 2)
	link.free()


func test_the_lead_stays_in_play_and_passes_on_the_podium_which_a_server_then_leaves():
	rules.idle_leader = 1.0
	rules.idle_podium = 1.5
	_open(true, [2, 3])
	link.message_received.emit(
		{kind = Message.Kind.REQUEST_SCREEN, screen = Session.Screen.STANDINGS}, 2
	)
	await director.tournament_finished
	await ticks(50)
	check_eq(roster.leader, 2)
	await ticks(20)
	check_eq([roster.leader, director.current_screen], [3, Session.Screen.PODIUM])
	await ticks(30)
	check_eq([director.current_screen, link.join_refusal.call()], [Session.Screen.LOBBY, ""])


func _open(is_dedicated, peers):
	director = open_machine(rules, link, 1, is_dedicated).director
	roster = director.session.roster
	peers.map(_seat)


func _seat(peer):
	link.peer_joined.emit(peer)
	link.message_received.emit({kind = Message.Kind.TAKE_SEAT, slot = 0, name = ""}, peer)


func _press(peer):
	link.message_received.emit({kind = Message.Kind.ACTIVE}, peer)
