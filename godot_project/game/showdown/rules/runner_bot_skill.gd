class_name RunnerBotSkill
extends Resource
## One skill level of Showdown's bots, which the leader chooses in the lobby.

@export var title := ""
## Seconds from seeing something to acting on it.
@export var reaction := 0.25
## From 0 to 1: how often it misjudges, presses the wrong button or overlooks something.
@export var sloppiness := 0.12
