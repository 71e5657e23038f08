extends "game_case.gd"
## The base class of tests that play a dungeon in the whole game. The dungeon of a seed may change,
## so they ask for one that has what they need.

const Choosing = preload("choosing.gd")
const Areas = preload("../enemies/hunting/areas.gd")

## This keeps the rules loaded while seeds are tried.
var rules = load(Run.RULES)


## Continues a run at the entrance of the first dungeon of `chapter` for which `suits` is true.
func begin_in(suits = func(_plan): return true, party = [0], chapter = 2):
	var saves = Saves.new(folder)
	var saved = saves.new_run(Areas.find_seed(chapter, suits), Array(party, TYPE_INT, "", null))
	saved.place.chapter = chapter
	saves.checkpoint(saved)
	await resume()


## Opens the chest at the hero's feet, and takes the first card if it offers any.
func open_chest():
	await tap(key(KEY_E))
	if not run.choices.is_empty():
		await Choosing.take_first(self)


func door_of(kind, plan = area.plan):
	return plan.doors.find_custom(func(it): return it.kind == kind)


func room_of(role, plan = area.plan):
	return plan.rooms.find_custom(func(it): return it.role == role)


## Puts the first brother somewhere, and takes that room's enemies away.
func visit(feet):
	hero.motor.put_at(feet)
	await ticks(2)
	area.field.remove_foes_left_of(INF)
	await ticks(2)


func stand_at(door, side):
	await visit(area.field.ground.feet_in(area.plan.doors[door].spots[side]))


## The key that walks through a door, from the side of its first (0) or second (1) room.
func key_through(door, side):
	var spots = area.plan.doors[door].spots
	return key(KEY_D if spots[1 - side].x > spots[side].x else KEY_A)


## Walks at a door for long enough to pass it, and returns whether the room changed.
func passes(door, side):
	var before = area.room
	hero.protect(2.0)
	await hold(key_through(door, side), 30)
	return area.room != before


func prompts():
	var shown = area.get_node("Interactables").find_children("*", "Prompt", true, false)
	shown = shown.filter(func(it): return it.is_visible_in_tree())
	check(shown.all(func(it): return area.field.view.encloses(it.get_global_rect())))
	return shown.map(func(it): return it.text)
