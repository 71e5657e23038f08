class_name MinigameSpec
extends Resource
## Describes one minigame: its texts, scene, bot, arena and time limit. A minigame that has more
## settings extends this class.

## Its name in `--showdown`'s output.
@export var id := ""
@export var title := ""
## What to do, in a sentence or two.
@export_multiline var description := ""
## The buttons, as the text of a `Prompt`.
@export var hint := "{move_left}{move_right} Run   {jump} Jump   {dodge} Barge"
## A scene that inherits `stage.tscn`.
@export var scene: PackedScene
## A script that extends `RunnerBot`. If it is empty, `RunnerBot` itself plays.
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
## The health that `Minigame.report_penalty` takes.
@export var penalty_damage := 25
