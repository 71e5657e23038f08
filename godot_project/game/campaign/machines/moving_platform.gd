extends LevelMovingPlatform
## The game's art for a moving platform. The addon moves it.


func _ready() -> void:
	($Sprite as Sprite2D).region_rect.size.x = size.x
