extends RefCounted
## Checks a JSON file or a text level for the validator, by loading it with the same class that a
## game would use.

const IncludeChecks := preload("include_checks.gd")
const MapChecks := preload("map_checks.gd")
const Options := preload("options.gd")
const Report := preload("report.gd")
const SolverNotes := preload("solver_notes.gd")

const _DISPLAY_NAMES := {
	"rewards": "rewards file", "rules": "rule file", "character": "character file"
}
## A theme does not say how high its levels are, so it is checked with plenty of room for its
## pieces.
const _THEME_HEIGHT := 100

## A CurvaXP, or null for the default.
var curve: Resource
## A MovementProfile, or null for the stock character.
var movement: Resource
var rules: IncludeChecks
var characters: IncludeChecks

var _options: Options
var _report: Report


func _init(options: Options, report: Report) -> void:
	_options = options
	_report = report
	rules = IncludeChecks.new(report, "rules", ClassDB.instantiate.bind("RuleBook"))
	characters = IncludeChecks.new(report, "character", _new_sheet)


## [param kind] is one of [constant Options.KINDS].
func check(file: String, kind: String) -> void:
	_report.count(file, _DISPLAY_NAMES.get(kind, kind))
	if kind == "level":
		_check_level(file)
	elif kind == "theme":
		_check_theme(file)
	elif kind == "rules":
		rules.check(file)
	elif kind == "map":
		MapChecks.check(file, movement, _report)
	else:
		_check_progression(file, kind)


## A new CharacterSheet, or ArbolHabilidades, with the curve and the stats of the command line. It
## has loaded [param file], and its problems have been added to [param problems].
func load_character(file: String, kind: String, problems: Array) -> RefCounted:
	var character := _new_sheet() if kind == "character" else _new_tree()
	problems.append_array(character.load(file) if kind == "character" else character.cargar(file))
	return character


## Reports a file that was named on the command line but is of no known kind. If it has a syntax
## error, that is reported.
func report_unknown(file: String) -> void:
	if characters.check_as_part(file):
		_report.count(file, _DISPLAY_NAMES.character)
		return
	_report.count(file, "unknown file")
	var problems := rules.problems_in(file)
	var is_json := file.get_extension().to_lower().begins_with("json")
	if is_json and problems and ("not valid JSON" in problems[0] or "the file is" in problems[0]):
		_report.add_formatted(file, problems[0])
	else:
		_report.add(file, 1, "this looks like none of Cripta's files; if it is one, give --kind")


## A LevelGenerator with the movement and the backtrack limit of the command line.
func new_generator() -> Resource:
	var generator: Resource = ClassDB.instantiate("LevelGenerator")
	generator.movement = movement
	generator.backtrack_tiles = _options.backtrack
	return generator


## Returns why [param generator] fails, or "". Problems in its theme are not returned, but reported
## for the theme's file.
func generation_problem(generator: Resource) -> String:
	for level_seed: int in _options.seeds:
		if generator.generate(level_seed):
			continue
		var error: String = generator.error
		var theme: String = generator.theme if "theme" in generator else ""
		if not (error.begins_with("theme: ") and FileAccess.file_exists(theme)):
			return error if level_seed == 0 else "seed %d: %s" % [level_seed, error]
		for problem: String in error.trim_prefix("theme: " + theme).split("; " + theme):
			_report.add_formatted(theme, problem)
		break
	return ""


## Returns the line number of the first [param needle] in [param text] at or after the index [param
## from]. If there is none, returns the line of that index.
static func line_of(text: String, needle: String, from := 0) -> int:
	return text.left(maxi(text.find(needle, from), from)).count("\n") + 1


func _check_progression(file: String, kind: String) -> void:
	var problems := []
	var character: RefCounted
	if kind == "catalogue":
		problems = ClassDB.instantiate("MetaProgresion").cargar_catalogo(file)
	elif kind == "rewards":
		var tree := _new_tree()
		problems = tree.progresion.cargar_recompensas(file, tree.stats)
	else:
		character = load_character(file, kind, problems)
	if problems.is_empty():
		if character and not characters.is_part(file):
			SolverNotes.new(_options, _report).print_for(file, character)
	elif kind == "character":
		characters.check(file)
	elif not characters.check_as_part(file):
		for problem: String in problems:
			_report.add_formatted(file, problem)


func _new_tree() -> RefCounted:
	var tree: RefCounted = ClassDB.instantiate("ArbolHabilidades")
	for stat: String in _options.stats:
		tree.stats.definir(stat, 0.0)
	if curve:
		tree.progresion.curva = curve
	return tree


func _new_sheet() -> RefCounted:
	var sheet: RefCounted = ClassDB.instantiate("CharacterSheet")
	if curve:
		# A file's own curve must not reach the next file.
		sheet.progression.curva = curve.duplicate()
	return sheet


func _check_theme(file: String) -> void:
	var generator := new_generator()
	generator.theme = file
	generator.height = _THEME_HEIGHT
	var problem := generation_problem(generator)
	if problem:
		var piece := '"%s"' % problem.get_slice('"', 1)
		_report.add(file, line_of(FileAccess.get_file_as_string(file), piece), problem)


func _check_level(file: String) -> void:
	if FileAccess.get_file_as_bytes(file).has(0):
		_report.add(file, 1, "the file is not UTF-8 (it may be UTF-16); save it as UTF-8")
		return
	var text := FileAccess.get_file_as_string(file)
	var result: Dictionary = new_generator().check(text)
	var error: String = result.error
	if error.begins_with("line "):
		_report.add(file, error.get_slice(":", 0).to_int(), error.substr(error.find(": ") + 2))
	elif error:
		_report.add(file, 1, error)
	elif not result.completable:
		# Cells are counted without the blank lines and the indentation.
		var lines := text.split("\n")
		var line: int = line_of(text, text.strip_edges().left(1)) + maxi(result.furthest.y, 0)
		var row := lines[mini(line, lines.size()) - 1]
		var indent := row.length() - row.strip_edges(true, false).length()
		var column: int = indent + result.furthest.x + 1
		_report.add(
			file, line, "the exit cannot be reached; the player gets stuck at column %d" % column
		)
