extends SceneTree
## `cargo xtask bench [FILTER]`: runs each `bench_*` method of each `bench_*.gd` file in this folder
## whose `file::method` contains FILTER. The files extend `benchmark.gd`.

const Scripts := preload("../runner/scripts.gd")


func _initialize() -> void:
	var filter := "".join(OS.get_cmdline_user_args())
	var matched := 0
	print("%s, Godot %s" % [OS.get_processor_name(), Engine.get_version_info().string])
	for path: String in Scripts.under("res://tests/bench"):
		if not path.get_file().begins_with("bench_"):
			continue
		var script: GDScript = load(path)
		for method: Dictionary in script.get_script_method_list():
			var title := "%s::%s" % [path.get_file().get_basename(), method.name]
			if method.name.begins_with("bench_") and (filter.is_empty() or filter in title):
				print("\n", title)
				var benchmark: RefCounted = script.new()
				await benchmark.call(method.name)
				matched += 1
	if matched == 0:
		push_error('no benchmark\'s name contains "%s"' % filter)
	quit()
