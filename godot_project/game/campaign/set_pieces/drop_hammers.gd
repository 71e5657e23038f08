extends SetPieceDanger
## The Forge's hammers fall one after another, on heroes and enemies alike. They are not solid.

## The area that a blow hits.
const BLOW := Vector2(32, 76)
## The pixels between the floor and a raised hammer.
const LIFT := 76.0
const FALL_SECONDS := 0.1
const BLOW_SECONDS := 0.12
## The shares of a period at which a hammer starts to rise, and is up again.
const RISE := Vector2(0.12, 0.42)

## The warning of each hammer that is about to fall, by its index.
var _warnings: Dictionary[int, HazardZone] = {}
## The `age` at which each hammer last landed.
var _landed := PackedFloat32Array()

@onready var _anvils := _marked_feet()


func _ready() -> void:
	_landed.resize(_anvils.size())
	_landed.fill(-INF)
	for feet: Vector2 in _anvils:
		_add_fixture(&"anvil", feet + Vector2(0, 6))


func _draw() -> void:
	var shaft := _picture(&"hammer_shaft")
	var ceiling := SetPiecePlan.CEILING * Ground.TILE
	for index: int in _anvils.size():
		if not _is_in_view(index):
			continue
		var head := Effects.FRAMES.get_frame_texture(&"drop_hammer", int(index in _warnings))
		var at := _anvils[index] - Vector2(0, roundf(_height_of(index)) + head.get_height() / 2.0)
		for y: int in range(at.y - head.get_height() / 2.0, ceiling - 8.0, -shaft.get_height()):
			_draw_centred(shaft, Vector2(at.x, y - 6))
		if index in _warnings:
			at.x += sin(age * 60.0) * AccessibilityOptions.shake
		_draw_centred(head, at)


# The pace shortens the rests, and leaves the warnings as long as they were.
func _advance(delta: float) -> void:
	for index: int in _warnings.keys():
		if not is_instance_valid(_warnings[index]):
			_warnings.erase(index)
	for index: int in _anvils.size():
		var phase := fposmod(age - index * numbers["wave"], numbers["period"])
		if phase < delta and _is_in_view(index):
			var area := Rect2(_anvils[index] - BLOW * Vector2(0.5, 1.0), BLOW)
			var warning := _add_hazard(
				HazardZone.UNSEEN, numbers["damage"], area, numbers["warning"], BLOW_SECONDS
			)
			warning.fired.connect(_land.bind(index, warning))
			_warnings[index] = warning
			Sounds.cue(warning, &"warning_hammer")


func _land(index: int, blow: HazardZone) -> void:
	_warnings.erase(index)
	_landed[index] = age
	for foe: Fighter in field.fighters_in(blow.area, false):
		foe.sheet.take_damage(foe.max_health * numbers["crush_share"], ["pure"])
	for side: float in [-1.0, 1.0]:
		var edge := _anvils[index] + Vector2(side * BLOW.x / 2.0, -2.0)
		field.effects.play(&"spark", edge)
		field.effects.particles.spray(
			PixelParticles.Kind.SPARK, PixelParticles.FIRE, edge, Vector2(side * 260, -120), 8, 0.6
		)
	field.hit_stop(0, 1.5)
	Sounds.cue(blow, &"drop_hammer")


func _is_in_view(index: int) -> bool:
	return field.view.grow(BLOW.x).has_point(_anvils[index])


func _height_of(index: int) -> float:
	if index in _warnings and is_instance_valid(_warnings[index]):
		return LIFT * clampf((_warnings[index].delay - _warnings[index].age) / FALL_SECONDS, 0, 1)
	return LIFT * smoothstep(RISE.x, RISE.y, (age - _landed[index]) / numbers["period"])
