extends ResourceFormatLoader
## Loads placeholders instead of the scripts and imported assets that a scene uses. So the validator
## can load the scene in a project that was never imported, and without running the game's code.

const _READ_AS_THEY_ARE: PackedStringArray = ["tscn", "tres", "scn", "res"]
## A tile must lie within its texture.
const _TEXTURE_SIZE := Vector2(16384, 16384)
## LevelGeometry asks whether a script has these methods. Each is given with its name in C#.
const _METHODS := {
	"_process": "_Process",
	"_physics_process": "_PhysicsProcess",
	"_tile_data_runtime_update": "_TileDataRuntimeUpdate",
}
const _CHARACTER_CLASSES := {
	"ProfileBody2D": "profile_body_2d.gd",
	"PlatformerAgent": "platformer_agent.gd",
	"EnemyAgent": "enemy_agent.gd"
}
## How many base scripts are followed.
const _MAX_BASES := 16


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
			return _stand_in_for(path)
		"ttf", "otf", "woff", "woff2", "fnt", "font":
			return FontFile.new()
		"glb", "gltf", "blend", "fbx", "dae":
			var scene := PackedScene.new()
			var node := Node.new()
			scene.pack(node)
			node.free()
			return scene
	# The engine ignores a resource of the wrong class, so a texture also works for sounds.
	var texture := PlaceholderTexture2D.new()
	texture.size = _TEXTURE_SIZE
	return texture


# It runs none of the script's code, but shows LevelGeometry whether that code might move a node.
static func _stand_in_for(path: String) -> GDScript:
	var source := _source_with_bases(path)
	var script := GDScript.new()
	script.source_code = "extends Object\n# %s\n" % ("Input." if "Input." in source else "")
	for method: String in _METHODS:
		var pattern := (
			r"(?m)^\s*(func %s|public override void %s)\s*\(" % [method, _METHODS[method]]
		)
		if RegEx.create_from_string(pattern).search(source):
			script.source_code += "func %s(_delta):\n\tpass\n" % method
	# The scene may connect these.
	var signals := {}
	for found: RegExMatch in RegEx.create_from_string(r"(?m)^signal (\w+)").search_all(source):
		signals["signal %s\n" % found.get_string(1)] = true
	script.source_code += "".join(signals.keys())
	for title: String in _CHARACTER_CLASSES:
		var is_base := RegEx.create_from_string(r"\bextends %s\b" % title).search(source) != null
		if is_base or path.get_file() == _CHARACTER_CLASSES[title]:
			script.resource_name = title
	script.reload()
	return script


static func _source_with_bases(path: String) -> String:
	var base := RegEx.create_from_string(
		r"""(?m)^(?:class_name \w+ )?extends (?:["'](.+?)["']|(\w+))"""
	)
	var classes := {}
	for entry: Dictionary in ProjectSettings.get_global_class_list():
		classes[String(entry["class"])] = entry.path
	var source := ""
	for depth: int in _MAX_BASES:
		var text := FileAccess.get_file_as_string(path) if FileAccess.file_exists(path) else ""
		var found := base.search(text)
		source += text + "\n"
		if found == null or ClassDB.class_exists(found.get_string(2)):
			break
		var file: String = classes.get(found.get_string(2), found.get_string(1))
		if file.is_empty():
			# Without an import, a class cannot be found by its name, so it might do anything.
			return source + "func _process("
		path = file if file.is_absolute_path() else path.get_base_dir().path_join(file)
	return source
