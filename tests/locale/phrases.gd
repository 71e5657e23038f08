extends RefCounted
## Finds every English text that the game can show, in its scripts, scenes and data.

## These folders have only command-line messages, which are not translated.
const TECHNICAL_FOLDERS = ["res://game/campaign/bots", "res://game/app/launch", "res://game/assets"]
## The addon's words that the game shows.
const ADDON_SCRIPTS = ["res://addons/cripta/nodes/skill_tree/tree_texts.gd"]
const DATA_FILES = ["arbol_habilidades", "mejoras", "story", "feats", "foe_notes", "boss_memories"]
const DATA_KEYS = [
	"nombre", "descripcion", "rama", "name", "description", "text", "after_killing", "after_defeat"
]
const RESOURCE_KEYS = "title|description|hint|epithet|greeting|threat|last_words"
const SCENE_KEYS = "text|placeholder_text|tooltip_text"
const LITERAL = r"""[&^%$]?("(?:[^"\\]|\\.)*"|'(?:[^'\\\n]|\\.)*')"""
## A line with one of these has names in its strings, and not words for the player.
const TECHNICAL = r"^\s*(#|@export_)|push_(error|warning)|get_node|find_child|show_title\.bind"
## Strings that look like words and are not.
const NAMES = "^(A B X Y|× ○|B A Y X|Kp |Num |Esc$|Master$)"


## Each phrase, with the file where it was first met.
static func all():
	var found = {}
	for path in files_under("res://game", ".gd") + ADDON_SCRIPTS:
		_add(found, path, _in_script(FileAccess.get_file_as_string(path)))
	for path in files_under("res://game", ".tscn"):
		_add(found, path, _in_properties(path, SCENE_KEYS))
	for path in files_under("res://datos", ".tres"):
		_add(found, path, [] if "datos/bots/" in path else _in_properties(path, RESOURCE_KEYS))
	var paths = DATA_FILES.map(func(title): return "res://datos/%s.json" % title)
	for path in paths + files_under("res://datos/characters", ".json"):
		_add(found, path, _in_data(load(path).data))
	return found


static func files_under(folder, ending):
	var paths = []
	if folder in TECHNICAL_FOLDERS:
		return paths
	for file in DirAccess.get_files_at(folder):
		if file.ends_with(ending):
			paths.append(folder.path_join(file))
	for inner in DirAccess.get_directories_at(folder):
		paths += files_under(folder.path_join(inner), ending)
	return paths


static func _add(found, path, phrases):
	var placeholders = RegEx.create_from_string(r"\{\w+\}|%[\d.]*[dsf]")
	var word = RegEx.create_from_string(r"\p{L}{2}")
	for phrase in phrases:
		if word.search(placeholders.sub(phrase, "", true)):
			found.get_or_add(phrase, path)


# Words for the player are in `tr()`, or have a capital and then a small letter.
static func _in_script(source):
	var phrases = []
	var literal = RegEx.create_from_string(LITERAL)
	var technical = RegEx.create_from_string(TECHNICAL)
	var prose = RegEx.create_from_string(
		r"(^|\s)\p{Lu}(\p{Ll}| \p{Ll}|\p{Lu}+ \p{Ll})|\p{Ll}{2} \p{Ll}{2}"
	)
	var names = RegEx.create_from_string(NAMES)
	for line in source.split("\n"):
		for found in [] if technical.search(line) else literal.search_all(line):
			if found.get_start(1) > found.get_start():
				continue
			var phrase = _unquote(found.get_string())
			var is_marked = line.left(found.get_start()).ends_with("tr(") or "tr_n(" in line
			if is_marked or (prose.search(phrase) and not names.search(phrase)):
				phrases.append(phrase)
	return phrases


static func _in_properties(path, keys):
	var phrases = []
	var property = RegEx.create_from_string(
		r'(?m)^(?:%s) = (PackedStringArray\(.*|"(?:[^"\\]|\\.)*")' % keys
	)
	for found in property.search_all(FileAccess.get_file_as_string(path)):
		for each in RegEx.create_from_string(r'"(?:[^"\\]|\\.)*"').search_all(found.get_string(1)):
			phrases.append(_unquote(each.get_string()))
	return phrases


static func _in_data(value):
	var phrases = []
	for key in value if value is Dictionary else range(value.size()):
		if value[key] is Dictionary or value[key] is Array:
			phrases += _in_data(value[key])
		elif key in DATA_KEYS:
			phrases.append(value[key])
	return phrases


static func _unquote(literal):
	return literal.substr(1, literal.length() - 2).c_unescape()
