class_name EscapePlan
extends RefCounted
## One thing that a `HuntBot` could do next, such as running left and jumping, with the path that it
## predicts for that.

enum Move { RUN, JUMP, LATE_JUMP, DROP }

## Seconds between the points of a path.
const STEP := 0.05
const STEPS := 18
const LATE_STEPS := 3

var direction := 1.0
var move := Move.RUN
## The position of the runner's feet after each step.
var path := PackedVector2Array()
var bounds := Rect2()


## The predicted path turns around at walls, as the bot does.
func _init(runner: Runner, running_direction: float, chosen: Move) -> void:
	direction = running_direction
	move = chosen
	var ground := runner.field.ground
	var profile := runner.profile
	var at := runner.position + Vector2(0, 2.0 if move == Move.DROP else -0.5)
	var speed := Vector2(direction * profile.run_speed, runner.velocity.y)
	var is_grounded := runner.is_on_floor()
	bounds.position = at
	for step: int in STEPS:
		var is_due := step == (0 if move == Move.JUMP else LATE_STEPS)
		if is_grounded and is_due and move in [Move.JUMP, Move.LATE_JUMP]:
			speed.y = -profile.jump_speed
		var pull := profile.gravity * (profile.fall_gravity_scale if speed.y > 0.0 else 1.0)
		var next := at + (speed + Vector2(0, pull * STEP / 2.0)) * STEP
		speed.y = minf(speed.y + pull * STEP, profile.max_fall_speed)
		var front := next.x + signf(speed.x) * profile.body_size.x / 2.0
		if ground.is_solid(Vector2(front, at.y - profile.body_size.y / 2.0)):
			next.x = at.x
			speed.x = -speed.x
		var row := floori(at.y / Ground.TILE) + 1
		is_grounded = (
			next.y >= row * Ground.TILE
			and ground.kind_at(floori(next.x / Ground.TILE), row) != Ground.Cell.AIR
		)
		if is_grounded:
			next.y = row * Ground.TILE - 0.5
			speed.y = 0.0
		elif speed.y < 0.0 and ground.is_solid(next - Vector2(0, profile.body_size.y)):
			next.y = at.y
			speed.y = 0.0
		at = next
		path.append(at)
		bounds = bounds.expand(at)


## The cost of meeting a danger at this step. A later one costs less, because there is time to make
## another plan.
static func urgency(step: int) -> float:
	return 1.0 - 0.7 * step / STEPS
