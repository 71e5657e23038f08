extends RefCounted
## Prints what the build solver finds in a tree or a character file. These are not problems, unless
## a goal cannot be calculated.

const Options := preload("options.gd")
const Report := preload("report.gd")

## Without --builds, a goal's table has no more rows than this.
const _SHORT_TABLE := 4
const _MOST_NAMES := 40

var _options: Options
var _report: Report


func _init(options: Options, report: Report) -> void:
	_options = options
	_report = report


## [param character] is a CharacterSheet or an ArbolHabilidades that has loaded [param file].
func print_for(file: String, character: RefCounted) -> void:
	if _options.old_data and not _options.wants_builds():
		return
	var solver: RefCounted = ClassDB.class_call_static("BuildSolver", "create", character)
	var goals: Array = Array(_options.goals) if _options.goals else solver.goals().keys()
	if goals.is_empty():
		if _options.wants_builds():
			_report.note(file, 'it has no "goals"; give --goal')
		return
	var survey: Dictionary = solver.survey(goals, [_options.level] if _options.level else [])
	if survey.is_empty():
		_report.add(file, _line_of_goal(file, solver), solver.error)
		return
	for goal: String in survey.builds:
		var formula: String = solver.goals().get(goal, "")
		var rows := _new_builds(survey.builds[goal])
		_report.note(
			file, 'the best builds for "%s"%s:' % [goal, " = " + formula if formula else ""]
		)
		for build: Dictionary in rows if _options.wants_builds() else _sample(rows):
			_report.detail(_row(build))
		if _options.wants_builds():
			_print_point_values(rows[-1])
	if survey.never_bought:
		var start := "no goal buys" if survey.exact else "no build that was found buys"
		var when := " at level %d" % _options.level if _options.level else ""
		_report.note(file, "%s%s: %s" % [start, when, _listed(survey.never_bought)])


static func _line_of_goal(file: String, solver: RefCounted) -> int:
	var text := FileAccess.get_file_as_string(file)
	for formula: String in solver.goals().values():
		if solver.error.begins_with('the formula "' + formula.left(60)) and formula in text:
			return text.left(text.rfind(formula)).count("\n") + 1
	return 1


# The builds that differ from the one before.
static func _new_builds(builds: Array) -> Array:
	var rows := []
	for build: Dictionary in builds:
		if rows.is_empty() or build.ranks != rows[-1].ranks or build.value != rows[-1].value:
			rows.append(build)
	return rows


static func _sample(rows: Array) -> Array:
	if rows.size() <= _SHORT_TABLE:
		return rows
	var pick := func(row: int) -> Dictionary:
		return rows[roundi((rows.size() - 1.0) * row / _SHORT_TABLE)]
	return range(1, _SHORT_TABLE + 1).map(pick)


static func _row(build: Dictionary) -> String:
	var ranks := []
	for id: String in build.ranks:
		ranks.append("%s %d" % [id, build.ranks[id]])
	var doubt := "" if build.exact else " (a better build may exist)"
	var bought := _listed(ranks) if ranks else "nothing"
	return "level %d: %s%s, with %s" % [build.level, _number(build.value), doubt, bought]


func _print_point_values(build: Dictionary) -> void:
	var values: Dictionary = build.point_values
	var ids := values.keys().filter(func(id: String) -> bool: return values[id] != 0.0)
	ids.sort_custom(func(a: String, b: String) -> bool: return [-values[a], a] < [-values[b], b])
	var each := ids.map(func(id: String) -> String: return "%s %s" % [id, _number(values[id])])
	if each:
		_report.detail("the value of a point at level %d: %s" % [build.level, _listed(each)])


static func _listed(names: Array) -> String:
	var more := names.size() - _MOST_NAMES
	return ", ".join(names.slice(0, _MOST_NAMES)) + (" and %d more" % more if more > 0 else "")


static func _number(value: float) -> String:
	return String.num(value, 3 if absf(value) >= 0.1 else 5).trim_suffix(".0")
