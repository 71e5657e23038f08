extends SetPieceDanger
## The Rootvault is dark, and gates of roots shut the way. A heart stands before each gate, and sends
## waves of spores along the floor until it is destroyed. Each one's death lets in some light.

const HEART := preload("res://game/campaign/set_pieces/root_heart.tscn")
## The name under which `Place` records a destroyed heart.
const SPENT := "root heart"
const GATE_ROWS := 3
## The camera keeps a living heart this far inside the screen.
const KEPT_IN_VIEW := 64.0
## A wave has this many clouds on each side of the heart.
const WAVE_CLOUDS := 4
const CLOUD_SPACING := 44.0
const STUMP_LIGHT_RADIUS := 150.0
## The share of the usual light that there is when every heart is dead.
const LAST_LIGHT := 0.6
const FLASH_SECONDS := 2.5

## The hearts that still live, from left to right.
var _hearts: Array[RootHeart] = []
## The seconds since the nearest heart's wave began.
var _wave_age := 0.0
var _light := 1.0


func _ready() -> void:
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


func camera_limit() -> float:
	return INF if _hearts.is_empty() else _hearts[0].position.x - KEPT_IN_VIEW


func _advance(delta: float) -> void:
	var is_dark := not _hearts.is_empty()
	_light = move_toward(_light, numbers["darkness"] if is_dark else LAST_LIGHT, delta / FLASH_SECONDS)
	scenery.lighting.dim(_light)
	if not is_dark or not field.view.has_point(_hearts[0].center()):
		return
	if _wave_age == 0.0:
		Sounds.cue(_hearts[0], &"root_beat")
	var before := ceili(_wave_age * numbers["spread_speed"] / CLOUD_SPACING)
	_wave_age += delta
	var reached := ceili(_wave_age * numbers["spread_speed"] / CLOUD_SPACING)
	if reached > before and reached <= WAVE_CLOUDS:
		for side: float in [-1.0, 1.0]:
			_add_cloud(_hearts[0].position.x + side * (reached - 0.3) * CLOUD_SPACING)
	if _wave_age >= numbers["period"]:
		_wave_age = 0.0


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
	if AccessibilityOptions.allows_flashes:
		_light = LAST_LIGHT
	Sounds.cue(gate, &"briar")
	if not _hearts.is_empty():
		_hearts[0].expose()
