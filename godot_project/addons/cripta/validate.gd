extends SceneTree
## Checks Cripta's files from the command line, and prints [code]file:line: problem[/code].
##
## [code]godot --headless --script addons/cripta/validate.gd -- --help[/code]

# A checkout that was never imported has no class_names, and the compiler does not learn of classes
# that are loaded after start-up. So these scripts reach Cripta's classes through ClassDB alone.

const _COULD_NOT_CHECK := 2


func _init() -> void:
	# The game's autoloads would fail to compile, or run, and might end the process themselves.
	for setting: Dictionary in ProjectSettings.get_property_list():
		if setting.name.begins_with("autoload/"):
			ProjectSettings.set_setting(setting.name, null)


func _initialize() -> void:
	# Asked for first, since a script error would skip the rest and leave the engine running.
	quit(_COULD_NOT_CHECK)
	var folder: String = get_script().resource_path.get_base_dir()
	var session: RefCounted = load(folder.path_join("validate/session.gd")).new()
	session.run(OS.get_cmdline_user_args(), folder)
	quit(session.exit_code)
