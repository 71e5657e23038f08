extends TestCase
## The base of the tests that run several machines in this process, over real sockets on loopback.

const Ports = preload("ports.gd")
const StageCase = preload("../showdown/stage_case.gd")
const Relay = preload("relay.gd")
const CODE = "K0M1QX"
const REAL_TIME = true

var rules = StageCase.rules_for("sweeper")
var port = Ports.free_port()
var relays = []


## One machine, with what its link has signalled.
class Computer:
	extends SubViewport

	var link
	var showdown = Showdown.new()
	var is_joined = false
	var losses = []
	var heard = []
	## Kept, since a guest who loses the host closes his session.
	var director
	var roster

	func _init(rules, its_link):
		link = its_link
		size = Vector2i(AreaCamera.SIZE)
		link.rules = rules
		showdown.rules = rules
		showdown.fixed_seed = 7
		if link is GuestLink:
			link.joined.connect(func(): is_joined = true)
		link.lost.connect(func(reason): losses.append(reason))
		link.message_received.connect(func(message, _peer): heard.append(message))
		add_child(showdown)

	func open_session(is_dedicated = false):
		showdown.open_session(link, is_dedicated)
		director = showdown.director
		roster = director.session.roster

	## As a machine that has hung, or lost its network.
	func freeze(is_frozen = true):
		process_mode = PROCESS_MODE_DISABLED if is_frozen else PROCESS_MODE_INHERIT
		link.set_physics_process(not is_frozen)


func _enter_tree():
	# Sockets keep real time, however fast the ticks go. These two give them at least 30 seconds.
	until_sleep_usec = 500
	until_limit_ticks = 60_000


func after_each():
	get_tree().paused = false


func open_host(is_dedicated = false, code = CODE):
	var machine = Computer.new(rules, HostLink.new())
	check_eq(machine.link.host(port, "127.0.0.1", code), "")
	add_child(machine)
	machine.open_session(is_dedicated)
	return machine


## With a `player_name`, a bot asks for a seat as soon as it is admitted.
func open_guest(player_name = "", guest_rules = rules, address = "127.0.0.1:%d" % port):
	return _open_guest(player_name, guest_rules, [address, CODE])


## `how` may have a `code`, a `ticket`, and `from`, another address of the loopback to call from.
func open_guest_with(how, player_name = ""):
	var address = relay_from(how.from).address if "from" in how else "127.0.0.1:%d" % port
	var ticket = how.get("ticket", PackedByteArray())
	return _open_guest(player_name, rules, [address, how.get("code", CODE), ticket])


## The host sees whoever calls through it as being at `ip`.
func relay_from(ip):
	relays.append(Relay.new(port, 1, ip))
	get_tree().physics_frame.connect(relays[-1].pump)
	return relays[-1]


func seated_guest(player_name, how = {}):
	var guest = open_guest_with(how, player_name)
	await until(func(): return guest.roster.seat_of(guest.link.own_peer(), 0) != null)
	return guest


func names_at(machine):
	return machine.roster.seats.map(func(seat): return seat.player_name)


func is_playing(machine):
	var screen = machine.showdown.screen
	return screen is Minigame and screen.manager.phase == RoundManager.Phase.PLAY


func check_disconnected(guest, reason):
	await until(func(): return guest.losses)
	check_eq(guest.losses, [reason])


func _open_guest(player_name, guest_rules, join_arguments):
	var machine = Computer.new(guest_rules, GuestLink.new())
	check_eq(machine.link.join.callv(join_arguments), "")
	add_child(machine)
	machine.open_session()
	if player_name:
		machine.link.joined.connect(machine.roster.take_seat.bind(0, null, player_name))
	return machine
