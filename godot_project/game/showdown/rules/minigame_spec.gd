class_name MinigameSpec
extends Resource
## A minigame's name, place and numbers. One with numbers of its own extends this.

## Its name in `--showdown`'s output.
@export var id := ""
@export var title := ""
## What to do, in a sentence or two.
@export_multiline var description := ""
## The buttons, as the text of a `Prompt`.
@export var hint := "{move_left}{move_right} Run   {jump} Jump   {dodge} Barge"
## Inherits `stage.tscn`.
@export var scene: PackedScene
## Extends `RunnerBot`; a plain one plays if this is empty.
@export var bot: GDScript
## A key of `Scenery.looks`.
@export var look := "dungeon"
## As `LevelLayout.from_text` reads it. The runners start spread out from `S` to `E`.
@export_multiline var arena := ""
@export_range(1, 9) var heats := 1
## In seconds.
@export var time_limit := 60.0
## Whether the fuse burns when a runner is not running.
@export var must_run := true
@export var has_barging := true
## What `Minigame.report_penalty` costs.
@export var penalty_damage := 25
