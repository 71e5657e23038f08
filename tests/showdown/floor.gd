extends Minigame
## The least that a minigame can be: a floor, with whatever a test puts on it.

## How fast the floor moves.
var belt = 0.0


func move(runner):
	runner.run(belt)
