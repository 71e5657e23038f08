@tool
extends VBoxContainer
## The editor's Sandbox page, where the user tries spending points with the game's real rules. It
## never changes the file.

## The purchases have changed, or the skills that can be bought have.
signal changed

const Model := preload("tree_model.gd")
const TrialCharacter := preload("trial_character.gd")

var level := SpinBox.new()
var points := SpinBox.new()
## For each branch that takes only its own points, how many of those a script would give.
var branch_points: Dictionary[String, SpinBox] = {}
## The tree that is being tried. It is null while the file has problems.
var tree: ArbolHabilidades

var _model: Model
var _character: TrialCharacter
## What the character's values were before it bought anything.
var _start_values: Dictionary[String, float] = {}
var _summary := Label.new()
var _settings := GridContainer.new()
var _unlocks := VBoxContainer.new()
var _stats := GridContainer.new()
## The unlocks that the user has ticked. In a game they would come from outside the tree.
var _granted_unlocks: Dictionary[String, bool] = {}
## The id of each purchase, in order. They are bought again when the character or the tree changes.
var _purchases: Array[String] = []


func _init(model: Model = null) -> void:
	_model = model
	size_flags_horizontal = Control.SIZE_EXPAND_FILL
	auto_translate_mode = Node.AUTO_TRANSLATE_MODE_DISABLED
	_settings.columns = 2
	level.min_value = 1
	level.max_value = 100_000
	points.max_value = 1_000_000_000
	for box: SpinBox in [level, points]:
		box.value = 20
		_add_setting("Level" if box == level else "Points", box)
	var reset := Button.new()
	reset.text = "Refund All"
	reset.pressed.connect(refund_all)
	_summary.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	_stats.columns = 2
	for child: Control in [_settings, _unlocks, reset, _summary, HSeparator.new(), _stats]:
		add_child(child)


## Loads the tree again, and repeats the purchases that are still allowed.
func restart() -> void:
	_character = _model.new_character(int(level.value))
	_character.unlock(granted_unlocks())
	tree = _character.tree
	_free_children(_unlocks)
	if tree:
		level.set_value_no_signal(tree.progresion.nivel())
		tree.progresion.puntos_disponibles = int(points.value)
		_give_branch_points()
		_start_values = _character.values()
		_add_unlock_boxes()
		var waiting := _purchases
		_purchases = []
		# After refunds, the recorded order may no longer be valid. So failed purchases are tried
		# again until none succeeds.
		var before := -1
		while before != waiting.size():
			before = waiting.size()
			waiting = waiting.filter(func(id: String) -> bool: return not _buy(id))
	_refresh()


## Buys or refunds one rank. Returns why not, or an empty string.
func buy_or_refund(node: int, is_refund: bool) -> String:
	if not tree:
		return "the tree has problems"
	var id := _model.id_of(node)
	var reason: Dictionary = tree.prever_desinvertir(id).motivo if is_refund else tree.motivo(id)
	if reason:
		return "%s: %s" % [id, reason.texto]
	if not is_refund:
		_buy(id)
	elif tree.desinvertir(id):
		_purchases.remove_at(_purchases.rfind(id))
	_refresh()
	return ""


## Replaces the character and its purchases. Call [method restart] afterwards.
func set_build(build_level: int, build_points: int, purchases: Array[String]) -> void:
	level.set_value_no_signal(build_level)
	points.set_value_no_signal(build_points)
	_purchases = purchases.duplicate()


## Returns the unlocks from outside the tree that the user has ticked.
func granted_unlocks() -> Array:
	return _outside_unlocks().filter(
		func(id: String) -> bool: return _granted_unlocks.get(id, false)
	)


func refund_all() -> void:
	_purchases = []
	restart()


## Returns the `rank`, `can_buy` and `note` for each skill's card.
func states() -> Array[Dictionary]:
	var all: Array[Dictionary] = []
	for node in _model.nodes.size():
		var id := _model.id_of(node)
		var note: String = tree.motivo(id).get("texto", "") if tree else "the tree has problems"
		all.append({"rank": tree.rango(id) if tree else 0, "can_buy": not note, "note": note})
	return all


func _add_setting(title: String, box: SpinBox) -> void:
	var label := _cell(_settings, title)
	box.visibility_changed.connect(func() -> void: label.visible = box.visible)
	box.select_all_on_focus = true
	box.size_flags_horizontal = Control.SIZE_EXPAND_FILL
	box.value_changed.connect(restart.unbind(1))
	_settings.add_child(box)


# A box is hidden and not freed when its branch goes, so that an undo brings its number back.
func _give_branch_points() -> void:
	var branches := _character.own_points_branches()
	for branch in branches:
		if branch not in branch_points:
			branch_points[branch] = SpinBox.new()
			branch_points[branch].max_value = points.max_value
			_add_setting("Points for " + branch, branch_points[branch])
		if branch_points[branch].value > 0:
			tree.progresion.dar_puntos(int(branch_points[branch].value), branch)
	for branch in branch_points:
		branch_points[branch].visible = branch in branches


func _buy(id: String) -> bool:
	var is_bought := _character.buy(id)
	if is_bought:
		_purchases.append(id)
	return is_bought


func _outside_unlocks() -> Array:
	var outside: Dictionary[String, bool] = {}
	for node in _model.nodes:
		outside[Model.text_of(node.get("requiere_desbloqueo"))] = true
	for node in _model.nodes:
		for id: Variant in Model.one_or_many(node, "desbloquea_habilidad"):
			outside.erase(Model.text_of(id))
	outside.erase("")
	return outside.keys()


func _add_unlock_boxes() -> void:
	for id: String in _outside_unlocks():
		var box := CheckBox.new()
		box.text = "Has " + id
		box.button_pressed = _granted_unlocks.get(id, false)
		box.toggled.connect(_on_unlock_toggled.bind(id))
		_unlocks.add_child(box)


func _on_unlock_toggled(is_on: bool, id: String) -> void:
	_granted_unlocks[id] = is_on
	restart()


func _refresh() -> void:
	_free_children(_stats)
	_summary.text = "Fix the tree's problems to try it."
	if tree:
		var hero := tree.progresion
		_summary.text = "%d spent, %d left" % [tree.puntos_gastados(), hero.puntos_disponibles]
		for branch in _character.own_points_branches():
			_summary.text += "\n%d left for %s" % [hero.puntos_de_rama(branch), branch]
		if hero.desbloqueos():
			_summary.text += "\nUnlocks: " + ", ".join(hero.desbloqueos())
		var values := _character.values()
		for is_changed: bool in [true, false]:
			for key in values:
				if is_changed == _has_changed(key, values[key]):
					_add_value_row(key, values[key])
	changed.emit()


func _has_changed(key: String, value: float) -> bool:
	return not is_nan(value) and value != _start_values.get(key, value)


func _add_value_row(key: String, value: float) -> void:
	var title := _cell(_stats, key)
	title.size_flags_horizontal = Control.SIZE_EXPAND_FILL
	title.text_overrun_behavior = TextServer.OVERRUN_TRIM_ELLIPSIS
	var label := _cell(_stats, TrialCharacter.text_of(value))
	label.horizontal_alignment = HORIZONTAL_ALIGNMENT_RIGHT
	if _has_changed(key, value):
		label.text += " (from %s)" % TrialCharacter.text_of(_start_values[key])
		label.add_theme_color_override("font_color", Color("45b868"))


static func _cell(grid: Control, text: String) -> Label:
	var label := Label.new()
	label.text = text
	grid.add_child(label)
	return label


static func _free_children(parent: Control) -> void:
	for child in parent.get_children():
		parent.remove_child(child)
		child.queue_free()
