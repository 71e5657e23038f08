@tool
extends EditorInspectorPlugin
## Puts the level tools at the top of the inspector, and keeps their choices while it is rebuilt.

const GeneratorPanel := preload("generator_panel.gd")
const CheckChoices := preload("check_choices.gd")
const CheckPanel := preload("check_panel.gd")
const DungeonPanel := preload("dungeon_panel.gd")
const PreviewPanel := preload("preview_panel.gd")
const TemplatePanel := preload("template_panel.gd")

var _seed := 0
var _choices := CheckChoices.new()


func _can_handle(object: Object) -> bool:
	if object is Marker2D:
		return (object as Marker2D).name in [&"Start", &"Exit"]
	var is_layer := object is TileMapLayer or (object != null and object.is_class("TileMap"))
	var is_generator := object is LevelGenerator or object is DungeonGenerator
	return is_generator or object is DungeonTemplate or (is_layer and object is not LevelViewBase)


func _parse_begin(object: Object) -> void:
	var edited := EditorInterface.get_inspector().get_edited_object()
	var view := edited as LevelViewBase
	if object is DungeonTemplate:
		var generator := (view.get(&"generator") if view else edited) as DungeonGenerator
		add_custom_control(TemplatePanel.new(object, generator))
	elif object is Resource:
		var script: GDScript = GeneratorPanel if object is LevelGenerator else DungeonPanel
		var panel: PreviewPanel = script.new(object, view.level_seed if view else _seed, view)
		panel.seed_chosen.connect(func(chosen: int) -> void: _seed = chosen)
		add_custom_control(panel)
	else:
		add_custom_control(CheckPanel.new(object, _choices))
