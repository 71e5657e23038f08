@tool
@icon("../icons/SkillTreeView.svg")
class_name SkillTreeView
extends Control
## Shows a skill tree, and lets the player spend points in it with a mouse, a keyboard or a gamepad.
##
## Give it a [member sheet] or a [member tree]. It arranges the skills, and follows every change:
## [codeblock]
## func _ready():
##     $SkillTreeView.sheet = CharacterSheet.create("res://hero.json")
##     $SkillTreeView.bought.connect(func(id): print("Learned ", id))
## [/codeblock]
## The player drags to pan, turns the wheel to zoom, and clicks or presses [code]ui_accept[/code] to
## buy a rank. With Shift held, that buys every skill on the path too. The theme type is
## [code]SkillTreeView[/code], and the inspector lists its items under Theme Overrides.

## Emitted when the player or a script has selected another skill.
signal selection_changed(id: String)
## Emitted when the player clicks or accepts a skill, even if [member allow_buying] is off.
signal skill_pressed(id: String)
## Emitted when the player has bought one rank of a skill, or the whole path to it.
signal bought(id: String)
## Emitted when the player has refunded one rank of a skill.
signal refunded(id: String)
## Emitted when a purchase or a refund fails. Pass [param reason] to [method explain] for a message.
signal refused(id: String, reason: Dictionary)

# These are private, so that they do not appear in the help or clash with a subclass's names.
# gdlint: disable=load-constant-name
const _TreeInput := preload("skill_tree/tree_input.gd")
const _TreePainter := preload("skill_tree/tree_painter.gd")
const _TreeSearch := preload("skill_tree/tree_search.gd")
const _TreeSelection := preload("skill_tree/tree_selection.gd")
const _TreeSnapshot := preload("skill_tree/tree_snapshot.gd")
const _TreeTexts := preload("skill_tree/tree_texts.gd")
const _TreeTheme := preload("skill_tree/tree_theme.gd")
const _TreeTooltip := preload("skill_tree/tree_tooltip.gd")

## A skill tree file or a character's data file to show in the editor. The running game ignores it.
@export_file("*.json") var preview_file := "":
	set(value):
		preview_file = value
		_load_preview()
## Which of the trees of [member sheet] is shown, if it has several.
@export_range(0, 15) var tree_index := 0:
	set(value):
		tree_index = value
		_follow_sheet()
## If [code]true[/code], all skills are arranged automatically, even those that have a
## [code]position[/code] in the file.
@export var ignore_positions := false:
	set(value):
		ignore_positions = value
		_reload_tree()
## The folder for each skill's [code]icon[/code] that is a relative path, such as "axe.png".
@export_dir var icon_folder := "":
	set(value):
		icon_folder = value
		_apply_style()
## If [code]true[/code], pressing a skill buys it. To ask the player first, turn this off and
## connect to [signal skill_pressed].
@export var allow_buying := true
## If [code]true[/code], a right click, Backspace, Delete or the gamepad's X button refunds a rank.
@export var allow_refunds := false

@export_group("Show", "show_")
## If [code]true[/code], each skill's name is shown below it.
@export var show_names := true:
	set(value):
		show_names = value
		_apply_style()
## If [code]true[/code], each branch's name is shown above it.
@export var show_branches := true:
	set(value):
		show_branches = value
		_apply_style()
## If [code]true[/code], the selected skill has a tooltip. To show your own, turn this off and
## connect to [signal selection_changed].
@export var show_tooltips := true:
	set(value):
		show_tooltips = value
		_redraw_selection()
## If [code]true[/code], the skills that must be bought before the selected one are highlighted.
@export var show_path := true:
	set(value):
		show_path = value
		_redraw_selection()
## If [code]true[/code], there is a text box that calls [method search]. Enter selects the next
## match.
@export var show_search := false:
	set(value):
		show_search = value
		_apply_style()

@export_group("Zoom")
## The smallest [member zoom]. Set both limits to 1 to keep pixel art sharp.
@export_range(0.01, 1.0, 0.01) var min_zoom := 0.02:
	set(value):
		min_zoom = maxf(value, 0.001)
		_update_camera()
## The largest [member zoom].
@export_range(1.0, 8.0, 0.1) var max_zoom := 2.0:
	set(value):
		max_zoom = value
		_update_camera()

## The character whose tree is shown, or [code]null[/code]. Setting it sets [member tree].
var sheet: CharacterSheet:
	set = _set_sheet
## The tree to show, or [code]null[/code].
var tree: ArbolHabilidades:
	set = _set_tree
## A function that takes a skill's [code]icon[/code] and returns a [Texture2D] or
## [code]null[/code]. If it is set, icons are not loaded from paths.
var icon_provider: Callable:
	set(value):
		icon_provider = value
		_apply_style()
## The id of the selected skill, or "" if the tree has no skills. Setting it calls [method select].
var selected: String:
	get:
		return _selection.id
	set(id):
		select(id)
## The scale at which the tree is drawn.
var zoom: float:
	get:
		return _painter.camera.zoom
	set(value):
		zoom_at(value, size / 2.0)

var _painter := _TreePainter.new(self)
var _selection := _TreeSelection.new(self)
var _search := _TreeSearch.new(self)
var _player_input := _TreeInput.new(self, _painter, _selection, _search.box)
var _tooltip := _TreeTooltip.new()
var _preview_problems := PackedStringArray()
## The result of [method get_path_plan], kept between redraws. It is null when it is out of date.
var _cached_plan: Variant = null


func _init() -> void:
	focus_mode = FOCUS_ALL
	clip_contents = true
	set_notify_transform(true)
	add_child(_player_input, false, INTERNAL_MODE_BACK)
	add_child(_tooltip, false, INTERNAL_MODE_BACK)
	_selection.changed.connect(_on_selection_changed)
	_search.box.text_changed.connect(search)
	_search.box.text_submitted.connect(select_next_match.unbind(1))
	_search.box.focus_entered.connect(queue_redraw)
	_search.box.focus_exited.connect(queue_redraw)
	_player_input.find_neighbor = get_neighbor
	_player_input.find_skill_at = get_skill_at
	_player_input.select_requested.connect(select)
	_player_input.press_requested.connect(press)
	_player_input.refund_requested.connect(refund)
	_player_input.pan_requested.connect(pan)
	_player_input.zoom_requested.connect(zoom_at)
	_player_input.fit_requested.connect(fit)
	_apply_style()


func _notification(what: int) -> void:
	match what:
		NOTIFICATION_THEME_CHANGED:
			_apply_style()
		NOTIFICATION_RESIZED:
			_update_camera()
			update_configuration_warnings()
		NOTIFICATION_TRANSLATION_CHANGED:
			_search.repeat(_painter.snapshot)
			_redraw_selection()
		# The tooltip is a top-level node, so it does not move with this one by itself.
		NOTIFICATION_TRANSFORM_CHANGED when _tooltip.visible:
			queue_redraw()


func _gui_input(event: InputEvent) -> void:
	_reload_tree_if_changed()
	if selected and _player_input.handle(event, allow_refunds):
		accept_event()


func _draw() -> void:
	_reload_tree_if_changed()
	var is_active := selected and (_selection.is_hovered or has_focus() or _search.box.has_focus())
	if is_active and _cached_plan == null:
		_cached_plan = get_path_plan()
	var path: PackedStringArray = _cached_plan.get("pasos", []) if is_active else []
	_painter.paint(selected if is_active else "", path, _search.matches)
	if show_search:
		draw_style_box(_painter.theme.styles.panel, _search.box.get_rect())
	if is_active and _needs_tooltip():
		if _tooltip.is_outdated:
			_tooltip.describe(tree, selected, get_status(selected), get_path_text(), _painter.theme)
		_tooltip.show_beside(get_skill_rect(selected))
	else:
		_tooltip.hide()


func _get_property_list() -> Array[Dictionary]:
	return _TreeTheme.override_properties(self, _TreeTheme.DEFAULTS)


func _get_configuration_warnings() -> PackedStringArray:
	var warnings := _preview_problems.duplicate()
	if size.x < 64.0 or size.y < 64.0:
		warnings.append("There is no room for a tree. Give it a size, or let it expand.")
	return warnings


## Selects a skill and pans to it. Returns [code]false[/code] if the tree has no such skill.
func select(id: String) -> bool:
	_reload_tree_if_changed()
	if id not in _painter.snapshot.index_of:
		push_error('SkillTreeView.select: the tree has no node "%s"' % id)
		return false
	_painter.pan_to(id)
	_selection.select(id)
	return true


## Does the same as a click on the skill. With [param whole_path], it is a click with Shift held.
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


## Refunds one rank of the skill, and emits [signal refunded] or [signal refused].
func refund(id: String) -> void:
	if tree == null:
		return
	if tree.desinvertir(id):
		refunded.emit(id)
	else:
		refused.emit(id, tree.prever_desinvertir(id).motivo)


## Highlights the skills that match [param text], selects the first one, and returns their ids. It
## searches each skill's id and its translated name, description and branch. It ignores case and
## accents. An empty text ends the search.
func search(text: String) -> PackedStringArray:
	_reload_tree_if_changed()
	_search.find(text, _painter.snapshot)
	queue_redraw()
	if _search.matches:
		select(_search.matches[0])
	return _search.matches.duplicate()


## Selects the next skill that [method search] found. After the last one, it selects the first.
func select_next_match() -> void:
	_reload_tree_if_changed()
	if _search.matches:
		select(_search.match_after(selected))


## Zooms to show the whole tree, but not above a [member zoom] of 1. The tree stays fitted until the
## next pan or zoom.
func fit() -> void:
	_painter.camera.is_fitted = true
	_update_camera()


## Moves the tree by [param pixels]. It stops at the edges of the tree.
func pan(pixels: Vector2) -> void:
	if pixels.is_finite():
		_painter.camera.pan(pixels)
		queue_redraw()


## Sets [member zoom]. The part of the tree at the local position [param point] stays where it is.
func zoom_at(value: float, point: Vector2) -> void:
	if is_finite(value) and point.is_finite():
		_painter.camera.zoom_to(value, point)
		queue_redraw()


## Returns where the skill is drawn, in local pixels. It is empty if the tree has no such skill.
func get_skill_rect(id: String) -> Rect2:
	_reload_tree_if_changed()
	var node: int = _painter.snapshot.index_of.get(id, -1)
	return _painter.rect_of(node) if node >= 0 else Rect2()


## Returns the id of the skill at the local position [param point], or "" if there is none.
func get_skill_at(point: Vector2) -> String:
	_reload_tree_if_changed()
	return _painter.id_at(point)


## Returns the skill that an arrow key moves to from [param id]. Returns "" at the edge of the tree,
## where the focus leaves this control.
func get_neighbor(id: String, side: Side) -> String:
	_reload_tree_if_changed()
	return _painter.snapshot.neighbor_of(id, side)


## Returns [method ArbolHabilidades.planear] for the selected skill, if other skills must be bought
## before it and can be. Otherwise, or if [member show_path] is off, the dictionary is empty.
func get_path_plan() -> Dictionary:
	_reload_tree_if_changed()
	var plan := tree.planear(selected) if show_path and selected else {}
	return plan if plan and plan.pasos.size() > 1 else {}


## Returns the cost of [method get_path_plan] as translated text, or "" if there is no plan.
func get_path_text() -> String:
	return _TreeTexts.path_cost(get_path_plan(), self)


## Returns translated text that says what the skill's next rank costs, or why it cannot be bought.
func get_status(id: String) -> String:
	return _TreeTexts.status(id, tree, self) if tree else ""


## Turns a reason from [signal refused] or [method ArbolHabilidades.motivo] into translated text.
func explain(reason: Dictionary) -> String:
	return _TreeTexts.explain(reason, tree, self) if tree else ""


func _set_sheet(value: CharacterSheet) -> void:
	if sheet:
		sheet.changed.disconnect(_follow_sheet)
		tree = null
	sheet = value
	if sheet:
		sheet.changed.connect(_follow_sheet)
	_follow_sheet()


# Loading data may give the sheet other trees.
func _follow_sheet() -> void:
	var trees: Array = sheet.trees() if sheet else []
	var next: ArbolHabilidades = trees[tree_index] if tree_index in range(trees.size()) else null
	if sheet and next != tree:
		tree = next


func _set_tree(value: ArbolHabilidades) -> void:
	if tree:
		tree.cambio.disconnect(_on_ranks_changed)
		tree.progresion.cambio.disconnect(_on_ranks_changed)
		tree.stats.cambio.disconnect(_on_stat_changed)
	tree = value
	if tree:
		tree.cambio.connect(_on_ranks_changed)
		tree.progresion.cambio.connect(_on_ranks_changed)
		tree.stats.cambio.connect(_on_stat_changed)
	_painter.camera.is_fitted = true
	_reload_tree()


func _needs_tooltip() -> bool:
	if not show_tooltips or not get_skill_rect(selected).intersects(Rect2(Vector2.ZERO, size)):
		return false
	if _selection.follows_mouse:
		return _selection.is_hovered
	return has_focus() or not _search.matches.is_empty()


func _on_selection_changed(id: String) -> void:
	_redraw_selection()
	selection_changed.emit(id)


func _on_ranks_changed() -> void:
	_reload_tree_if_changed()
	_painter.reload_ranks()
	_redraw_selection()


func _on_stat_changed(_stat: String, _value: float) -> void:
	if _painter.snapshot.depends_on_stats:
		_on_ranks_changed()
	_tooltip.is_outdated = true
	queue_redraw()


# When the tree loads a new file, a user's handler of its signals may call this view before the
# view's own handler has run. So every method that reads the snapshot calls this first.
func _reload_tree_if_changed() -> void:
	if _painter.snapshot.is_outdated():
		_reload_tree()


func _reload_tree() -> void:
	_painter.snapshot = _TreeSnapshot.new(tree, ignore_positions)
	_search.repeat(_painter.snapshot)
	_update_camera()
	_redraw_selection()
	_selection.follow_tree(_painter.snapshot)


func _redraw_selection() -> void:
	_cached_plan = null
	_tooltip.is_outdated = true
	queue_redraw()


func _apply_style() -> void:
	_painter.theme = _TreeTheme.new(self)
	_painter.shows_names = show_names
	_painter.shows_branches = show_branches
	_painter.icons.set_source(icon_folder, icon_provider)
	_search.box.visible = show_search
	_update_camera()
	_redraw_selection()


func _update_camera() -> void:
	var constants := _painter.theme.constants
	var box_height := _search.place_box(constants.margin, constants.tooltip_width)
	_painter.update_camera(box_height, min_zoom, max_zoom)
	queue_redraw()


func _load_preview() -> void:
	if Engine.is_editor_hint():
		var path := ResourceUID.ensure_path(preview_file)
		var sample := ArbolHabilidades.new()
		var character := CharacterSheet.new()
		_preview_problems = sample.cargar(path) if path else []
		if _preview_problems and character.load(path).is_empty():
			_preview_problems = []
			sample = character.tree
		tree = sample
		update_configuration_warnings()
