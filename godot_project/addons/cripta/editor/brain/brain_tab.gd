@tool
extends HSplitContainer
## The debugger's Brains tab. It lists the brains in the running game, and shows what the selected
## one predicts and does.

## The tab is visible, and needs the list of probes and the state of this one.
signal state_requested(probe: int)

const RuleTable := preload("rule_table.gd")
const _ACTIONS: PackedStringArray = [
	"Waits", "Approaches", "Retreats", "Attacks", "Guards", "Dodges", "Jumps"
]
const _ACTION_NAMES: PackedStringArray = [
	"wait", "approach", "retreat", "attack", "guard", "dodge", "jump"
]
const _HINT := "Run a scene that calls BrainProbe.attach(enemy, brain), or has a BrainProbe node."

var _listed := {}
var _selected_probe := 0
var _shown_probe := 0

@onready var _timer: Timer = $Timer
@onready var _list: ItemList = %List
@onready var _status: Label = %Status
@onready var _details: Control = %Details
@onready var _bars: GridContainer = %Bars
@onready var _rules: RuleTable = %Rules


func _ready() -> void:
	if is_part_of_edited_scene():
		return
	_timer.timeout.connect(_request_state)
	_list.item_selected.connect(_select)
	_status.text = _HINT
	if Engine.is_editor_hint():
		_list.get_parent().custom_minimum_size.x *= EditorInterface.get_editor_scale()


## A game has started.
func start() -> void:
	_details.hide()
	_shown_probe = 0
	show_state({}, 0, {})
	_timer.start()


## The game has stopped. Its last state stays on the screen.
func stop() -> void:
	_timer.stop()
	show_state({}, 0, {})


func has_brains() -> bool:
	return not _listed.is_empty()


## [param listed] has each probe's name, level and rule by id; [param state] is that of
## [param probe], as [method BrainProbe.snapshot] gives it.
func show_state(listed: Dictionary, probe: int, state: Dictionary) -> void:
	_listed = listed
	if not listed.has(_selected_probe):
		_selected_probe = probe
	_list.item_count = listed.size()
	var index := 0
	for id: int in listed:
		_list.set_item_text(index, "%s (level %d): %s" % listed[id])
		if id == _selected_probe:
			_list.select(index)
		index += 1
	_status.text = "Live brains: %d" % listed.size()
	if listed.is_empty():
		_status.text = "No brain is live. This was the last state." if _details.visible else _HINT
	elif probe == _selected_probe:
		_show_details(probe, state)


func _show_details(probe: int, state: Dictionary) -> void:
	if probe != _shown_probe:
		_rules.forget()
	_shown_probe = probe
	_details.show()
	_rules.show_state(state)
	_show_prediction(state)
	_show_habits(state)
	var held: String = state.weapons[state.weapon]
	var doing := _ACTIONS[state.action]
	if state.action_name not in _ACTION_NAMES:
		doing += " (%s)" % state.action_name
	%Rule.text = "%s, by the rule %s: %s." % [doing, state.rule, state.reason]
	%Weapon.text = "Holds %s: %s." % [held, state.weapon_reason]
	%Frozen.visible = not state.learning


func _show_prediction(state: Dictionary) -> void:
	var count := mini(state.prediction.size(), state.weapons.size())
	while _bars.get_child_count() > 2 * count:
		_bars.get_child(-1).free()
	while _bars.get_child_count() < 2 * count:
		var bar := ProgressBar.new()
		bar.size_flags_horizontal = SIZE_EXPAND_FILL
		bar.size_flags_vertical = SIZE_SHRINK_CENTER
		_bars.add_child(Label.new())
		_bars.add_child(bar)
	for weapon: int in count:
		_bars.get_child(2 * weapon).text = state.weapons[weapon]
		_bars.get_child(2 * weapon + 1).value = 100.0 * state.prediction[weapon]
	var habit: String = state.weapons[state.habit] if state.habit >= 0 else "no habit"
	%Habit.text = "Expects: %s" % habit


func _show_habits(state: Dictionary) -> void:
	var lines: PackedStringArray = []
	for habit: String in state.habits:
		var guess: Dictionary = state.habits[habit]
		var expected := "%s (%d%%)" % [guess.choice, roundi(100.0 * guess.confidence)]
		lines.append("%s: %s" % [habit, expected if guess.choice else "no habit"])
	if state.bet and state.bet.is_open:
		lines.append("Its bet is open for %.1f s more." % state.bet.closes_in)
	elif state.bet:
		lines.append("Its bet opens in %.1f s." % state.bet.opens_in)
	elif state.next_bet_in > 0.0:
		lines.append("Next bet in about %d s of fighting." % ceili(state.next_bet_in))
	%Habits.text = "\n".join(lines)
	%Habits.visible = not lines.is_empty()


func _select(index: int) -> void:
	_selected_probe = _listed.keys()[index]
	_request_state()


func _request_state() -> void:
	if is_visible_in_tree():
		state_requested.emit(_selected_probe)
