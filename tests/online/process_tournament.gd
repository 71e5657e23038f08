extends RefCounted
## Plays one tournament among separate processes on loopback. Each guest connects through a relay.

const GameProcess = preload("game_process.gd")
const Ports = preload("ports.gd")
const Relay = preload("relay.gd")

## Set these before the first `pump`. The delay and the jitter are each way, in the game's time.
var delay_msec = 0.0
var jitter_msec = 0.0
var loss = 0.0
var session_seed = 1
var is_dedicated = false
## Whether the last guest is killed, in the middle of the second round in which he stands.
var has_victim = false
## For `event_printer.gd`.
var conditions = {pace = 1}

var host
var guests = []
var relays = []
## For each minigame, of its play: `seconds` summed over the guests, and their `up` and `down`.
var traffic = {}
## The round in which the victim was killed.
var fatal_round = -1

var _port = Ports.free_port()
var _last_usec = 0
var _events_read = 0
## The minigame in play, or an empty string.
var _game = ""


## Call it every millisecond or so.
func pump():
	if host == null:
		_start_the_host()
	for process in [host] + guests:
		process.pump()
	if guests.is_empty() and host.join_code():
		_start_the_guests()
	for event in host.events.slice(_events_read):
		_game = {play = event.get("game"), rest = ""}.get(event.kind, _game)
	_events_read = host.events.size()
	_relay()
	if has_victim and guests and guests[-1].code == null:
		var marks = guests[-1].events_of("mark").filter(func(it): return it.is_in_round)
		if marks.size() >= 2:
			fatal_round = marks[-1].round
			guests[-1].kill()


func is_over():
	if guests.is_empty():
		return host != null and host.code != null
	var has_host_ended = host.has_logged("Back in the lobby") if is_dedicated else false
	return (has_host_ended or host.code != null) and guests.all(func(it): return it.code != null)


func stop():
	for process in [host] + guests if host else []:
		process.kill()


## The processes that must print a result.
func players():
	return ([] if is_dedicated else [host]) + guests.filter(func(it): return not it.was_killed)


## Everything that is wrong with how it ended.
func problems():
	var found = []
	var podiums = host.events_of("podium")
	if podiums.is_empty():
		return ["the host reached no podium: %s" % "\n".join(host.log_lines + host.lines)]
	var expected = {order = podiums[0].order, points = podiums[0].points}
	for process in players():
		if process.code != 0 or JSON.stringify(process.result) != JSON.stringify(expected):
			var told = [process.code, process.result, expected, "\n".join(process.log_lines)]
			found.append("a machine exited with %s and %s, not %s:\n%s" % told)
	for process in [host] + guests:
		found += process.log_lines.filter(func(line): return "ERROR" in line or "WARNING" in line)
		for podium in process.events_of("podium"):
			if podium.drops.any(func(count): return count > 0):
				found.append("honest messages were dropped: %s" % [podium.drops])
	var before_the_podium = host.events.slice(0, host.events.find(podiums[0]))
	var replaced = before_the_podium.filter(func(it): return it.kind == "replaced").size()
	if replaced != int(has_victim):
		found.append("%d players were replaced" % replaced)
	if has_victim and host.events_of("bot_moved").is_empty():
		found.append("no bot was seen to play the victim's runner")
	return found


func _start_the_host():
	var flags = ["--showdown", "--bind=127.0.0.1", "--seed=%d" % session_seed]
	if is_dedicated:
		flags += ["--server=%d" % _port]
	else:
		flags += ["--host=%d" % _port, "--bots=1", "--name=Host"]
	host = GameProcess.new(flags, conditions)


func _start_the_guests():
	for index in Seat.COUNT - int(not is_dedicated):
		var relay = Relay.new(_port, session_seed * Seat.COUNT + index)
		relay.delay_msec = delay_msec / conditions.pace
		relay.jitter_msec = jitter_msec / conditions.pace
		relay.loss = loss
		relays.append(relay)
		var flags = [
			"--showdown", "--bots=1", "--join=" + relay.address, "--code=" + host.join_code()
		]
		guests.append(GameProcess.new(flags + ["--name=Guest %d" % (index + 1)], conditions))


func _relay():
	var seconds = (Time.get_ticks_usec() - _last_usec) / 1e6 * conditions.pace
	_last_usec = Time.get_ticks_usec()
	for index in relays.size():
		var relay = relays[index]
		var before = [relay.up, relay.down]
		relay.pump()
		if _game and guests[index].code == null:
			var sum = traffic.get_or_add(_game, {seconds = 0.0, up = Vector2i(), down = Vector2i()})
			sum.seconds += seconds
			sum.up += relay.up - before[0]
			sum.down += relay.down - before[1]
