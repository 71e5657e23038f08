extends Node
## Puts a hero who presses nothing on one place after another, and waits for an enemy to hit him.

const Areas = preload("areas.gd")
const Census = preload("census.gd")
const PATIENCE_TICKS = 30 * 60
## The brother with the air jump gets to the most places.
const MOVEMENT = preload("res://datos/biel_movement.tres")

## The ticks until the first hit, for each place at which one came.
var waits = []
## A line for each place at which none came.
var safe_places = []
var census = Census.new()

var _input = NoInput.new()
var _random = RandomNumberGenerator.new()


class NoInput:
	extends InputSource

	func poll():
		return Controls.new()

	func reset():
		pass


func _init(random_seed):
	_random.seed = random_seed
	add_child(_input)
	add_child(census)


## Tries `count` places in the rooms of a chapter's dungeon, each against one of `specs` alone.
func try_dungeon(chapter, specs, count):
	var run = Areas.new_run(_random.randi(), chapter)
	run.kills = 1
	var area = Areas.open(self, run, Place.Stage.DUNGEON, _input)
	census.watch(area)
	var posts = area._enemies.filter(func(it): return "cell" in it)
	var places = _places(area.layout)
	while count > 0 and not places.is_empty():
		var feet = places.pop_at(_random.randi() % places.size())
		var room = area.room_at(feet - Vector2(0, area.heroes[0].body_size.y / 2.0))
		var here = posts.filter(func(it): return it.room == room)
		if here.is_empty() or area.field.ground.is_solid(feet + Vector2.UP):
			continue
		count -= 1
		var post = here[_random.randi() % here.size()].merged(
			{spec = specs[count % specs.size()]}, true
		)
		area._enemies.assign([post])
		area._enemy_health.clear()
		run.place._spent.clear()
		_put(area.heroes[0], feet)
		area._enter_room(area.heroes[0])
		var facts = [chapter + 1, run.run_seed, post.spec.title, post.cell, feet]
		await _wait_for_a_hit(area, "dungeon %d of run %d: %s from %s, hero at %s" % facts)
	census.watch(null)
	await Areas.close(area)


## Tries `count` places of a chapter's crypt that have an enemy in view.
func try_crypt(chapter, count):
	var run = Areas.new_run(_random.randi(), chapter)
	var layout = Crypt.layout_of(run)
	var places = _places(layout)
	while count > 0 and not places.is_empty():
		var feet = places.pop_at(_random.randi() % places.size())
		run.place._spent.clear()
		run.place.checkpoint = 0
		var area = Areas.open(self, run, Place.Stage.CRYPT, _input, {layout = layout})
		_put(area.heroes[0], feet)
		for _tick in 3:
			await get_tree().physics_frame
		var view = area.field.view
		var seen = area.field.foes.filter(func(it): return view.encloses(it.hitbox()))
		if not seen.is_empty():
			count -= 1
			census.watch(area)
			var foes = seen.map(func(it): return "%s %s" % [it.spec.title, it.position])
			var facts = [chapter + 1, run.run_seed, foes, feet]
			await _wait_for_a_hit(area, "crypt %d of run %d: %s, hero at %s" % facts)
			census.watch(null)
		await Areas.close(area)


func _put(hero, feet):
	hero.enter(Fighter.State.FREE)
	hero.sheet.dispel(Fighter.UNTOUCHABLE)
	hero.motor.put_at(feet)


func _wait_for_a_hit(area, description):
	var hits = []
	var hero = area.heroes[0]
	var attacks = census.attacks
	# A pod or a falling stone can wound him before any enemy has attacked.
	var note = func(_damage): hits.append(census.attacks > attacks)
	hero.wounded.connect(note, CONNECT_DEFERRED)
	var ticks = 0
	while true not in hits and ticks < PATIENCE_TICKS:
		await get_tree().physics_frame
		ticks += 1
	hero.wounded.disconnect(note)
	if true in hits:
		waits.append(ticks)
	else:
		safe_places.append(description)


# The middle and both ends of each ledge that the hero can get to, and can stay on.
func _places(layout):
	var navigation = PlatformerNavigation.create(
		LevelGeometry.from_layout(layout, Ground.TILE), MOVEMENT
	)
	var ground = Ground.new(layout)
	var places = []
	for line in navigation.get_ledges(ground.feet_in(layout.start)):
		for share in [0.0, 0.5, 1.0]:
			var feet = line[0].move_toward(line[-1], 9.0).lerp(
				line[-1].move_toward(line[0], 9.0), share
			)
			# The top of the level's roof is outside it.
			if feet.y > 1.0 and navigation.can_wait_at(feet) and ground.is_footing(feet):
				places.append(feet.round())
	return places
