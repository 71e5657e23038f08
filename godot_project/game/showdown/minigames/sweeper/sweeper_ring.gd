class_name SweeperRing
extends RefCounted
## The geometry of the ring in Sweeper: it turns angles into screen positions. Angle 0 is at the
## right, and a quarter turn is nearest to the viewer.

const CENTRE := Vector2(240, 184)
const RADIUS := 142.0
## The ring's height on the screen, divided by its width.
const SQUASH := 0.31


static func floor_at(angle: float, radius := RADIUS) -> Vector2:
	return CENTRE + Vector2(cos(angle), sin(angle) * SQUASH) * radius


## The direction that a runner at this angle faces on the screen: −1 or 1.
static func facing_at(angle: float) -> float:
	return -1.0 if sin(angle) > 0.0 else 1.0


## Whether the arm must be drawn in front of a runner where their pictures overlap.
static func is_arm_in_front(arm_angle: float, runner_angle: float) -> bool:
	if sin(arm_angle) * sin(runner_angle) <= 0.0:
		return sin(arm_angle) > sin(runner_angle)
	return sin(arm_angle - runner_angle) * cos(runner_angle) > 0.0
