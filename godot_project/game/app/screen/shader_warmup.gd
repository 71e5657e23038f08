class_name ShaderWarmup
extends SubViewport
## Draws a tiny level off the screen when the game starts. That compiles the level shaders early, so
## the first area opens without a pause.

const SCENERY := preload("res://game/common/world/scenery.tscn")
const TINY_LEVEL := "######\n#....#\n#....#\n#S..E#\n######"
## Together these use every shader: the dungeon has room walls, and the forge has glowing pits.
const LOOKS: Array[String] = ["dungeon", "forge"]


func _ready() -> void:
	if Platform.is_shown:
		var ground := Ground.new(LevelLayout.from_text(TINY_LEVEL))
		for look: String in LOOKS:
			var scenery: Scenery = SCENERY.instantiate()
			add_child(scenery)
			scenery.build(ground, look, 0)
			var rooms: Array[Rect2i] = []
			if not scenery.looks[look].room_looks.is_empty():
				rooms.append(Rect2i(Vector2i.ZERO, RoomLook.SCREEN))
			scenery.decorate([], rooms)
		await RenderingServer.frame_post_draw
	queue_free()
