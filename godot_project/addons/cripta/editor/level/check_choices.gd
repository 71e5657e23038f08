@tool
extends RefCounted
## What the user has chosen for "Can this be finished?". It outlives the panel, which the inspector
## makes again whenever another node is selected.

var profile: MovementProfile
## The player's scene, for a level that has no player in it.
var player: PackedScene
## The input actions, as a list with commas.
var actions := _guess_actions()


static func _guess_actions() -> String:
	var names := PackedStringArray()
	for setting: Dictionary in ProjectSettings.get_property_list():
		if setting.name.begins_with("input/") and not setting.name.begins_with("input/ui_"):
			names.append(setting.name.trim_prefix("input/"))
	var guesses := {"left": "ui_left", "right": "ui_right", "jump": "ui_accept"}
	names.reverse()
	for action: String in names:
		for word: String in guesses:
			if action.to_lower().ends_with(word):
				guesses[word] = action
	return ",".join(guesses.values())
