extends ResourceFormatLoader
## Loads placeholders instead of the scripts and imported assets that a scene uses. So the validator
## can load the scene in a project that was never imported, and without running the game's code.

const _READ_AS_THEY_ARE: PackedStringArray = ["tscn", "tres", "scn", "res"]
## A tile must lie within its texture.
const _TEXTURE_SIZE := Vector2(16384, 16384)


## Registers the UIDs that [param file] uses. Without an import, the engine would warn about each
## one.
static func register_uids(file: String) -> void:
	if file.get_extension() not in ["tscn", "tres"]:
		return
	var pattern := RegEx.create_from_string(r'\[ext_resource .*?uid="(.*?)" path="(.*?)"')
	for found: RegExMatch in pattern.search_all(FileAccess.get_file_as_string(file)):
		var id := ResourceUID.text_to_id(found.get_string(1))
		if id != ResourceUID.INVALID_ID and not ResourceUID.has_id(id):
			ResourceUID.add_id(id, found.get_string(2))
			register_uids(found.get_string(2))


func _recognize_path(path: String, _type: StringName) -> bool:
	return path.get_extension().to_lower() not in _READ_AS_THEY_ARE


func _load(path: String, _original: String, _use_threads: bool, _cache_mode: int) -> Variant:
	match path.get_extension().to_lower():
		"gd", "cs":
			var script := GDScript.new()
			script.source_code = "extends Object"
			script.reload()
			return script
		"glb", "gltf", "blend", "fbx", "dae":
			var scene := PackedScene.new()
			var node := Node.new()
			scene.pack(node)
			node.free()
			return scene
	# The engine ignores a resource of the wrong class, so a texture also works for sounds and
	# fonts.
	var texture := PlaceholderTexture2D.new()
	texture.size = _TEXTURE_SIZE
	return texture
