extends SetPieceDanger
## The Rootvault is dark, and gates of roots shut the way. A heart before each gate sends waves of
## spores along the floor until it is destroyed. Each one's death lets in some light.
##
## A heart must be less than ten tiles from its gate, or the camera could leave it behind.

const HEART := preload("res://game/campaign/set_pieces/root_heart.tscn")
## The name under which `Place` records a destroyed heart.
const SPENT := "root_heart"
const GATE_ROWS := 3
## A wave has this many clouds on each side of the heart, with room to stand between them. Every
## second wave falls on the gaps of the one before.
const WAVE_CLOUDS := 3
const CLOUD_SPACING := 80.0
const STUMP_LIGHT_RADIUS := 150.0
const DARKNESS := preload("res://game/campaign/set_pieces/darkness.gdshader")
const DARK := Color("04060a")
## The place's own lamps shrink to this radius.
const LAMP_RADIUS := 26.0
const FADE_SECONDS := 2.0

## The hearts that still live, from left to right.
var _hearts: Array[RootHeart] = []
## The seconds since the nearest heart's wave began.
var _wave_age := 0.0
var _waves := 0
var _darkness := ColorRect.new()


func _ready() -> void:
	_cover_the_scenery()
	# The scenery gets its lamps after this.
	_shrink_the_lamps.call_deferred()
	var feet := _marked_feet()
	for index: int in feet.size():
		var stump := _add_fixture(&"root_stump", feet[index] - Vector2(0, 32))
		if field.run.place.is_spent(SPENT, index):
			continue
		var top: Vector2i = plan.marks[SetPiecePlan.GATE][index * GATE_ROWS]
		var gate := Gate.new(&"gate_roots", Rect2i(top, Vector2i(1, GATE_ROWS)))
		fixtures.add_child(gate)
		field.ground.fill(gate.cells, Ground.Cell.SOLID)
		var heart: RootHeart = HEART.instantiate()
		field.add_foe(heart, feet[index])
		var health: float = numbers["health"] * field.run.depth().health_factor
		heart.sheet.set_base("max_health", roundf(health))
		heart.died.connect(_open.bind(index, gate, stump))
		stump.hide()
		_hearts.append(heart)
	if not _hearts.is_empty():
		_hearts[0].expose()


func obstacle() -> Fighter:
	return null if _hearts.is_empty() else _hearts[0]


func _advance(delta: float) -> void:
	var is_dark := not _hearts.is_empty()
	var wanted: float = numbers["darkness"] if is_dark else 0.0
	_darkness.color.a = move_toward(_darkness.color.a, wanted, delta / FADE_SECONDS)
	if not is_dark or not field.view.has_point(_hearts[0].center()):
		return
	if _wave_age == 0.0:
		Sounds.cue(_hearts[0], &"root_beat")
	var before := ceili(_wave_age * numbers["spread_speed"] / CLOUD_SPACING)
	_wave_age += delta
	var reached := ceili(_wave_age * numbers["spread_speed"] / CLOUD_SPACING)
	if reached > before and reached <= WAVE_CLOUDS:
		for side: float in [-1.0, 1.0]:
			_add_cloud(
				_hearts[0].position.x + side * (reached - 0.25 - _waves % 2 * 0.5) * CLOUD_SPACING
			)
	if _wave_age >= numbers["period"]:
		_waves += 1
		_wave_age = 0.0


# The fighters and their attacks are drawn over it, so nothing that hurts is hidden.
func _cover_the_scenery() -> void:
	var lit := ShaderMaterial.new()
	lit.shader = DARKNESS
	scenery.lighting.add_material(lit)
	var area := Ground.in_pixels(Rect2i(0, 0, plan.layout.width, plan.layout.height).grow(1))
	_darkness.material = lit
	_darkness.color = Color(DARK, numbers["darkness"])
	_darkness.position = area.position
	_darkness.size = area.size
	_darkness.mouse_filter = Control.MOUSE_FILTER_IGNORE
	scenery.add_child(_darkness)
	scenery.add_child(GlowingMoss.new(field.ground))


func _shrink_the_lamps() -> void:
	var lamps: Array[Lamp] = []
	for lamp: Lamp in scenery.lighting.lamps:
		if not lamp.is_shaft:
			lamps.append(Lamp.pool(lamp.area.get_center(), LAMP_RADIUS, lamp.color, lamp.flicker))
	scenery.lighting.lamps = lamps


func _add_cloud(x: float) -> void:
	var floors := field.ground.footings_in(Rect2i(int(x / Ground.TILE), 0, 1, plan.layout.height))
	if not floors.is_empty():
		var size := SporeCloud.SIZE
		var area := Rect2(Vector2(x - size.x / 2.0, floors[-1].y - size.y), size)
		_add_hazard(
			&"cloud", numbers["damage"], area, numbers["cloud_warning"], numbers["cloud_seconds"]
		)


func _open(index: int, gate: Gate, stump: AnimatedSprite2D) -> void:
	field.run.place.spend(SPENT, index)
	_hearts.pop_front()
	gate.is_shut = false
	field.ground.fill(gate.cells, Ground.Cell.AIR)
	stump.show()
	scenery.lighting.lamps.append(Lamp.pool(stump.position, STUMP_LIGHT_RADIUS, Glows.VENOM, 0.04))
	_wave_age = 0.0
	Sounds.cue(gate, &"briar")
	if not _hearts.is_empty():
		_hearts[0].expose()
