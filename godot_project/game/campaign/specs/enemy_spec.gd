class_name EnemySpec
extends Resource
## The stats and the sprite of one kind of enemy. Times are in seconds, and lengths in pixels.

@export var title := ""
@export var frames: SpriteFrames
## An ordinary enemy appears in every chapter, and uses the sprite from `Chapter.race` instead of
## `frames`.
@export var is_ordinary := false
## Where the frames' centre is, from the feet.
@export var sprite_offset := Vector2(0, -24)
@export var body_size := Vector2(14, 28)
## A script that extends Enemy, if its body does more than the usual.
@export var behaviour: GDScript
## The level of its `EnemyBrain`.
@export_range(1, 3) var level := 1
## The name of the file in `datos/rules` that says how it fights, and how long its wind-ups are.
@export var rule_file := "crypt"
@export var health := 30
@export var speed := 45.0
## How high above its floor it flies; 0 if it walks.
@export var hover := 0.0
@export var damage := 10.0
@export var reach := 30.0
@export var shot_speed := 170.0
@export var xp := 20
@export var souls := 10


## Returns this enemy's sprite in `chapter`.
func frames_in(chapter: Chapter) -> SpriteFrames:
	return chapter.race[level - 1] if is_ordinary and level <= chapter.race.size() else frames
