@tool
extends VBoxContainer
## The skill tree editor's main screen. It connects the toolbar, the graph, the form and the sandbox
## to the model. It uses no editor-only class, so it also runs in tests.

## The user wants to see the file's text at this line.
signal text_requested(path: String, line: int)

const Files := preload("tree_files.gd")
const Form := preload("tree_form.gd")
const Graph := preload("tree_graph.gd")
const Model := preload("tree_model.gd")
const Sandbox := preload("sandbox.gd")
const SolverPage := preload("solver_page.gd")
const Toolbar := preload("toolbar.gd")
const HINT_EMPTY := "Make a new skill tree, open one, or double-click one in the FileSystem dock."
const HINT_EDIT := (
	"Drag a handle to a node or to empty space: gold requires, blue requires any, red excludes,"
	+ " green links both ways. Right-click a link to change it."
)
const HINT_SANDBOX := "Click a node to buy a rank, and right-click to refund one."
const HINT_SOLVER := "The best build is green, and the nodes that no goal buys are dim."
const HINTS := {"": HINT_EDIT, "Sandbox": HINT_SANDBOX, "Solver": HINT_SOLVER}
const MAX_PROBLEMS_LISTED := 200

var model := Model.new()
var files := Files.new(model)
var form := Form.new(model)
var sandbox := Sandbox.new(model)
var toolbar := Toolbar.new()
var problems := ItemList.new()
var status := Label.new()
var graph: Graph
var solver: SolverPage

var _body := HSplitContainer.new()
var _is_form_stale := false


func _init(editor_scale := 1.0) -> void:
	size_flags_vertical = Control.SIZE_EXPAND_FILL
	graph = Graph.new(model, editor_scale)
	solver = SolverPage.new(model, editor_scale)
	_lay_out(editor_scale)
	model.changed.connect(_refresh)
	model.refused.connect(_show_error)
	model.notice_given.connect(status.set_text)
	model.confirmation_needed.connect(
		func(text: String, then: Callable) -> void: files.ask(text, "Delete", then)
	)
	files.opened.connect(_on_opened)
	files.saved.connect(_refresh.unbind(1))
	graph.selection_changed.connect(_queue_form_refresh)
	graph.sandbox_clicked.connect(_on_sandbox_clicked)
	sandbox.changed.connect(func() -> void: graph.refresh(sandbox.states()))
	solver.changed.connect(func() -> void: graph.refresh(solver.states()))
	solver.node_chosen.connect(graph.go_to)
	solver.build_chosen.connect(_try_build)
	problems.item_selected.connect(_on_problem_selected)
	problems.item_activated.connect(func(item: int) -> void: _show_text(model.problems[item].line))
	toolbar.pressed.connect(run)
	toolbar.search.text_submitted.connect(find)


func _ready() -> void:
	_refresh()


func _notification(what: int) -> void:
	var is_back := what in [NOTIFICATION_APPLICATION_FOCUS_IN, NOTIFICATION_VISIBILITY_CHANGED]
	if is_back and is_visible_in_tree():
		form.flush()
		files.check_disk()


## This is not `_shortcut_input`, because the Scene dock would take F2 first.
func _input(event: InputEvent) -> void:
	var key := event as InputEventKey
	if not (key and key.pressed and is_visible_in_tree() and model.file.path):
		return
	var focus := get_viewport().gui_get_focus_owner()
	var action := Toolbar.action_of(key)
	if (
		action in ["Undo", "Redo"]
		and (form.is_typing() or focus in [toolbar.search, solver.formula])
	):
		return
	if action and (not focus or is_ancestor_of(focus)):
		accept_event()
		run(action)


## Does what the toolbar's button of this name does.
func run(action: String) -> void:
	form.flush()
	var actions := {
		"New": files.pick_new,
		"Open": files.pick_open,
		"Save": files.save,
		"Save As": files.pick_save_as,
		"Text": _show_text.bind(1),
		"Undo": model.undo,
		"Redo": model.redo,
		"Add Node": graph.add_at.bind(graph.size / 2.0),
		"Arrange": _arrange,
		"Fit": graph.frame_all,
		"Sandbox": _refresh,
		"Solver": _refresh,
		"Rename": _rename,
		"Find": toolbar.search.grab_focus,
	}
	actions[action].call()


## Goes to the next node whose id or name holds [param text].
func find(text: String) -> void:
	var selected := graph.selection()
	for step in model.nodes.size():
		var node := (step + (selected[0] + 1 if selected else 0)) % model.nodes.size()
		var label := Model.text_of(model.nodes[node].get("nombre"))
		if model.id_of(node).containsn(text) or label.containsn(text):
			graph.zoom = maxf(graph.zoom, 0.7)
			graph.go_to(node)
			return
	_show_error('no node matches "%s"' % text)


func _lay_out(editor_scale: float) -> void:
	var left := VBoxContainer.new()
	var side := ScrollContainer.new()
	var pages := VBoxContainer.new()
	for wide: Control in [left, pages]:
		wide.size_flags_horizontal = Control.SIZE_EXPAND_FILL
	for tall: Control in [_body, graph, pages]:
		tall.size_flags_vertical = Control.SIZE_EXPAND_FILL
	side.custom_minimum_size.x = 290.0 * editor_scale
	side.horizontal_scroll_mode = ScrollContainer.SCROLL_MODE_DISABLED
	side.follow_focus = true
	problems.custom_minimum_size.y = 90.0 * editor_scale
	problems.allow_reselect = true
	status.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	for plain: Control in [problems, status]:
		plain.auto_translate_mode = Node.AUTO_TRANSLATE_MODE_DISABLED
	var children_of := {
		self: [toolbar, _body, status, files],
		_body: [left, side],
		left: [graph, problems],
		side: [pages],
		pages: [form, sandbox, solver],
	}
	for parent: Node in children_of:
		for child: Node in children_of[parent]:
			parent.add_child(child)


func _refresh() -> void:
	var page := toolbar.page()
	_body.visible = not model.file.path.is_empty()
	form.visible = page.is_empty()
	sandbox.visible = page == "Sandbox"
	solver.visible = page == "Solver"
	solver.job.cancel()
	toolbar.refresh(model.file)
	status.remove_theme_color_override("font_color")
	status.text = HINTS[page] if _body.visible else HINT_EMPTY
	if sandbox.visible:
		sandbox.restart()
	elif solver.visible:
		solver.refresh(sandbox.granted_unlocks())
	else:
		graph.refresh()
	problems.clear()
	problems.visible = not model.problems.is_empty()
	for problem: Dictionary in model.problems.slice(0, MAX_PROBLEMS_LISTED):
		var item := problems.add_item("Line %d: %s" % [problem.line, problem.message])
		problems.set_item_custom_fg_color(item, Graph.Card.PROBLEM_COLOR.lightened(0.3))
	if not form.is_writing:
		_queue_form_refresh()


## Rebuilds the form once at the end of the frame, even if a gesture selects many nodes.
func _queue_form_refresh() -> void:
	if not _is_form_stale:
		_is_form_stale = true
		_refresh_form.call_deferred()


func _refresh_form() -> void:
	if is_inside_tree():
		form.flush()
		var selected := graph.selection()
		form.refresh(selected[0] if selected.size() == 1 else -1)
	_is_form_stale = false


func _show_error(reason: String) -> void:
	status.text = reason
	status.add_theme_color_override("font_color", Graph.Card.PROBLEM_COLOR.lightened(0.3))


func _show_text(line: int) -> void:
	var show_it := text_requested.emit.bind(model.file.path, line)
	if model.file.is_modified():
		files.ask("Save the changes, to see them as text?", "Save", files.save.bind(show_it))
	else:
		show_it.call()


func _arrange() -> void:
	model.arrange()
	graph.frame_all()


func _rename() -> void:
	for node: int in graph.selection().slice(0, 1):
		form.fields.get("nodos/%d/id" % node, graph).grab_focus()


func _on_opened() -> void:
	graph.select([])
	# The graph has no size until it has been shown and laid out.
	while not is_visible_in_tree():
		await visibility_changed
	await get_tree().process_frame
	graph.frame_all()
	graph.grab_focus()


func _try_build(level: int, points: int, purchases: Array[String]) -> void:
	sandbox.set_build(level, points, purchases)
	toolbar.buttons["Sandbox"].button_pressed = true
	_refresh()


func _on_sandbox_clicked(node: int, is_refund: bool) -> void:
	if not sandbox.visible:
		return
	var reason := sandbox.buy_or_refund(node, is_refund)
	status.remove_theme_color_override("font_color")
	status.text = HINT_SANDBOX
	if reason:
		_show_error(reason)


func _on_problem_selected(item: int) -> void:
	if model.problems[item].node >= 0:
		graph.go_to(model.problems[item].node)
	else:
		graph.select([])
