extends Pursuit
## The Ossuary's gallery collapses behind the heroes in a wave of bones. Stones fall ahead of it.

## Its front leans back by this many pixels for each pixel above the floor.
const SLOPE := 0.3
## It hurries to stay this far inside the screen, but not to come this near to a hero.
const SHOWN := 64.0
const SPARED := 96.0
const HURRY_SPEED := 150.0
## It stops this far before the door.
const DOOR_ROOM := 128.0
## It throws a hero whom it catches this many tiles ahead.
const THROW := 6
const CLOSE := 56.0
const ROCK := Vector2(18, 20)
## A stone comes loose when a hero is this near.
const ROCK_DISTANCE := 150.0
const RUMBLE_SECONDS := 0.9
const STRIP := 8
const DEBRIS: Array[StringName] = [&"tumbling_skull", &"tumbling_bone", &"tumbling_ribs"]
const DEBRIS_COUNT := 96

## Where it meets the floor.
var front := 24.0

@onready var _rocks := _marked_feet()
@onready var _door := field.ground.feet_in(plan.layout.exit)


func _draw() -> void:
	var heap := _picture(&"bone_heap")
	var size := heap.get_size()
	var left := field.view.position.x - Ground.TILE
	for y: int in range(-STRIP, int(field.view.end.y) + STRIP, STRIP):
		var x := roundf(_front_at(y)) - STRIP
		var strip := Rect2(0, posmod(y, int(size.y)), size.x, STRIP)
		while x > left:
			x -= size.x
			draw_texture_rect_region(heap, Rect2(Vector2(x, y), strip.size), strip)
	# Each bone rolls down the front at its own speed. The first ones are deeper, and in shadow.
	for index: int in DEBRIS_COUNT:
		var depth := 1.0 - float(index) / DEBRIS_COUNT
		var y := fposmod(index * 61.8 + age * (50.0 + index * 37 % 60), 300.0) - 15.0
		var bounce := absf(sin(age * 4.0 + index)) * (index * 7 % 12)
		var picture := _picture(DEBRIS[index % DEBRIS.size()], index)
		var at := Vector2(_front_at(y) - 6.0 - depth * depth * 44.0 + bounce, y)
		var shade := Color.WHITE.lerp(Color(0.6, 0.52, 0.58), snappedf(depth, 0.5))
		draw_texture(picture, (at - picture.get_size() / 2.0).round(), shade)


func is_close_to(hero: Hero) -> bool:
	return hero.position.x - front < CLOSE and front < _door.x - DOOR_ROOM


func swallows(foe: Fighter) -> bool:
	var is_buried := foe.position.x < _front_at(foe.position.y) - Ground.TILE
	if is_buried:
		field.effects.play(&"burst", foe.center())
	return is_buried


func _advance(delta: float) -> void:
	if _is_moving():
		var last := field.nearest_hero(Vector2(-1e6, 0))
		var wanted := minf(field.view.position.x + SHOWN, last.position.x - SPARED)
		front = maxf(front + numbers["speed"] * delta, minf(wanted, front + HURRY_SPEED * delta))
		front = minf(front, _door.x - DOOR_ROOM)
	if _is_beat(RUMBLE_SECONDS, delta):
		_rumble()
	for hero: Hero in field.heroes:
		if hero.position.x < _front_at(hero.position.y):
			_catch(hero, _footing_ahead())
			Sounds.cue(hero, &"collapse")
		if not _rocks.is_empty() and hero.position.x > _rocks[0].x - ROCK_DISTANCE:
			var area := Rect2(_rocks.pop_front() - ROCK * Vector2(0.5, 1.0), ROCK)
			_add_hazard(&"rock", numbers["rock_damage"], area, numbers["rock_warning"], 0.1)


func _front_at(y: float) -> float:
	return front - SLOPE * maxf(_door.y - y, 0.0)


func _footing_ahead() -> Vector2:
	var column := Rect2i(int(front / Ground.TILE) + THROW, 0, 1, plan.layout.height)
	return field.ground.footings_in(column)[-1]


func _rumble() -> void:
	Sounds.cue(self, &"avalanche")
	field.hit_stop(0, 1.5)
	field.effects.particles.spray(
		PixelParticles.Kind.CHIP,
		PixelParticles.BONE,
		Vector2(front, _door.y - Ground.TILE),
		Vector2(170, -170),
		14,
		0.8
	)
