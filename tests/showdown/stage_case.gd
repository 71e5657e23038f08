extends TestCase
## The base of the tests that play one minigame, on one machine or on several simulated ones.

const DelayedLink = preload("delayed_link.gd")
const HeldInput = preload("held_input.gd")

## The host's first.
var machines = []
## The fingers of each seat that a test plays.
var players = []
## The host's.
var stage:
	get:
		return machines[0].screen


func _enter_tree():
	# A test may wait for several whole rounds.
	until_limit_ticks = 12_000


## The game's rules with only this minigame, and no waiting. Its spec is a copy.
static func rules_for(id):
	var rules = load(ShowdownRules.PATH).duplicate()
	rules.minigames = Array([rules.minigame(id).duplicate()], TYPE_OBJECT, "Resource", MinigameSpec)
	rules.introduction = 0.5
	rules.countdown = 0.5
	rules.scores = 0.1
	return rules


## Begins a tournament on one machine, with the test in the first seats and bots in the rest, and
## returns as play begins.
func play(rules, session_seed = 1, player_count = 0, skill = Roster.DEFAULT_SKILL):
	var roster = open_machine(rules, Link.new(), session_seed).director.session.roster
	roster.choose_skill(skill)
	for slot in player_count:
		roster.take_seat(slot, _new_player(), "")
	await _begin()


## The same with a guest, who has seat 0, and is played by the test unless `is_bot`.
func play_online(rules, delay_ticks, session_seed = 1, is_bot = false):
	await seat_a_guest(rules, delay_ticks, session_seed, is_bot)
	await _begin()


## As far as the lobby.
func seat_a_guest(rules, delay_ticks, session_seed = 1, is_bot = false):
	var links = [DelayedLink.new(), DelayedLink.new()]
	links[0].admit(links[1], 2)
	for link in links:
		link.delay_ticks = delay_ticks
		open_machine(rules, link, session_seed if link.is_host else 0)
	links[0].peer_joined.emit(2)
	machines[1].director.session.roster.take_seat(0, null if is_bot else _new_player(), "Guest")
	await ticks(2 * delay_ticks + 2)


## Each has a viewport, and so a physics world, of its own.
func open_machine(rules, link, session_seed, is_dedicated = false):
	var showdown = Showdown.new()
	showdown.rules = rules
	showdown.fixed_seed = session_seed
	var window = SubViewport.new()
	window.size = Vector2i(AreaCamera.SIZE)
	add_child(window)
	window.add_child(showdown)
	showdown.open_session(link, is_dedicated)
	machines.append(showdown)
	return showdown


## Ends every machine, so that the test can play again.
func clear_sessions():
	for machine in machines:
		machine.get_parent().free()
	machines.clear()
	players.clear()


## Waits for the round's scores, and returns the seats with the best first.
func finish_of_round():
	var sheets = record(stage.manager.scores_shown)
	await until(func(): return not sheets.is_empty())
	return sheets[0][0].finish if sheets else []


## Novices end a round the same way twice, and experts later, though within the time limit.
func check_bots_by_seed_and_skill(id):
	var ends = []
	for skill in [0, 0, 2]:
		await play(rules_for(id), 5, 0, skill)
		while stage.manager.phase == RoundManager.Phase.PLAY:
			stage.manager.step()
		ends.append([stage.time, stage.runners.map(stage.score)])
		clear_sessions()
	check_eq(ends[0], ends[1])
	check(ends[0][0] < ends[2][0] and ends[2][0] < 50.0, str(ends))


func _new_player():
	players.append(HeldInput.new())
	machines[-1].add_child(players[-1])
	return players[-1]


func _begin():
	machines[0].director.begin()
	await until(func(): return machines.all(_is_playing))


func _is_playing(machine):
	return machine.screen is Minigame and machine.screen.manager.phase == RoundManager.Phase.PLAY
