extends Node2D
## An example of enemies that hunt the player through a level. Run with the arrow keys and jump with
## Space. An enemy turns white before it strikes.

const LEVEL := """
	####################################
	#..................................#
	#..................................#
	#..................................#
	#.............E....................#
	#..........#######.................#
	#.....===...........===............#
	#..........................####....#
	#..===..................==.........#
	#S.........##..................##..#
	#################^^^################
"""
const ENEMY_COLOR := Color("f2666b")
const SWORD_REACH := 72.0

var history := AttackHistory.new()
var group := EnemyGroup.new()
var hits := 0

@onready var level: LevelView = $Level
@onready var player: ProfileBody2D = $Player


func _ready() -> void:
	level.show_layout(LevelLayout.from_text(LEVEL))
	level.limit_camera($Player/Camera as Camera2D)
	level.spikes_touched.connect(level.put_at_start)
	var enemies := $Enemies.get_children()
	var profile: MovementProfile = enemies[0].profile
	var navigation := PlatformerNavigation.create(LevelGeometry.from_scene(level), profile)
	for enemy: ProfileBody2D in enemies:
		var agent: EnemyAgent = enemy.get_node("Agent")
		agent.navigation = navigation
		agent.target = player
		agent.brain = EnemyBrain.create(1, history, enemy.get_index())
		agent.brain.group = group
		agent.brain.decided.connect(_show_action.bind(enemy).unbind(1))
		agent.brain.struck.connect(_strike.bind(enemy).unbind(2))


func _show_action(action: int, enemy: ProfileBody2D) -> void:
	enemy.placeholder_color = Color.WHITE if action == EnemyBrain.Action.ATTACK else ENEMY_COLOR


func _strike(enemy: ProfileBody2D) -> void:
	if enemy.position.distance_to(player.position) < SWORD_REACH:
		hits += 1
		($Hud/Hits as Label).text = "Hits taken: %d" % hits
