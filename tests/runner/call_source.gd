extends RefCounted
## Reads a failed check's call from its script, so that the failure can quote the expression.

# Matches a string, a comment, a run of white space, or any other single character.
const _TOKEN := r"""(?s)"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|#[^\n]*|\s+|."""


## The text of the first argument in the call to [param function] at [param place], a `file:line`.
## It is "" if that is not certain, or if the script's text is missing, as it is in an export.
static func first_argument(place: String, function: String) -> String:
	var file := place.rsplit(":", true, 1)[0]
	if not FileAccess.file_exists(file):
		return ""
	var lines := FileAccess.get_file_as_string(file).split("\n")
	lines = lines.slice(place.trim_prefix(file + ":").to_int() - 1)
	var calls := RegEx.create_from_string(r"\b%s\(" % function).search_all(
		lines[0] if lines else ""
	)
	if calls.size() != 1:
		return ""
	var arguments := _split_items("\n".join(lines).substr(calls[0].get_end()))
	return arguments[0]


## The text of each element, if [param expression] is one array literal. Otherwise it is empty.
static func array_elements(expression: String) -> PackedStringArray:
	if not expression.begins_with("["):
		return []
	var items := _split_items(expression.substr(1))
	var elements := items.slice(0, -1)
	# In `[a, b].map(f)`, the elements of the value are not `a` and `b`.
	return elements if items[-1].is_empty() else PackedStringArray()


# Splits the text that follows an opening bracket at its commas, up to the closing bracket. The
# items have no comments or line breaks. A last item holds whatever follows the closing bracket.
static func _split_items(text: String) -> PackedStringArray:
	var items := PackedStringArray()
	var item := ""
	var depth := 0
	for found: RegExMatch in RegEx.create_from_string(_TOKEN).search_all(text):
		var token := found.get_string()
		depth += int(token in ["(", "[", "{"]) - int(token in [")", "]", "}"])
		if depth < 0 or (depth == 0 and token == ","):
			if item.strip_edges():
				items.append(item.strip_edges())
			item = ""
		elif token.strip_edges().is_empty() or token.begins_with("#"):
			item = item.trim_suffix(" ") + " "
		else:
			item += token
		if depth < 0:
			item = text.substr(found.get_end())
			break
	items.append(item)
	return items
