class_name StageField
extends Playfield
## The node of a stage that holds the runners, the hazards and the effects. It gives each runner a
## light.

var runners: Array[Runner] = []


func carried_lamps(_look: Look) -> Array[Lamp]:
	var lamps: Array[Lamp] = []
	for runner: Runner in runners:
		if runner.is_in_round():
			lamps.append(Lamp.pool(runner.center(), Glows.BROTHER_RADIUS, Glows.BROTHER))
	return lamps
