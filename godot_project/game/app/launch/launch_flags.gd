class_name LaunchFlags
extends RefCounted
## Parses and checks the game's command-line flags, which come after the engine's `--`. In a
## browser they come from the page's address: `index.html?seed=1` stands for `--seed=1`.
##
## Like `boot.gd`, it uses nothing that needs the native library.

## This machine's part in a game of Showdown.
enum Role { ALONE, HOST, GUEST, SERVER }

const BOTS: PackedStringArray = ["expert", "average", "novice"]
const WEAPONS: PackedStringArray = ["sword", "bow", "magic"]
const DODGES: PackedStringArray = ["toward", "away"]
const SEATS := 4
const LAST_PORT := 65535
const USUAL_PORT := 0
const ROLES: Dictionary[String, Role] = {
	"--host": Role.HOST, "--join": Role.GUEST, "--server": Role.SERVER
}
## For each flag, the other flags that it needs. At least one from each inner list must be given.
const NEEDS: Dictionary[String, Array] = {
	"--host": [["--showdown"]],
	"--join": [["--showdown"]],
	"--server": [["--showdown"]],
	"--bots": [["--showdown"]],
	"--name": [["--showdown"]],
	"--bind": [["--host", "--server"]],
	"--code": [["--host", "--join", "--server"]],
	"--open": [["--host", "--server"]],
	"--players": [["--bots"], ["--host", "--join"]],
	"--fast": [["--autoplay", "--bots"]],
	"--weapon": [["--autoplay"]],
	"--dodge": [["--autoplay"]],
	"--learning": [["--autoplay"]],
}
const CLASHES: Dictionary[String, Array] = {
	"--showdown": ["--autoplay"],
	"--join": ["--host", "--seed"],
	"--server": ["--host", "--join", "--bots", "--name"],
	"--open": ["--code"],
	"--fast": ["--host", "--join"],
}
const SWITCHES: PackedStringArray = ["--showdown", "--open", "--fast"]
## The browser decodes the query, because `String.uri_decode` misreads lower-case escapes.
const READ_QUERY := "JSON.stringify([...new URLSearchParams(location.search)])"
const ALL := (
	"--seed=N, --fast, --autoplay=BOT, which takes --weapon=WEAPON, --dodge=WAY and --learning=off, "
	+ "and --showdown, which takes --bots=N, --host[=PORT], "
	+ "--join=ADDRESS, --server[=PORT], --bind=ADDRESS, --code=CODE, --open, --name=NAME and "
	+ "--players=N"
)

## The name of the bot that plays the campaign. It is empty when a person plays.
var bot := ""
## The one weapon that the bot uses, and the one way in which it rolls. Empty means any.
var weapon := ""
var dodge := ""
var is_learning := true
var run_seed := GameSeed.RANDOM
## Whether bots play as fast as they can, with no picture and no sound.
var is_fast := false
var is_showdown := false
var role := Role.ALONE
var port := USUAL_PORT
var bind_address := "*"
## The address of the host that a guest joins.
var address := ""
## The join code. If it is empty and `--open` was not given, a host makes a random one.
var code := JoinCode.NONE
var is_open := false
var player_name := ""
## How many bots join from this machine as if they were players.
var bots := 0
## Those bots start the tournament once this many seats are taken.
var players := SEATS
## What is wrong with the flags; empty if nothing is.
var problem := ""


static func of_this_launch() -> LaunchFlags:
	var arguments := OS.get_cmdline_user_args()
	if Platform.is_browser:
		arguments += arguments_in_query(JSON.parse_string(JavaScriptBridge.eval(READ_QUERY)))
	return parse(arguments)


## Turns the names and values of a query into flags. Parameters that are not flags are left out,
## because web hosts and links add their own.
static func arguments_in_query(parameters: Array) -> PackedStringArray:
	var arguments := PackedStringArray()
	for parameter: Array in parameters:
		var flag: String = "--" + parameter[0]
		var value: String = parameter[1]
		var argument := flag + "=" + value if value else flag
		if flag in SWITCHES and value in ["", "1", "true"]:
			arguments.append(flag)
		elif flag in SWITCHES and value in ["0", "false"]:
			continue
		elif LaunchFlags.new()._take(argument):
			arguments.append(argument)
	return arguments


static func parse(arguments: PackedStringArray) -> LaunchFlags:
	var flags := LaunchFlags.new()
	var given := PackedStringArray()
	for argument: String in arguments:
		given.append(argument.get_slice("=", 0))
		if not flags._take(argument):
			flags.problem = 'Unknown flag "%s". There are %s.' % [argument, ALL]
	if flags.problem.is_empty():
		flags.problem = flags._contradiction(given)
	return flags


# Returns false if there is no such flag.
func _take(argument: String) -> bool:
	var flag := argument.get_slice("=", 0)
	var value := argument.substr(flag.length() + 1)
	role = ROLES.get(flag, role)
	match flag:
		"--autoplay":
			bot = _one_of(flag, value, BOTS)
		"--weapon":
			weapon = _one_of(flag, value, WEAPONS)
		"--dodge":
			dodge = _one_of(flag, value, DODGES)
		"--learning":
			is_learning = _one_of(flag, value, ["on", "off"]) != "off"
		"--seed" when GameSeed.is_valid(value):
			run_seed = value.to_int()
		"--seed":
			problem = '--seed must be a whole number of 1 to 18 digits, not "%s".' % value
		"--showdown":
			is_showdown = _switch(flag, argument)
		"--fast":
			is_fast = _switch(flag, argument)
		"--open":
			is_open = _switch(flag, argument)
		"--code":
			code = _text("--code=CODE", value)
			if code and not JoinCode.is_valid(code):
				problem = '--code cannot be "%s". %s' % [value, JoinCode.BAD_CODE]
		"--host", "--server":
			port = USUAL_PORT if argument == flag else _count(flag + "'s port", value, LAST_PORT)
		"--join":
			address = _text("--join=ADDRESS", value)
		"--bind":
			bind_address = _text("--bind=ADDRESS", value)
		"--name":
			player_name = _text("--name=NAME", value)
		"--bots":
			bots = _count(flag, value, SEATS)
		"--players":
			players = _count(flag, value, SEATS)
		_:
			return false
	return true


func _switch(flag: String, argument: String) -> bool:
	if argument != flag:
		problem = "%s takes no value." % flag
	return true


func _one_of(flag: String, value: String, choices: PackedStringArray) -> String:
	if value not in choices:
		problem = '%s must be %s, not "%s".' % [flag, "|".join(choices), value]
	return value


func _count(what: String, value: String, most: int) -> int:
	var count := value.to_int() if GameSeed.is_valid(value) else 0
	if count < 1 or count > most:
		problem = '%s must be a whole number from 1 to %d, not "%s".' % [what, most, value]
	return count


func _text(usage: String, value: String) -> String:
	if value.strip_edges().is_empty():
		problem = "%s needs a value: %s." % [usage.get_slice("=", 0), usage]
	return value.strip_edges()


func _contradiction(given: PackedStringArray) -> String:
	if Platform.is_browser and role != Role.ALONE:
		return (
			"%s needs the desktop game. In a browser, Showdown is played on one screen."
			% ROLES.find_key(role)
		)
	for flag: String in given:
		for other: String in CLASHES.get(flag, []):
			if other in given:
				return "%s cannot be used with %s." % [flag, other]
		for choice: Array in NEEDS.get(flag, []):
			if not choice.any(func(other: String) -> bool: return other in given):
				return "%s needs %s." % [flag, " or ".join(choice)]
	if role == Role.ALONE and bots > 0 and bots < SEATS:
		return (
			(
				"--bots=%d would wait for other machines: add --host or --join, or use --bots=4. "
				% bots
			)
			+ "To play against bots, use --showdown alone: they take the seats that you leave."
		)
	return ""
