class_name SideWay
extends Node2D
## An optional way through the air of a crypt: lanterns to bounce on, and a locked cache after them.
## The cache unlocks when every lantern is lit, and the lanterns go out when the heroes have landed.

## A hero has touched the unlocked cache.
signal reached
## A hero has touched the locked cache, or has come to the first lantern.
signal puzzled

const UNLIT := &"bounce_lantern"
const LIT := &"bounce_lantern_lit"
## A hero takes the cache from this many pixels away.
const GRAB := 4.0

## The floor under the first lantern.
var start := Vector2.ZERO
var lanterns: Array[Bouncer] = []
var cache: Bouncer
var is_spent := false
## Whether a hero has struck one of its lanterns.
var was_tried := false

var _field: Battlefield
var _was_puzzled := false


## `points` are as `SideWayPlanner.plan` gives them. Add its lanterns and its cache to the tree too.
func _init(field: Battlefield, points: PackedVector2Array) -> void:
	_field = field
	start = points[0]
	position = points[-1]
	for centre: Vector2 in points.slice(1, -1):
		lanterns.append(Bouncer.new(field, centre, UNLIT))
		lanterns[-1].struck.connect(_light.bind(lanterns[-1]))
	cache = Bouncer.new(field, points[-1], &"cache_locked")
	cache.remove_from_group(Bouncer.GROUP)


func _physics_process(_delta: float) -> void:
	if is_spent or _field.is_frozen() or _field.view.end.x < start.x:
		return
	var hero := _field.nearest_hero(position)
	var is_touched := hero.is_alive() and hero.hitbox().grow(GRAB).intersects(cache.hitbox())
	if is_touched and is_unlocked():
		spend()
		reached.emit()
	elif _field.heroes.all(func(it: Fighter) -> bool: return it.is_on_floor()):
		_put_out()
	if not _was_puzzled and not is_spent and (is_touched or absf(hero.position.x - start.x) < 24.0):
		_was_puzzled = true
		puzzled.emit()


func is_unlocked() -> bool:
	return lanterns.all(func(it: Bouncer) -> bool: return it.animation == LIT)


## Shows it as emptied. Its lanterns stay lit, and can still be bounced on.
func spend() -> void:
	is_spent = true
	cache.play(&"cache_open")
	for lantern: Bouncer in lanterns:
		lantern.play(LIT)


func _light(lantern: Bouncer) -> void:
	if lantern.animation == LIT:
		return
	was_tried = true
	lantern.play(LIT)
	if is_unlocked():
		cache.play(&"cache")
		_field.effects.play(&"spark", position)
		Sounds.cue(cache, &"cache_unlock")


func _put_out() -> void:
	for lantern: Bouncer in lanterns:
		if lantern.animation == LIT:
			lantern.play(UNLIT)
			cache.play(&"cache_locked")
			_field.effects.play(&"dust", lantern.position)
