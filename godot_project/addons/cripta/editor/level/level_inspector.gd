@tool
extends EditorInspectorPlugin
## Puts the level tools at the top of the inspector, and keeps their choices while it is rebuilt.

const GeneratorPanel := preload("generator_panel.gd")
const CheckChoices := preload("check_choices.gd")
const CheckPanel := preload("check_panel.gd")

var _seed := 0
var _choices := CheckChoices.new()


func _can_handle(object: Object) -> bool:
	if object is Marker2D:
		return (object as Marker2D).name in [&"Start", &"Exit"]
	var is_layer := object is TileMapLayer or object.is_class("TileMap")
	return object is LevelGenerator or (is_layer and object is not LevelView)


func _parse_begin(object: Object) -> void:
	if object is LevelGenerator:
		var view := EditorInterface.get_inspector().get_edited_object() as LevelView
		var panel := GeneratorPanel.new(object, view.level_seed if view else _seed, view)
		panel.seed_chosen.connect(func(chosen: int) -> void: _seed = chosen)
		add_custom_control(panel)
	else:
		add_custom_control(CheckPanel.new(object, _choices))
