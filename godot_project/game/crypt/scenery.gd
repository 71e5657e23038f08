class_name Scenery
extends Node2D
## Paints a level's tiles, and dresses them with torches and props.

const MASONRY := {"terrain_set": 0, "terrain": 0}
const TILES := {
	Ground.SOLID: MASONRY, Ground.PLATFORM: Vector2i(0, 0), Ground.SPIKES: Vector2i(1, 0)
}
const TORCH := preload("res://game/crypt/torch.tscn")
const TORCH_HEIGHT := 46.0
const PROP_ROOM := 72.0
const TORCH_SPACING := 11
const PROP_SPACING := Vector2i(4, 9)

@export var floor_props: Array[Texture2D] = []
@export var roof_props: Array[Texture2D] = []

@onready var _tiles: TileMapLayer = $Tiles
@onready var _props: Node2D = $Props


func build(ground: Ground) -> void:
	ground.layout.paint(_tiles, TILES)
	_extend_masonry(ground.layout)
	var random := RandomNumberGenerator.new()
	random.seed = ground.layout.seed
	var next_torch := 0
	var column := 3
	while column < ground.layout.width - 3:
		var feet := _open_floor(ground, column)
		if not feet.is_finite():
			column += 1
			continue
		if column >= next_torch:
			_add(TORCH.instantiate(), feet - Vector2(0, TORCH_HEIGHT))
			next_torch = column + TORCH_SPACING
		else:
			_add_prop(random, feet)
		column += random.randi_range(PROP_SPACING.x, PROP_SPACING.y)


# Without masonry past the level's border, its edge tiles would be drawn as exposed faces.
func _extend_masonry(layout: LevelLayout) -> void:
	var last := Vector2i(layout.width - 1, layout.height - 1)
	var border: Array[Vector2i] = []
	for x: int in range(-1, layout.width + 1):
		border.append_array([Vector2i(x, -1), Vector2i(x, layout.height)])
	for y: int in layout.height:
		border.append_array([Vector2i(-1, y), Vector2i(layout.width, y)])
	var solid := border.filter(
		func(cell: Vector2i) -> bool:
			return layout.symbol_at(cell.clamp(Vector2i.ZERO, last)) == Ground.SOLID
	)
	_tiles.set_cells_terrain_connect(solid, MASONRY["terrain_set"], MASONRY["terrain"])


## The top of the masonry in this column if a prop fits on it, and otherwise infinity.
func _open_floor(ground: Ground, column: int) -> Vector2:
	for row: int in range(ground.layout.height - 2, 0, -1):
		var feet := ground.feet_in(Vector2i(column, row))
		var is_wide := ground.can_walk(feet, Ground.TILE) and ground.can_walk(feet, -Ground.TILE)
		if is_wide and ground.is_footing(feet) and ground.is_solid(feet + Vector2.DOWN):
			var has_room := ground.is_clear(feet, feet - Vector2(0, PROP_ROOM))
			return feet if has_room else Vector2.INF
	return Vector2.INF


func _add_prop(random: RandomNumberGenerator, feet: Vector2) -> void:
	var pick := random.randi_range(0, floor_props.size() + roof_props.size() - 1)
	var prop := Sprite2D.new()
	prop.texture = (floor_props + roof_props)[pick]
	var half := prop.texture.get_height() / 2.0
	_add(prop, Vector2(feet.x, feet.y - half if pick < floor_props.size() else Ground.TILE + half))


func _add(prop: Node2D, at: Vector2) -> void:
	prop.position = at
	_props.add_child(prop)
