extends SubViewport
## A dungeon with real tiles, in a physics world of its own, so that many can be played at once.

const BuiltInTiles = preload("res://addons/cripta/nodes/level/built_in_tiles.gd")
const BRUSHES = {"#": Vector2i(0, 0), "=": Vector2i(0, 4), "H": Vector2i(3, 4)}

var layout
var held = []
var profile
var bottom
## Where a body has been in a room for which it lacked an item.
var trespasses = []

var _generator
var _level
var _layer = TileMapLayer.new()
var _room = 0


func _init(generator, dungeon):
	_generator = generator
	layout = dungeon
	world_2d = World2D.new()
	render_target_update_mode = UPDATE_DISABLED
	_layer.tile_set = BuiltInTiles.make(generator.movement.tile_size)
	add_child(_layer)
	layout.to_level([]).paint(_layer, BRUSHES)
	bottom = layout.height * generator.movement.tile_size
	hold([])


## Gives the character exactly these items, and opens their doors. No door closes again.
func hold(ids):
	held = ids
	profile = _generator.movement_with(held)
	_level = layout.to_level(held)
	for door in layout.doors.filter(func(it): return it.key in held):
		for index in door.rect.get_area():
			var cell = door.rect.position + Vector2i(index % 2, index / 2)
			if _level.symbol_at(cell) != "#":
				_layer.erase_cell(cell)
	_layer.update_internals()


func navigation():
	var geometry = LevelGeometry.from_layout(_level, profile.tile_size)
	return PlatformerNavigation.create(geometry, profile)


func add_body(feet):
	var body = ProfileBody2D.new()
	body.profile = profile
	body.use_input = false
	body.position = feet
	add_child(body)
	return body


func feet_in(cell):
	return (Vector2(cell) + Vector2(0.5, 1)) * profile.tile_size


func touches(feet, cell):
	return _cells_of(feet).intersects(Rect2(cell, Vector2.ONE))


## Call it in every tick, as it also notes the trespasses.
func is_deadly(feet):
	var cells = _cells_of(feet)
	var middle = Vector2i(cells.get_center())
	if not layout.rooms[_room].rect.has_point(middle):
		_room = layout.room_at(middle)
		if _room < 0 or not layout.rooms[_room].needs.all(func(id): return id in held):
			trespasses.append(middle)
	for x in range(floori(cells.position.x), floori(cells.end.x) + 1):
		if _level.symbol_at(Vector2i(x, floori(cells.end.y))) == "^":
			return true
	return false


func _cells_of(feet):
	var size = profile.body_size
	var corner = feet - size * Vector2(0.5, 1)
	return Rect2(corner / profile.tile_size, (size - Vector2(0.01, 0.01)) / profile.tile_size)
