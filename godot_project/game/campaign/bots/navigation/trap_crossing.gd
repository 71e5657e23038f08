class_name TrapCrossing
extends MachineCrossing
## Steers a bot past a fire trap: it waits for the fire to go out, and runs through.

var _safe: int
var _period: int


func _init(ground: Ground, ledges: LedgeMap, movement: MovementProfile, trap: Dictionary) -> void:
	var near := ledges.of_cell(trap["cell"] + Vector2i(-1, trap["height"]))
	var far := ledges.of_cell(trap["cell"] + Vector2i(trap["width"], trap["height"]))
	super(near, far, movement, ground)
	_safe = trap["safe"]
	_period = _safe + trap["deadly"]


func steer(feet: Vector2) -> float:
	var is_inside := feet.x > from.right + Ground.SPIKE_MARGIN
	if is_inside or _has_time(feet, to.left, _ground.tick % _period, _safe):
		return 1.0
	return _wait_at(start_x, feet)
