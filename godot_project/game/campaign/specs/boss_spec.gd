class_name BossSpec
extends EnemySpec
## The data of one boss: its stats, its arena and its dialogue. There is one for each in
## `data/bosses`.

@export var epithet := ""
## A hit with this weapon always counts as one that beats the weapon in its hand.
@export_enum("Sword", "Bow", "Magic") var weakness := 0
## Its named moves, and the numbers of `arena_change`.
@export var moves: JSON
## Its shell rises once one weapon has hit it for this many seconds, and this many times, without a
## dodge.
@export var shell_seconds := 6.0
@export var shell_hits := 3
## A script that extends ArenaChange. It runs in the second phase.
@export var arena_change: GDScript
## The arena as level text. The heroes start at S, and the seal stands at E.
@export_multiline var arena := ""
## The id, in `characters/weapons.json`, of the weapon that the heroes get for killing it.
@export var dropped_weapon := ""
@export var greeting := PackedStringArray()
## Said as its second phase begins.
@export var threat := ""
@export var last_words := ""
## Its sprite in the second phase. If this is empty, the sprite does not change.
@export var second_phase_frames: SpriteFrames
