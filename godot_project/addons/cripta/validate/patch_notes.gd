extends RefCounted
## Prints what the change from --old to the file that is checked would do to each --save.

const FileFinder := preload("file_finder.gd")
const Report := preload("report.gd")


## Both versions are a CharacterSheet or an ArbolHabilidades.
static func print_for(old: RefCounted, now: RefCounted, saves: Array, report: Report) -> void:
	var patch: RefCounted = ClassDB.instantiate("PatchReport")
	patch.load(old, now)
	for save: String in saves:
		report.count(save, "save")
		for character: Dictionary in patch.check_file(save):
			var place: String = character.place + ": " if character.place else ""
			for problem: String in character.problems:
				report.add(save, 1, place + problem.trim_prefix(save + ": "))
			if character.problems:
				continue
			var is_changed: bool = character.changes or character.notes
			report.note(save, place + ("the patch changes:" if is_changed else "no change"))
			for change: Dictionary in character.changes:
				report.detail(change.text)
			for note: String in character.notes:
				report.detail(note)


## The files that [param path] means: itself, or those in that folder that end in ".save".
static func saves_at(path: String) -> Array:
	var full := FileFinder.resolve(path)
	if full.is_empty() or not DirAccess.dir_exists_absolute(full):
		return [full] if full else []
	var names := Array(DirAccess.get_files_at(full))
	names = names.filter(func(name: String) -> bool: return name.ends_with(".save"))
	return names.map(func(name: String) -> String: return full.path_join(name))
