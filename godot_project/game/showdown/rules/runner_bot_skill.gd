class_name RunnerBotSkill
extends Resource
## How well Showdown's bots play.

@export var title := ""
## Seconds from seeing something to acting on it.
@export var reaction := 0.25
## From 0 to 1: how often it misjudges, presses the wrong button or overlooks something.
@export var sloppiness := 0.12
