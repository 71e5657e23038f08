extends RefCounted
## Runs the validator once: it reads the arguments, checks each file, and sets the exit code.

enum Exit { SUCCESS, PROBLEMS, COULD_NOT_CHECK }

const DataChecks := preload("data_checks.gd")
const FileKinds := preload("file_kinds.gd")
const ErrorLog := preload("error_log.gd")
const LevelChecks := preload("level_checks.gd")
const Options := preload("options.gd")
const PatchNotes := preload("patch_notes.gd")
const FileFinder := preload("file_finder.gd")
const Report := preload("report.gd")
const ResourceChecks := preload("resource_checks.gd")
const PlaceholderLoader := preload("placeholder_loader.gd")

## This changes only at the very end, so a script error cannot make a run look successful.
var exit_code := Exit.COULD_NOT_CHECK

var _options := Options.new()
var _log := ErrorLog.new()
var _report := Report.new()
var _checks := DataChecks.new(_options, _report)
var _levels := LevelChecks.new(_options, _checks, _report)
var _resources := ResourceChecks.new(_checks, _levels, _report, _log)


func run(arguments: PackedStringArray, addon: String) -> void:
	var placeholders := PlaceholderLoader.new()
	OS.add_logger(_log)
	ResourceLoader.add_resource_format_loader(placeholders, true)
	var error: Variant = _check_all(arguments, addon)
	ResourceLoader.remove_resource_format_loader(placeholders)
	OS.remove_logger(_log)
	if error is not String or _log.has_bug:
		error = "the check was cut short by the error above"
	if error:
		printerr("validate: ", error)
	elif _options.wants_help:
		print(Options.HELP)
		exit_code = Exit.SUCCESS
	else:
		print(_report.summary())
		exit_code = Exit.PROBLEMS if _report.problems else Exit.SUCCESS


# Returns the error that stopped the check, or "". The type is Variant, so that a script error gives
# null.
func _check_all(arguments: PackedStringArray, addon: String) -> Variant:
	var error := _options.parse(arguments)
	if error or _options.wants_help:
		return error + "; see -- --help" if error else ""
	_report.is_verbose = _options.is_verbose
	var paths := FileFinder.new(_options.excluded, addon)
	for path: String in _options.paths:
		paths.add(path)
	error = paths.error if paths.error else _load_library(addon)
	if error.is_empty():
		error = _load_settings()
	if error:
		return error
	_checks.rules.files = paths.files.keys()
	_checks.characters.files = paths.files.keys()
	for file: String in paths.files:
		_check(file, paths.files[file])
	if _options.old_data:
		return _report_patch(paths.files.keys())
	return "" if _report.has_checked() else "nothing to check. " + _report.summary()


func _report_patch(files: Array) -> String:
	var old := FileFinder.resolve(_options.old_data)
	if files.size() != 1 or not FileAccess.file_exists(old):
		return "--old needs a file that exists, and one character or tree file to compare it with"
	var saves := []
	for path: String in _options.saves:
		if PatchNotes.saves_at(path).is_empty():
			return '--save: there is no save at "%s"' % path
		saves.append_array(PatchNotes.saves_at(path))
	var versions: Array[RefCounted] = []
	var problems := []
	for file: String in [old, files[0]]:
		var kind := FileKinds.detect(file, FileKinds.read_sample(file), true)
		kind = _options.kind if _options.kind else kind
		versions.append(_checks.load_character(file, kind if kind else "character", problems))
		if problems:
			var is_reported := file != old and _report.problems > 0
			return "" if is_reported else "the saves cannot be checked: " + problems[0]
	PatchNotes.print_for(versions[0], versions[1], saves, _report)
	return ""


func _load_library(addon: String) -> String:
	var extension := addon.path_join("cripta.gdextension")
	if not ClassDB.class_exists("ArbolHabilidades"):
		GDExtensionManager.load_extension(extension)
	if ClassDB.class_exists("ArbolHabilidades"):
		return ""
	return (
		"cannot load the library that %s names for %s %s. Is the addon's bin folder in the checkout?"
		% [FileFinder.display_path(extension), OS.get_name(), Engine.get_architecture_name()]
	)


func _load_settings() -> String:
	if _options.curve:
		_checks.curve = _resources.load_option(_options.curve, "CurvaXP")
		if _checks.curve == null:
			return '--curve: "%s" is not a sound CurvaXP resource' % _options.curve
	if _options.movement:
		_checks.movement = _resources.load_option(_options.movement, "MovementProfile")
		if _checks.movement == null:
			return '--movement: "%s" is not a sound MovementProfile resource' % _options.movement
	if _options.player:
		_levels.player_scene = _resources.load_player(_options.player)
		if _levels.player_scene == null:
			return '--player: "%s" is not a scene whose root is a CharacterBody2D' % _options.player
	return ""


func _check(file: String, is_named: bool) -> void:
	var is_candidate := is_named or file.get_extension().to_lower() in FileKinds.EXTENSIONS
	if not is_candidate:
		return
	if FileAccess.open(file, FileAccess.READ) == null:
		_report.count(file, "unreadable file")
		_report.add(file, 1, "cannot open the file: " + error_string(FileAccess.get_open_error()))
		return
	var text := FileKinds.read_sample(file)
	var kind := FileKinds.detect(file, text, is_named)
	var is_unknown := kind in ["", FileKinds.RESOURCE] and not is_named
	var damage := FileKinds.damage_in(file, text) if is_unknown else ""
	if damage:
		_report.count(file, "unreadable file")
		_report.add(file, 1, damage + "; if it is meant to be, give --exclude")
	elif kind == FileKinds.RESOURCE:
		_resources.check(file, text, is_named)
	elif is_named and _options.kind:
		_checks.check(file, _options.kind)
	elif kind:
		_checks.check(file, kind)
	elif is_named:
		_checks.report_unknown(file)
	elif _checks.characters.is_part(file):
		_checks.check(file, "character")
	elif file.get_extension().to_lower() in FileKinds.JSON_EXTENSIONS:
		_report.skip(file)
