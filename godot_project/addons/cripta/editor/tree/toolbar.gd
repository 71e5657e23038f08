@tool
extends HFlowContainer
## The skill tree editor's toolbar, and the keyboard shortcuts for its actions.

signal pressed(action: String)

## Each button's tooltip.
const ACTIONS: Dictionary[String, String] = {
	"New": "Make a skill tree.",
	"Open": "Open a skill tree.",
	"Save": "Save the tree (Ctrl+S).",
	"Save As": "Save the tree to another file.",
	"Text": "Open the file in the script editor.",
	"Undo": "Undo (Ctrl+Z).",
	"Redo": "Redo (Ctrl+Shift+Z or Ctrl+Y).",
	"Add Node": "Add a node in the middle of the view.",
	"Arrange": "Lay out the whole tree, and write every node's position.",
	"Fit": "Show the whole tree.",
	"Sandbox": "Try spending points. The file is not changed.",
	"Solver": "Find the best builds for a goal. The file is not changed.",
}
## The buttons that replace the form with another page.
const PAGES: Array[String] = ["Sandbox", "Solver"]

var buttons: Dictionary[String, Button] = {}
var search := LineEdit.new()

var _title := Label.new()


## Returns the action that a key is the shortcut for, or "".
static func action_of(key: InputEventKey) -> String:
	if key.is_action("ui_redo", true):
		return "Redo"
	if key.is_action("ui_undo", true):
		return "Undo"
	if key.is_command_or_control_pressed() and not (key.shift_pressed or key.alt_pressed):
		return {KEY_S: "Save", KEY_F: "Find"}.get(key.keycode, "")
	return "Rename" if key.get_keycode_with_modifiers() == KEY_F2 else ""


func _init() -> void:
	var pages := ButtonGroup.new()
	pages.allow_unpress = true
	for action in ACTIONS:
		if action in ["Undo", "Add Node", "Sandbox"]:
			add_child(VSeparator.new())
		var button := Button.new()
		button.text = action
		button.tooltip_text = ACTIONS[action]
		button.theme_type_variation = &"FlatButton"
		button.toggle_mode = action in PAGES
		button.button_group = pages if action in PAGES else null
		button.pressed.connect(pressed.emit.bind(action))
		buttons[action] = button
		add_child(button)
	search.placeholder_text = "Find a node"
	search.keep_editing_on_text_submit = true
	search.add_theme_constant_override("minimum_character_width", 8)
	add_child(search)
	_title.auto_translate_mode = Node.AUTO_TRANSLATE_MODE_DISABLED
	_title.mouse_filter = Control.MOUSE_FILTER_PASS
	add_child(_title)


## Returns the one of [constant PAGES] that is shown, or "".
func page() -> String:
	return "".join(
		PAGES.filter(func(action: String) -> bool: return buttons[action].button_pressed)
	)


func refresh(file: SkillTreeFile) -> void:
	for action in buttons:
		buttons[action].disabled = file.path.is_empty() and not action in ["New", "Open"]
	buttons["Undo"].disabled = not file.has_undo()
	buttons["Redo"].disabled = not file.has_redo()
	buttons["Add Node"].disabled = file.path.is_empty() or not page().is_empty()
	search.editable = not file.path.is_empty()
	_title.text = file.path.get_file() + ("(*)" if file.is_modified() else "")
	_title.tooltip_text = file.path
