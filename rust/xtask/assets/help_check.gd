@tool
extends EditorPlugin
## Opens each native class's help page, logs an error for whatever lacks a description, and quits.

const MISSING := "There is currently no description"
## What follows an entry that has no text under it.
const NEXT_ENTRY: Array[String] = [
	"●", "•", "enum ", "Constants", "Property Descriptions", "Method Descriptions"
]


func _ready() -> void:
	if "--check-help" not in OS.get_cmdline_user_args():
		return
	await get_tree().process_frame
	while EditorInterface.get_resource_filesystem().is_scanning():
		await get_tree().process_frame
	# The first page waits for the editor's own help. The extensions' is added in the next frame.
	await _page_of("Object")
	var checked := 0
	for native: String in ClassDB.get_class_list():
		if ClassDB.class_get_api_type(native) == ClassDB.API_EXTENSION:
			_check(native, await _page_of(native))
			checked += 1
	if checked > 0:
		print("The help was read")
	get_tree().quit()


func _page_of(native: String) -> PackedStringArray:
	var scripts := EditorInterface.get_script_editor()
	scripts.goto_help("class_name:" + native)
	await get_tree().process_frame
	await get_tree().process_frame
	var lines := PackedStringArray()
	var page := scripts.find_children(native, "EditorHelp", true, false)[0]
	var label: RichTextLabel = page.find_children("", "RichTextLabel", false, false)[0]
	for line: String in label.get_parsed_text().replace("\u00a0", " ").split("\n"):
		if not line.strip_edges().is_empty():
			lines.append(line.strip_edges())
	return lines


func _check(native: String, lines: PackedStringArray) -> void:
	for index: int in lines.size():
		if MISSING in lines[index]:
			push_error("%s has no help after: %s" % [native, lines[index - 1]])
	# The page does not say when a constant has no description.
	for constant: String in ClassDB.class_get_integer_constant_list(native, true):
		var is_entry := func(line: String) -> bool: return (" %s = " % constant) in line
		var index := Array(lines).rfind_custom(is_entry)
		var next := lines[index + 1] if index >= 0 and index + 1 < lines.size() else NEXT_ENTRY[0]
		if NEXT_ENTRY.any(next.begins_with):
			push_error("%s.%s has no help" % [native, constant])
