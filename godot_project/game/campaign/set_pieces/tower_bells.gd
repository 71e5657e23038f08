extends SetPieceDanger
## Great bells swing across the way up the Belfry's tower. Each hangs from its mark.

const CHAIN := preload("res://game/assets/effects/chain.png")
const BELL := Vector2(28, 30)
## At its lowest, a bell's centre is this far above the floor under its mark.
const CLEARANCE := 26.0

var _lengths := PackedFloat32Array()
var _wheels: Array[AnimatedSprite2D] = []
## The hazard of each bell's current swing, by its index.
var _swings: Dictionary[int, HazardZone] = {}

@onready var _pivots := _marked_feet()


func _ready() -> void:
	# They swing behind the fighters, since a bell is large enough to hide one.
	z_index = 0
	get_parent().move_child(self, field.get_index())
	for index: int in _pivots.size():
		var floor_under := _pivots[index] + Vector2(0, 3.0 * Ground.TILE)
		while not field.ground.is_footing(floor_under):
			floor_under.y += Ground.TILE
		_pivots[index].y -= Ground.TILE
		_lengths.append(floor_under.y - CLEARANCE - _pivots[index].y)
		_wheels.append(_add_fixture(&"bell_wheel", _pivots[index]))


func _draw() -> void:
	for index: int in _pivots.size():
		_wheels[index].rotation = -_angle_of(index)
		draw_set_transform(_centre_of(index).round(), -_angle_of(index))
		for link: int in roundi(_lengths[index] / CHAIN.get_height()):
			draw_texture(CHAIN, -CHAIN.get_size() * Vector2(0.5, link + 1))
		_draw_centred(_picture(&"tower_bell", index), Vector2.ZERO)


# Each swing is a hazard of its own, and a bell that is off the screen has none.
func _advance(delta: float) -> void:
	var is_turning := _is_beat(numbers["period"], delta)
	for index: int in _pivots.size():
		var area := Rect2(_centre_of(index) - BELL / 2.0, BELL)
		var is_seen := field.view.intersects(area)
		if is_instance_valid(_swings.get(index)) and (is_turning or not is_seen):
			_swings[index].vanish()
			_swings.erase(index)
		if not is_seen:
			continue
		if not is_instance_valid(_swings.get(index)):
			_swings[index] = _add_hazard(HazardZone.UNSEEN, numbers["damage"], area, 0.0, INF)
		var swing := _swings[index]
		swing.velocity = (area.position - swing.area.position) * _pace / delta
		swing.area = area
		if is_turning:
			Sounds.cue(swing, &"tower_bell")


## A swing from one side to the other takes one `period`.
func _angle_of(index: int) -> float:
	return numbers["swing"] * cos(PI * (age / numbers["period"] + index))


func _centre_of(index: int) -> Vector2:
	return _pivots[index] + Vector2.DOWN.rotated(-_angle_of(index)) * _lengths[index]
