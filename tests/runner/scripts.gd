extends RefCounted
## Lists the scripts of the project.


## Every script in and below [param folder], sorted. Subfolders with a `.gdignore` are left out.
static func under(folder: String) -> Array[String]:
	var found: Array[String] = []
	for entry: String in DirAccess.get_files_at(folder):
		# An export lists a compiled script under this name.
		var file := entry.trim_suffix(".remap")
		if file.get_extension() == "gd":
			found.append(folder.path_join(file))
	for child: String in DirAccess.get_directories_at(folder):
		var path := folder.path_join(child)
		if not FileAccess.file_exists(path.path_join(".gdignore")):
			found.append_array(under(path))
	found.sort()
	return found
