class_name CrumblingFloor
extends Machine
## One of a layout's `crumbles`: it shakes once stood on, falls away, and comes back.

const TEXTURE := preload("res://game/assets/props/crumble.png")
const SHAKE: Array[Vector2] = [Vector2.LEFT, Vector2.DOWN, Vector2.RIGHT, Vector2.ZERO]
const TICKS_PER_SHAKE := 2
## It takes this long to fade out as it falls, and to fade in before it is back.
const FADE_TICKS := 15.0
const FALL_DEPTH := 24.0

var _cell: Vector2i
var _columns: int
var _delay: int
var _absence: int
var _body := StaticBody2D.new()
var _sprite: Sprite2D


func _init(ground: Ground, crumble: Dictionary) -> void:
	_cell = crumble["cell"]
	_columns = crumble["width"]
	_delay = crumble["delay"]
	_absence = crumble["absence"]
	super(ground, _cell.x, _cell.x + _columns)
	position = _cell * Ground.TILE
	_sprite = _strip(TEXTURE, _columns)
	_body.collision_mask = 0
	_body.add_child(_deck(_columns))
	add_child(_body)
	add_child(_sprite)


func advance(bodies: Array[CharacterBody2D]) -> void:
	if _ground.ticks_to_mend(_cell) == 0 and bodies.any(_stands_on.bind(position, _columns)):
		_ground.unsettle(_cell, _delay + _absence)
		Sounds.cue(self, &"crack")
	var ticks_left := _ground.ticks_to_mend(_cell)
	var is_gone := ticks_left > 0 and ticks_left <= _absence
	if is_gone != (_body.collision_layer == 0):
		_body.collision_layer = 0 if is_gone else 1
		if is_gone:
			Sounds.cue(self, &"crumble")
	if is_gone:
		_show_absence(ticks_left)
	else:
		var hit_stop := floori(float(ticks_left) / TICKS_PER_SHAKE) % SHAKE.size()
		_sprite.position = SHAKE[hit_stop] if ticks_left > 0 else Vector2.ZERO
		_sprite.modulate.a = 1.0


func _show_absence(ticks_left: int) -> void:
	var fallen := (_absence - ticks_left) / FADE_TICKS
	if fallen < 1.0:
		_sprite.position = Vector2(0, roundf(fallen * fallen * FALL_DEPTH))
		_sprite.modulate.a = 1.0 - fallen
	else:
		_sprite.position = Vector2.ZERO
		_sprite.modulate.a = maxf(1.0 - ticks_left / FADE_TICKS, 0.0) / 2.0
