extends InputSource
## A bot that never fights. It runs the shortest way through the first dungeon and its crypt, with
## a player's inputs.

const Areas = preload("areas.gd")
const LONGEST_TICKS = 300 * 60

var _area
var _goal
var _pilot


## Returns the health that enemies took in the dungeon and in the crypt, or null if it got stuck.
func play(run_seed):
	var run = Areas.new_run(run_seed)
	var damage = [0, 0]
	for stage in [Place.Stage.DUNGEON, Place.Stage.CRYPT]:
		var area = Areas.open(get_parent(), run, stage, self)
		area.heroes[0].wounded.connect(func(amount): damage[stage] += amount)
		_enter(area)
		var ticks = 0
		while not area.is_over and ticks < LONGEST_TICKS:
			await get_tree().physics_frame
			ticks += 1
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
		_pilot.reset()
		return controls
	var inputs = _pilot.steer(hero, _goal)
	controls.move = inputs.x
	controls.jump = inputs.z != 0
	controls.interact = (
		_area is Dungeon and _area.door.is_in_reach(hero) and not hero.controls.interact
	)
	return controls


func reset():
	_area = null


func _enter(area):
	_area = area
	_goal = area.field.ground.feet_in(area.layout.exit)
	_pilot = PlatformerPilot.new()
	var geometry = LevelGeometry.from_layout(area.layout, Ground.TILE)
	_pilot.navigation = PlatformerNavigation.create(geometry, area.heroes[0].spec.movement)
