extends ArenaChange
## Great bells come down in Vesper's arena, and swing low over the floor.

const CHAIN := preload("res://game/assets/effects/chain.png")
const BELL := Vector2(24, 26)
## The bells take this many seconds to come down, and to go up again.
const HOIST_SECONDS := 1.2
const PATH := Color("ff66cf", 0.7)
const PATH_DASHES := 9

var _bells: Array[AnimatedSprite2D] = []
var _hazards: Array[HazardZone] = []
## The share of their chains that is let out.
var _lowered := 0.0


func _ready() -> void:
	# They swing in front of Vesper, so that she never hides one.
	z_index = 1
	set_process(Effects.are_visible)
	for index: int in numbers["places"].size():
		_bells.append(field.effects.add_sprite(&"bell", self, -BELL))
		_hazards.append(_add_warning(_area_of(index)))
	_hoist(1.0)
	Sounds.cue(self, &"collapse")


func _process(_delta: float) -> void:
	for index: int in _bells.size():
		_bells[index].position = _place_of(index, _angle_of(index), _lowered).round()
		_bells[index].rotation = -_angle_of(index)
	queue_redraw()


func _draw() -> void:
	var widest: float = numbers["swing"]
	for index: int in _bells.size():
		# Until they start to swing, their path is the warning.
		for dash: int in PATH_DASHES if _beats == 0 and is_physics_processing() else 0:
			var from := widest * (2.0 * dash / (PATH_DASHES - 0.5) - 1.0)
			var to := from + widest / PATH_DASHES
			draw_line(_place_of(index, from), _place_of(index, to), PATH, 2.0)
	for index: int in _bells.size():
		draw_set_transform(_bells[index].position, _bells[index].rotation)
		for link: int in ceili(numbers["length"] * _lowered / CHAIN.get_height()):
			draw_texture(CHAIN, -CHAIN.get_size() * Vector2(0.5, link + 1))


# Each swing is a hazard of its own, as each blow of a boss is.
func _beat(_index: int) -> void:
	for hazard: HazardZone in _hazards.filter(is_instance_valid):
		hazard.vanish()
	_hazards.clear()
	for index: int in _bells.size():
		_hazards.append(field.spawn_hazard(HazardZone.UNSEEN, _hit(), _area_of(index), 0.0, INF))
	Sounds.cue(self, &"great_bell")


func _advance(delta: float) -> void:
	for index: int in _hazards.size():
		if is_instance_valid(_hazards[index]):
			var area := _area_of(index)
			_hazards[index].velocity = (area.position - _hazards[index].area.position) / delta
			_hazards[index].area = area


func _stop() -> void:
	super()
	_hoist(-0.1)


func _hoist(share: float) -> void:
	create_tween().set_trans(Tween.TRANS_SINE).tween_property(
		self, ^"_lowered", share, HOIST_SECONDS
	)


## A swing from one side to the other takes one `period`. Neighbours swing opposite ways.
func _angle_of(index: int) -> float:
	var swings: float = maxf(_age - numbers["start"], 0.0) / numbers["period"]
	return numbers["swing"] * cos(PI * (swings + index))


func _place_of(index: int, angle: float, lowered: float = 1.0) -> Vector2:
	var pivot := Vector2(numbers["places"][index], 0.0)
	return pivot + Vector2.DOWN.rotated(-angle) * numbers["length"] * lowered


func _area_of(index: int) -> Rect2:
	return Rect2(_place_of(index, _angle_of(index)) - BELL / 2.0, BELL)
