extends SceneTree
## Checks Cripta's files from the command line, and prints [code]file:line: problem[/code].
##
## [code]godot --headless --script addons/cripta/validate.gd -- --help[/code]

# A project that was never imported has no global class names, and the compiler does not know
# classes that are loaded after start-up. So the validator's scripts use Cripta's classes only
# through ClassDB.

const _COULD_NOT_CHECK := 2


func _init() -> void:
	# The game's autoloads are removed. They might fail to compile, or run and end the process.
	for setting: Dictionary in ProjectSettings.get_property_list():
		if setting.name.begins_with("autoload/"):
			ProjectSettings.set_setting(setting.name, null)


func _initialize() -> void:
	# Quitting is requested first, because a script error would skip the rest of this method and
	# leave the engine running.
	quit(_COULD_NOT_CHECK)
	var folder: String = get_script().resource_path.get_base_dir()
	var validator: RefCounted = load(folder.path_join("validate/validator.gd")).new()
	validator.run(OS.get_cmdline_user_args(), folder)
	quit(validator.exit_code)
