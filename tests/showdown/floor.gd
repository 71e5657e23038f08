extends Minigame
## The simplest minigame: only a floor, on which a test puts what it needs.

## How fast the floor moves.
var belt = 0.0


func move(runner):
	runner.run(belt)
