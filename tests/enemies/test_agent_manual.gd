extends "agent_case.gd"
## The scripts on the manual's page about EnemyAgent work as they are.

const PROJECT_ONLY = true
const Manual = preload("../docs/manual.gd")
const LEVEL = """
	....................
	....................
	.S.........E........
	############........
	....................
	####################
"""


func before_each():
	build(LEVEL)


func test_the_manuals_own_script_hunts():
	var blocks = Manual.blocks("docs/addon/enemy-agent.md", "gd")
	var level = _scripted(Node2D.new(), blocks[1])
	var pack = _named(Node2D.new(), "Enemies", level)
	for column in [8, 10]:
		var body = _named(_scripted(CharacterBody2D.new(), blocks[0]), "Enemy", pack)
		body.profile = profile
		body.position = feet(Vector2i(column, 2)) - Vector2(0, profile.body_size.y / 2.0)
		var collider = _named(CollisionShape2D.new(), "Shape", body)
		collider.shape = RectangleShape2D.new()
		collider.shape.size = profile.body_size
		_named(EnemyAgent.new(), "EnemyAgent", body)
	_named(Node2D.new(), "Player", level).position = target.position
	view.reparent(level)
	add_child(level)
	var blows = record(pack.get_child(0).agent.brain.struck)
	await until(func(): return not blows.is_empty())
	check(pack.get_child(0).position.distance_to(target.position) < 2.5 * TILE)


func _scripted(node, source):
	var script = GDScript.new()
	script.source_code = source
	check_eq(script.reload(), OK)
	node.set_script(script)
	return node


func _named(node, title, parent):
	node.name = title
	parent.add_child(node)
	return node
