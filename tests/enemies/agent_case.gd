extends TestCase
## The base class of the tests of EnemyAgent: a text level, a target, and enemies with real bodies.

const TILE = 32.0
# gdlint: disable=constant-name
const Move = EnemyAgent.Move
const Status = EnemyAgent.Status

var view
var navigation
var profile
var target
var history = AttackHistory.new()
var enemies = []
## Where enemies have touched spikes, or left the level.
var accidents = []

var _rows


func _physics_process(_delta):
	for enemy in enemies.filter(is_instance_valid):
		for side in [-9.5, 9.5]:
			var cell = Vector2i(((enemy.position + Vector2(side, -1)) / TILE).floor())
			if cell.y >= _rows.size() or (cell.y >= 0 and _rows[cell.y][cell.x] == "^"):
				accidents.append(enemy.position)


## The target stands at S.
func build(text, movement = MovementProfile.new()):
	enemies = []
	for old in get_children():
		old.free()
	var layout = LevelLayout.from_text(text)
	_rows = layout.to_text().split("\n", false)
	profile = movement
	view = LevelView.new()
	add_child(view)
	view.show_layout(layout)
	navigation = PlatformerNavigation.create(LevelGeometry.from_layout(layout, TILE), profile)
	target = _body(layout.start, MovementProfile.new())


## Returns its agent. With level 0 it has no brain.
func spawn(cell, level = 0, rules = ""):
	var body = _body(cell, profile)
	var agent = EnemyAgent.new()
	agent.navigation = navigation
	agent.target = target
	if level > 0:
		agent.brain = EnemyBrain.create(level, history, enemies.size())
		agent.is_awake = true
		if rules:
			check_eq(agent.brain.rules.load_text(rules), [])
	body.add_child(agent)
	enemies.append(body)
	return agent


func feet(cell):
	return (Vector2(cell) + Vector2(0.5, 1.0)) * TILE


func at(agent):
	return agent.get_parent().position


## The tiles from the target to the enemy.
func offset(agent):
	return (at(agent) - target.position) / TILE


func sees(agent):
	return navigation.has_line_of_sight(
		at(agent) - Vector2(0, 19), target.position - Vector2(0, 14)
	)


## Orders a move in every tick, as a behaviour tree does, and returns its result.
func finish(agent, move):
	var status = [Status.RUNNING]
	var is_over = func():
		status[0] = agent.perform(move)
		return status[0] != Status.RUNNING
	await until(is_over, 900, Move.find_key(move))
	return status[0]


func _body(cell, movement):
	var body = ProfileBody2D.new()
	body.profile = movement
	body.use_input = false
	body.collision_layer = 0
	body.position = feet(cell)
	add_child(body)
	return body
