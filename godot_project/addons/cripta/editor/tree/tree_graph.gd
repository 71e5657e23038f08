@tool
extends GraphEdit
## The skill tree editor's graph. It shows a card for each skill, and turns dragging and clicking
## into edits.

## The selection may have changed.
signal selection_changed
## In the sandbox, a card was clicked.
signal sandbox_clicked(node: int, is_refund: bool)

const Card := preload("node_card.gd")
const GraphMenu := preload("graph_menu.gd")
const Model := preload("tree_model.gd")
const LinkArrows := preload("link_arrows.gd")
## The pixels in one grid unit of `posicion`.
const CELL := Vector2(200.0, 160.0)
const CLICK_DISTANCE := 10.0

var cards: Array[Card] = []
var menu := GraphMenu.new()

var _model: Model
var _editor_scale := 1.0
var _is_sandbox := false


func _init(model: Model = null, editor_scale := 1.0) -> void:
	_model = model
	_editor_scale = editor_scale
	show_arrange_button = false
	minimap_enabled = false
	grid_pattern = GraphEdit.GRID_PATTERN_DOTS
	snapping_distance = roundi(20.0 * editor_scale)
	zoom_min = 0.05
	add_child(menu)
	node_selected.connect(selection_changed.emit.unbind(1))
	node_deselected.connect(selection_changed.emit.unbind(1))
	end_node_move.connect(_on_moved)
	connection_to_empty.connect(_on_link_dropped)
	popup_request.connect(_on_popup_request)
	delete_nodes_request.connect(remove_selection.unbind(1))
	duplicate_nodes_request.connect(copy_selection)


func _draw() -> void:
	var view := Rect2(Vector2.ZERO, size)
	for link in _model.links:
		var ends := _ends(link)
		if view.intersects(Rect2(ends[0], Vector2.ZERO).expand(ends[1]).grow(CLICK_DISTANCE)):
			LinkArrows.draw(self, link, ends, _editor_scale * maxf(zoom, 0.5))


## Shows the model. In the sandbox, [param play] has each node's state.
func refresh(play: Array[Dictionary] = []) -> void:
	_is_sandbox = not play.is_empty()
	if cards.size() != _model.nodes.size():
		select([])
	while cards.size() > _model.nodes.size():
		remove_child(cards[-1])
		cards.pop_back().queue_free()
	while cards.size() < _model.nodes.size():
		var card := Card.new(_editor_scale)
		card.gui_input.connect(_on_card_input.bind(cards.size()))
		cards.append(card)
		add_child(card)
	var problems: Dictionary[int, Array] = {}
	for problem in _model.problems:
		problems.get_or_add(problem.node, []).append(problem.message)
	var branches := {"": -1}
	for node in cards.size():
		var keys := _model.nodes[node]
		var branch: int = branches.get_or_add(Model.text_of(keys.get("rama")), branches.size() - 1)
		cards[node].position_offset = _model.positions[node] * CELL * _editor_scale
		cards[node].refresh(keys, branch, problems.get(node, []), play[node] if play else {})
	queue_redraw()


func selection() -> Array[int]:
	var nodes: Array[int] = []
	for node in cards.size():
		if cards[node].selected:
			nodes.append(node)
	return nodes


func select(nodes: Array) -> void:
	for node in cards.size():
		cards[node].selected = node in nodes


## Selects a node, and brings it to the middle unless it is in sight.
func go_to(node: int) -> void:
	select([node])
	if not Rect2(Vector2.ZERO, size).encloses(rect_of(node)):
		scroll_offset += rect_of(node).get_center() - size / 2.0


## Zooms to show the whole tree.
func frame_all() -> void:
	var bounds := Rect2(_model.positions[0] if cards else Vector2.ZERO, Vector2.ZERO)
	for place in _model.positions:
		bounds = bounds.expand(place)
	bounds = bounds.grow_individual(0.2, 0.5, 1.0, 0.8)
	var fit := size / (bounds.size * CELL * _editor_scale)
	zoom = minf(minf(fit.x, fit.y), 1.0)
	# The limits of scrolling follow the zoom a frame later.
	await get_tree().process_frame
	scroll_offset = bounds.get_center() * CELL * _editor_scale * zoom - size / 2.0


## Where a card is, in this control's pixels.
func rect_of(node: int) -> Rect2:
	return Rect2(cards[node].position_offset * zoom - scroll_offset, cards[node].size * zoom)


## Adds a skill at [param point]. If [param key] is a kind of link, such as "requiere", the new
## skill gets that link to the skill [param other].
func add_at(point: Vector2, key := "", other := -1) -> void:
	var place := (point + scroll_offset) / zoom / _editor_scale / CELL - Vector2(0.4, 0.25)
	if not _is_sandbox and _model.add(place.snappedf(0.5), key, other):
		_select_new(cards.size() - 1)


func copy_selection() -> void:
	var first := cards.size()
	if selection() and _model.copy(selection()):
		_select_new(first)


func remove_selection() -> void:
	_model.remove(selection())


func _select_new(first: int) -> void:
	if not Rect2(Vector2.ZERO, size).encloses(rect_of(first)):
		go_to(first)
	select(range(first, cards.size()))
	grab_focus()


func _ends(link: Dictionary) -> PackedVector2Array:
	return LinkArrows.between(rect_of(link.other), rect_of(link.node))


func _card_at(point: Vector2) -> int:
	for node in range(cards.size() - 1, -1, -1):
		if rect_of(node).grow(CLICK_DISTANCE * zoom).has_point(point):
			return node
	return -1


func _on_moved() -> void:
	var moves: Dictionary[int, Vector2] = {}
	for node in selection():
		var place := cards[node].position_offset / _editor_scale / CELL
		if not place.is_equal_approx(_model.positions[node]):
			moves[node] = place
	if not _model.move(moves):
		refresh()


## Cards have no input ports, so that a link may be dropped on any part of one.
func _on_link_dropped(from: StringName, port: int, point: Vector2) -> void:
	var other := cards.find(get_node(NodePath(from)))
	var node := _card_at(point)
	if node < 0:
		add_at(point, Model.LINK_KEYS[port], other)
	elif node != other:
		_model.link(node, Model.LINK_KEYS[port], other)


func _on_popup_request(point: Vector2) -> void:
	if _is_sandbox:
		return
	menu.reset()
	var node := _card_at(point)
	var near := _model.links.filter(_is_near.bind(point))
	if node >= 0:
		if not cards[node].selected:
			select([node])
		menu.add_action("Duplicate", copy_selection)
		menu.add_action("Delete", remove_selection)
	elif near:
		menu.add_link_actions(_model, near[0])
	else:
		menu.add_action("Add Node Here", add_at.bind(point))
	menu.popup(Rect2i(get_screen_position() + point, Vector2i.ZERO))


func _is_near(link: Dictionary, point: Vector2) -> bool:
	var ends := _ends(link)
	var closest := Geometry2D.get_closest_point_to_segment(point, ends[0], ends[1])
	return closest.distance_to(point) < CLICK_DISTANCE * _editor_scale


func _on_card_input(event: InputEvent, node: int) -> void:
	var click := event as InputEventMouseButton
	if _is_sandbox and click and click.pressed and click.button_index <= MOUSE_BUTTON_RIGHT:
		accept_event()
		sandbox_clicked.emit(node, click.button_index == MOUSE_BUTTON_RIGHT)
