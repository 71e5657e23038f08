class_name SetPieceSpec
extends Resource
## The data of one set piece: its danger, and the hand-made sections from which its level is joined.
##
## A section is a level in the addon's text format, with the marks that `SetPiecePlan` lists. Its
## last row is the floor on which the heroes enter it.

@export var title := ""
@export var hint := ""
## The name of its `Look`, which is a key of `Scenery.looks`.
@export var look := ""
## A script that extends `SetPieceDanger`.
@export var danger: GDScript
## What that script reads. Times are in seconds, and lengths in pixels.
@export var numbers := {}
## The chance that an enemy is one of the chapter's own kinds.
@export var special_enemy_share := 0.15
## Whether the sections are put on top of each other. If not, they go from left to right.
@export var is_tower := false
## Whether a section may be flipped from left to right.
@export var has_mirrors := true
## How many of `sections` one level has. None comes twice.
@export var section_count := 5
@export_multiline var entrance := ""
@export_multiline var sections: Array[String] = []
## If this is set, it follows each of those sections.
@export_multiline var joint := ""
@export_multiline var ending := ""
