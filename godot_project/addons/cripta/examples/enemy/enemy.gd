extends Control
## An example of an enemy that learns. Attack with the keys 1, 2 and 3. If you repeat a weapon or a
## pattern, the enemy switches to the weapon that beats it.

const KEYS: Array[Key] = [KEY_1, KEY_2, KEY_3]
const NAMES: Array[String] = ["Sword", "Bow", "Magic"]
const COLORS: Array[Color] = [Color("e69f00"), Color("2fbf91"), Color("cc79a7")]
const DISTANCE := 2.0

var history := AttackHistory.new()
var brain := EnemyBrain.create(3, history, 1)
var time := 0.0
var score := {"Countered": 0, "Even": 0, "You win": 0}


func _ready() -> void:
	BrainProbe.attach(self, brain)  # See it think in the debugger's Brains tab.
	brain.struck.connect(_on_struck)


func _physics_process(delta: float) -> void:
	time += delta
	var action := brain.decide({"time": time, "distance": DISTANCE})
	var why := brain.explain()
	%Enemy.color = COLORS[brain.weapon]
	%Enemy.rotation = lerpf(
		%Enemy.rotation, 0.25 if action == EnemyBrain.Action.ATTACK else 0.0, 0.2
	)
	%Held.text = NAMES[brain.weapon]
	%Thought.text = "It holds %s: %s." % [NAMES[brain.weapon].to_lower(), why.weapon_reason]
	for weapon: int in NAMES.size():
		get_node("%" + NAMES[weapon]).value = why.prediction[weapon]


func _unhandled_key_input(event: InputEvent) -> void:
	var weapon := KEYS.find((event as InputEventKey).physical_keycode)
	if weapon < 0 or not event.is_pressed() or event.is_echo():
		return
	var edge := brain.rules.edge(weapon, brain.weapon)  # 1 if your weapon wins, -1 if it loses.
	history.record({"weapon": weapon, "time": time})
	brain.report(5.0 if edge < 0 else 0.0, 5.0 + 5.0 * edge)
	var outcome: String = score.keys()[edge + 1]
	score[outcome] += 1
	%Outcome.text = "%s against %s: %s" % [NAMES[weapon], NAMES[brain.weapon], outcome]
	%Score.text = "Countered %d     Even %d     Won %d" % score.values()
	%Player.color = COLORS[weapon]
	_lunge(%Player, 0.0, 140.0)


func _on_struck(_weapon: int, _rule: String) -> void:
	brain.report(4.0, 0.0)
	_lunge(%Enemy, 320.0, -60.0)


func _lunge(body: Control, home: float, reach: float) -> void:
	create_tween().tween_property(body, "position:x", home, 0.25).from(home + reach)
