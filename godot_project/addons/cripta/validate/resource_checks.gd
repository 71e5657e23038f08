extends RefCounted
## Checks .tres and .tscn files for the validator: the Cripta resources in them, and the hand-made
## levels in scenes.

const DataChecks := preload("data_checks.gd")
const ErrorLog := preload("error_log.gd")
const FileFinder := preload("file_finder.gd")
const Report := preload("report.gd")
const PlaceholderLoader := preload("placeholder_loader.gd")
const LevelChecks := preload("level_checks.gd")

const _DISPLAY_NAMES := {
	"CurvaXP": "curve",
	"MovementProfile": "profile",
	"LevelGenerator": "generator",
	"DungeonGenerator": "generator",
}

var _checks: DataChecks
var _levels: LevelChecks
var _report: Report
var _log: ErrorLog
var _header := RegEx.create_from_string(
	r'(?m)^\[(?:gd|sub)_resource type="(%s)"(?: id="(.*?)")?' % "|".join(_DISPLAY_NAMES.keys())
)
var _level_clue := RegEx.create_from_string(
	r'\ntile_map_data = |"(Start|Exit)" (type="Marker2D"|parent=)'
)
var _parse_error := RegEx.create_from_string(r":(\d+)(?: - |\]$)")


func _init(checks: DataChecks, levels: LevelChecks, report: Report, engine_log: ErrorLog) -> void:
	_levels = levels
	_checks = checks
	_report = report
	_log = engine_log


## Loads the resource that a command-line option names. Returns null unless it is a valid resource
## of the class [param type].
func load_option(path: String, type: String) -> Resource:
	var file := FileFinder.resolve(path)
	var resource := _load(file) if file else null
	if resource == null or not resource.is_class(type):
		return null
	var text := FileAccess.get_file_as_string(file) if file.ends_with(".tres") else ""
	_check_resource(resource, file, text, text.find("\n[resource]") + 1, _log.take())
	return null if _report.problems else resource


## Loads the scene that --player names. Returns null unless its root is a [CharacterBody2D].
func load_player(path: String) -> PackedScene:
	var file := FileFinder.resolve(path)
	var scene := _load(file) as PackedScene if file else null
	var root := scene.instantiate() if scene else null
	var is_a_body := root is CharacterBody2D
	if root:
		root.free()
	return scene if is_a_body else null


func check(file: String, text: String, is_named: bool) -> void:
	var headers := _header.search_all(text)
	if not (is_named or headers or _level_clue.search(text)):
		return
	var resource := _load(file)
	if resource == null:
		_report.count(file, "unreadable file")
		return
	var errors := _log.take()
	var found := 0
	for header: RegExMatch in headers:
		var id := header.get_string(2)
		var part := ResourceLoader.get_cached_ref(resource.resource_path + "::" + id)
		if id and part:
			found += 1
			_report.count(file, _DISPLAY_NAMES[part.get_class()])
			_check_resource(part, file, text, header.get_start(), errors)
	if _DISPLAY_NAMES.has(resource.get_class()):
		found += 1
		_report.count(file, _DISPLAY_NAMES[resource.get_class()])
		_check_resource(resource, file, text, text.find("\n[resource]") + 1, errors)
	elif resource is PackedScene:
		found += _check_scene(resource, file, text)
	if found == 0 and is_named:
		_report.count(file, "unknown file")
		_report.add(file, 1, "it has no Cripta resource, and no level with a Start and an Exit")


# Reports the file if it cannot be loaded. Errors that did not stop the load stay in the log.
func _load(file: String) -> Resource:
	PlaceholderLoader.register_uids(file)
	_log.take()
	var resource := ResourceLoader.load(file, "", ResourceLoader.CACHE_MODE_REPLACE)
	if resource:
		return resource
	var errors := _log.take()
	if file.get_extension() in ["tres", "tscn"] and _has_bom_or_zero_bytes(file):
		_report.add(file, 1, "Godot cannot read this encoding; save it as UTF-8 without a BOM")
		return null
	for error: String in errors:
		var parts := _parse_error.search(error)
		if parts and error.left(parts.get_start()).ends_with("/" + file.get_file()):
			var cause := (
				error.substr(parts.get_end()) if parts.get_end() < error.length() else error
			)
			_report.add(file, parts.get_string(1).to_int(), cause.get_slice(" [Resource file", 0))
			return null
	_report.add(file, 1, "it cannot be loaded: " + (errors[0] if errors else "no cause was given"))
	return null


static func _has_bom_or_zero_bytes(file: String) -> bool:
	var bytes := FileAccess.get_file_as_bytes(file)
	return bytes.has(0) or bytes.slice(0, 3).hex_encode() == "efbbbf"


# `start` is where its section begins in `text`.
func _check_resource(
	resource: Resource, file: String, text: String, start: int, errors: PackedStringArray
) -> void:
	var section := text.substr(start).get_slice("\n[", 0)
	var lines: Dictionary[String, int] = {}
	for found: RegExMatch in RegEx.create_from_string(r"(?m)^(\w+) ?=").search_all(section):
		lines[found.get_string(1)] = DataChecks.line_of(text, "", start + found.get_start())
	for property: String in lines:
		if property not in resource and not lines.has("script"):
			var problem := '%s has no property "%s"' % [resource.get_class(), property]
			_report.add(file, lines[property], problem)
	for problem: String in _problems_of(resource, errors):
		var line: int = lines.get("tabla", DataChecks.line_of(text, "", start))
		for word: String in problem.split(" "):
			if lines.has(word):
				line = lines[word]
				break
		_report.add(file, line, problem)


func _problems_of(resource: Resource, errors: PackedStringArray) -> Array:
	var problems := []
	# A setter that refuses a value logs it, and keeps the default.
	for error: String in errors:
		if error.begins_with(resource.get_class() + ": "):
			problems.append(error.trim_prefix(resource.get_class() + ": "))
	match resource.get_class():
		"CurvaXP":
			problems.append_array(resource.validar())
		"LevelGenerator", "DungeonGenerator":
			problems.append(_checks.generation_problem(resource))
		"MovementProfile":
			var generator := _checks.new_generator()
			generator.movement = resource
			problems.append(generator.check("SE\n##").error)
	return problems.filter(func(problem: String) -> bool: return problem != "")


# Returns the number of levels in it.
func _check_scene(scene: PackedScene, file: String, text: String) -> int:
	var root := scene.instantiate()
	if root == null:
		_report.count(file, "unreadable file")
		_report.add(file, 1, "the scene cannot be instantiated: " + " ".join(_log.take()))
		return 1
	var levels := _levels.check(root, file, text)
	root.free()
	return levels
