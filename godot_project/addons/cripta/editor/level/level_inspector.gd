@tool
extends EditorInspectorPlugin
## Puts the level tools at the top of the inspector, and keeps their choices while it is rebuilt.

const GeneratorPanel := preload("generator_panel.gd")
const CheckPanel := preload("check_panel.gd")

var _seed := 0
var _profile: MovementProfile


func _can_handle(object: Object) -> bool:
	return object is LevelGenerator or (object is TileMapLayer and object is not LevelView)


func _parse_begin(object: Object) -> void:
	if object is LevelGenerator:
		var view := EditorInterface.get_inspector().get_edited_object() as LevelView
		var panel := GeneratorPanel.new(object, view.level_seed if view else _seed, view)
		panel.seed_chosen.connect(func(chosen: int) -> void: _seed = chosen)
		add_custom_control(panel)
	else:
		var panel := CheckPanel.new(object, _profile)
		panel.profile_chosen.connect(func(chosen: MovementProfile) -> void: _profile = chosen)
		add_custom_control(panel)
