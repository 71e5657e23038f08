extends ArenaChange
## Great bells come down in Vesper's arena, and swing low over the floor.

const BELL := Vector2(24, 26)
## The bells take this many seconds to come down, and to go up again.
const HOIST_SECONDS := 1.2
const PATH := Color("ff66cf", 0.7)
const PATH_DASHES := 9

var _bells: Array[SwingingBell] = []
var _sprites: Array[AnimatedSprite2D] = []
## The share of their chains that is let out.
var _lowered := 0.0


func _ready() -> void:
	# They swing in front of Vesper, so that she never hides one.
	z_index = 1
	set_process(Effects.are_visible)
	for x: float in numbers["places"]:
		_bells.append(SwingingBell.new(Vector2(x, 0.0), numbers["length"], BELL, numbers["swing"]))
		_sprites.append(field.effects.add_sprite(&"bell", self, -BELL))
	_advance(get_physics_process_delta_time())
	for bell: SwingingBell in _bells:
		bell.hazard = _add_warning(bell.area())
	_hoist(1.0)
	Sounds.cue(self, &"collapse")


func _process(_delta: float) -> void:
	for index: int in _bells.size():
		_sprites[index].position = _bells[index].centre_at(_bells[index].angle, _lowered).round()
		_sprites[index].rotation = -_bells[index].angle
	queue_redraw()


func _draw() -> void:
	var widest: float = numbers["swing"]
	for bell: SwingingBell in _bells:
		# Until they start to swing, their path is the warning.
		for dash: int in PATH_DASHES if _beats == 0 and is_physics_processing() else 0:
			var from := widest * (2.0 * dash / (PATH_DASHES - 0.5) - 1.0)
			var to := from + widest / PATH_DASHES
			draw_line(bell.centre_at(from), bell.centre_at(to), PATH, 2.0)
	for bell: SwingingBell in _bells:
		bell.draw_chain(self, _lowered)


func _beat(_index: int) -> void:
	for bell: SwingingBell in _bells:
		bell.end_hazard()
		bell.hazard = field.spawn_hazard(HazardZone.UNSEEN, _hit(), bell.area(), 0.0, INF)
	Sounds.cue(self, &"great_bell")


# A swing takes one `period`. Neighbours swing opposite ways.
func _advance(delta: float) -> void:
	var swings: float = maxf(_age - numbers["start"], 0.0) / numbers["period"]
	for index: int in _bells.size():
		_bells[index].swing_to(swings + index, delta)


func _stop() -> void:
	super()
	_hoist(-0.1)


func _hoist(share: float) -> void:
	create_tween().set_trans(Tween.TRANS_SINE).tween_property(
		self, ^"_lowered", share, HOIST_SECONDS
	)
