class_name SweeperRing
extends RefCounted
## The runners' path on the dais. Angle 0 is at the right, and a quarter turn is nearest the viewer.

const CENTRE := Vector2(240, 184)
const RADIUS := 142.0
## How much shorter depth looks than width.
const SQUASH := 0.31


static func floor_at(angle: float, radius := RADIUS) -> Vector2:
	return CENTRE + Vector2(cos(angle), sin(angle) * SQUASH) * radius


## The way that one who goes round faces on the screen.
static func facing_at(angle: float) -> float:
	return -1.0 if sin(angle) > 0.0 else 1.0


## Whether the arm is nearer the viewer than a runner, at the place where it crosses his picture.
static func is_arm_in_front(arm_angle: float, runner_angle: float) -> bool:
	if sin(arm_angle) * sin(runner_angle) <= 0.0:
		return sin(arm_angle) > sin(runner_angle)
	return sin(arm_angle - runner_angle) * cos(runner_angle) > 0.0
