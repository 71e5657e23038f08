extends TestCase
## Tests Showdown's command-line flags, mostly by starting the game in a separate process.

const GameProcess = preload("game_process.gd")
const Ports = preload("ports.gd")
const TIMEOUT_SECONDS = 400
const PATIENCE_MSEC = 300_000

var port = Ports.free_port()
var processes = []


func after_each():
	for process in processes:
		process.kill()


func test_flags_are_read():
	var flags = _parse("--showdown --host=4000 --bind=::1 --name=a=b --bots=2 --players=3")
	check_eq(
		[flags.problem, flags.role, flags.port, flags.bind_address, flags.player_name],
		["", LaunchFlags.Role.HOST, 4000, "::1", "a=b"]
	)
	check_eq([flags.bots, flags.players], [2, 3])
	check_eq(
		[flags.code, flags.is_open, _parse("--showdown --host --open").is_open], ["", false, true]
	)
	for role in ["--host", "--server", "--join=pc"]:
		var with_code = _parse("--showdown --code=k7m-2qx " + role)
		check_eq([with_code.problem, with_code.code], ["", "k7m-2qx"])
	check_eq(_parse("--server --showdown").port, LaunchFlags.USUAL_PORT)
	check_eq([LaunchFlags.SEATS, LaunchFlags.LAST_PORT], [Seat.COUNT, NetAddress.MAX_PORT])


func test_wrong_and_contradictory_flags_are_named():
	var cases = {
		"--bots=4": "--bots needs --showdown",
		"--showdown --autoplay=expert": "--showdown cannot be used with --autoplay",
		"--showdown=yes": "takes no value",
		"--showdown --bots=5": 'from 1 to 4, not "5"',
		"--showdown --bots": "from 1 to 4",
		"--showdown --bots=2": "add --host or --join",
		"--showdown --host=65536": "from 1 to 65535",
		"--showdown --server=": "from 1 to 65535",
		"--showdown --join": "--join=ADDRESS",
		"--showdown --host --join=pc": "--join cannot be used with --host",
		"--showdown --join=pc --seed=1": "--join cannot be used with --seed",
		"--showdown --server --bots=1": "--server cannot be used with --bots",
		"--showdown --bind=127.0.0.1": "--bind needs --host or --server",
		"--showdown --host --players=2": "--players needs --bots",
		"--showdown --host --open --code=abcd": "--open cannot be used with --code",
		"--showdown --join=pc --open": "--open needs --host or --server",
		"--showdown --code=abcd": "--code needs --host or --join or --server",
		"--showdown --server --open=no": "--open takes no value",
		"--showdown --server --code=": "--code=CODE",
		"--showdown --server --code=----": "4 to 16 letters and digits",
		"--showdown --server --code=año1": '--code cannot be "año1"',
		"--showdown --sever": 'Unknown flag "--sever"',
	}
	for line in cases:
		check_contains(_parse(line).problem, cases[line], line)


func test_bots_play_the_same_tournament_from_a_seed_and_leave_saves_alone():
	var saves = DirAccess.get_files_at("user://")
	var runs = [_start("--bots=4 --seed=5"), _start("--bots=4 --seed=5", ["--fixed-fps", "60"])]
	_wait(func(): return runs.all(func(it): return it.code != null))
	check_eq([runs[0].code, runs[0].log_lines, runs[0].result.keys()], [0, [], ["order", "points"]])
	check_eq(runs[1].lines[-1], runs[0].lines[-1])
	var ids = load(ShowdownRules.PATH).heats_by_id().keys()
	check(runs[0].result.order.size() == 7 and ids.all(runs[0].result.order.has))
	check_eq(runs[0].result.points.reduce(func(sum, points): return sum + points), 7 * 20.0)
	check_eq(DirAccess.get_files_at("user://"), saves)


func test_a_port_in_use_and_a_wrong_address_exit_with_1():
	var holder = PacketPeerUDP.new()
	holder.bind(port, "127.0.0.1")
	var server = _start("--server=%d --bind=127.0.0.1" % port)
	_expect_failure(server, "UDP port %d of 127.0.0.1: That port cannot be opened" % port)
	_expect_failure(_start("--join=1.2.3"), "--join=1.2.3: That is not an address.")


func test_a_person_hosts_bots_join_and_they_exit_with_1_when_the_host_is_lost():
	var host = _start("--host=%d --bind=127.0.0.1 --name=Ada --code=Crypt-01" % port)
	_wait(func(): return host.has_logged("Listening") or host.code != null)
	var guest = _start('--join=127.0.0.1:%d --code=cryptOl --bots=2 --name="\\' % port)
	_wait(func(): return guest.has_logged("in seat 3") or guest.code != null)
	check_contains(guest.log_lines, '"Ada" joined, in seat 1')
	check_contains(guest.log_lines, r'"\"\\" joined, in seat 2')
	host.kill()
	_expect_failure(guest, "The connection to the host was lost.")


func test_a_server_logs_a_code_that_its_seed_does_not_decide_and_asks_for_it():
	var line = "--server=%d --bind=127.0.0.1 --seed=1"
	var servers = [_start(line % port), _start(line % Ports.free_port())]
	_wait(func(): return servers.all(func(it): return it.join_code() or it.code != null))
	check_eq(servers[0].join_code().length(), JoinCode.RANDOM_LENGTH)
	check(servers[0].join_code() != servers[1].join_code())
	var join = "--join=127.0.0.1:%d --bots=1" % port
	_expect_failure(_start(join), "This table needs its join code. Give it with --code=CODE.")
	_expect_failure(_start(join + " --code=wrong"), "That join code is wrong.")
	_wait(func(): return servers[0].has_logged("wrong"))
	check_contains(servers[0].log_lines, "A wrong join code came from 127.0.0.1")


func test_an_open_server_says_so_and_takes_a_guest_with_no_code():
	var server = _start("--server=%d --bind=127.0.0.1 --open" % port)
	_wait(func(): return server.has_logged("join code") or server.code != null)
	check_contains(server.log_lines, "No join code: anyone can join")
	var guest = _start("--join=127.0.0.1:%d --bots=1 --name=Ada" % port)
	_wait(func(): return server.has_logged("leads") or guest.code != null)
	check_contains(server.log_lines, '"Ada" leads')


func test_a_tournament_that_stands_still_is_stuck_and_a_logged_error_is_an_error():
	for outcome in ["stuck", "error"]:
		var errors = ErrorCounter.new()
		var director = Director.new(load(ShowdownRules.PATH), Link.new(), 1)
		director.screen_created.connect(func(screen): screen.free.call_deferred())
		add_child(director)
		var players = ShowdownAutoplay.new(director, _parse("--showdown --bots=4"), errors)
		add_child(players)
		errors.count = int(outcome == "error")
		check_eq((await players.finished).outcome, outcome)


func _parse(line):
	return LaunchFlags.parse(line.split(" "))


func _start(line, engine_flags = []):
	processes.append(GameProcess.new(["--showdown"] + Array(line.split(" ")), null, engine_flags))
	return processes[-1]


func _wait(condition):
	var deadline = Time.get_ticks_msec() + PATIENCE_MSEC
	while not condition.call() and Time.get_ticks_msec() < deadline:
		OS.delay_msec(10)
		for process in processes:
			process.pump()


func _expect_failure(process, message):
	_wait(func(): return process.code != null)
	check_eq([process.code, process.result.outcome], [1, "error"])
	check_contains(process.log_lines, message)
	check(not process.has_logged("ERROR"), "\n".join(process.log_lines))
