@tool
extends EditorInspectorPlugin
## Adds the curve panel to a CurvaXP's inspector, and remembers the panel's settings for the
## project.

const CurvePanel := preload("curve_panel.gd")


func _can_handle(object: Object) -> bool:
	return object is CurvaXP


func _parse_property(
	object: Object,
	_type: Variant.Type,
	property: String,
	_hint: PropertyHint,
	_hint_text: String,
	_usage: int,
	_is_wide: bool
) -> bool:
	if property == "tabla":
		var panel: CurvePanel = preload("curve_panel.tscn").instantiate()
		panel.curve = object
		panel.view = EditorInterface.get_editor_settings().get_project_metadata(
			"cripta", "curve", {}
		)
		panel.view_changed.connect(_remember)
		add_property_editor(property, panel, true)
	return false


func _remember(view: Dictionary) -> void:
	EditorInterface.get_editor_settings().set_project_metadata("cripta", "curve", view)
