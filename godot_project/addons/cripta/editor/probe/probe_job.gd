@tool
extends Node
## Measures a player scene in a second Godot process, because its script does not run in the editor.

const ChildEngine := preload("../../child_engine/child_engine.gd")

var _engine := ChildEngine.new()


func _init() -> void:
	add_child(_engine)


## Returns [code]error_px[/code], [code]problems[/code], and the measured [code]values[/code] of a
## profile's properties. There are none on failure.
func measure(scene_path: String, actions: Dictionary) -> Dictionary:
	var answer := await _engine.run(get_script(), &"_measure_here", [scene_path, actions])
	var found := {"values": {}, "error_px": INF, "problems": []}
	if answer.result is Dictionary:
		found = answer.result
	else:
		found.problems = ["There is no profile. " + answer.failure]
	for error: String in answer.errors:
		(found.problems as Array).append("A script failed: " + error)
	return found


static func _measure_here(tree: SceneTree, scene_path: String, actions: Dictionary) -> Dictionary:
	var probe := MovementProbe.new()
	tree.root.add_child(probe)
	var result := await probe.measure(load(scene_path) as PackedScene, actions)
	var profile: MovementProfile = result.profile
	var values := {}
	for property: Dictionary in ClassDB.class_get_property_list(&"MovementProfile", true):
		if profile and property.usage & PROPERTY_USAGE_STORAGE and property.name != "tile_size":
			values[property.name] = profile.get(property.name)
	return {"values": values, "error_px": result.error_px, "problems": result.problems}
