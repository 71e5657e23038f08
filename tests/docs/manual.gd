extends RefCounted
## Reads the repository's Markdown pages, which are outside the Godot project.
## Every path here starts at the repository's root.


static func absolute(path):
	return ProjectSettings.globalize_path("res://").path_join("../" + path)


static func page(path):
	return FileAccess.get_file_as_string(absolute(path))


## The paths of the pages in a folder and in the folders below it.
static func pages_in(folder):
	var pages = []
	for file in DirAccess.get_files_at(absolute(folder)):
		if file.ends_with(".md"):
			pages.append(folder.path_join(file))
	for child in DirAccess.get_directories_at(absolute(folder)):
		pages += pages_in(folder.path_join(child))
	return pages


## The text of each code block that a page has in this language.
static func blocks(path, language):
	var starts = Array(page(path).split("```%s\n" % language).slice(1))
	return starts.map(func(rest): return rest.get_slice("```", 0))
