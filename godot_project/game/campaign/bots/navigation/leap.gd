class_name Leap
extends LedgeLink
## A jump or a drop from one ledge to another. The bot steers in the air towards the landing point,
## as a player does, so small timing errors are corrected.

## In a drop, it keeps away from the ledge until its feet are this far below it, or it would land on
## it again.
const CLEARING_DEPTH := 5.0

var direction: int
var is_jump := true
var may_go_left: bool
## Whether `LeapSimulator` has tried it, and found that it works from `start_x`.
var is_tried := false
var works := false
## The take-off point that allows the largest timing error. It is NAN until `LeapSimulator` sets it.
var best_x := NAN


func _init(source: Ledge, target: Ledge, movement: MovementProfile, heading: int) -> void:
	super(source, target, movement)
	direction = heading


## Sets the last possible take-off point, and aims at the nearest safe landing point from there.
func start_at(x: float) -> void:
	start_x = x
	end_x = to.inside(x + direction * Ground.TILE / 2.0)


func steer(feet: Vector2) -> float:
	var wanted := end_x
	if feet.y > to.y and not to.is_one_way:
		# Stay beside the target ledge while below it, or the head would hit its underside.
		wanted = to.edge(-direction) - direction * (_half_width + 0.5)
	elif not is_jump and feet.y < from.y + CLEARING_DEPTH:
		var clear := from.edge(direction) + direction * (_half_width + 2.0)
		wanted = maxf(wanted, clear) if direction > 0 else minf(wanted, clear)
	return clampf((wanted - feet.x) / _stride, -1.0 if may_go_left else 0.0, 1.0)


## Returns whether a falling body is about to miss the target ledge.
func is_falling_short(feet: Vector2) -> bool:
	return feet.y > to.y - Ground.TILE / 2.0 and to.distance_to(feet.x) > _half_width
