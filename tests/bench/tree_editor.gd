extends SceneTree
## Times the skill-tree editor's panel on a made-up tree, without drawing.

const TreePanel := preload("res://addons/cripta/editor/tree/tree_panel.gd")
const NODES := 300
const PATH := "user://bench_tree.json"


func _initialize() -> void:
	var nodes := []
	for index in NODES:
		var node := {"id": "n%d" % index, "nombre": "Skill %d" % index, "rangos": 3}
		node.posicion = [index % 20, floori(index / 20.0)]
		node.efectos = [{"stat": "fuerza", "valor": 1}]
		if index >= 20:
			node.requiere = [{"nodo": "n%d" % (index - 20)}]
		nodes.append(node)
	FileAccess.open(PATH, FileAccess.WRITE).store_string(JSON.stringify({"nodos": nodes}, "\t"))
	var panel := TreePanel.new()
	root.add_child(panel)
	await process_frame
	var model := panel.model
	await _time("open", 1, func(_turn): panel.files.open(PATH))
	await _time("edit a field", 9, func(turn): model.set_value(["nodos", 150, "coste"], turn))
	await _time("rename", 9, func(turn): model.rename(150, "renamed_%d" % turn))
	await _time("undo", 9, func(_turn): model.undo())
	await _time("delete", 9, func(turn): model.remove([100 + turn]))
	await _time("arrange", 1, func(_turn): model.arrange())
	DirAccess.remove_absolute(PATH)
	quit()


## Prints the median, with the frame that follows.
func _time(label: String, turns: int, action: Callable) -> void:
	var times := []
	for turn in turns:
		var start := Time.get_ticks_usec()
		action.call(turn)
		await process_frame
		times.append(Time.get_ticks_usec() - start)
	times.sort()
	print("%s: %.0f ms" % [label, times[turns >> 1] / 1000.0])
