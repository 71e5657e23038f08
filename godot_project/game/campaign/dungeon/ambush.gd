class_name Ambush
extends Node
## The fight in a room that bars its doors. Enemies come in waves. When the last is dead, the bars
## rise and a chest appears.
##
## It is over when its enemies are spent, so a loaded run goes on with those that were left.

## The role of such a room. It must come from a template that has only doors in its walls.
const ROLE := "ambush"
## It begins when a hero stands this many pixels from both side walls.
const TRIGGER_DEPTH := 56.0
## A body this far from the sides of the room is clear of the bars.
const CLEARANCE := 24.0
## The floor glows for this many seconds before a wave appears there.
const WARNING_SECONDS := 1.0
## Enemies appear at least this many pixels from the heroes and from each other, if there is room.
const HERO_DISTANCE := 88.0
const SPACING := 40.0
## After this many seconds in which no enemy is wounded, they are all brought to a hero's floor.
const PATIENCE := 15.0

## Whether the doors are barred.
var is_active := false

var _dungeon: Dungeon
var _field: Battlefield
var _coop: CoopRules
var _room: int
var _area: Rect2
## The places where an enemy can appear.
var _posts: Array[Vector2]
## The `wave` and the `spec` of each enemy, by its index in the level.
var _members: Dictionary[int, Dictionary]
var _fighting: Array[Enemy] = []
## Where each enemy of the next wave will appear, by its index.
var _coming: Dictionary[int, Vector2] = {}
## The seconds since a wave was announced or appeared, or an enemy was wounded.
var _seconds := 0.0


func _init(dungeon: Dungeon, coop: CoopRules, members: Dictionary[int, Dictionary]) -> void:
	_dungeon = dungeon
	_field = dungeon.field
	_coop = coop
	_members = members
	_room = dungeon.room
	var cells: Rect2i = dungeon.plan.rooms[_room]["rect"]
	_area = Ground.in_pixels(cells)
	_posts = _field.ground.footings_in(cells.grow(-2))


func _ready() -> void:
	if _left().is_empty():
		_dungeon.rewards.reveal_chest(_room)
		set_physics_process(false)
	elif _dungeon.state.is_used_up(ROLE, _room):
		# The run was saved in the middle of it.
		_begin(_dungeon.heroes[0])


func _physics_process(delta: float) -> void:
	if _dungeon.is_over or _field.is_frozen() or is_queued_for_deletion():
		return
	if not is_active:
		for hero: Hero in _dungeon.heroes:
			var is_inside := _inset(TRIGGER_DEPTH).has_point(hero.center())
			if is_inside and hero.is_alive() and hero.is_on_floor() and not is_active:
				_begin(hero)
		return
	_seconds += delta
	if not _coming.is_empty():
		if _seconds >= WARNING_SECONDS:
			_release_wave()
	elif not _fighting.is_empty():
		_fetch_strays()
	elif _left().is_empty():
		_end()
	else:
		_announce_wave()


func _begin(first: Hero) -> void:
	is_active = true
	_field.is_locked_in = true
	var feet := first.motor.safe_feet
	_coop.gather(_inset(CLEARANCE), feet)
	for hero: Hero in _dungeon.heroes:
		if not _inset(CLEARANCE).has_point(hero.motor.safe_feet + Vector2.UP):
			hero.motor.safe_feet = feet
	_dungeon.state.use_up(ROLE, _room)
	_dungeon.doors.bar(_room, true)
	_field.hit_stop(0, 4.0)


func _announce_wave() -> void:
	var left := _left()
	var wave: int = _members[left[0]]["wave"]
	for index: int in left:
		if _members[index]["wave"] == wave:
			_coming[index] = _choose_post(_coming.values(), false)
			_field.effects.play(&"summoning", _coming[index] - Vector2(0, Ground.TILE))
	_seconds = 0.0
	var waves := _dungeon.run.ambush_waves().size()
	_dungeon.hud.announce("Ambush! Wave %d of %d", [wave + 1, waves])
	Sounds.cue(_dungeon, &"summon")


func _release_wave() -> void:
	for index: int in _coming:
		var cell := _field.ground.cell_at(_coming[index] + Vector2.UP)
		var enemy := _dungeon.add_level_enemy(index, _members[index]["spec"], cell)
		enemy.died.connect(_forget.bind(enemy))
		enemy.wounded.connect(_on_enemy_wounded)
		enemy.tree_exiting.connect(_forget.bind(enemy))
		_fighting.append(enemy)
		_field.effects.play(&"blink", enemy.center())
	_coming.clear()
	_seconds = 0.0
	_field.wakes_enemies_in_view = true


# The heroes cannot leave, so no enemy may stay where they cannot get at it.
func _fetch_strays() -> void:
	var is_overdue := _seconds >= PATIENCE
	var taken := []
	for enemy: Enemy in _fighting:
		var is_lost := not _area.has_point(enemy.center()) or _field.ground.is_solid(enemy.center())
		if is_lost or (is_overdue and not _is_beside_a_hero(enemy)):
			_field.effects.play(&"blink", enemy.center())
			taken.append(_choose_post(taken, true))
			enemy.put_at(taken[-1])
			_field.effects.play(&"blink", enemy.center())
			Sounds.cue(enemy, &"blink")
	if is_overdue:
		_seconds = 0.0


func _is_beside_a_hero(enemy: Enemy) -> bool:
	return _is_on_the_floor_of(_field.nearest_hero(enemy.position), enemy.position)


func _is_on_the_floor_of(hero: Hero, feet: Vector2) -> bool:
	var from := hero.motor.safe_feet
	return absf(feet.y - from.y) < 1.0 and _field.ground.can_walk(from, feet.x - from.x)


## Returns a random place on the room's floors. With `is_near`, it prefers a hero's own floor.
func _choose_post(taken: Array, is_near: bool) -> Vector2:
	var best := _dungeon.spot_in(_room)
	var best_score := -INF
	for feet: Vector2 in _posts:
		var hero: Hero = _field.nearest_hero(feet)
		var score := _field.random.randf() + minf(hero.position.distance_to(feet), HERO_DISTANCE)
		score += 2.0 * HERO_DISTANCE * float(is_near and _is_on_the_floor_of(hero, feet))
		for other: Vector2 in taken:
			score -= maxf(SPACING - other.distance_to(feet), 0.0)
		if score > best_score:
			best = feet
			best_score = score
	return best


func _end() -> void:
	is_active = false
	_field.is_locked_in = false
	set_physics_process(false)
	_dungeon.doors.bar(_room, false)
	_dungeon.rewards.reveal_chest(_room)
	_field.effects.play(&"level_up", _dungeon.spot_in(_room) - Vector2(0, Ground.TILE))
	_dungeon.hud.announce("The bars rise")
	_dungeon.save()


## Returns the indices of the enemies that have not been killed, the earliest wave first.
func _left() -> Array:
	var place := _dungeon.run.place
	return _members.keys().filter(
		func(index: int) -> bool: return not place.is_spent("enemy", index)
	)


func _inset(pixels: float) -> Rect2:
	return _area.grow_individual(-pixels, 0.0, -pixels, 0.0)


func _on_enemy_wounded() -> void:
	_seconds = 0.0


func _forget(enemy: Enemy) -> void:
	_fighting.erase(enemy)
