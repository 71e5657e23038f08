@tool
extends VBoxContainer
## The editor's Solver page. It shows the best build for a goal, how that grows with the level, and
## the nodes that no goal buys. It never changes the file.

## The best build has changed.
signal changed
## The user wants to try the best build in the sandbox.
signal build_chosen(level: int, points: int, purchases: Array[String])
signal node_chosen(node: int)

const Model := preload("tree_model.gd")
const SolverJob := preload("solver_job.gd")
const TrialCharacter := preload("trial_character.gd")
const TYPED_GOAL := "Your own formula"

var goals := OptionButton.new()
var formula := LineEdit.new()
var level := SpinBox.new()
var points_per_level := SpinBox.new()
var summary := Label.new()
var try_button := Button.new()
var levels := Tree.new()
var never_bought := ItemList.new()
var job := SolverJob.new()
## The result of [method BuildSolver.solve], or an empty dictionary.
var best := {}

var _model: Model
## The unlocks that come from outside the tree.
var _unlocks := []
var _formulas := {}
var _never_title := Label.new()
var _never_ids := []
## The general points of the character that [member best] is for.
var _points := 0
## What the table and the list were made for, so that a new level does not make them again.
var _surveyed := []


func _init(model: Model = null, editor_scale := 1.0) -> void:
	_model = model
	size_flags_horizontal = Control.SIZE_EXPAND_FILL
	size_flags_vertical = Control.SIZE_EXPAND_FILL
	auto_translate_mode = Node.AUTO_TRANSLATE_MODE_DISABLED
	_lay_out(editor_scale)
	goals.item_selected.connect(_restart.unbind(1))
	formula.text_submitted.connect(_on_formula_submitted)
	level.value_changed.connect(_restart.unbind(1))
	points_per_level.value_changed.connect(_restart.unbind(1))
	try_button.pressed.connect(
		func() -> void: build_chosen.emit(best.level, _points, best.purchases)
	)
	levels.item_selected.connect(
		func() -> void: level.value = levels.get_selected().get_metadata(0), CONNECT_DEFERRED
	)
	never_bought.item_selected.connect(_on_never_bought_selected)
	job.solved.connect(_show_best)
	job.surveyed.connect(_show_survey)


## Solves the file afresh. A file that it includes may have changed too.
func refresh(outside_unlocks: Array) -> void:
	_unlocks = outside_unlocks
	_show_best({}, "")
	_restart()


## Returns the `rank`, `can_buy`, `note` and `line` for each skill's card.
func states() -> Array[Dictionary]:
	var all: Array[Dictionary] = []
	for node in _model.nodes.size():
		var id := _model.id_of(node)
		var rank: int = best.get("ranks", {}).get(id, 0)
		var state := {"rank": rank, "can_buy": id not in _never_ids, "note": ""}
		if best.get("point_values", {}).has(id):
			var gain: float = best.point_values[id]
			state.line = ("+" if gain > 0.0 else "") + TrialCharacter.text_of(gain) + " per point"
			state.note = "Its %s rank: %s" % ["last" if rank else "first", state.line]
		all.append(state)
	return all


func _restart() -> void:
	var income := int(points_per_level.value)
	var character := _model.new_character(int(level.value), income)
	character.unlock(_unlocks)
	job.cancel()
	if not character.tree:
		_show_best({}, "Fix the tree's problems to solve it.")
		return
	var hero := character.tree.progresion
	var solver := character.new_solver()
	var goal := _choose_goal(solver.goals())
	level.set_value_no_signal(hero.nivel())
	points_per_level.set_value_no_signal(hero.puntos_por_nivel)
	_points = hero.puntos_disponibles
	if goal.strip_edges().is_empty():
		_show_best({}, 'Type a formula of stats and press Enter, or add "goals" to the file.')
		return
	var all := _formulas.keys() + ([] if _formulas.has(goal) else [goal])
	var subject := [goal, income, hero.curva.nivel_max]
	summary.text = "Solving..."
	try_button.disabled = true
	if subject != _surveyed:
		_clear_survey()
	job.start(solver, goal, all if subject != _surveyed else [], subject)


func _lay_out(editor_scale: float) -> void:
	var settings := GridContainer.new()
	settings.columns = 2
	var fields := {"Goal": goals, "Level": level, "Points per level": points_per_level}
	for title: String in fields:
		var label := Label.new()
		label.text = title
		fields[title].size_flags_horizontal = Control.SIZE_EXPAND_FILL
		settings.add_child(label)
		settings.add_child(fields[title])
	goals.fit_to_longest_item = false
	formula.placeholder_text = "A formula, such as might * speed"
	level.min_value = 1
	level.max_value = 100_000
	level.value = 20
	points_per_level.max_value = 1_000_000
	points_per_level.value = 1
	for box: SpinBox in [level, points_per_level]:
		box.select_all_on_focus = true
	try_button.text = "Try It in the Sandbox"
	levels.columns = 3
	levels.hide_root = true
	levels.hide_folding = true
	levels.column_titles_visible = true
	levels.select_mode = Tree.SELECT_ROW
	for column in levels.columns:
		levels.set_column_title(column, ["Level", "Best", "Spent"][column])
	for list: Control in [levels, never_bought]:
		list.size_flags_vertical = Control.SIZE_EXPAND_FILL
		list.custom_minimum_size.y = (120.0 if list == levels else 50.0) * editor_scale
	levels.size_flags_stretch_ratio = 2.5
	for label: Label in [summary, _never_title]:
		label.autowrap_mode = TextServer.AUTOWRAP_WORD_SMART
	for child: Node in [settings, formula, summary, try_button, levels, _never_title]:
		add_child(child)
	add_child(never_bought)
	add_child(job)


## Lists the file's goals, and returns the chosen one's name or the typed formula.
func _choose_goal(formulas: Dictionary) -> String:
	var chosen := goals.text if _formulas or formula.text else ""
	if formulas != _formulas or goals.item_count == 0:
		goals.clear()
		for goal: String in formulas.keys() + [TYPED_GOAL]:
			goals.add_item(goal)
			if goal == chosen:
				goals.select(goals.item_count - 1)
	_formulas = formulas
	if goals.selected == formulas.size():
		return formula.text
	var goal: String = formulas.keys()[goals.selected]
	formula.text = formulas[goal]
	return goal


func _on_formula_submitted(_text: String) -> void:
	goals.select(goals.item_count - 1)
	_restart()


func _on_never_bought_selected(item: int) -> void:
	for node in _model.nodes.size():
		if _model.id_of(node) == _never_ids[item]:
			node_chosen.emit(node)


func _show_best(build: Dictionary, error: String) -> void:
	best = build
	try_button.disabled = best.is_empty()
	summary.text = error
	if best:
		var values := [best.value, best.start_value].map(TrialCharacter.text_of)
		summary.text = "%s, from %s.\n" % values
		summary.text += "%d spent, %d left.\n" % [best.spent, best.points_left]
		summary.text += "No build is better." if best.exact else "A better build may exist."
		if not best.exact and best.upper_bound < 2.0 * best.value:
			summary.text += " None passes %s." % TrialCharacter.text_of(best.upper_bound)
	else:
		_clear_survey()
	changed.emit()


func _clear_survey() -> void:
	_surveyed = []
	_never_ids = []
	_never_title.text = ""
	levels.clear()
	never_bought.clear()


func _show_survey(survey: Dictionary, goal: String, error: String, subject: Array) -> void:
	_clear_survey()
	_never_title.text = error
	if survey.is_empty():
		return
	_surveyed = subject
	var root := levels.create_item()
	for build: Dictionary in survey.builds[goal]:
		var row := levels.create_item(root)
		row.set_metadata(0, build.level)
		row.set_text(0, str(build.level))
		row.set_text(1, TrialCharacter.text_of(build.value) + ("" if build.exact else " or more"))
		row.set_text(2, str(build.spent))
	_never_ids = survey.never_bought
	_never_title.text = "No goal ever buys:" if survey.exact else "In no build that was found:"
	if _never_ids.is_empty():
		_never_title.text = "Some goal buys every node."
	for id: String in _never_ids:
		never_bought.add_item(id)
	changed.emit()
