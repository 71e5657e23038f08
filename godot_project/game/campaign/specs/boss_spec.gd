class_name BossSpec
extends EnemySpec
## The data of one boss: its stats, its arena and its dialogue. There is one for each in
## `data/bosses`.

@export var epithet := ""
@export_enum("Sword", "Bow", "Magic") var weakness := 0
## The arena as level text. The heroes start at S, and the seal stands at E.
@export_multiline var arena := ""
## The id, in `variants.json`, of the weapon that the heroes get for killing it.
@export var dropped_weapon := ""
@export var greeting := PackedStringArray()
## Said as its second phase begins.
@export var threat := ""
@export var last_words := ""
## Its sprite in the second phase. If this is empty, the sprite does not change.
@export var second_phase_frames: SpriteFrames
