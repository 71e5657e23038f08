extends RefCounted
## Checks rule files, or character files, for the validator. A file that others include need not
## work by itself, so it is judged by how those load.

const FileFinder := preload("file_finder.gd")
const FileKinds := preload("file_kinds.gd")
const Report := preload("report.gd")

## Every file of this run. Any of them may include another.
var files: Array[String] = []

var _report: Report
var _kind: String
## Returns a new object of the class that loads this kind of file.
var _new_loader: Callable
## What each JSON file that has been looked at includes.
var _includes: Dictionary[String, PackedStringArray] = {}
## Whether each file is included by another of this run. It is null until that is needed.
var _parts: Variant
var _searched_folders: Dictionary[String, bool] = {}


func _init(report: Report, kind: String, new_loader: Callable) -> void:
	_report = report
	_kind = kind
	_new_loader = new_loader


func problems_in(file: String) -> Array:
	return _new_loader.call().load(file)


func check(file: String) -> void:
	if problems_in(file) and not check_as_part(file):
		_report_problems(file, "")


## Reports the problems that the project's files which include [param file] find in it. Returns
## whether there are any such files.
func check_as_part(file: String) -> bool:
	var users := _users_of(file)
	for user: String in users:
		_report_problems(user, file)
	return not users.is_empty()


## Whether another file of this run includes [param file].
func is_part(file: String) -> bool:
	if _parts == null:
		files.map(_look_at)
		_parts = {}
		for user: String in files:
			for part: String in _includes.get(user, []):
				_parts[part] = _parts.get(part, false) or _is_above(user, part)
	return _parts.get(file, false)


# Reports what is wrong when `file` is loaded. If `only_in` is a path, it leaves out other files.
func _report_problems(file: String, only_in: String) -> void:
	var included: Array = _new_loader.call().included_by(file)
	for problem: String in problems_in(file):
		var index := included.find_custom(
			func(path: String) -> bool: return problem.begins_with(path + ":")
		)
		var place: String = included[index] if index >= 0 else file
		if only_in and _full_path(place) != only_in:
			continue
		if place != file and problem not in problems_in(place):
			problem += " (when %s includes it)" % FileFinder.display_path(file)
		_report.add_formatted(place, problem)


# The files that include `file`, and that are not themselves included.
func _users_of(file: String) -> Array[String]:
	_search(FileFinder.resolve("res://"))
	for candidate: String in files:
		_look_at(candidate)
	for sibling: String in DirAccess.get_files_at(file.get_base_dir()):
		_look_at(file.get_base_dir().path_join(sibling))
	var users: Array[String] = []
	for user: String in _includes:
		if _is_above(user, file) and not _includes.keys().any(_is_above.bind(user)):
			users.append(user)
	return users


# Of the files in a cycle none is above another, so the cycle is reported.
func _is_above(file: String, other: String) -> bool:
	return other in _includes[file] and file not in _includes.get(other, [])


func _search(folder: String) -> void:
	if not _searched_folders.has(folder):
		_searched_folders[folder] = true
		var finder := FileFinder.new([], get_script().resource_path.get_base_dir().get_base_dir())
		finder.add(folder)
		finder.files.keys().map(_look_at)


func _look_at(file: String) -> void:
	if _includes.has(file) or file.get_extension().to_lower() not in FileKinds.JSON_EXTENSIONS:
		return
	var paths: Array = _new_loader.call().included_by(file)
	var is_user := paths and FileKinds.detect(file, FileKinds.read_sample(file), true) == _kind
	_includes[file] = PackedStringArray(paths.map(_full_path) if is_user else [])


static func _full_path(path: String) -> String:
	return ProjectSettings.globalize_path(path).simplify_path()
