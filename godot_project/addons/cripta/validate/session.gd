extends RefCounted
## One run of the validator, from its arguments to its exit code.

enum Exit { SOUND, PROBLEMS, COULD_NOT_CHECK }

const Checks := preload("checks.gd")
const Kinds := preload("kinds.gd")
const Log := preload("log.gd")
const Options := preload("options.gd")
const Paths := preload("paths.gd")
const Report := preload("report.gd")
const Resources := preload("resources.gd")
const StandIns := preload("stand_ins.gd")

## Only the last step of a run that went well lowers this.
var exit_code := Exit.COULD_NOT_CHECK

var _options := Options.new()
var _log := Log.new()
var _report := Report.new()
var _checks := Checks.new(_options, _report)
var _resources := Resources.new(_checks, _report, _log)


func run(arguments: PackedStringArray, addon: String) -> void:
	var stand_ins := StandIns.new()
	OS.add_logger(_log)
	ResourceLoader.add_resource_format_loader(stand_ins, true)
	var obstacle: Variant = _check_all(arguments, addon)
	ResourceLoader.remove_resource_format_loader(stand_ins)
	OS.remove_logger(_log)
	if obstacle is not String or _log.has_bug:
		obstacle = "the check was cut short by the error above"
	if obstacle:
		printerr("validate: ", obstacle)
	elif _options.wants_help:
		print(Options.HELP)
		exit_code = Exit.SOUND
	else:
		print(_report.summary())
		exit_code = Exit.PROBLEMS if _report.problems else Exit.SOUND


# Returns what stopped it, or "". It is untyped so that a script error gives null.
func _check_all(arguments: PackedStringArray, addon: String) -> Variant:
	var obstacle := _options.parse(arguments)
	if obstacle or _options.wants_help:
		return obstacle + "; see -- --help" if obstacle else ""
	_report.is_verbose = _options.is_verbose
	var paths := Paths.new(_options.excluded, addon)
	for path: String in _options.paths:
		paths.add(path)
	obstacle = paths.obstacle if paths.obstacle else _load_library(addon)
	if obstacle.is_empty():
		obstacle = _load_settings()
	if obstacle:
		return obstacle
	for file: String in paths.files:
		_check(file, paths.files[file])
	return "" if _report.has_checked() else "nothing to check. " + _report.summary()


func _load_library(addon: String) -> String:
	var extension := addon.path_join("cripta.gdextension")
	if not ClassDB.class_exists("ArbolHabilidades"):
		GDExtensionManager.load_extension(extension)
	if ClassDB.class_exists("ArbolHabilidades"):
		return ""
	return (
		"cannot load the library that %s names for %s %s. Is the addon's bin folder in the checkout?"
		% [Paths.shown(extension), OS.get_name(), Engine.get_architecture_name()]
	)


func _load_settings() -> String:
	if _options.curve:
		_checks.curve = _resources.setting(_options.curve, "CurvaXP")
		if _checks.curve == null:
			return '--curve: "%s" is not a sound CurvaXP resource' % _options.curve
	if _options.movement:
		_checks.movement = _resources.setting(_options.movement, "MovementProfile")
		if _checks.movement == null:
			return '--movement: "%s" is not a sound MovementProfile resource' % _options.movement
	return ""


func _check(file: String, is_named: bool) -> void:
	var is_candidate := is_named or file.get_extension().to_lower() in Kinds.EXTENSIONS
	if not is_candidate:
		return
	if FileAccess.open(file, FileAccess.READ) == null:
		_report.count(file, "unreadable file")
		_report.add(file, 1, "cannot open the file: " + error_string(FileAccess.get_open_error()))
		return
	var text := Kinds.sketch(file)
	var kind := Kinds.of(file, text, is_named)
	var is_unknown := kind in ["", Kinds.RESOURCE] and not is_named
	var damage := Kinds.damage_in(file, text) if is_unknown else ""
	if damage:
		_report.count(file, "unreadable file")
		_report.add(file, 1, damage + "; if it is meant to be, give --exclude")
	elif kind == Kinds.RESOURCE:
		_resources.check(file, text, is_named)
	elif is_named and _options.kind:
		_checks.check(file, _options.kind)
	elif kind:
		_checks.check(file, kind)
	elif is_named:
		_checks.refuse(file)
	elif file.get_extension().to_lower() in Kinds.JSON_EXTENSIONS:
		_report.leave(file)
