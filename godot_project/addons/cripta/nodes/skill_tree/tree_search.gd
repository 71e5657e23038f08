@tool
extends RefCounted
## The search of a SkillTreeView: its text box, the text that is searched for, and the matches.

const TreeSnapshot := preload("tree_snapshot.gd")

var box := LineEdit.new()
## The ids of the skills that match, in the tree's order.
var matches := PackedStringArray()

var _view: Control
var _query := ""
## The searchable text of each skill, translated. It is built at the first search.
var _skill_texts := PackedStringArray()


func _init(view: Control) -> void:
	_view = view
	box.placeholder_text = "Search"
	box.clear_button_enabled = true
	box.keep_editing_on_text_submit = true
	box.visible = false
	box.gui_input.connect(_on_box_input)
	view.add_child(box, false, Node.INTERNAL_MODE_BACK)


## Puts the box in the top right corner, and returns the height that it takes.
func place_box(margin: float, width: float) -> float:
	box.size = Vector2(minf(width, _view.size.x - 2.0 * margin), 0.0)
	box.position = Vector2(_view.size.x - margin - box.size.x, margin)
	return box.size.y if box.visible else 0.0


## Finds the skills whose id, name, description or branch contains [param text].
func find(text: String, snapshot: TreeSnapshot) -> void:
	_query = text
	if box.text != text:
		box.text = text
	_find_matches(snapshot)


## Repeats the last search, after the tree or the language has changed.
func repeat(snapshot: TreeSnapshot) -> void:
	_skill_texts.clear()
	_find_matches(snapshot)


## Returns the match that follows [param id]. After the last match, that is the first one.
func match_after(id: String) -> String:
	return matches[(matches.find(id) + 1) % matches.size()]


func _find_matches(snapshot: TreeSnapshot) -> void:
	matches = PackedStringArray()
	# The engine logs an error if it is asked to remove the accents from an empty string.
	if _query.strip_edges().is_empty():
		return
	var wanted := _without_case_or_accents(_query.strip_edges())
	var translate := func(text: String) -> String: return _view.atr(text)
	for node: Dictionary in snapshot.nodes.slice(_skill_texts.size()):
		var parts := [node.nombre, node.descripcion, node.rama].map(translate) + [node.id]
		_skill_texts.append(_without_case_or_accents("\n".join(parts)))
	for node: int in snapshot.ids.size():
		if wanted in _skill_texts[node]:
			matches.append(snapshot.ids[node])


static func _without_case_or_accents(text: String) -> String:
	return TextServerManager.get_primary_interface().strip_diacritics(text).to_lower()


# Down moves the focus from the box to the tree, and up moves it to the control above the view.
func _on_box_input(event: InputEvent) -> void:
	# A letter that is also bound to a direction must still be typed.
	if event is InputEventKey and event.unicode != 0:
		return
	var next: Control = _view if event.is_action_pressed(&"ui_down") else null
	if event.is_action_pressed(&"ui_up"):
		next = _view.find_valid_focus_neighbor(SIDE_TOP)
	if next:
		box.accept_event()
		next.grab_focus()
