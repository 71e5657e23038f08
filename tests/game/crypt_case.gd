extends "player_case.gd"
## The base class of tests that need one real area and a new run. By default the area is a crypt
## with a flat floor.

const FLOOR_Y = 224.0
const DUMMY_HEALTH = 100_000

var run = new_run()
var area
var hero
var field

var _inputs = []


func new_run(party = [0], meta = MetaProgresion.new()):
	var fresh = Run.new(meta, 1)
	fresh.party.assign(party)
	return fresh


## `floor_row` is the start of the floor's top row; the rest of it is solid. `upper_rows` has the
## starts of other rows, by their number.
func enter(floor_row = "", upper_rows = {}):
	var rows = PackedStringArray()
	for row in 13:
		rows.append(upper_rows.get(row, "#").rpad(119, ".") + "#")
	rows.append(upper_rows.get(13, "#.S").rpad(117, ".") + "E.#")
	var surface = floor_row.rpad(120, "#")
	rows.append_array([surface, surface.replace("^", "#"), surface.replace("^", "#")])
	await open(Place.Stage.CRYPT, LevelLayout.from_text("\n".join(rows)))


## Replaces the area with one of the run's chapter; on its own level if `layout` is null.
func open(stage, layout = null):
	let_go()
	for old in get_children():
		old.free()
	_inputs = run.party.map(func(_brother): return DeviceInput.new())
	if _inputs.size() > 1:
		_inputs[0].share = DeviceInput.Share.FIRST
		_inputs[1].share = DeviceInput.Share.SECOND
	_inputs.map(add_child)
	run.place.stage = stage
	area = Campaign.AREAS[stage].instantiate()
	area.run = run
	area.input_sources.assign(_inputs)
	area.layout = layout
	add_child(area)
	field = area.field
	hero = field.heroes[0]
	await ticks(3)


func spawn(spec, distance):
	return EnemySpawner.spawn(field, spec, Vector2(hero.position.x + distance, FLOOR_Y))


func all_variants():
	return run.brothers.shared.item_ids().filter(func(id): return run.gear.info(id).slot != "")


func all_skills():
	var sheet = run.brothers.shared
	return sheet.ability_ids().filter(func(id): return Abilities.TAG in sheet.ability_info(id).tags)


func of_level(level):
	return run.rules.enemies[level - 1]


## An enemy that stands still with this weapon, and has health to spare.
func dummy(distance, weapon = SWORD):
	var enemy = pin(spawn(of_level(3), distance))
	enemy.weapon = weapon
	return enemy


func pin(enemy):
	enemy.set_physics_process(false)
	return toughen(enemy)


func toughen(enemy):
	enemy.sheet.set_base("health_factor", 1)
	enemy.sheet.set_base("base_health", DUMMY_HEALTH)
	enemy.health = DUMMY_HEALTH
	return enemy


func make_heroes_hardy():
	add_to_stat(run, "vida_bonus", 100_000)


## What one tap of a weapon's key takes from `target`.
func damage_of(weapon, target):
	var before = target.health
	await tap(key(WEAPON_KEYS[weapon]), 60)
	return before - target.health


func loose_a_full_draw():
	press(key(KEY_K))
	await until(hero.attacks.is_fully_charged)
	let_go()
	await ticks(60)


func swing_a_combo():
	for _blow in hero.attacks.move_of(SWORD).blows:
		await tap(key(KEY_J))
		await until(func(): return hero.state == Fighter.State.FREE)
	await ticks(30)


## The words that float over the fight.
func words():
	var labels = field.effects.get_children().filter(func(it): return it is Label)
	return labels.map(func(it): return it.text)


func hud_text(unique_name):
	return area.hud.find_child(unique_name).text
