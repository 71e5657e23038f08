extends "benchmark.gd"
## How long the addon's tools take on very large inputs.

const CURVE_PANEL := "res://addons/cripta/editor/curve/curve_panel.tscn"
const FOLDER := "user://large_files"


func bench_curve_panel() -> void:
	var curve := CurvaXP.new()
	curve.nivel_max = 100_000
	var panel: Control = load(CURVE_PANEL).instantiate()
	panel.curve = curve
	var tree := Engine.get_main_loop() as SceneTree
	tree.root.add_child(panel)
	await tree.process_frame
	report("refreshing 100,000 levels", fastest([panel._refresh], 5)[0], "ms", 500)
	panel.free()


func bench_validator() -> void:
	var item := '{"a":"[{\\"","b":[1,2]},/* { */'
	var files := {
		"map.json": '{"layers":[%s0],"name":"%s"}' % [item.repeat(12_000), "{".repeat(9000)],
		"tiles.json": '{"data":[%s0]}' % "0,".repeat(500_000),
		"huge.json": '{"text":"%s"}' % "x".repeat(1_100_000),
		"tree.json": '{"nodos": [{"id": "a"}]}',
	}
	DirAccess.make_dir_recursive_absolute(FOLDER)
	for file: String in files:
		FileAccess.open(FOLDER.path_join(file), FileAccess.WRITE).store_string(files[file])
	report("2.5 MB of JSON with no line break", fastest([_validate], 1)[0], "ms", 15_000)


func _validate() -> void:
	var arguments := ["--headless", "--path", ProjectSettings.globalize_path("res://")]
	arguments += ["--script", "addons/cripta/validate.gd"]
	arguments += ["--", ProjectSettings.globalize_path(FOLDER)]
	var output := []
	if OS.execute(OS.get_executable_path(), arguments, output, true) != 0:
		push_error("the validator failed: %s" % output[0])
