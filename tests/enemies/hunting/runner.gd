extends InputSource
## A bot that never fights. With a player's inputs, it runs through the first dungeon until the
## ambush locks it in, and then through the crypt. It takes no card from a chest.

const Areas = preload("areas.gd")
const LONGEST_TICKS = 300 * 60

var _area
var _navigator
var _explorer


## Returns the health that enemies took in the dungeon and in the crypt, or null if it got stuck.
func play(run_seed):
	var run = Areas.new_run(run_seed)
	var damage = [0, 0]
	for stage in [Place.Stage.DUNGEON, Place.Stage.CRYPT]:
		var area = Areas.open(get_parent(), run, stage, self)
		area.heroes[0].wounded.connect(func(amount): damage[stage] += amount)
		_enter(area)
		var ticks = 0
		while not area.is_over and not area.field.is_locked_in and ticks < LONGEST_TICKS:
			await get_tree().physics_frame
			ticks += 1
			if area.menus.choice_menu.visible:
				BotMenuInput.new(get_viewport()).reach_for(area.menus.choice_menu.refuse)
		_area = null
		await Areas.close(area)
		if ticks == LONGEST_TICKS:
			return null
	return damage


func poll():
	var controls = Controls.new()
	if _area == null:
		return controls
	var hero = _area.heroes[0]
	if not hero.has_control():
		_navigator.forget_route()
	elif _explorer:
		_explorer.watch()
		_explorer.press(controls)
	else:
		_navigator.press(controls, _area.field.ground.feet_in(_area.layout.exit))
	return controls


func reset():
	_area = null


func _enter(area):
	_area = area
	var hero = area.heroes[0]
	var random = RandomNumberGenerator.new()
	_navigator = BotNavigator.new(hero, hero.spec.movement, area.layout, false, 0, random)
	_explorer = BotExplorer.new(area, hero, false, _navigator) if area is Dungeon else null
