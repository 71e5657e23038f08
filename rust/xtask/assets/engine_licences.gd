extends SceneTree
## Writes the licences of the engine and of its built-in components to the file named after `--`.


func _initialize() -> void:
	var file := FileAccess.open(OS.get_cmdline_user_args()[0], FileAccess.WRITE)
	file.store_line("Godot Engine\n\n%s" % Engine.get_license_text())
	for component: Dictionary in Engine.get_copyright_info():
		file.store_line("\n%s" % component.name)
		for part: Dictionary in component.parts:
			for holder: String in part.copyright:
				file.store_line("  Copyright %s" % holder)
			file.store_line("  Licence: %s" % part.license)
	var texts := Engine.get_license_info()
	for licence: String in texts:
		file.store_line("\n--- %s ---\n\n%s" % [licence, texts[licence]])
	quit()
