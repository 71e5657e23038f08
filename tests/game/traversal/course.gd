extends SubViewport
## A test level with real tiles and machines. It has its own physics world, so many can run at once.

const Walker = preload("walker.gd")
const MACHINES = preload("res://game/campaign/machines/machines.tscn")
const TILE_SET = preload("res://game/assets/tiles/dungeon.tres")
const TILES = {"#": {terrain_set = 0, terrain = 0}, "=": Vector2i(0, 0), "^": Vector2i(1, 0)}
const ARNAU = preload("res://datos/hero_movement.tres")

var ground
var tiles = TileMapLayer.new()
var machines = MACHINES.instantiate()
var bodies: Array[CharacterBody2D] = []
## Nothing is stepped for this many ticks, as in a hit-stop.
var frozen_ticks = 0


static func biel():
	var movement = ARNAU.duplicate()
	movement.air_jumps = 1
	return movement


static func crypt(theme, level_seed, difficulty, length):
	var generator = LevelGenerator.new()
	generator.movement = ARNAU
	generator.theme = "res://datos/themes/%s.json" % theme
	generator.height = 17
	generator.length = length
	generator.backtrack_tiles = 0
	generator.difficulty = difficulty
	return generator.generate(level_seed)


static func navigation_of(layout, may_go_left):
	var geometry = LevelGeometry.from_layout(layout, Ground.TILE)
	return PlatformerNavigation.create(geometry, ARNAU, may_go_left)


func _init(layout):
	world_2d = World2D.new()
	ground = Ground.new(layout)
	tiles.tile_set = TILE_SET
	layout.paint(tiles, TILES)
	add_child(tiles)
	machines.build(layout, tiles)
	ground.machines = machines
	add_child(machines)


func _physics_process(_delta):
	if frozen_ticks > 0:
		frozen_ticks -= 1
		return
	machines.advance(bodies)
	for walker in bodies:
		walker.step()


## A body at the start, which stands still until it is given goals.
func add_walker(movement = ARNAU, jump_noise = 0, prefers_right = false):
	var walker = Walker.new(ground, movement, jump_noise, prefers_right)
	bodies.append(walker)
	add_child(walker)
	return walker
