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
## How it runs, jumps and climbs, and the size of its body. Without this it only walks along its
## floor, as a boss does, and uses `body_size` and `speed`.
@export var movement: MovementProfile
@export var body_size := Vector2(14, 28)
## A script that extends Enemy, if its body does more than the usual.
@export var behaviour: GDScript
## The level of its `EnemyBrain`.
@export_range(1, 3) var level := 1
## The name of the file in `datos/rules` that says how it fights, and how long its wind-ups are.
@export var rule_file := "crypt"
## The name of its file in `datos/characters`, which has its statuses and triggers.
@export var character := "enemy"
@export var health := 30
@export var speed := 45.0
## How high above its floor it flies; 0 if it walks.
@export var hover := 0.0
@export var damage := 10.0
@export var reach := 30.0
@export var shot_speed := 170.0
## What it throws at a hero who is out of reach or runs by, how high, and with what share of its
## damage.
@export var missile := &"bone"
@export var throw_height := 128.0
@export var throw_damage_share := 0.75
## It curses the floor under a hero who has stayed in one place, unhurt, for this long.
@export var curse_after := 8.0
## After this many staggers, only a heavy hit staggers it, until it has attacked.
@export var most_staggers := 1
@export var xp := 20
@export var souls := 10


## Returns this enemy's sprite in `chapter`.
func frames_in(chapter: Chapter) -> SpriteFrames:
	return chapter.race[level - 1] if is_ordinary and level <= chapter.race.size() else frames
