extends SceneTree
## `cargo xtask brains hunting`: whether the game's enemies reach and attack the hero.
##
## The first argument is the first seed. To run one part, add its name from `PARTS`, the
## share of its usual size, and for runs the name of one bot.

const Camper = preload("../hunting/camper.gd")
const Census = preload("../hunting/census.gd")
const Runner = preload("../hunting/runner.gd")
const PARTS = ["runs", "rooms", "specials", "crypts", "running"]
const SPECIALS_SHARE = 0.5
const RUNS_OF_EACH_BOT = 3
const PLACES_IN_EACH_DUNGEON = 120
const PLACES_IN_EACH_CRYPT = 20
const RUNS_PAST = 8
const ATTACKING_SHARE = 0.8
## Twice the most that running past cost when enemies stayed on their ledges.
const RUNNING_COST = 76

var _first
var _size
var _bots = ["novice", "average", "expert"]


func _initialize():
	FastForward.apply()
	await process_frame
	var arguments = OS.get_cmdline_user_args()
	_first = arguments[0].to_int()
	_size = arguments[2].to_float() if arguments.size() > 2 else 1.0
	_bots = arguments.slice(3) if arguments.size() > 3 else _bots
	for part in [arguments[1]] if arguments.size() > 1 else PARTS:
		await call("_" + part)
	quit()


func _runs():
	var census = _add(Census.new())
	print("Whole runs\nbot      seed  outcome  seals")
	for bot in _bots:
		for run_seed in range(_first, _first + ceili(RUNS_OF_EACH_BOT * _size)):
			var result = await census.play(bot, run_seed)
			print("%-8s %4d  %-8s %5d" % [bot, run_seed, result.outcome, result.seals])
			_require(result.outcome in ["victory", "death"], "a run ended with " + result.outcome)
	print("kind         awake for 3 s  attacked")
	for kind in census.by_kind:
		print("%-12s %13d %9d" % [kind, census.by_kind[kind].x, census.by_kind[kind].y])
	var share = float(census.attacked) / census.lasted
	print("%-12s %13d %9d (%.0f%%)" % ["all", census.lasted, census.attacked, 100 * share])
	var moves = [census.changed_floor, census.walkers, census.climbed]
	print("%d of %d woken walkers changed floor, and %d climbed a wall" % moves)
	_require(share >= ATTACKING_SHARE, "too few enemies attacked")
	_report_accidents(census)


func _rooms():
	await _try_rooms("rooms", load(Run.RULES).enemies, _size)


## A crypt's special enemy can also appear in the dungeons of later chapters.
func _specials():
	var specs = load(Run.RULES).chapters.slice(0, -1).map(func(it): return it.special_enemy)
	await _try_rooms("rooms with special enemies", specs, SPECIALS_SHARE * _size)


func _try_rooms(title, specs, share):
	var camper = _add(Camper.new(_first))
	for chapter in load(Run.RULES).chapters.size() - 1:
		await camper.try_dungeon(chapter, specs, ceili(PLACES_IN_EACH_DUNGEON * share))
	_report_camper(title, camper)


func _crypts():
	var camper = _add(Camper.new(_first))
	for chapter in load(Run.RULES).chapters.size() - 1:
		await camper.try_crypt(chapter, ceili(PLACES_IN_EACH_CRYPT * _size))
	_report_camper("crypts", camper)


func _running():
	var runner = _add(Runner.new())
	var costs = []
	print("Health lost by running past chapter 1\nseed  dungeon  crypt")
	for run_seed in range(_first, _first + ceili(RUNS_PAST * _size)):
		var damage = await runner.play(run_seed)
		if _require(damage != null, "the runner got stuck with seed %d" % run_seed):
			print("%4d %8d %6d" % [run_seed, damage[0], damage[1]])
			costs.append(damage[0] + damage[1])
	costs.sort()
	print("from %d to %d, median %d" % [costs[0], costs[-1], costs[costs.size() / 2]])
	_require(costs[costs.size() / 2] >= RUNNING_COST, "running past is too cheap")


func _report_camper(where, camper):
	var waits = camper.waits
	waits.sort()
	var facts = [where, waits.size(), waits.size() + camper.safe_places.size()]
	facts += [waits[waits.size() / 2] / 60.0, waits[-1] / 60.0]
	print(
		(
			"Standing still in %s: hit at %d of %d places, after %.1f s (median), %.1f s at most"
			% facts
		)
	)
	for place in camper.safe_places.slice(0, 20):
		print("  ", place)
	_require(camper.safe_places.is_empty(), "a hero who stood still was not hit")
	_report_accidents(camper.census)


func _report_accidents(census):
	print("%d fell, touched spikes or flames, or left their room" % census.accidents.size())
	for accident in census.accidents.slice(0, 20):
		print("  ", accident)
	_require(census.accidents.is_empty(), "an enemy had an accident")


func _add(node):
	root.add_child(node)
	return node


func _require(is_met, problem):
	if not is_met:
		push_error("Target missed: " + problem)
	return is_met
