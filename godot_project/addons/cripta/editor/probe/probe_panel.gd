@tool
extends FoldableContainer
## The controls that choose a player scene and its actions, and show what was measured.

signal measure_requested(profile: MovementProfile, scene_path: String, actions: Dictionary)

const KEYS: Array[String] = ["left", "right", "jump", "dash", "up", "down"]
const NONE := "(none)"
const BUILT_IN: Array[String] = [
	"ui_left", "ui_right", "ui_accept", "ui_up", "ui_down", "ui_select"
]
## The actions of Godot's script template.
const FALLBACKS := {"left": "ui_left", "right": "ui_right", "jump": "ui_accept"}
## The choices are kept for the project, in the editor's own folder.
const SECTION := "cripta_probe"

var _profile: MovementProfile
var _picker := EditorResourcePicker.new()
var _choices: Dictionary[String, OptionButton] = {}
var _button := Button.new()
var _summary := Label.new()
var _problems := Label.new()


func _init(profile: MovementProfile) -> void:
	_profile = profile
	title = "Measure a character"
	folded = _recall("folded", false)
	folding_changed.connect(func(is_folded: bool) -> void: _keep("folded", is_folded))
	var grid := GridContainer.new()
	grid.columns = 2
	var scene_path: String = _recall("scene", "")
	_picker.base_type = "PackedScene"
	_picker.edited_resource = load(scene_path) if ResourceLoader.exists(scene_path) else null
	_add_row(grid, "Scene", _picker)
	_picker.resource_changed.connect(_on_scene_chosen)
	var actions := _project_actions()
	for key: String in KEYS:
		_choices[key] = _action_menu(key, actions)
		_add_row(grid, key.capitalize(), _choices[key])
	_button.tooltip_text = "Plays the scene in a second Godot process, and fills in this profile."
	_button.pressed.connect(_on_pressed)
	var rows := VBoxContainer.new()
	for control: Control in [grid, _button, _summary, _problems]:
		rows.add_child(control)
	for label: Label in [_summary, _problems]:
		label.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	add_child(rows)


## [param result] is that of the last measuring, which was for [param profile].
func show_state(is_measuring: bool, profile: MovementProfile, result: Dictionary) -> void:
	_button.disabled = is_measuring
	_button.text = "Measuring…" if is_measuring else "Measure"
	if is_measuring or profile != _profile:
		_show("", &"font_color", [])
	elif result["values"]:
		var color := &"warning_color" if result.problems else &"success_color"
		var text := "Measured, with an error of %s px. Check the tile size." % result.error_px
		_show(text, color, result.problems)
	else:
		_show("The profile was not changed.", &"error_color", result.problems)


func _show(summary: String, color: StringName, problems: Array) -> void:
	var editor_theme := EditorInterface.get_editor_theme()
	_summary.add_theme_color_override(&"font_color", editor_theme.get_color(color, &"Editor"))
	_summary.text = summary
	_summary.visible = not summary.is_empty()
	_problems.text = "\n".join(problems.map(func(problem: String) -> String: return "• " + problem))
	_problems.visible = not problems.is_empty()


func _on_scene_chosen(scene: Resource) -> void:
	_keep("scene", scene.resource_path if scene else "")


func _on_pressed() -> void:
	var scene := _picker.edited_resource
	if scene == null or scene.is_built_in():
		_show("Choose the saved scene of your player first.", &"error_color", [])
		return
	var actions := {}
	for key: String in _choices:
		if _choices[key].text != NONE:
			actions[key] = _choices[key].text
	measure_requested.emit(_profile, scene.resource_path, actions)


func _add_row(grid: GridContainer, text: String, control: Control) -> void:
	var label := Label.new()
	label.text = text
	control.size_flags_horizontal = SIZE_EXPAND_FILL
	grid.add_child(label)
	grid.add_child(control)


func _action_menu(key: String, actions: Array[String]) -> OptionButton:
	var menu := OptionButton.new()
	menu.fit_to_longest_item = false
	menu.auto_translate_mode = AUTO_TRANSLATE_MODE_DISABLED
	var items: Array = ([] if key in FALLBACKS else [NONE]) + actions + BUILT_IN
	for item: String in items:
		menu.add_item(item)
	var guess := _guess(key, actions)
	var chosen: String = _recall(key, guess)
	menu.select(items.find(chosen if chosen in items else guess))
	menu.item_selected.connect(func(index: int) -> void: _keep(key, items[index]))
	return menu


# Takes the shortest action that has the key as a word, such as "move_left" for "left".
static func _guess(key: String, actions: Array[String]) -> String:
	var best := ""
	for action: String in actions:
		if (
			key in action.to_snake_case().split("_")
			and (not best or action.length() < best.length())
		):
			best = action
	return best if best else FALLBACKS.get(key, NONE)


# In the editor, InputMap has the editor's actions, and the game's are in the settings.
static func _project_actions() -> Array[String]:
	var actions: Array[String] = []
	for property: Dictionary in ProjectSettings.get_property_list():
		var setting: String = property.name
		if setting.begins_with("input/") and not setting.begins_with("input/ui_"):
			actions.append(setting.trim_prefix("input/"))
	return actions


static func _recall(key: String, default: Variant) -> Variant:
	return EditorInterface.get_editor_settings().get_project_metadata(SECTION, key, default)


static func _keep(key: String, value: Variant) -> void:
	EditorInterface.get_editor_settings().set_project_metadata(SECTION, key, value)
