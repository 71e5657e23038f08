@tool
extends RefCounted
## Checks a map of connected rooms for the validator, and puts its routes into words.
##
## It names Cripta's native classes only through ClassDB. See validate.gd for the reason.

const FileKinds := preload("file_kinds.gd")
const PlaceholderLoader := preload("placeholder_loader.gd")
const Report := preload("report.gd")

const _KINDS := {
	"unreachable": "unreachable", "soft_lock": "soft lock", "sequence_break": "sequence break"
}


## [param movement] is the character of a map that lists none. It may be null.
static func check(file: String, movement: Resource, report: Report) -> void:
	_register_uids(file)
	var checker: RefCounted = ClassDB.instantiate("MapChecker")
	checker.movement = movement
	var problems: Array = checker.load(file)
	for problem: String in problems:
		report.add_formatted(file, problem)
	if problems:
		return
	var result: Dictionary = checker.check()
	if result.error:
		report.add(file, 1, result.error)
	var rooms: Dictionary = checker.get_rooms()
	for finding: Dictionary in result.findings:
		var sentences: Array = [finding.message] + Array(finding.doubts)
		if finding.route:
			var steps := steps_of(finding.route).map(func(step: Array) -> String: return step[1])
			sentences.append("Route: %s." % " > ".join(steps))
		report.add(
			file, rooms[finding.room].line, "%s: %s" % [title_of(finding), " ".join(sentences)]
		)


## For example "soft lock", or "soft lock?" if it is not certain.
static func title_of(finding: Dictionary) -> String:
	return _KINDS[finding.kind] + ("" if finding.is_certain else "?")


## Returns a pair for each visit to a room: its id, and that id with what the player does there.
static func steps_of(route: Array) -> Array[Array]:
	var steps: Array[Array] = []
	for leg: Dictionary in route:
		for room: String in leg.rooms:
			if steps.is_empty() or steps[-1][0] != room:
				steps.append([room, room])
		if leg.takes:
			steps[-1][1] += ' (take "%s")' % leg.takes
		elif leg.door:
			steps[-1][1] += ' (use "%s")' % leg.door
	return steps


static func _register_uids(file: String) -> void:
	var paths := RegEx.create_from_string(r"""["']([^"'\n]+\.(?:tscn|tres))["']""")
	for found: RegExMatch in paths.search_all(FileKinds.read_sample(file)):
		var path := found.get_string(1)
		path = path if path.is_absolute_path() else file.get_base_dir().path_join(path)
		if FileAccess.file_exists(path):
			PlaceholderLoader.register_uids(path)
