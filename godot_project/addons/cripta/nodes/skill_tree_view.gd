@tool
@icon("../icons/SkillTreeView.svg")
class_name SkillTreeView
extends Control
## Shows an [ArbolHabilidades], and lets a player spend points in it by mouse, keys or pad.
##
## Set [member tree], and it lays itself out and follows every change. Drag to pan, turn the wheel
## to zoom, and click or accept to buy; with Shift, to buy the whole path. Its theme type is
## [code]SkillTreeView[/code], whose items are listed under Theme Overrides.

## The mouse, keys, pad or a script moved the selection to [param id].
signal selection_changed(id: String)
## The player clicked or accepted [param id], whether or not [member allow_buying] is on.
signal skill_pressed(id: String)
## The player bought a rank of [param id], or the path to it.
signal bought(id: String)
## The player took back a rank of [param id].
signal refunded(id: String)
## A purchase or a refund failed. [method explain] puts [param reason] into words.
signal refused(id: String, reason: Dictionary)

const SkillTreeInput := preload("skill_tree_input.gd")
const SkillTreeLook := preload("skill_tree_look.gd")
const SkillTreeMap := preload("skill_tree_map.gd")
const SkillTreePainter := preload("skill_tree_painter.gd")
const SkillTreeReasons := preload("skill_tree_reasons.gd")
const SkillTreeTooltip := preload("skill_tree_tooltip.gd")

## A tree file to show in the editor. A running game shows [member tree].
@export_file("*.json") var preview_file := "":
	set(value):
		preview_file = value
		_preview()
## Lays out every node, even those that have a [code]posicion[/code].
@export var ignore_positions := false:
	set(value):
		ignore_positions = value
		_rebuild()
## Where to look for an [code]icono[/code] that is a relative path, such as "axe.png".
@export_dir var icon_folder := "":
	set(value):
		icon_folder = value
		_restyle()
## Whether pressing a skill buys it. Turn it off to ask first, on [signal skill_pressed].
@export var allow_buying := true
## Whether a right click, Backspace, Delete or the pad's X takes a rank back.
@export var allow_refunds := false

@export_group("Show", "show_")
## Each skill's name, under it.
@export var show_names := true:
	set(value):
		show_names = value
		_restyle()
## Each branch's name, over it.
@export var show_branches := true:
	set(value):
		show_branches = value
		_restyle()
## The selected skill's tooltip. Turn it off to fill your own on [signal selection_changed].
@export var show_tooltips := true:
	set(value):
		show_tooltips = value
		_refresh()
## The purchases that lead to the selected skill.
@export var show_path := true:
	set(value):
		show_path = value
		_refresh()
## A box that calls [method search]. Enter goes to the next match.
@export var show_search := false:
	set(value):
		show_search = value
		_restyle()

@export_group("Zoom")
## The least [member zoom]. With both limits at 1, pixel art stays crisp.
@export_range(0.01, 1.0, 0.01) var min_zoom := 0.02:
	set(value):
		min_zoom = maxf(value, 0.001)
		_frame()
## The greatest [member zoom].
@export_range(1.0, 8.0, 0.1) var max_zoom := 2.0:
	set(value):
		max_zoom = value
		_frame()

## The tree to show, or [code]null[/code].
var tree: ArbolHabilidades:
	set = _set_tree
## Takes an [code]icono[/code] and returns a [Texture2D] or [code]null[/code], in place of a path.
var icon_provider: Callable:
	set(value):
		icon_provider = value
		_restyle()
## The selected skill's id; empty if there are no skills. Setting it calls [method select].
var selected: String:
	get:
		return _selected
	set(id):
		select(id)
## The scale at which the tree is drawn.
var zoom: float:
	get:
		return _painter.camera.zoom
	set(value):
		zoom_at(value, size / 2.0)

var _painter := SkillTreePainter.new(self)
var _controls := SkillTreeInput.new(self)
var _tooltip := SkillTreeTooltip.new()
var _selected := ""
var _query := ""
var _matches := PackedStringArray()
var _preview_problems := PackedStringArray()
## The plan for the selected skill; null until it is drawn.
var _plan: Variant = null
var _is_described := false
var _follows_mouse := false
var _is_hovered := false


func _init() -> void:
	focus_mode = FOCUS_ALL
	clip_contents = true
	set_notify_transform(true)
	add_child(_tooltip, false, INTERNAL_MODE_BACK)
	_controls.box.focus_entered.connect(queue_redraw)
	_controls.box.focus_exited.connect(queue_redraw)
	_restyle()


func _notification(what: int) -> void:
	match what:
		NOTIFICATION_THEME_CHANGED:
			_restyle()
		NOTIFICATION_RESIZED:
			_frame()
			update_configuration_warnings()
		NOTIFICATION_TRANSLATION_CHANGED:
			_painter.map.forget_words()
			_find_matches()
			_refresh()
		NOTIFICATION_MOUSE_EXIT:
			_is_hovered = false
			queue_redraw()
		NOTIFICATION_FOCUS_ENTER:
			_follows_mouse = _is_hovered
			queue_redraw()
		# The tooltip is not moved with its parent.
		NOTIFICATION_TRANSFORM_CHANGED when _tooltip.visible:
			queue_redraw()
		NOTIFICATION_FOCUS_EXIT:
			queue_redraw()


func _process(_delta: float) -> void:
	set_process(_controls.check_held())


func _gui_input(event: InputEvent) -> void:
	_catch_up()
	if _selected and _controls.handle(event):
		accept_event()


func _draw() -> void:
	_catch_up()
	var is_lit := _selected and (_is_hovered or has_focus() or _controls.box.has_focus())
	_painter.path.clear()
	if is_lit and _plan == null:
		_plan = get_path_plan()
	for id: String in _plan.get("pasos", []) if is_lit else []:
		_painter.path[_painter.map.index_of[id]] = true
	_painter.paint(_painter.map.index_of[_selected] if is_lit else -1)
	if show_search:
		draw_style_box(_painter.look.styles.panel, _controls.box.get_rect())
	var rect := get_skill_rect(_selected)
	var is_wanted := _is_hovered if _follows_mouse else has_focus() or not _matches.is_empty()
	if show_tooltips and is_lit and is_wanted and rect.intersects(Rect2(Vector2.ZERO, size)):
		if not _is_described:
			_tooltip.describe(self, _selected, _painter.look)
			_is_described = true
		_tooltip.show_beside(get_global_transform() * rect.grow_individual(20, 0, 20, 0))
	else:
		_tooltip.hide()


func _get_property_list() -> Array[Dictionary]:
	return SkillTreeLook.overrides(self)


func _get_configuration_warnings() -> PackedStringArray:
	var warnings := _preview_problems.duplicate()
	if size.x < 64.0 or size.y < 64.0:
		warnings.append("There is no room for a tree. Give it a size, or let it expand.")
	return warnings


## Selects [param id] and pans to it. Returns [code]false[/code] if the tree has no such skill.
func select(id: String) -> bool:
	_catch_up()
	if id not in _painter.map.index_of:
		push_error('SkillTreeView.select: the tree has no node "%s"' % id)
		return false
	_follows_mouse = false
	_painter.reveal(id)
	queue_redraw()
	_set_selected(id)
	return true


## Does what a click on [param id] does; with [param whole_path], what a click with Shift does.
func press(id: String, whole_path: bool = false) -> void:
	skill_pressed.emit(id)
	if not allow_buying or tree == null:
		return
	var plan := tree.planear(id) if whole_path else {}
	var build := {}
	for step: String in plan.pasos if plan.get("asequible") else []:
		build[step] = build.get(step, tree.rango(step)) + 1
	if tree.invertir_build(build).is_empty() if build else tree.invertir(id):
		bought.emit(id)
	else:
		refused.emit(id, tree.motivo(id))


## Takes back a rank of [param id], and emits [signal refunded] or [signal refused].
func refund(id: String) -> void:
	if tree == null:
		return
	if tree.desinvertir(id):
		refunded.emit(id)
	else:
		refused.emit(id, tree.prever_desinvertir(id).motivo)


## Marks the skills whose translated name, description or branch, or whose id, has [param text],
## selects the first, and returns their ids. Case and accents are ignored. "" ends the search.
func search(text: String) -> PackedStringArray:
	_catch_up()
	_query = text
	if _controls.box.text != text:
		_controls.box.text = text
	_find_matches()
	if _matches:
		select(_matches[0])
	return _matches.duplicate()


## Selects the next skill that [method search] found; after the last, the first.
func select_next_match() -> void:
	_catch_up()
	if _matches:
		select(_matches[(_matches.find(_selected) + 1) % _matches.size()])


## Shows the whole tree, at a [member zoom] of at most 1, until the next pan or zoom.
func fit() -> void:
	_painter.camera.is_fitted = true
	_frame()


## Moves the tree by so many pixels, as far as its edges allow.
func pan(pixels: Vector2) -> void:
	if pixels.is_finite():
		_painter.camera.pan(pixels)
		queue_redraw()


## Sets [member zoom], keeping still what is at the local [param point].
func zoom_at(value: float, point: Vector2) -> void:
	if is_finite(value) and point.is_finite():
		_painter.camera.zoom_to(value, point)
		queue_redraw()


## Where [param id] is drawn, in local pixels. Empty if the tree has no such skill.
func get_skill_rect(id: String) -> Rect2:
	_catch_up()
	var node: int = _painter.map.index_of.get(id, -1)
	return _painter.rect_of(node) if node >= 0 else Rect2()


## The id of the skill at the local [param point], or "".
func get_skill_at(point: Vector2) -> String:
	_catch_up()
	return _painter.id_at(point)


## The skill that an arrow leads to from [param id], or "" where the focus leaves the control.
func get_neighbor(id: String, side: Side) -> String:
	_catch_up()
	var map := _painter.map
	var next := map.neighbor(map.index_of[id], side) if id in map.index_of else -1
	return map.ids[next] if next >= 0 else ""


## [method ArbolHabilidades.planear] for the selected skill, if other skills must be bought first
## and can be. Otherwise, or without [member show_path], it is empty.
func get_path_plan() -> Dictionary:
	_catch_up()
	var plan := tree.planear(_selected) if show_path and _selected else {}
	return plan if plan and plan.pasos.size() > 1 else {}


## The cost of [method get_path_plan] as a translated sentence, or "".
func get_path_text() -> String:
	return SkillTreeReasons.path_cost(get_path_plan(), self)


## What the next rank of [param id] costs, or why it cannot be bought, as a translated sentence.
func get_status(id: String) -> String:
	return SkillTreeReasons.status(id, tree, self) if tree else ""


## A [method ArbolHabilidades.motivo] as a translated sentence.
func explain(reason: Dictionary) -> String:
	return SkillTreeReasons.explain(reason, tree, self) if tree else ""


func _set_tree(value: ArbolHabilidades) -> void:
	if tree:
		tree.cambio.disconnect(_on_change)
		tree.progresion.cambio.disconnect(_on_change)
		tree.stats.cambio.disconnect(_on_stat_change)
	tree = value
	if tree:
		tree.cambio.connect(_on_change)
		tree.progresion.cambio.connect(_on_change)
		tree.stats.cambio.connect(_on_stat_change)
	_painter.camera.is_fitted = true
	_rebuild()


func _point_at(id: String) -> void:
	if _is_hovered != (id != "") or not _follows_mouse:
		queue_redraw()
	_follows_mouse = true
	_is_hovered = id != ""
	if id:
		_set_selected(id)


func _set_selected(id: String) -> void:
	if id != _selected:
		_selected = id
		_refresh()
		selection_changed.emit(id)


func _on_change() -> void:
	_catch_up()
	_painter.map.read_ranks()
	_painter.overview.clear()
	_refresh()


func _on_stat_change(_stat: String, _value: float) -> void:
	_is_described = false
	queue_redraw()


# Another handler of a patch's signals may call in before ours has run.
func _catch_up() -> void:
	if _painter.map.is_stale():
		_rebuild()


func _rebuild() -> void:
	var map := SkillTreeMap.new(tree, ignore_positions)
	_painter.map = map
	_painter.overview.clear()
	_find_matches()
	_frame()
	_refresh()
	if _selected not in map.index_of:
		var heir := map.nodes.find_custom(
			func(it: Dictionary) -> bool: return _selected in it.antes
		)
		_set_selected(map.ids[maxi(heir, 0)] if map.ids else "")


func _find_matches() -> void:
	_matches = _painter.map.find(_query, func(text: String) -> String: return atr(text))
	_painter.matches.clear()
	for id: String in _matches:
		_painter.matches[_painter.map.index_of[id]] = true
	queue_redraw()


func _refresh() -> void:
	_plan = null
	_is_described = false
	queue_redraw()


func _restyle() -> void:
	_painter.look = SkillTreeLook.new(self)
	_painter.icons.clear()
	_frame()
	_refresh()


func _frame() -> void:
	_painter.frame(_controls.place_box(_painter.look.constants))
	queue_redraw()


func _preview() -> void:
	if Engine.is_editor_hint():
		var sample := ArbolHabilidades.new()
		_preview_problems = (
			sample.cargar(ResourceUID.ensure_path(preview_file)) if preview_file else []
		)
		tree = sample
		update_configuration_warnings()
