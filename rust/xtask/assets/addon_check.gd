extends SceneTree
## Checks that the addon works alone: its extension loads, and so does each file named after `--`.


func _initialize() -> void:
	if not GDExtensionManager.is_extension_loaded("res://addons/cripta/cripta.gdextension"):
		push_error("The extension is not loaded")
	if ClassDB.instantiate("CurvaXP") == null:
		push_error("The extension's classes are not registered")
	for path: String in OS.get_cmdline_user_args():
		load(path)
	quit()
