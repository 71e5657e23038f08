extends "level_case.gd"
## LevelMachines with a user's own clock and scenes, by itself and inside a LevelView.

const BuiltInTiles = preload("res://addons/cripta/nodes/level/built_in_tiles.gd")
const TRAP = {cell = Vector2i(4, 9), width = 2, height = 1, safe = 50, deadly = 10}
const CRUMBLE = {cell = Vector2i(1, 1), width = 2, delay = 10, absence = 60}

var layer
var machines
var is_clock_running = true


func before_each():
	layer = TileMapLayer.new()
	layer.tile_set = BuiltInTiles.make(32)
	machines = LevelMachines.new()
	body = ProfileBody2D.new()
	body.use_input = false
	[layer, machines, body].map(add_child)


func _physics_process(_delta):
	if is_clock_running and is_instance_valid(machines) and machines.layout:
		machines.advance([body])


func test_a_rider_keeps_its_place_when_the_clock_stops_in_both_carry_modes():
	for mode in LevelMachines.CarryMode.values():
		for way in [Vector2i(6, 0), Vector2i(0, -8)]:
			machines.carry_mode = mode
			await _build(platform_layout(way), Vector2(48, 320))
			var platform = machines.get_child(0)
			var widest_slip = 0.0
			var furthest = 0.0
			for frame in 200:
				is_clock_running = frame % 10 < 7
				await ticks(1)
				var place = body.position - platform.position
				widest_slip = maxf(widest_slip, place.distance_to(Vector2(48, 0)))
				furthest = maxf(furthest, body.position.distance_to(Vector2(48, 320)))
			check_near(widest_slip, 0.0, 0.2, "the slip in mode %d going %s" % [mode, way])
			check_near(furthest, way.length() * 32, 0.2, "the ride in mode %d" % mode)


func test_a_floor_cracks_falls_and_comes_back_on_time():
	await _build(_crumble_layout(), Vector2(16, 32))
	check_eq(layer.get_cell_source_id(CRUMBLE.cell), -1, "its tiles are erased")
	var crumbling = machines.get_crumbling_floor(CRUMBLE.cell)
	var times = {}
	crumbling.state_changed.connect(func(): times[crumbling.state] = machines.tick)
	body.position.x = 64
	await ticks(CRUMBLE.delay + CRUMBLE.absence + 5)
	var cracked_at = times[LevelCrumblingFloor.State.CRACKED]
	check_eq(times[LevelCrumblingFloor.State.GONE] - cracked_at, CRUMBLE.delay)
	check_eq(times[LevelCrumblingFloor.State.WHOLE] - cracked_at, CRUMBLE.delay + CRUMBLE.absence)
	check_eq(times.size(), 3)


func test_a_body_beside_a_floor_cracks_it_only_within_the_edge_margin():
	await _build(_crumble_layout(), Vector2(19, 32))
	var crumbling = machines.get_crumbling_floor(CRUMBLE.cell)
	check_eq(crumbling.state, LevelCrumblingFloor.State.WHOLE)
	machines.edge_margin = 4
	await ticks(1)
	check_eq(crumbling.state, LevelCrumblingFloor.State.CRACKED)


func test_a_trap_warns_and_is_deadly_when_the_layout_says_so():
	var layout = platform_layout(Vector2i(1, 0))
	layout.traps.append(TRAP)
	machines.build(layout, layer)
	var trap = machines.get_child(1)
	check_eq(Rect2(trap.position, trap.size), Rect2(128, 288, 64, 32))
	var states = []
	for tick in 2 * (TRAP.safe + TRAP.deadly):
		machines.advance([])
		states.append(trap.state)
		var is_deadly = trap.state == LevelTrap.State.DEADLY
		check_eq(is_deadly, layout.is_trap_deadly(0, machines.tick), "tick %d" % machines.tick)
	check_eq(states.count(LevelTrap.State.WARNING), 2 * trap.warning_ticks)


func test_a_view_runs_the_users_scenes_by_its_own_clock():
	clear()
	var platform = LevelMovingPlatform.new()
	platform.set_meta("is_mine", true)
	var template = LevelMachines.new()
	template.platform_scene = _pack(platform)
	await stand_at_start()
	view.machines_scene = _pack(template)
	view.show_layout(platform_layout(Vector2i(6, 0)))
	await level_ticks(75)
	platform = view.find_children("*", "LevelMovingPlatform", true, false)[0]
	check(platform.has_meta("is_mine"))
	check_eq(platform.get_child_count(), 0, "the plain art is left out")
	check_eq(platform.machines.tick, view.tick)
	check_near(body.position.x, 48.0 + 6 * 32, 0.2)


func test_a_handler_may_build_another_level():
	var layout = platform_layout(Vector2i(1, 0))
	layout.traps.append(TRAP)
	machines.build(layout, layer)
	var trap_updates = record(machines.get_child(1).updated)
	machines.get_child(0).updated.connect(machines.build.bind(_crumble_layout(), layer))
	machines.advance([])
	check_eq(trap_updates, [], "the old trap is not run with the new layout")
	check_eq(machines.get_child_count(), 1)
	await ticks(1)


func test_bad_input_is_named():
	expect_error("LevelMachines.build: ")
	machines.build(null, layer)
	expect_error("LevelMachines.advance_to: ")
	machines.advance_to(NAN, [])
	machines.platform_scene = _pack(Node2D.new())
	expect_error("must be a LevelMovingPlatform")
	machines.build(platform_layout(Vector2i(1, 0)), layer)
	check(machines.get_child(0) is LevelMovingPlatform, "the plain platform is used instead")
	view = LevelView.new()
	add_child(view)
	view.machines_scene = machines.platform_scene
	expect_error("machines_scene must be a LevelMachines")
	check(not view.show_layout(machines.layout))


func _build(layout, feet):
	layout.paint(layer, BuiltInTiles.BRUSHES)
	machines.build(layout, layer)
	is_clock_running = true
	body.teleport(feet)
	await ticks(5)


func _crumble_layout():
	var layout = LevelLayout.from_text("S...E\n#==##")
	layout.crumbles.append(CRUMBLE)
	return layout


func _pack(node):
	var scene = PackedScene.new()
	scene.pack(node)
	node.free()
	return scene
