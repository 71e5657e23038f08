extends Node2D
## An example of generated levels that get harder. Run with the arrow keys and jump with Space.

var depth := 1

@onready var level: LevelView = $Level
@onready var player: ProfileBody2D = $Player
@onready var camera: Camera2D = $Player/Camera
@onready var label: Label = $Hud/Label


func _ready() -> void:
	level.built.connect(_on_built)
	level.exit_reached.connect(_on_exit_reached)
	level.spikes_touched.connect(level.put_at_start)
	level.fell_out.connect(level.put_at_start)


func _on_built(layout: LevelLayout) -> void:
	level.limit_camera(camera)
	var jumps: int = layout.metrics["jumps"]
	label.text = "Level %d: %d jumps to the door\nArrows run, Space jumps" % [depth, jumps]


func _on_exit_reached(_body: Node2D) -> void:
	depth += 1
	level.level_seed += 1
	level.generator.difficulty = minf(level.generator.difficulty + 0.1, 1.0)
	level.generate_async()
