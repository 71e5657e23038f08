@tool
@icon("../icons/BrainProbe.svg")
class_name BrainProbe
extends Node
## Shows what an [EnemyBrain] is thinking, in the Brains tab of the editor's debugger.
##
## Call [method attach] from your enemy's script, run the game from the editor, and open the tab:
## [codeblock]
## var brain := EnemyBrain.create(3, AttackHistory.new(), 1)
##
## func _ready():
##     BrainProbe.attach(self, brain)
## [/codeblock]
## You can also add this node under the enemy, and set [member brain]. It does no work until the tab
## asks for data, and it never changes the brain.

const _CAPTURE := &"cripta_brains"

## The probes that a debugger can ask, by instance id.
static var _probes: Dictionary[int, Node] = {}
static var _was_asked := false

## The name in the debugger's list. If this is empty, the parent's name is used.
@export var label := ""

## The brain to show. A probe with no brain is not listed.
var brain: EnemyBrain


## Adds a probe for [param watched] under [param enemy], and returns it. With no debugger attached,
## as in a released game, it adds nothing and returns [code]null[/code].
static func attach(enemy: Node, watched: EnemyBrain, listed_as := "") -> BrainProbe:
	if enemy == null or watched == null:
		push_error("BrainProbe.attach: the %s is null" % ("brain" if enemy else "enemy"))
		return null
	if not EngineDebugger.is_active():
		return null
	var probe := BrainProbe.new()
	probe.brain = watched
	probe.label = listed_as
	probe._add_under(enemy)
	return probe


func _enter_tree() -> void:
	if Engine.is_editor_hint() or not EngineDebugger.is_active():
		return
	if _probes.is_empty():
		EngineDebugger.register_message_capture(_CAPTURE, BrainProbe._on_debugger_message)
	_probes[get_instance_id()] = self


func _exit_tree() -> void:
	if _probes.erase(get_instance_id()) and _probes.is_empty():
		EngineDebugger.unregister_message_capture(_CAPTURE)
		if _was_asked:
			_on_debugger_message("ask", [0])
			_was_asked = false


func _get_configuration_warnings() -> PackedStringArray:
	if owner == null and label.is_empty():
		return ["Put this under the enemy whose brain it shows, or give it a label."]
	return []


## Returns the data that the debugger shows, or an empty dictionary if there is no brain. It has the
## keys of [method EnemyBrain.explain], and also [code]level[/code], [code]weapons[/code] (their
## ids), [code]weights[/code], [code]factors[/code] (each current weight divided by the weight in
## the rule file) and [code]learning[/code].
func snapshot() -> Dictionary:
	if brain == null:
		return {}
	var state := brain.explain()
	state["level"] = brain.level
	state["weapons"] = brain.rules.weapons()
	# A brain of a high level may not have been given its rules yet.
	var level := mini(brain.level, brain.rules.level_count)
	state["weights"] = brain.rules.weights(level)
	state["factors"] = brain.rules.to_dict()["levels"][level - 1]["favour"]
	state["learning"] = brain.rules.learning
	return state


func _add_under(enemy: Node) -> void:
	# A node cannot take a new child while one of its children is getting ready.
	if enemy.is_inside_tree() and not enemy.is_node_ready():
		enemy.ready.connect(_add_under.bind(enemy), CONNECT_ONE_SHOT)
	else:
		enemy.add_child(self, false, INTERNAL_MODE_BACK)


# `data` holds the id of the probe that is selected in the tab. If that probe is gone, the first one
# answers.
static func _on_debugger_message(message: String, data: Array) -> bool:
	if message != "ask":
		return false
	_was_asked = true
	var listed := {}
	for id: int in _probes:
		var probe: BrainProbe = _probes[id]
		if probe.brain:
			var title := probe.label if probe.label else String(probe.get_parent().name)
			listed[id] = [title, probe.brain.level, probe.brain.rule]
	var chosen: int = data[0] if listed.has(data[0]) or listed.is_empty() else listed.keys()[0]
	var state: Dictionary = _probes[chosen].snapshot() if listed else {}
	EngineDebugger.send_message(_CAPTURE + ":state", [listed, chosen, state])
	return true
