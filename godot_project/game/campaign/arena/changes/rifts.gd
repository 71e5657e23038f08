extends ArenaChange
## Hue unmakes parts of his floor, and leaves pits. Each time, the old pits close and new ones open,
## the first of them under the hero.

const WARNING_HEIGHT := 28.0
## The picture of a rift begins this many pixels above the floor.
const GLOW := 16.0

var _open: Array[Rect2i] = []
var _doomed: Array[Rect2i] = []
var _warnings: Array[HazardZone] = []
var _opens_at := INF


func _beat(_index: int) -> void:
	_close()
	var places: Array = numbers["columns"]
	var width: int = numbers["width"]
	var hero_column := _boss.target.position.x / Ground.TILE - width / 2.0
	var gaps := places.map(func(column: float) -> float: return absf(column - hero_column))
	var nearest := gaps.find(gaps.min())
	var row := int(terrain.floor_y / Ground.TILE)
	# The pits are never neighbours, so there is always room to land between them.
	for place: int in [nearest, (nearest + (places.size() >> 1)) % places.size()]:
		var cells := Rect2i(places[place], row, width, field.ground.layout.height - row)
		var pit := Ground.in_pixels(cells)
		var area := _on_floor(pit.get_center().x, pit.size.x, WARNING_HEIGHT)
		_warnings.append(_add_warning(area))
		_doomed.append(cells)
	_opens_at = _age + numbers["warning"]


func _advance(_delta: float) -> void:
	if _age >= _opens_at:
		_opens_at = INF
		_unmake()


func _stop() -> void:
	super()
	_close()


func _unmake() -> void:
	for warning: HazardZone in _warnings.filter(is_instance_valid):
		warning.vanish()
	_warnings.clear()
	_open = _doomed
	_doomed = []
	terrain.fill(_open, ArenaTerrain.AIR)
	for cells: Rect2i in _open:
		var pit := Ground.in_pixels(cells)
		_spray(pit, PixelParticles.HEX, 230.0, 8)
		_show_rift(pit)
		for hero: Hero in field.heroes:
			_move_safe_ground_out_of(pit, hero)
	field.hit_stop(0, 5.0)
	Sounds.cue(self, &"unmake")


func _show_rift(pit: Rect2) -> void:
	var size := Effects.FRAMES.get_frame_texture(&"rift", 0).get_size()
	for column: int in int(pit.size.x / size.x):
		var corner := pit.position + Vector2(column * size.x, -GLOW)
		field.effects.add_sprite(&"rift", self, corner + size / 2.0).frame = column * 3


# A hero who falls is put back where he last stood, which must not be over the pit.
func _move_safe_ground_out_of(pit: Rect2, hero: Hero) -> void:
	var feet := hero.motor.safe_feet
	if not pit.has_point(feet + Vector2.DOWN):
		return
	var nearer := -1.0 if feet.x < pit.get_center().x else 1.0
	for side: float in [-nearer, nearer]:
		feet.x = pit.get_center().x + side * (pit.size.x + Ground.TILE) / 2.0
		if field.ground.is_footing(feet):
			hero.motor.safe_feet = feet


func _close() -> void:
	if _open.is_empty():
		return
	terrain.fill(_open, Ground.SOLID)
	for cells: Rect2i in _open:
		_spray(Ground.in_pixels(cells), PixelParticles.SOUL, 120.0, 4)
	_open = []
	for rift: Node in get_children():
		rift.queue_free()
	for hero: Hero in field.heroes:
		if hero.position.y > terrain.floor_y:
			hero.motor.put_at(Vector2(hero.position.x, terrain.floor_y))
