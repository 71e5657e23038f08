extends RefCounted
## Finds the files for the validator to check, and formats their paths relative to the user's
## working folder.

## Each file's absolute path, and whether it was named on the command line rather than found in a
## folder.
var files: Dictionary[String, bool] = {}
## The message for the last path that could not be used, or "".
var error := ""

var _excluded: PackedStringArray
var _addon: String


func _init(excluded: PackedStringArray, addon: String) -> void:
	_excluded = excluded
	_addon = resolve(addon)


## The absolute path, or "" if nothing is there. The project's folder is tried before the shell's.
static func resolve(path: String) -> String:
	var tries: PackedStringArray = [ProjectSettings.globalize_path(path)]
	if path.is_relative_path():
		tries = [_project_folder().path_join(path), _shell_folder().path_join(path)]
	for full: String in tries:
		if path and (FileAccess.file_exists(full) or DirAccess.dir_exists_absolute(full)):
			return full.simplify_path()
	return ""


static func display_path(path: String) -> String:
	return ProjectSettings.globalize_path(path).trim_prefix(_shell_folder().trim_suffix("/") + "/")


func add(path: String) -> void:
	var full := resolve(path)
	if full.is_empty():
		error = 'there is no file or folder "%s"' % path
	elif DirAccess.dir_exists_absolute(full):
		_search(full, [])
	else:
		files[full] = true


static func _project_folder() -> String:
	return ProjectSettings.globalize_path("res://")


# `--path` changes the working folder before any script runs, so only the environment remembers it.
static func _shell_folder() -> String:
	var folder := OS.get_environment("PWD")
	return folder if DirAccess.dir_exists_absolute(folder) and folder else _project_folder()


func _search(folder: String, ancestors: Array) -> void:
	var access := DirAccess.open(folder)
	if access == null:
		error = 'cannot open the folder "%s"' % display_path(folder)
		return
	# A symbolic link may lead back to a parent folder, which would never end.
	if ancestors.any(func(other: String) -> bool: return access.is_equivalent(other, folder)):
		return
	for file: String in access.get_files():
		if not _is_excluded(folder.path_join(file)):
			files.get_or_add(folder.path_join(file), false)
	for child: String in access.get_directories():
		var path := folder.path_join(child)
		var is_ignored := FileAccess.file_exists(path.path_join(".gdignore"))
		if not (is_ignored or path == _addon or _is_excluded(path)):
			_search(path, ancestors + [folder])


func _is_excluded(path: String) -> bool:
	for pattern: String in _excluded:
		if path.match("*/" + pattern) or path == pattern:
			return true
	return path.get_file().begins_with(".")
