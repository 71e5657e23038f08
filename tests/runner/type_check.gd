extends SceneTree
## Compiles every script except the tests, so that the engine logs what is wrong with them.
## `cargo xtask lint` runs it with untyped declarations turned into errors.

const TestScripts := preload("scripts.gd")


func _initialize() -> void:
	var checked := 0
	for path: String in TestScripts.under("res://"):
		if path.begins_with("res://tests/runner/") or not path.begins_with("res://tests/"):
			load(path)
			checked += 1
	print("Type-checked %d scripts" % checked)
	quit()
