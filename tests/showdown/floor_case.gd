extends "stage_case.gd"
## The base of the tests of the stage itself. They play `floor.gd`, a minigame in which nothing
## happens.


## Sky Is Falling's arena, with nothing falling. Bots barge only if a test asks for it.
static func floor_rules(heats = 1, time_limit = 20.0):
	var rules = rules_for("sky_is_falling")
	var spec = MinigameSpec.new()
	spec.id = "floor"
	spec.scene = load("res://tests/showdown/floor.tscn")
	spec.arena = rules.minigames[0].arena
	spec.heats = heats
	spec.time_limit = time_limit
	spec.has_barging = false
	rules.minigames[0] = spec
	return rules


## Puts a scheduled hazard on these machines' stages, or on all.
func add_hazard(id, at, on = machines):
	for machine in on:
		var hazard = Hazard.new()
		hazard.position = at
		machine.screen.hazards.add(hazard, id)
