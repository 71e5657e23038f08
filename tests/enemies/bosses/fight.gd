extends RefCounted
## Plays one fight in a boss's real arena, with the level, skills and gear of a real run.

## For each chapter, what the expert bot had at the boss's door in its runs with seeds 0 to 5. Those
## are each brother with each branch of the skill tree.
const BUILDS = preload("builds.json")
## A fight that lasts this many seconds is stuck.
const LONGEST = 420.0
## A hero who stands still must be hit within this many seconds.
const LONGEST_PEACE = 12.0
const HOPELESS_SECONDS = 10.0

var run
var arena
var boss
var hero
## The name of each move that the boss has made, in order.
var moves = []
var damage = 0

## If this is set, the fight is lost once it returns true and the boss goes unhurt for a while.
var is_hopeless = Callable()

var _parent
var _wounded_at = 0.0


## The seed chooses the brother and the build, as it does for `--autoplay`.
func _init(parent, chapter, fight_seed, is_learning = true, is_coop = false):
	_parent = parent
	var build = BUILDS.data[chapter][fight_seed % BUILDS.data[chapter].size()]
	run = Run.new(MetaProgresion.new(), fight_seed)
	run.party.assign([0, 1] if is_coop else [fight_seed % 2])
	run.place.chapter = chapter
	run.place.stage = Place.Stage.ARENA
	run.memory.is_learning = is_learning
	run.souls = int(build.souls)
	build.items.map(run.gear.take)
	while run.progression.nivel() < build.level:
		run.progression.ganar_xp(50)
	var wanted = []
	for skill in build.skills:
		for _rank in build.skills[skill]:
			wanted.append(skill)
	var next = wanted.find_custom(run.tree.puede_invertir)
	while next >= 0:
		run.tree.invertir(wanted.pop_at(next))
		next = wanted.find_custom(run.tree.puede_invertir)
	run.brothers.sheets.map(func(it): it.refill())
	if not wanted.is_empty():
		push_error("the build can no longer buy %s" % [wanted])


## Opens the arena, with one bot for each brother, and skips the greeting.
func begin(bots):
	arena = Campaign.AREAS[Place.Stage.ARENA].instantiate()
	arena.run = run
	arena.input_sources.assign(bots)
	_parent.add_child(arena)
	boss = arena.boss
	hero = arena.heroes[0]
	boss.introduction.end()
	boss.move_made.connect(_note_move)
	boss.wounded.connect(_note_wound)
	for brother in arena.heroes:
		arena.add_child(bots[brother.player])
		bots[brother.player].enter(arena, brother)
		brother.damaged.connect(_note_damage)


## Plays to the end. Returns `is_won`, `is_stuck`, the `seconds`, the share of his health
## that the hero `lost`, and the share of the boss's that he `dealt`.
func play(bots):
	begin(bots)
	var has_ended = await wait_for(_is_decided, LONGEST)
	var result = {
		is_won = not boss.is_alive(),
		is_stuck = not has_ended,
		seconds = run.seconds(),
		lost = float(damage) / hero.max_health,
		dealt = 1.0 - float(boss.health) / boss.max_health,
	}
	close()
	return result


## Returns whether `condition` came true within this many seconds of play.
func wait_for(condition, seconds):
	var end = run.seconds() + seconds
	while not condition.call():
		if run.seconds() >= end or arena.is_over:
			return false
		await _parent.get_tree().physics_frame
	return true


func rouse():
	boss.take_hit(Hit.raw(hero, maxi(boss.health - boss.max_health / 2, 0)))


## Returns both ends and the middle of each platform, both corners, and the middle of the floor.
## "inside" and "behind" are places that move with the boss.
func places():
	var terrain = ArenaTerrain.new(arena.field, arena.get_node("Scenery"))
	var found = ["inside", "behind"]
	for x in [22.0, 240.0, 458.0]:
		found.append(Vector2(x, terrain.floor_y))
	for cells in terrain.platforms():
		var area = Ground.in_pixels(cells)
		for x in [area.position.x - 4.0, area.get_center().x, area.end.x + 4.0]:
			found.append(Vector2(clampf(x, 22.0, 458.0), area.position.y))
	return found


## Keeps the hero at `place`, and returns the seconds until the boss itself hits him, or INF. The
## arena's dangers, the brood and attacks that were already on their way are taken out.
func seconds_of_peace(place):
	await wait_for(func(): return _calm_arena() and boss.state == Fighter.State.FREE, LONGEST)
	arena.field.clear_attacks()
	if place is String:
		var x = boss.position.x - (0.0 if place == "inside" else boss.facing * boss.body_size.x)
		place = Vector2(clampf(x, 22.0, 458.0), boss.motor.floor_y)
	var began = run.seconds()
	var before = damage
	var is_hit = func():
		hero.motor.put_at(place)
		return _calm_arena() and damage > before
	return run.seconds() - began if await wait_for(is_hit, LONGEST_PEACE) else INF


## Returns the commonest of `names`, and its share of them.
static func commonest(names):
	var counts = {}
	for name in names:
		counts[name] = counts.get(name, 0) + 1
	var most = counts.values().max()
	return {name = counts.find_key(most), share = float(most) / names.size()}


func close():
	arena.free()


func _is_decided():
	if arena.is_over or not boss.is_alive():
		return true
	var has_stalled = run.seconds() > _wounded_at + HOPELESS_SECONDS
	return has_stalled and is_hopeless.is_valid() and is_hopeless.call(boss)


func _calm_arena():
	hero.heal(hero.max_health)
	# A blow that a shield stops has still reached him.
	hero.sheet.dispel("warded")
	for child in arena.field.get_children():
		if child is ArenaChange:
			child.set_physics_process(false)
	for foe in arena.field.foes.filter(func(it): return it is Enemy and it != boss):
		foe.take_hit(Hit.raw(hero, foe.health))
	return true


func _note_move(move):
	moves.append(move.name)


func _note_wound():
	_wounded_at = run.seconds()


func _note_damage(amount):
	damage += amount
