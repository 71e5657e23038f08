class_name Scenery
extends Node2D
## Draws a level in one `Look`: its tiles, backdrop, decorations, fog and lights. Both game modes
## use it.

const MASONRY := {"terrain_set": 0, "terrain": 0}
const TILES := {
	Ground.SOLID: MASONRY, Ground.PLATFORM: Vector2i(0, 0), Ground.SPIKES: Vector2i(1, 0)
}
## The tiles around the exit that are kept free of decorations, for a seal or a door.
const SEAL := Rect2i(-2, -4, 5, 5)
## The pixels around the centre of a chest, a shrine or a hazard that are kept free of decorations.
const INTERACTABLE_MARGIN := 28.0

## The scene holds every look, so that building a level never waits for the disk.
@export var looks: Dictionary[String, Look] = {}

var _ground: Ground
var _look: Look
var _chapter := 0
var _rows: PackedStringArray

@onready var lighting: Lighting = $LightMap/Lighting
@onready var _backdrop: Backdrop = $Backdrop
@onready var _decorations: Decorations = $Decorations
@onready var _tiles: LevelView = $Tiles
@onready var _air_particles: AirParticles = $Motes


func _ready() -> void:
	set_process(Platform.is_shown)
	lighting.set_process(Platform.is_shown)
	if Platform.is_shown:
		get_tree().node_added.connect(lighting.track_sprite)


# It runs after the camera has moved. It also runs while paused, since a level may start paused.
func _process(_delta: float) -> void:
	var corner := -get_canvas_transform().origin.round()
	_backdrop.cover(corner)
	_air_particles.position = corner
	lighting.cover(corner)


## Replaces whatever was built before. `look` is a key of `looks`.
func build(ground: Ground, look: String, chapter: int) -> void:
	_ground = ground
	_look = looks[look]
	_chapter = chapter
	var tint := _look.tint_in(chapter)
	var layout := ground.layout
	_rows = layout.to_text().split("\n", false)
	_tiles.clear()
	_tiles.tile_set = _look.tiles
	_tiles.tiles = TILES
	_tiles.show_layout(layout)
	_backdrop.show_look(_look, Vector2(layout.width, layout.height) * Ground.TILE, tint)
	($Mist as Mist).build(_rows, _look.mist * tint)
	_air_particles.show_look(_look)
	lighting.show_look(_look)


## Adds props and lights, away from the exit, the machines and the `standing` nodes. `rooms` is in
## tiles.
func decorate(standing: Array[Node], rooms: Array[Rect2i]) -> void:
	var room_looks := _add_room_walls(rooms)
	_decorations.decorate(_rows, _look, _ground.layout.seed, _areas_in_use(standing), room_looks)
	lighting.lamps = _decorations.lamps + Backdrop.glow_of_depths(_ground, _look)
	lighting.lamps += ($GlowingArches as GlowingArches).place_arches(_rows, _look)
	var daylight := _look.shaft_light * _look.tint_in(_chapter)
	for room: Rect2i in room_looks:
		lighting.lamps += room_looks[room].lamps(Ground.in_pixels(room), daylight)


## Adds something that is drawn in front of the backdrop, and behind the tiles.
func add_behind_tiles(item: Node2D) -> void:
	_decorations.add_sibling(item)


## Draws masonry over these empty cells, joined to the walls around them. It has no collision.
func add_false_wall(cells: Rect2i) -> TileMapLayer:
	var wall := TileMapLayer.new()
	wall.tile_set = _look.tiles
	wall.material = _tiles.material
	wall.collision_enabled = false
	var solid: Array[Vector2i] = []
	for y: int in range(cells.position.y - 2, cells.end.y + 2):
		for x: int in range(cells.position.x - 2, cells.end.x + 2):
			if cells.has_point(Vector2i(x, y)) or _ground.kind_at(x, y) == Ground.Cell.SOLID:
				solid.append(Vector2i(x, y))
	wall.set_cells_terrain_connect(solid, MASONRY["terrain_set"], MASONRY["terrain"])
	# The outermost tiles were only there to give the others their neighbours.
	for cell: Vector2i in solid:
		if not cells.grow(1).has_point(cell):
			wall.erase_cell(cell)
	add_child(wall)
	return wall


# Returns the look of each screen. Rooms take the looks in turn, so that a dungeon shows them all.
func _add_room_walls(rooms: Array[Rect2i]) -> Dictionary[Rect2i, RoomLook]:
	for old: Node in $RoomWalls.get_children():
		old.free()
	var room_looks: Dictionary[Rect2i, RoomLook] = {}
	for index: int in rooms.size():
		var room := rooms[index]
		var room_look := _look.room_looks[(_chapter + index) % _look.room_looks.size()]
		for y: int in range(room.position.y, room.end.y, RoomLook.SCREEN.y):
			for x: int in range(room.position.x, room.end.x, RoomLook.SCREEN.x):
				room_looks[Rect2i(Vector2i(x, y), RoomLook.SCREEN)] = room_look
	for screen: Rect2i in room_looks:
		var wall := Sprite2D.new()
		wall.texture = room_looks[screen].wall
		wall.centered = false
		wall.use_parent_material = true
		wall.region_enabled = true
		wall.region_rect.size = Ground.in_pixels(screen).size
		wall.position = Ground.in_pixels(screen).position
		$RoomWalls.add_child(wall)
	return room_looks


func _areas_in_use(standing: Array[Node]) -> Array[Rect2]:
	var layout := _ground.layout
	var areas: Array[Rect2] = [Ground.in_pixels(Rect2i(layout.exit + SEAL.position, SEAL.size))]
	for node: Node2D in standing:
		areas.append(Rect2(node.position, Vector2.ZERO).grow(INTERACTABLE_MARGIN))
	for trap: Dictionary in layout.traps:
		var size := Vector2i(trap["width"], trap["height"])
		areas.append(Ground.in_pixels(Rect2i(trap["cell"], size)).grow(Ground.TILE / 2.0))
	for mover: Dictionary in layout.movers:
		var track := Rect2i(mover["from"], Vector2i.ZERO).expand(mover["to"])
		areas.append(Ground.in_pixels(track.grow_individual(0, 2, mover["width"], 1)))
	return areas
