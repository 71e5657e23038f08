extends SetPieceDanger
## Great bells swing across the way up the Belfry's tower. Each hangs from its mark.

const BELL := Vector2(28, 30)
## At its lowest, a bell's centre is this far above the floor under its mark.
const CLEARANCE := 26.0

var _bells: Array[SwingingBell] = []
var _wheels: Array[AnimatedSprite2D] = []


func _ready() -> void:
	# They swing behind the fighters, since a bell is large enough to hide one.
	z_index = 0
	get_parent().move_child(self, field.get_index())
	for mark: Vector2 in _marked_feet():
		var floor_under := mark + Vector2(0, 3.0 * Ground.TILE)
		while not field.ground.is_footing(floor_under):
			floor_under.y += Ground.TILE
		var pivot := mark - Vector2(0, Ground.TILE)
		var length := floor_under.y - CLEARANCE - pivot.y
		_bells.append(SwingingBell.new(pivot, length, BELL, numbers["swing"]))
		_wheels.append(_add_fixture(&"bell_wheel", pivot))


func _draw() -> void:
	for index: int in _bells.size():
		_wheels[index].rotation = -_bells[index].angle
		_bells[index].draw_chain(self)
		_draw_centred(_picture(&"tower_bell", index), Vector2.ZERO)


# A swing takes one `period`. A bell that is off the screen hurts nobody.
func _advance(delta: float) -> void:
	var is_turning := _is_beat(numbers["period"], delta)
	for index: int in _bells.size():
		var bell := _bells[index]
		bell.swing_to(age / numbers["period"] + index, delta / _pace)
		var is_seen := field.view.intersects(bell.area())
		if is_turning or not is_seen:
			bell.end_hazard()
		if is_seen and not is_instance_valid(bell.hazard):
			bell.hazard = _add_hazard(HazardZone.UNSEEN, numbers["damage"], bell.area(), 0.0, INF)
		if is_seen and is_turning:
			Sounds.cue(bell.hazard, &"tower_bell")
