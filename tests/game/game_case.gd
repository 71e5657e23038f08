extends "player_case.gd"
## The base class of tests that run the whole game, with their own folder for saves.

## The fragments that the feat of the first death pays.
const FIRST_DEATH = 15

var game
var folder = scratch_path("")
var area:
	get:
		return game.screen
var run:
	get:
		return area.run
var hero:
	get:
		return area.heroes[0]


## Frees the running game without saving, as a crash would, and starts another.
func launch(rules = load(Run.RULES)):
	let_go()
	if game:
		game.free()
	game = load("res://game/app/game.tscn").instantiate()
	game.save_folder = folder
	game.rules = rules
	add_child(game)
	await ticks(2)


## Puts a copy of a released file among the saves.
func copy_fixture(fixture, file_name):
	check_eq(DirAccess.copy_absolute(fixture, folder.path_join(file_name)), OK)


## Continues a run that was saved at the entrance of this stage of the first chapter.
func begin_at(stage, party = [0]):
	var saves = Saves.new(folder)
	var saved = saves.new_run(9, Array(party, TYPE_INT, "", null))
	saved.place.stage = stage
	saves.checkpoint(saved)
	await resume()


func resume(rules = load(Run.RULES)):
	await launch(rules)
	await tap(key(KEY_ENTER), 0)
	check(area is Area, "Continue leads to an area")


## Leaves by the pause menu, and returns the run as it then was.
func quit():
	let_go()
	var left = run
	for code in [KEY_ESCAPE, KEY_UP, KEY_ENTER]:
		await tap(key(code))
	check(game.screen is TitleScreen)
	return left.to_dict()


## Checks that the run which Continue brings back, before its first tick, is the one that was left.
func quit_and_continue():
	var left = await quit()
	await launch()
	var resumed = {}
	game.screen_shown.connect(func(it): resumed.merge(it.run.to_dict()), CONNECT_ONE_SHOT)
	await tap(key(KEY_ENTER), 0)
	check_eq(resumed, left)


func slay(foe):
	foe.enter(Fighter.State.FREE)
	foe.take_hit(Hit.raw(hero, foe.health))


func kill(brother):
	brother.take_hit(blow(99_999))


func text_of(node):
	return node.find_children("*", "Label", true, false).map(func(it): return it.text)
