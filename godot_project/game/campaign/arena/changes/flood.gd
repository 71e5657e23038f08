extends ArenaChange
## Mother Brine's arena floods again and again. New platforms rise first, so that the heroes can
## cross above the water.

## The water stands this high, in pixels, while it warns of a flood.
const WARNING_LEVEL := 7.0
## The picture of the water reaches this far above the part that hurts.
const CREST := 6.0
const RISING_SPEED := 110.0

var _flood: HazardZone
var _level := 0.0
var _shown_for := 0.0


func _ready() -> void:
	z_index = 1
	set_process(Effects.are_visible)
	var rafts: Array[Rect2i] = []
	for raft: Dictionary in numbers["platforms"]:
		rafts.append(Rect2i(raft["column"], raft["row"], raft["width"], 1))
		_spray(Ground.in_pixels(rafts[-1]), PixelParticles.STEEL, 170.0, 6)
	terrain.fill(rafts, Ground.PLATFORM)
	Sounds.cue(self, &"splash")


func _process(delta: float) -> void:
	var wanted := 0.0
	if is_instance_valid(_flood):
		var warned := _flood.age / _flood.delay
		wanted = WARNING_LEVEL * warned if warned < 1.0 else _flood.area.size.y + CREST
	_level = move_toward(_level, wanted, RISING_SPEED * delta)
	_shown_for += delta
	queue_redraw()


func _draw() -> void:
	var frames := Effects.FRAMES
	var frame := int(_shown_for * frames.get_animation_speed(&"flood"))
	var water := frames.get_frame_texture(&"flood", frame % frames.get_frame_count(&"flood"))
	var area := _whole_floor(roundf(_level))
	var size := Vector2(water.get_width(), area.size.y)
	for column: int in ceili(area.size.x / size.x) if area.has_area() else 0:
		var corner := area.position + Vector2(column * size.x, 0)
		draw_texture_rect_region(water, Rect2(corner, size), Rect2(Vector2.ZERO, size))


func _beat(_index: int) -> void:
	_flood = _add_hazard(HazardZone.UNSEEN, _whole_floor(numbers["height"]), numbers["seconds"])
	_flood.fired.connect(_surge)
	Sounds.cue(self, &"warning_flood")


func _surge() -> void:
	_spray(_flood.area, PixelParticles.STEEL, 150.0, 2)
	field.hit_stop(0, 3.0)
	Sounds.cue(self, &"submerge")
