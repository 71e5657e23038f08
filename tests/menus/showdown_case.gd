extends "menu_case.gd"
## Showdown inside the whole game. Its sockets are on the loopback, at ports that it found free.

const StageCase = preload("../showdown/stage_case.gd")
const DelayedLink = preload("../showdown/delayed_link.gd")
const LOOPBACK = "127.0.0.1"

var showdown
var screen:
	get:
		return showdown.screen
var roster:
	get:
		return showdown.director.session.roster


## From the title, by `device`.
func open_showdown():
	if game == null:
		await launch()
	await choose(named("Showdown"))
	showdown = game.screen
	showdown.rules = StageCase.rules_for("sky_is_falling")


func open_lobby():
	await open_showdown()
	await choose(named("Here", screen))


## Another machine's link and roster, with no screens, a tick or two from this one.
func open_online(is_host, is_dedicated = false):
	await open_showdown()
	var links = [DelayedLink.new(), DelayedLink.new()]
	links[0].admit(links[1], 2)
	var far = links[int(is_host)]
	var other = Session.new(showdown.rules, far, 5, is_dedicated)
	far.set_meta("session", other)
	add_child(far)
	showdown.open_session(links[int(not is_host)])
	links[0].peer_joined.emit(2)
	if not is_dedicated:
		other.roster.take_seat(0, null, "Far")
	await ticks(3)
	showdown.local_players.join(0 if device == "pad" else DeviceInput.KEYBOARD)
	await ticks(3)
	return far


func begin_play():
	showdown.director.begin()
	await until(func(): return screen is StandingsScreen)
	showdown.director.session.link.send_to_all(
		{kind = Message.Kind.SCREEN, screen = Session.Screen.STAGE, rematch = 0}
	)
	await until(func(): return screen.manager.phase == RoundManager.Phase.PLAY)


## A socket of the test's own, which answers nothing. Its port is free once it is closed.
func mute_socket():
	var socket = PacketPeerUDP.new()
	check_eq(socket.bind(0, LOOPBACK), OK)
	return socket


func free_port():
	var socket = mute_socket()
	var port = socket.get_local_port()
	socket.close()
	return port


func type(text):
	for letter in text:
		var event = key(letter.to_upper().unicode_at(0))
		event.unicode = letter.unicode_at(0)
		await tap(event, 0)


## Sockets keep real time, and the test's ticks do not.
func in_real_time(condition):
	var slowly = func():
		OS.delay_msec(2)
		return condition.call()
	await until(slowly, 5000)


## What can be read under a node.
func words_in(node):
	var labels = node.find_children("*", "Label", true, false)
	var shown = labels.filter(func(it): return it.is_visible_in_tree())
	return "\n".join(shown.map(func(it): return it.text)).replace("\u00a0", " ")
