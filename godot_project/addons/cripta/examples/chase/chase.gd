extends Node2D
## An example of a level that is made for an ordinary player script, with an enemy that chases the
## player. Run with the arrow keys and jump with Space.
##
## player_movement.tres was filled in by the Measure button in its inspector.

const HEAD_START_SECONDS := 1.0

@onready var level: LevelView = $Level
@onready var player: CharacterBody2D = $Player
@onready var enemy: ProfileBody2D = $Enemy
@onready var agent: PlatformerAgent = $Enemy/Agent
@onready var head_start: Timer = $HeadStart


func _ready() -> void:
	level.built.connect(_on_built)
	level.exit_reached.connect(_on_exit_reached)
	level.spikes_touched.connect(_restart)
	level.fell_out.connect(_restart)
	head_start.timeout.connect(func() -> void: agent.target = player)


func _physics_process(_delta: float) -> void:
	var distance := enemy.position.distance_to(player.position)
	if agent.target and distance < 20.0 and player.position.x > level.start_position().x + 64.0:
		_restart(player)


func _on_built(_layout: LevelLayout) -> void:
	level.limit_camera($Player/Camera as Camera2D)
	agent.navigation = PlatformerNavigation.create(LevelGeometry.from_scene(level), enemy.profile)
	_restart(player)


func _restart(_body: Node2D) -> void:
	level.put_at_start(player)
	level.put_at_start(enemy)
	agent.stop()
	head_start.start(HEAD_START_SECONDS)


func _on_exit_reached(_body: Node2D) -> void:
	level.level_seed += 1
	level.generate_async()
