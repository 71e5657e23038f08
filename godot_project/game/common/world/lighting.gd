class_name Lighting
extends Node2D
## Draws the lights in view onto a small texture, the light map. The level's materials read it, and
## show the light as a few bands of brightness.
##
## It draws in its own SubViewport, so each light costs only a few hundred texels.

const POOL := preload("res://game/assets/air/pool.png")
const SHAFT := preload("res://game/assets/air/shaft.png")
## How many world pixels one texel of the light map covers, in each direction.
const PIXELS_PER_TEXEL := 4.0
const MOST_LIGHTS := 64

## The materials that use the light map, which are those that include `bands.gdshaderinc`.
@export var materials: Array[ShaderMaterial] = []

var lamps: Array[Lamp] = []
var field: Playfield

var _look: Look
var _sprites: Array[AnimatedSprite2D] = []
var _covered := Rect2()
var _seconds := 0.0

@onready var _map: SubViewport = get_parent()


func _process(delta: float) -> void:
	_seconds += delta


func _draw() -> void:
	var to_map := Transform2D(0.0, -_covered.position).scaled(Vector2.ONE / PIXELS_PER_TEXEL)
	for lamp: Lamp in lights_in(_covered):
		var waver := lamp.waver(_seconds)
		if lamp.is_shaft:
			var lean := Transform2D(Vector2.RIGHT, Vector2(-Lamp.SLANT, 1), lamp.area.position)
			var color := Color(lamp.color, lamp.color.a * waver)
			draw_set_transform_matrix(to_map * lean)
			draw_texture_rect(SHAFT, Rect2(Vector2.ZERO, lamp.area.size), false, color)
		else:
			var area := lamp.area.grow(lamp.area.size.x * (waver - 1.0) / 2.0)
			draw_set_transform_matrix(to_map)
			draw_texture_rect(POOL, area, false, lamp.color)


func show_look(look: Look) -> void:
	_look = look
	var ambient := Vector3(look.ambient.r, look.ambient.g, look.ambient.b)
	for lit: ShaderMaterial in materials:
		lit.set_shader_parameter(&"light_map", _map.get_texture())
		lit.set_shader_parameter(&"ambient", ambient)


## Gives the light map to one more material that includes `bands.gdshaderinc`.
func add_material(lit: ShaderMaterial) -> void:
	materials = materials.duplicate()
	materials.append(lit)
	show_look(_look)


## From now on, the node gives whatever light `Glows` lists for its animation.
func track_sprite(node: Node) -> void:
	var sprite := node as AnimatedSprite2D
	if sprite != null:
		_sprites.append(sprite)
		sprite.tree_exiting.connect(_forget.bind(sprite), CONNECT_ONE_SHOT)


## Redraws the map for a screen whose top left corner is here.
func cover(corner: Vector2) -> void:
	# The map is aligned to whole texels of the world, or the bands would shimmer as the camera
	# moves.
	var origin := (corner / PIXELS_PER_TEXEL).floor() - Vector2.ONE
	_covered = Rect2(origin * PIXELS_PER_TEXEL, _map.size * PIXELS_PER_TEXEL)
	var area := Vector4(
		_covered.position.x, _covered.position.y, 1.0 / _covered.size.x, 1.0 / _covered.size.y
	)
	for lit: ShaderMaterial in materials:
		lit.set_shader_parameter(&"light_area", area)
	queue_redraw()


## Returns the lights that reach `view`. If there are too many, the lights of effects are left out
## first.
func lights_in(view: Rect2) -> Array[Lamp]:
	var all: Array[Lamp] = []
	if field != null:
		all = field.carried_lamps(_look)
	all.append_array(lamps)
	for sprite: AnimatedSprite2D in _sprites:
		all.append(Glows.of_sprite(sprite))
	var chosen: Array[Lamp] = []
	for lamp: Lamp in all:
		if lamp != null and chosen.size() < MOST_LIGHTS and lamp.reaches(view):
			chosen.append(lamp)
	return chosen


func _forget(sprite: AnimatedSprite2D) -> void:
	_sprites.erase(sprite)
