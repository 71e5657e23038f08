extends RefCounted
## Detects which kind of Cripta file a file is from its content, even if the file is damaged.

const RESOURCE := "resource"
const JSON_EXTENSIONS: PackedStringArray = ["json", "jsonc", "json5"]
const RESOURCE_EXTENSIONS: PackedStringArray = ["tres", "tscn", "res", "scn"]
## The files in a folder that are checked.
const EXTENSIONS: PackedStringArray = [
	"json", "jsonc", "json5", "tres", "tscn", "txt", "level", "lvl", "map"
]

const _SAMPLE_BYTES := 1 << 20
const _SCHEMAS := {
	"character": "character",
	"arbol": "tree",
	"recompensas": "rewards",
	"catalogo": "catalogue",
	"rules": "rules",
	"theme": "theme",
	"map": "map",
}
## Each clue has a kind, a top-level key with its opening bracket, and other keys of which one must
## also be present. The other keys are needed because unrelated files also have "levels" or
## "weapons".
const _KEY_CLUES: Array[Array] = [
	["tree", "nodos[", ""],
	["rewards", "niveles[", "cada hasta puntos puntos_de_rama efectos desbloquea"],
	["catalogue", "mejoras[", "rangos coste efectos desbloquea"],
	["rewards", "niveles[", _ENGLISH_REWARD_KEYS],
	["catalogue", "mejoras[", "ranks cost effects unlocks"],
	["rules", "keep_built_in", ""],
	["rules", "rules[", "action"],
	["rules", "weapons[", "beats"],
	["rules", "levels[", "reaction telegraph predicts"],
	["rules", "learning{", "least most"],
	["rules", "facts{", "rules"],
	["rules", "max_share", ""],
	["rules", "bets{", "confidence interval"],
	["theme", "default_weight", ""],
	["theme", "spare_headroom", ""],
	["theme", "moving_platforms", "families pieces version"],
	["theme", "crumbling_floors", ""],
	["theme", "timed_traps", ""],
	["theme", "families{", "stairs terraces climb drop hurdles ziggurat chasm spike_run pillars"],
	["theme", "families{", "bridge tunnel fork ambush gallery hall shrine ferry lift traps"],
	["theme", "pieces[", "rows"],
	["rules", "habits{", "actions facts include"],
	["rules", "include[", "facts telegraph beats"],
	["map", "rooms[", "at arrive"],
	["tree", "nodes[", "ranks requires_any requires_stats requires_unlock branch_points_required"],
	["tree", "nodes[", "min_level former_ids stat own_points_only rangos coste requiere efectos"],
	["rewards", "levels[", _ENGLISH_REWARD_KEYS],
	["catalogue", "upgrades[", "ranks former_ids old_costs requires_any stat rangos coste efectos"],
]
const _ENGLISH_REWARD_KEYS := "every branch_points stat puntos_de_rama efectos desbloquea"
## Many programs have a list of "nodes", "levels" or "upgrades". Without any clue above, a file is
## Cripta's only if it has one of the second keys, and no others but the third and common ones.
const _PLAIN_FILES: Array[Array] = [
	["tree", "nodes[", "version cost requires unlocks start", _NODE_KEYS],
	["rewards", "levels[", "version points unlocks", "level until"],
	["catalogue", "upgrades[", "version cost", "factor requires node rank unlocks"],
]
const _NODE_KEYS := "position x y branch node rank excludes links points"
const _COMMON_KEYS := "id name description icon effects"
## A tree, rewards or catalogue file has one of these lists, and none of a character's keys.
const _LIST_KEYS := "nodes[ nodos[ levels[ niveles[ upgrades[ mejoras["
const _CHARACTER_KEYS := (
	"include curve points_per_level pools damage{ statuses abilities slots items triggers"
	+ " immune_to game_tags game_events"
)
const _INNER_CHARACTER_KEYS := "each_period on_target on_self former_ids recovery_time"
## A file with three of these keys is of that kind, even if its top-level key is misspelt.
const _TYPICAL_KEYS := {
	"tree": "rangos coste requiere requiere_alguno nivel_min excluye rama puntos_en_rama",
	"rewards": "nivel cada hasta efectos puntos_de_rama desbloquea",
	"catalogue": "rangos coste factor efectos",
}
const _TYPICAL_ENGLISH_KEYS := {
	"tree": "ranks requires requires_any requires_stats min_level excludes branch_points_required",
	"rewards": "every until branch_points stat",
	"catalogue": "ranks factor former_ids stat",
}
## This matches one token: a comment, a bracket, or a string or a word. A key also includes its
## colon and the next character. The end of the text closes an unfinished comment or string.
const _TOKEN := (
	r"""//.*|/\*(?s:.*?)(?:\*/|\z)|"""
	+ r"""(?:"((?:[^"\\\n]|\\.)*+)(?:"|\\?\z)|'([^'\n]*+)(?:'|\z)|([\w$]++))"""
	+ r"""(\s*:\s*(?=(.?)))?|[\[\]{}]"""
)


## Returns enough text to detect the kind: all of a text resource, or else the ASCII characters at
## the start of the file, which are the same in every encoding. The real check decodes the file
## later.
static func read_sample(file: String) -> String:
	var start := FileAccess.open(file, FileAccess.READ).get_buffer(_SAMPLE_BYTES)
	if file.get_extension().to_lower() in ["tres", "tscn"] and not start.has(0):
		return FileAccess.get_file_as_string(file)
	var ascii := PackedByteArray()
	for byte: int in start:
		if byte > 0 and byte < 128:
			ascii.append(byte)
	return ascii.get_string_from_ascii().replace("\r", "\n")


## Returns the kind, or "". [param is_named] means that the file was named on the command line, and
## then weaker clues are accepted.
static func detect(file: String, text: String, is_named: bool) -> String:
	var extension := file.get_extension().to_lower()
	if extension in RESOURCE_EXTENSIONS:
		return RESOURCE
	if extension in JSON_EXTENSIONS or (is_named and "{" in text):
		return _of_json(text, is_named)
	return "level" if _is_level(text) else ""


## Returns a problem if a file of no known kind is empty or cut short, because it may have been one
## of Cripta's. Otherwise returns "".
static func damage_in(file: String, text: String) -> String:
	var extension := file.get_extension().to_lower()
	if FileAccess.get_size(file) > _SAMPLE_BYTES or extension in ["txt", "map"]:
		return ""
	if text.strip_edges().is_empty():
		return "the file is empty"
	if extension in RESOURCE_EXTENSIONS:
		return "" if "]" in text else "the file is cut short"
	if extension not in JSON_EXTENSIONS:
		return ""
	var depth := 0
	var is_empty := true
	for parts: PackedStringArray in _tokens(text):
		depth += int(parts[0] in ["{", "["]) - int(parts[0] in ["}", "]"])
		is_empty = is_empty and parts[0].begins_with("/")
	return "the file is empty" if is_empty else "the file is cut short" if depth > 0 else ""


static func _of_json(text: String, is_named: bool) -> String:
	var top := {}
	var all := {}
	_find_keys(text, top, all)
	var kind := _by_keys(text, top, all, is_named)
	var own := _count(_CHARACTER_KEYS, top)
	if kind in ["tree", "rewards", "catalogue"]:
		return "character" if own + _count(_LIST_KEYS, top) > 1 else kind
	if kind == "rules" and _count("stats{ pools{ nodes[ nodos[ goals{ items[ statuses[", top) > 0:
		return "character"
	if kind or top.has("properties{"):
		return kind
	# Many games have files of their own with "stats", "items" or "abilities".
	own += _count("stats{ goals{", top)
	var is_likely := own > 1 and _count("stats{ pools{ include[", top) > 0
	var is_sure := _count("include[ pools{ goals{", top) + _count(_INNER_CHARACTER_KEYS, all) > 0
	return "character" if is_likely and is_sure or is_named and own > 0 else ""


static func _by_keys(text: String, top: Dictionary, all: Dictionary, is_named: bool) -> String:
	var schema := RegEx.create_from_string(r"\$schema\W+[^\n,]*?(\w+)\.schema\.json").search(text)
	if schema and _SCHEMAS.has(schema.get_string(1)):
		return _SCHEMAS[schema.get_string(1)]
	if top.has("properties{") or "json-schema.org" in text:
		return ""
	for clue: Array in _KEY_CLUES:
		if top.has(clue[1]) and (clue[2] == "" or _count(clue[2], all) > 0):
			return clue[0]
	for plain: Array in _PLAIN_FILES:
		var known := " ".join([plain[1].rstrip("["), plain[2], plain[3], _COMMON_KEYS])
		var keys := all.values().count(true)
		if top.has(plain[1]) and _count(plain[2], all) > 0 and _count(known, all) == keys:
			return plain[0]
	for clue: Array in _KEY_CLUES:
		if is_named and top.has(clue[1].rstrip("[{")):
			return clue[0]
	for kind: String in _TYPICAL_KEYS:
		if maxi(_count(_TYPICAL_KEYS[kind], all), _count(_TYPICAL_ENGLISH_KEYS[kind], all)) >= 3:
			return kind
	return ""


static func _find_keys(text: String, top: Dictionary, all: Dictionary) -> void:
	var depth := 0
	var is_broken := false
	for parts: PackedStringArray in _tokens(text):
		if parts[0] in ["{", "["]:
			depth += 1
		elif parts[0] in ["}", "]"]:
			depth -= 1
		elif parts[4]:
			var key := (parts[1] + parts[2] + parts[3]).to_lower()
			# The value says which of the two forms is the key alone.
			var forms := {key + parts[5]: false}
			forms[key] = true
			all.merge(forms)
			is_broken = is_broken or depth < 1
			if depth == 1:
				top.merge(forms)
	# With a bracket missing, any key may have been meant for the top.
	if is_broken or depth != 0:
		top.merge(all)


static func _tokens(text: String) -> Array[PackedStringArray]:
	var tokens: Array[PackedStringArray] = []
	for found: RegExMatch in RegEx.create_from_string(_TOKEN).search_all(text):
		tokens.append(found.strings)
	return tokens


static func _count(words: String, keys: Dictionary) -> int:
	return Array(words.split(" ")).filter(func(word: String) -> bool: return word in keys).size()


# A text is a level if at least half of its lines are mostly tiles. That accepts a level with typing
# mistakes, but not prose with a line of "=" in it.
static func _is_level(text: String) -> bool:
	var lines := 0
	var rows: PackedStringArray = []
	for line: String in text.split("\n", false):
		var row := line.remove_chars(" \t")
		lines += 1 if row else 0
		if row and row.remove_chars("#=^H/\\.SEse").length() * 4 <= row.length():
			rows.append(row)
	var tiles := "".join(rows)
	var has_marks := "S" in tiles or "E" in tiles or ("." in tiles and "#" in tiles)
	return rows.size() * 2 >= lines and has_marks
