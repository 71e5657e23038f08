extends RefCounted
## Parses the validator's command line, and has its help text.

const Playthrough := preload("playthrough.gd")

const KINDS: PackedStringArray = [
	"character", "tree", "rewards", "catalogue", "rules", "theme", "level", "map"
]
const HELP := """Usage: godot --headless --script addons/cripta/validate.gd -- [OPTION]... PATH...

Checks characters, skill trees, rewards, catalogues, rule files, level themes, levels (text, or
scenes with Start and Exit markers), maps of connected rooms, and CurvaXP, MovementProfile and
generator resources. A PATH is a file or a folder. Each problem is printed as "file:line: problem".
For a file with "goals", it also prints the best builds, and the nodes that no goal buys.

  --curve FILE         the CurvaXP for trees and rewards (default: 60 levels)
  --stats A,B          stats that your code defines
  --builds             print the best build at every level, and the value of a point in each node
  --goal GOAL          do so for this goal's name or formula, instead of the file's goals
  --level N            do so for this level only
  --old FILE           the released version of the one character or tree file that is checked
  --save PATH          print what the change from --old does to this save, or folder of .save files
  --movement FILE      the MovementProfile for levels, themes and maps (default: the stock one)
  --backtrack TILES    how far the player may go back (default: -1, no limit)
  --player FILE        the player's scene, for levels that have no player in them
  --mask BITS          the player's collision mask (default: that of the player, or of the tiles)
  --play L,R,J         also play each scene with these input actions for left, right and jump;
                       dash, up and down may follow. The project must have been imported
  --seeds N            levels to make from each theme and generator (default: 3)
  --kind KIND          read the files named outright as character, tree, rewards, catalogue, rules,
                       theme, level or map, whatever they look like
  --exclude PATTERN    leave out what matches in folders, such as "drafts" or "*_old.json"
  --verbose            name each file, and what it was taken for
  --help               show this

Exit code: 0 if all is sound, 1 if there are problems, 2 if the check could not be made."""

var paths: PackedStringArray
var excluded: PackedStringArray
var stats: PackedStringArray
var goals: PackedStringArray
## With 0, the solver takes every level.
var level := 0
var old_data := ""
var saves: PackedStringArray
var curve := ""
var movement := ""
var player := ""
## With 0, the mask is taken from the scene.
var mask := 0
var actions := {}
var kind := ""
var backtrack := -1
var seeds := 3
var is_verbose := false
var wants_help := false

var _has_builds_option := false


## Returns what is wrong with the arguments, or "".
func parse(arguments: PackedStringArray) -> String:
	var rest := Array(arguments)
	while rest:
		var word: String = rest.pop_front()
		if word in ["--help", "-h"]:
			wants_help = true
		elif word == "--verbose":
			is_verbose = true
		elif word == "--builds":
			_has_builds_option = true
		elif word.begins_with("-"):
			var option := word.get_slice("=", 0)
			var value := word.substr(option.length() + 1)
			if option == word and rest and not rest[0].begins_with("--"):
				value = rest.pop_front()
			var problem := _set_option(option, value)
			if problem:
				return problem
		else:
			paths.append(word)
	if old_data.is_empty() != saves.is_empty():
		return "--old and --save need each other"
	return "" if paths or wants_help else 'name a file or a folder after "--"'


## Whether the solver's findings are wanted in full.
func wants_builds() -> bool:
	return _has_builds_option or level > 0 or not goals.is_empty()


func _set_option(option: String, value: String) -> String:
	var needs := "" if value else "a value"
	match option:
		"--curve":
			curve = value
		"--goal":
			goals.append(value)
		"--level":
			level = value.to_int()
			needs = "" if value.is_valid_int() and level >= 1 else "a whole number from 1 up"
		"--old":
			old_data = value
		"--save":
			saves.append(value)
		"--movement":
			movement = value
		"--player":
			player = value
		"--mask":
			mask = value.to_int()
			var is_mask := value.is_valid_int() and mask >= 1 and mask < 1 << 32
			needs = "" if is_mask else "a collision mask, as a number from 1 up"
		"--play":
			actions = Playthrough.parse_actions(value)
			needs = "" if actions else Playthrough.ACTIONS_HELP
		"--exclude":
			excluded.append(value.trim_suffix("/").trim_prefix("res://").trim_prefix("./"))
		"--stats":
			for stat: String in value.split(",", false):
				stats.append(stat.strip_edges())
		"--kind":
			kind = value
			needs = "" if kind in KINDS else "one of " + ", ".join(KINDS)
		"--backtrack":
			backtrack = value.to_int()
			needs = "" if value.is_valid_int() and backtrack >= -1 else "a whole number from -1 up"
		"--seeds":
			seeds = value.to_int()
			needs = "" if value.is_valid_int() and seeds >= 1 else "a whole number from 1 up"
		_:
			return "there is no option " + option
	return "%s needs %s" % [option, needs] if needs else ""
