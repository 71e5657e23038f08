class_name LaunchFlags
extends RefCounted
## The game's flags, which follow the engine's `--`.

const BOTS: PackedStringArray = ["expert", "average", "novice"]
const RANDOM_SEED := -1
const MAX_SEED_DIGITS := 18

## Which bot plays; empty for a person.
var bot := ""
var run_seed := RANDOM_SEED
## What is wrong with the flags; empty if nothing is.
var problem := ""


static func parse(arguments: PackedStringArray) -> LaunchFlags:
	var flags := LaunchFlags.new()
	for argument: String in arguments:
		var value := argument.get_slice("=", 1) if "=" in argument else ""
		match argument.get_slice("=", 0):
			"--autoplay":
				flags.bot = value
				if value not in BOTS:
					flags.problem = '--autoplay must be %s, not "%s".' % ["|".join(BOTS), value]
			"--seed":
				if is_seed(value):
					flags.run_seed = value.to_int()
				else:
					flags.problem = (
						'--seed must be a whole number of 1 to 18 digits, not "%s".' % value
					)
			_:
				flags.problem = (
					'Unknown flag "%s". There are --autoplay=BOT and --seed=N.' % argument
				)
	return flags


static func is_seed(text: String) -> bool:
	return text.is_valid_int() and text[0] != "-" and text.length() <= MAX_SEED_DIGITS
