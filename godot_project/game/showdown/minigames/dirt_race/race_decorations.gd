class_name RaceDecorations
extends Node2D
## The pictures along the course of Dirt Race: the start, the finish, the puddles, the boosts and
## the cloud of spores.

const START := preload("res://game/assets/showdown/dirt_race/start.png")
const FINISH := preload("res://game/assets/showdown/dirt_race/finish.png")
const BUNTING := preload("res://game/assets/showdown/dirt_race/bunting.png")
const LINE := preload("res://game/assets/showdown/dirt_race/line.png")
const MUD := preload("res://game/assets/showdown/dirt_race/mud.png")
const BOOST := preload("res://game/assets/showdown/dirt_race/spurt.png")
const FRAMES := 6
const FRAMES_PER_SECOND := 8.0
## How much of each picture is below the point that it marks.
const MUD_DEPTH := 12.0
const BOOST_DEPTH := 13.0
## From the first lane to the starting line.
const LINE_AHEAD := 20.0

var _animated: Array[Sprite2D] = []
var _lamps: Array[Lamp] = []
var _seconds := 0.0

@onready var _race: DirtRace = owner
@onready var _spores: Sprite2D = %Spores


func _ready() -> void:
	set_process(Effects.are_visible)
	# Wait for the stage to be ready, because the scenery's own lamps are made then.
	_race.ready.connect(func() -> void: _race.scenery.lighting.lamps.append_array(_lamps))


func _process(delta: float) -> void:
	_seconds += delta
	for sprite: Sprite2D in _animated:
		sprite.frame = int(_seconds * FRAMES_PER_SECOND + sprite.position.x) % FRAMES
	var target := _race.catch_up.spores_x()
	if _race.manager.phase > RoundManager.Phase.PLAY or _race.remaining_runners().is_empty():
		target = _race.field.view.position.x - Ground.TILE
	_spores.position.x = lerpf(_spores.position.x, target, 1.0 - exp(-16.0 * delta))


func lay_out(course: RaceCourse) -> void:
	if not Effects.are_visible:
		return
	var start := course.start + Vector2(LINE_AHEAD, 0)
	_add(START, start, 0.0, self)
	_add(FINISH, course.finish, 0.0, self)
	_add(BUNTING, start - Vector2(140, 0), 0.0, self)
	_add(BUNTING, course.finish + Vector2(122, 0), 0.0, self)
	for line: Vector2 in [start, course.finish]:
		_add(LINE, line, LINE.get_height(), self, 1)
		_lamps.append(Lamp.pool(line - Vector2(0, 64), 130.0, Glows.GOLD, 0.03))
	for puddle: Vector2 in course.puddles:
		_add(MUD, puddle, MUD_DEPTH, %Puddles)
	for boost: Vector2 in course.boosts:
		_add(BOOST, boost, BOOST_DEPTH, self)
		_lamps.append(Lamp.pool(boost, 52.0, Glows.SOUL, 0.06))


## The nodes that no prop may hide.
func nodes_to_keep_clear() -> Array[Node]:
	var marks: Array[Node] = []
	marks.assign(_animated)
	for sprite: Sprite2D in _animated:
		for side: float in [-1.0, 1.0] if sprite.texture in [FINISH, BUNTING] else []:
			var mark := Marker2D.new()
			mark.position = sprite.position + Vector2(side * 40.0, 0)
			add_child(mark)
			marks.append(mark)
	return marks


func _add(texture: Texture2D, at: Vector2, depth: float, parent: Node, frames := FRAMES) -> void:
	var sprite := Sprite2D.new()
	sprite.texture = texture
	sprite.hframes = frames
	sprite.position = at
	sprite.offset.y = depth - texture.get_height() / 2.0
	parent.add_child(sprite)
	if frames > 1:
		_animated.append(sprite)
