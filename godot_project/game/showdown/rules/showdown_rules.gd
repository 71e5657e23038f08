class_name ShowdownRules
extends Resource
## Showdown's list of minigames, and the settings that they all share. Times are in seconds, and
## lengths are in pixels.

const PATH := "res://datos/showdown/rules.tres"

@export var minigames: Array[MinigameSpec] = []
## The bots that the lobby offers, the weakest first.
@export var skills: Array[RunnerBotSkill] = []

@export_group("A round")
## For how long a minigame's instructions are shown. They are shown only before its first heat.
@export var introduction := 4.5
@export var countdown := 3.0
## The time from the end of play to the scores. Reports that arrive late still count until then.
@export var settling := 1.5
## For how long each table of scores is shown.
@export var scores := 3.5

@export_group("An online table")
## A leader who presses nothing for this long, while others wait, loses the lead.
@export var idle_leader := 60.0
## A server leaves the podium, or empties a full lobby, when nobody presses anything for this long.
@export var idle_podium := 90.0
@export var idle_lobby := 300.0
## If a server's last guest loses its connection, the tournament goes on for this long.
@export var rejoin_wait := 60.0

@export_group("A runner")
@export var movement: MovementProfile
@export var max_health := 100
## A runner cannot be hurt for this long after a hit.
@export var grace := 1.0
@export var stagger := 0.25
@export var knockback := Vector2(110, -170)
@export var crouched_height := 18.0
@export var barge_speed := 210.0
@export var barge_seconds := 0.25
@export var barge_cooldown := 1.6
@export var barge_damage := 5
## After being barged, a runner is safe from hazards for only this long, so that it can be pushed
## into one.
@export var barge_grace := 0.2


## The number of heats of each minigame, as `ShowdownTournament.create` takes it.
func heats_by_id() -> Dictionary[String, int]:
	var heats: Dictionary[String, int] = {}
	for spec: MinigameSpec in minigames:
		heats[spec.id] = spec.heats
	return heats


## The number of rounds in a whole tournament.
func round_count() -> int:
	var count := 0
	for spec: MinigameSpec in minigames:
		count += spec.heats
	return count


func minigame(id: String) -> MinigameSpec:
	return minigames[minigames.find_custom(func(it: MinigameSpec) -> bool: return it.id == id)]


func skill(index: int) -> RunnerBotSkill:
	return skills[clampi(index, 0, skills.size() - 1)]
