extends Node2D
## A level with real tiles and machines. Each one has a physics layer of its own, so that many can
## be played at once.

const TILES = {"#": Vector2i(0, 0), "=": Vector2i(1, 0)}

var layout
var collision_layer
## The bodies that make floors crumble.
var bodies = []
var tick:
	get:
		return _machines.tick

var _tile
var _layer = TileMapLayer.new()
var _machines = LevelMachines.new()


func _init(level, tile_size, layer_number):
	layout = level
	_tile = float(tile_size)
	collision_layer = 1 << layer_number
	_layer.tile_set = _tile_set(tile_size)
	layout.paint(_layer, TILES)
	add_child(_layer)
	_machines.build(layout, _layer)
	add_child(_machines)


func _physics_process(_delta):
	_machines.advance(bodies)


## Returns what a body with this rectangle touches: "exit", "spikes", "trap", "fell" or "".
func touch(body):
	var cells = Rect2(body.position / _tile, (body.size - Vector2(0.01, 0.01)) / _tile)
	for index in layout.traps.size():
		var trap = layout.traps[index]
		var area = Rect2(trap.cell, Vector2(trap.width, trap.height))
		if cells.intersects(area) and layout.is_trap_deadly(index, tick):
			return "trap"
	for x in range(floori(cells.position.x), floori(cells.end.x) + 1):
		for y in range(floori(cells.position.y), floori(cells.end.y) + 1):
			var symbol = layout.symbol_at(Vector2i(x, y))
			if symbol in "^E":
				return "exit" if symbol == "E" else "spikes"
	return "fell" if cells.position.y > layout.height else ""


func _tile_set(size):
	var tile_set = TileSet.new()
	tile_set.tile_size = Vector2i(size, size)
	tile_set.add_physics_layer()
	tile_set.set_physics_layer_collision_layer(0, collision_layer)
	tile_set.set_physics_layer_collision_mask(0, 0)
	var source = TileSetAtlasSource.new()
	var image = Image.create_empty(2 * size, size, false, Image.FORMAT_L8)
	source.texture = ImageTexture.create_from_image(image)
	source.texture_region_size = tile_set.tile_size
	tile_set.add_source(source)
	var half = size / 2.0
	for symbol in TILES:
		var bottom = half if symbol == "#" else -half / 2.0
		var corners = [Vector2(-half, -half), Vector2(half, -half)]
		corners += [Vector2(half, bottom), Vector2(-half, bottom)]
		source.create_tile(TILES[symbol])
		var tile = source.get_tile_data(TILES[symbol], 0)
		tile.add_collision_polygon(0)
		tile.set_collision_polygon_points(0, 0, corners)
		tile.set_collision_polygon_one_way(0, 0, symbol == "=")
	return tile_set
