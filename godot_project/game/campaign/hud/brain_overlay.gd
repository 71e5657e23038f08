class_name BrainOverlay
extends PanelContainer
## A debug panel that shows why the nearest enemy's brain made its decision. The input action
## `debug_brains` turns it on and off.

const MOST_REJECTED := 3
const TOP := 38.0

var field: Battlefield

@onready var _text: Label = $Text


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed(&"debug_brains"):
		toggle()


func _ready() -> void:
	set_process(visible)


# It polls, because the brain's prediction changes without a signal.
func _process(_delta: float) -> void:
	var enemy := _nearest_enemy()
	_text.text = tr("No enemy is awake.") if enemy == null else "\n".join(_describe(enemy))
	# It keeps to the half of the screen that the hero is not in.
	var is_hero_low := (
		field.heroes[0].position.y - field.view.position.y > field.view.size.y - size.y
	)
	position.y = TOP if is_hero_low else field.view.size.y - size.y


func toggle() -> void:
	visible = not visible
	set_process(visible)


func _nearest_enemy() -> Enemy:
	var nearest: Enemy = null
	var shortest := INF
	for foe: Fighter in field.foes:
		var distance := foe.position.distance_to(field.heroes[0].position)
		if foe is Enemy and (foe as Enemy).is_awake and distance < shortest:
			nearest = foe
			shortest = distance
	return nearest


func _describe(enemy: Enemy) -> PackedStringArray:
	var why := enemy.brain.explain()
	var weapons := enemy.brain.rules.weapons()
	var chances := PackedStringArray()
	for weapon: int in weapons.size():
		chances.append(
			"%s %d%%" % [_name(weapons[weapon]), roundi(why["prediction"][weapon] * 100.0)]
		)
	var rules := PackedStringArray()
	for rule: String in why["considered"]:
		rules.append("%s %.1f" % [rule, why["considered"][rule]])
	var rejected := PackedStringArray()
	# The first rules in a file are special cases, so the last rejected ones explain the most.
	for rule: String in why["rejected"].keys().slice(-MOST_REJECTED):
		rejected.append("%s (%s)" % [rule, why["rejected"][rule]])
	var expectation := [tr(enemy.spec.title), enemy.brain.level, ", ".join(chances)]
	return [
		tr("%s, level %d, expects %s") % expectation,
		tr("Holds %s: %s") % [_name(weapons[why["weapon"]]), why["weapon_reason"]],
		tr("Follows %s: %s") % [why["rule"], why["reason"]],
		tr("In the draw: %s") % ", ".join(rules),
		tr("Out: %s") % ", ".join(rejected),
	]


func _name(weapon: String) -> String:
	return tr(weapon.capitalize()).to_lower()
