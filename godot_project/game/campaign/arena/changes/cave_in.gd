extends ArenaChange
## The Warden's arena caves in. Its platforms crack and fall, and each leaves a pile of sharp bones.

const CRACKED := preload("res://game/assets/props/crumble.png")
const PILE_HEIGHT := 14.0
const FALL_SECONDS := 0.3

var _slabs: Array[Sprite2D] = []
var _platforms: Array[Rect2i] = []


func _beat(_index: int) -> void:
	_platforms = terrain.platforms()
	var pile: HazardZone
	for cells: Rect2i in _platforms:
		var area := Ground.in_pixels(cells)
		_add_slab(area)
		var x := area.get_center().x
		pile = _add_hazard(&"bone_pile", _on_floor(x, numbers["width"], PILE_HEIGHT), INF)
		pile.tree_exiting.connect(_spray.bind(pile.area, PixelParticles.BONE, 160.0, 5))
	if pile != null:
		pile.fired.connect(_land)
	field.hit_stop(0, 3.0)
	Sounds.cue(self, &"crack")


func _advance(_delta: float) -> void:
	var fallen: float = 1.0 - (numbers["start"] + numbers["warning"] - _age) / FALL_SECONDS
	if fallen > 0.0 and not _platforms.is_empty():
		terrain.fill(_platforms, ArenaTerrain.AIR)
		_platforms.clear()
	for slab: Sprite2D in _slabs:
		slab.offset.x = roundf(sin(_age * 50.0) * AccessibilityOptions.shake)
		slab.offset.y = roundf(maxf(fallen, 0.0) ** 2 * (terrain.floor_y - slab.position.y))


func _stop() -> void:
	super()
	hide()


func _add_slab(area: Rect2) -> void:
	var slab := Sprite2D.new()
	slab.texture = CRACKED
	slab.centered = false
	slab.texture_repeat = CanvasItem.TEXTURE_REPEAT_ENABLED
	slab.region_enabled = true
	slab.region_rect.size = Vector2(area.size.x, CRACKED.get_height())
	slab.position = area.position
	_slabs.append(slab)
	add_child(slab)
	_spray(area, PixelParticles.BONE, 70.0, 3)


func _land() -> void:
	for slab: Sprite2D in _slabs:
		var width := slab.region_rect.size.x
		_spray(_on_floor(slab.position.x + width / 2.0, width, 0.0), PixelParticles.BONE, 240.0, 6)
		slab.queue_free()
	_slabs.clear()
	field.hit_stop(0, 7.0)
	Sounds.cue(self, &"collapse")
