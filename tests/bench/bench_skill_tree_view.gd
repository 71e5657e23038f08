extends "benchmark.gd"
## The main thread's time for a SkillTreeView of 3,000 nodes at 1920 by 1080, without the GPU's.

const COUNT := 3000
const BRANCHES := 10
const FRAME := 16.7


func bench_three_thousand_nodes() -> void:
	var tree := ArbolHabilidades.new()
	tree.cargar_texto(JSON.stringify({"nodos": _nodes()}))
	tree.progresion.dar_puntos(1000)
	var view := SkillTreeView.new()
	view.size = Vector2(1920, 1080)
	(Engine.get_main_loop() as SceneTree).root.add_child(view)
	report("disposicion", fastest([tree.disposicion], 5)[0], "ms")
	report("setting the tree", fastest([view.set.bind(&"tree", tree)], 5)[0], "ms")
	report("search", fastest([view.search.bind("skill 15")], 5)[0], "ms", FRAME)
	view.search("")
	# Drawing is legal only within a redraw, which needs a frame.
	await (Engine.get_main_loop() as SceneTree).process_frame
	view.grab_focus()
	for zoom: float in [1.0, 0.5, 0.36, 0.0]:
		view.zoom = zoom
		view.select("1500")
		var pan := func(frame: int) -> void: view.pan(Vector2(frame % 2 * 20 - 10, 0))
		await _time("panning at a zoom of %.2f" % view.zoom, pan)
	view.zoom = 1.0
	await _time("a step, with path and tooltip", func(it: int) -> void: view.select(str(2900 + it)))
	await _time("a purchase", func(it: int) -> void: view.press(str(it)))
	view.free()


## The median of 41 frames, from the action to the end of the redraw that it queued.
func _time(label: String, action: Callable) -> void:
	var times: Array[float] = []
	for frame: int in 41:
		var start := Time.get_ticks_usec()
		action.call(frame)
		(func() -> void: times.append((Time.get_ticks_usec() - start) / 1000.0)).call_deferred()
		await (Engine.get_main_loop() as SceneTree).process_frame
	times.sort()
	report(label, times[20], "ms", FRAME)


func _nodes() -> Array[Dictionary]:
	var dice := RandomNumberGenerator.new()
	dice.seed = 1
	var nodes: Array[Dictionary] = []
	for index: int in COUNT:
		var node := {"id": str(index), "nombre": "Skill %d" % index, "rangos": 3}
		node["rama"] = "Branch %d" % (index % BRANCHES)
		var needs := {}
		for _need: int in 0 if index < BRANCHES else 2 if dice.randi() % 4 == 0 else 1:
			var back := dice.randi_range(1, mini(12, floori(float(index) / BRANCHES)))
			needs[back] = {"nodo": str(index - back * BRANCHES)}
		if needs:
			node["requiere_alguno" if needs.size() > 1 else "requiere"] = needs.values()
		nodes.append(node)
	return nodes
