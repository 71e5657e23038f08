extends RefCounted
## Reads the repository's pages, which lie outside the project.


static func page(path):
	return FileAccess.get_file_as_string(
		ProjectSettings.globalize_path("res://").path_join("../" + path)
	)


static func blocks(path, language):
	var starts = Array(page(path).split("```%s\n" % language).slice(1))
	return starts.map(func(rest): return rest.get_slice("```", 0))
