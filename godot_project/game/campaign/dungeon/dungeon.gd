class_name Dungeon
extends Area
## The first area of a chapter: rooms from the addon's `DungeonGenerator`. The heroes explore them
## in any direction. To get to the crypt's door, they must find a key and survive an ambush.

## Loading a run can put the heroes beside enemies, so they are invulnerable for this many seconds.
const RESUMING_GRACE := 2.0
## A room's guards stand this many tiles to each side of its chest or its door, if there is floor.
const GUARD_TILES: Array[int] = [2, 4, 6, 1]
## A hero who is pushed stops this many pixels before he would leave his room.
const DOORWAY_MARGIN := 4.0

## The dungeon to play. If it is null, it is generated from the run's seed.
var plan: DungeonLayout
## The rooms that have been seen, the key, and the doors that have been opened.
var state: DungeonState
var room: int:
	get:
		return state.room
var door: Interactable
var doors: DungeonDoors
var rewards: DungeonRewards
var portals: Portals
var signs: DoorSigns
## The ambush of the current room, or null if there is none.
var ambush: Ambush

var _room_cells := Rect2i()
var _room_camera: RoomCamera
## A dictionary for each enemy, with its `room` and its `spec`. Those of an ambush have a `wave`,
## and the others have a `cell`.
var _enemies: Array[Dictionary] = []
## The run's time since which every enemy of the room has been asleep.
var _quiet_since := 0.0
var _tutorial: Tutorial


## Returns a place on safe floor in a room, which is where its chest or its key is.
func spot_in(index: int) -> Vector2:
	return field.ground.feet_in(plan.rooms[index]["spot"])


## Returns the first place on the floor of a room's spot that is one of these many tiles from it.
func floor_beside(index: int, tiles: Array[int]) -> Vector2:
	var spot := spot_in(index)
	var inside := Ground.in_pixels(plan.rooms[index]["rect"]).grow_individual(-32, 0, -32, 0)
	for count: int in tiles:
		var feet := spot + Vector2(count * Ground.TILE, 0)
		if field.ground.can_walk(spot, feet.x - spot.x) and inside.has_point(feet + Vector2.UP):
			return feet
	return spot


func room_at(point: Vector2) -> int:
	return plan.room_at(field.ground.cell_at(point))


func _make_layout() -> LevelLayout:
	if plan == null:
		plan = DungeonPicker.pick(run)
	state = DungeonState.new(plan)
	# This reports that an update has changed the dungeon, which then begins at its entrance.
	for change: String in state.from_dict(run.place.dungeon) if run.place.dungeon else []:
		print(change)
	state.changed.connect(_remember_state)
	# Each door that can be shut is a body of its own, so the tiles have every door open.
	return plan.to_level(plan.doors.map(func(it: Dictionary) -> String: return it["key"]))


func _look() -> String:
	return run.chapter().dungeon_look


func _rooms() -> Array[Rect2i]:
	var rects: Array[Rect2i] = []
	rects.assign(plan.rooms.map(func(it: Dictionary) -> Rect2i: return it["rect"]))
	return rects


func _allows_elites() -> bool:
	return not SpawnTable.is_first_room(run, plan.rooms[room])


func _checkpoint_feet() -> Vector2:
	return field.ground.feet_in(state.respawn_cell())


func _populate() -> void:
	_choose_enemies()
	_room_camera = RoomCamera.new(camera, field, _coop)
	door = add_interactable(
		&"door", field.ground.feet_in(plan.exit), "{interact} Enter the crypt", leave_by_door
	)
	doors = DungeonDoors.new(self, _scenery)
	rewards = DungeonRewards.new(self)
	portals = Portals.new(self)
	rewards.taken.connect(portals.update)
	signs = DoorSigns.new(self)
	add_child(signs)
	hud.watch_dungeon(state)
	_greet()
	var is_resuming := room > 0
	if run.has_lessons and run.place.depth == 0 and run.kills == 0 and not is_resuming:
		_tutorial = Tutorial.new(self)
		add_child(_tutorial)
	_enter_room(heroes[0])
	for hero: Hero in heroes if is_resuming else []:
		hero.protect(RESUMING_GRACE)


# An upgrade or a rung can give an artefact at the start, which the player would not notice.
# Its card would cover a lesson.
func _greet() -> void:
	var gifts := run.gear.artefacts()
	if run.ticks == 0 and not run.has_lessons and not gifts.is_empty():
		hud.show_find(run.gear.info(gifts[-1]))
	else:
		hud.show_title("Emeric's dungeons", tr("Find the door to %s") % tr(run.chapter().title))


func _choose_enemies() -> void:
	for post: Dictionary in plan.enemies:
		if plan.rooms[post["room"]]["role"] != Ambush.ROLE:
			_enemies.append({"room": post["room"], "cell": post["cell"]})
	if run.place.extra_waves < 0:
		run.place.extra_waves = roundi(run.stat("extra_waves"))
	var waves := run.ambush_waves()
	for index: int in plan.rooms.size():
		for wave: int in waves.size() if plan.rooms[index]["role"] == Ambush.ROLE else 0:
			for _member: int in waves[wave]:
				_enemies.append({"room": index, "wave": wave})
	for index: int in plan.rooms.size():
		for guard: int in run.rules.guards.get(plan.rooms[index]["role"], 0):
			var tiles: Array[int] = []
			tiles.assign(GUARD_TILES.map(func(it: int) -> int: return -it if guard % 2 else it))
			var feet := floor_beside(index, tiles.slice(guard >> 1))
			_enemies.append({"room": index, "cell": field.ground.cell_at(feet + Vector2.UP)})
	var spawn_table := SpawnTable.new(run)
	var specs: Array[EnemySpec] = []
	for enemy: Dictionary in _enemies:
		specs.append(spawn_table.pick_in_room(plan.rooms[enemy["room"]]))
		enemy["spec"] = specs[-1]
	_expect_enemies(specs)
	run.place.fit_spent("enemy", _enemies.size())


func _follow() -> void:
	_coop.keep_up()
	for hero: Hero in heroes:
		_keep_in_the_fight(hero)
		var cell := field.ground.cell_at(hero.center())
		if hero.is_alive() and not _room_cells.has_point(cell) and plan.room_at(cell) >= 0:
			_enter_room(hero)
	_room_camera.follow()
	hud.map.player_cell = field.ground.cell_at(field.nearest_hero(field.view.get_center()).center())
	_send_a_hunter()


# A hero who fights in a doorway must not be pushed out by a blow, or by his own weapon's recoil.
# The fight would start again each time.
func _keep_in_the_fight(hero: Hero) -> void:
	var inside := Ground.in_pixels(_room_cells).grow(-DOORWAY_MARGIN)
	# A portal may have taken him further.
	if not inside.grow(Ground.TILE).has_point(hero.center()):
		return
	var excess := hero.position.x - clampf(hero.position.x, inside.position.x, inside.end.x)
	var is_pushed := hero.state in [Fighter.State.STRIKE, Fighter.State.HURT]
	var wants_to_leave := hero.controls.move * excess > 0.0
	if excess != 0.0 and is_pushed and not wants_to_leave and not field.foes.is_empty():
		hero.position.x -= excess
		hero.velocity.x = 0.0


# Only the current room has enemies. Those left alive return when the heroes do.
func _enter_room(hero: Hero) -> void:
	var is_first := not _room_cells.has_area()
	state.enter_room(room_at(hero.center()))
	_room_cells = plan.rooms[room]["rect"]
	if room_at(hero.motor.safe_feet + Vector2.UP) != room:
		hero.motor.safe_feet = _checkpoint_feet()
	if not is_first:
		_coop.follow(hero)
		Sounds.cue(hero, &"room")
	_room_camera.enter(Ground.in_pixels(_room_cells), is_first)
	field.propagate_call(&"collect_soul")
	field.remove_foes_left_of(INF)
	field.clear_attacks()
	give_grace(Tutorial.ROOM_GRACE if is_instance_valid(_tutorial) else run.chapter().room_grace)
	_add_enemies()
	portals.update()


func _add_enemies() -> void:
	field.is_locked_in = false
	if ambush != null:
		ambush.queue_free()
		ambush = null
	var ambushers: Dictionary[int, Dictionary] = {}
	for index: int in _enemies.size():
		var enemy := _enemies[index]
		if enemy["room"] == room and "wave" in enemy:
			ambushers[index] = enemy
		elif enemy["room"] == room:
			add_level_enemy(index, enemy["spec"], enemy["cell"])
	if plan.rooms[room]["role"] == Ambush.ROLE:
		ambush = Ambush.new(self, _coop, ambushers)
		add_child(ambush)


# Enemies wake when they come into view. So in a large room, a hero could rest out of their sight.
func _send_a_hunter() -> void:
	var is_awake := func(foe: Enemy) -> bool: return foe.is_awake
	if field.foes.is_empty() or field.foes.any(is_awake) or not field.wakes_enemies_in_view:
		_quiet_since = run.seconds()
	elif run.seconds() - _quiet_since >= run.rules.hunter_delay:
		var middle := field.view.get_center()
		var nearest: Enemy = field.foes[0]
		for foe: Enemy in field.foes:
			if foe.position.distance_to(middle) < nearest.position.distance_to(middle):
				nearest = foe
		nearest.agent.wake()


func _remember_state() -> void:
	if not is_over:
		run.place.dungeon = state.to_dict()
