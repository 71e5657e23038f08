class_name BossSpec
extends EnemySpec
## A boss's numbers, arena and lines.

@export var epithet := ""
@export_enum("Sword", "Bow", "Magic") var weakness := 0
## In a level's symbols: the brothers start at S, and the seal stands at E.
@export_multiline var arena := ""
## The weapon variant that it yields.
@export var dropped_weapon := ""
@export var greeting := PackedStringArray()
## Said as its second phase begins.
@export var threat := ""
@export var last_words := ""
## Its look in the second phase, if that is another.
@export var second_phase_frames: SpriteFrames
