class_name Leap
extends LedgeLink
## A jump or a drop. It is steered by eye, so that it forgives what a player's would.

## Until its feet are this far down, a body that turns back would be on the ledge again.
const CLEARING_DEPTH := 5.0

var direction: int
var is_jump := true
var may_go_left: bool
## Whether `LeapSimulator` has tried it, and found that it works from `start_x`.
var is_tried := false
var works := false
## The take-off that best forgives bad timing; NAN until `LeapSimulator` has been asked.
var best_x := NAN


func _init(source: Ledge, target: Ledge, movement: MovementProfile, heading: int) -> void:
	super(source, target, movement)
	direction = heading


## Sets the latest take-off, and aims at the nearest safe place from there.
func start_at(x: float) -> void:
	start_x = x
	end_x = to.inside(x + direction * Ground.TILE / 2.0)


func steer(feet: Vector2) -> float:
	var wanted := end_x
	if feet.y > to.y and not to.is_one_way:
		# Any nearer, and the head would meet the underside.
		wanted = to.edge(-direction) - direction * (_half_width + 0.5)
	elif not is_jump and feet.y < from.y + CLEARING_DEPTH:
		var clear := from.edge(direction) + direction * (_half_width + 2.0)
		wanted = maxf(wanted, clear) if direction > 0 else minf(wanted, clear)
	return clampf((wanted - feet.x) / _stride, -1.0 if may_go_left else 0.0, 1.0)


## Whether falling feet are about to pass the ledge by.
func is_falling_short(feet: Vector2) -> bool:
	return feet.y > to.y - Ground.TILE / 2.0 and to.distance_to(feet.x) > _half_width
