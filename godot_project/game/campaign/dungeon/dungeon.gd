class_name Dungeon
extends Area
## The first area of a chapter: one-screen rooms with enemies and chests. The heroes explore them in
## any direction until they find the door to the crypt.

## The souls that a chest gives once every artefact has been found.
const SPARE_SOULS := 100
## Loading a run can put the heroes beside enemies, so they are invulnerable for this many seconds.
const RESUMING_GRACE := 2.0

var plan: DungeonPlan
var room := -1
var door: Interactable
var chests: Array[Interactable] = []

var _enemy_specs: Array[EnemySpec] = []
var _tutorial: Tutorial


func _make_layout() -> LevelLayout:
	var movements: Array[MovementProfile] = []
	for brother: HeroSpec in run.rules.brothers:
		movements.append(brother.movement)
	plan = DungeonPlan.generate(run.random_for("dungeon").randi(), run.chapter().rooms, movements)
	return plan.layout


func _look() -> String:
	return "dungeon"


func _rooms() -> Array[Rect2i]:
	return plan.rooms


func _checkpoint_feet() -> Vector2:
	# After a game update, the dungeon may have fewer rooms than when the run was saved.
	var is_inner_room := run.place.checkpoint in range(1, plan.rooms.size())
	return plan.anchor(run.place.checkpoint) if is_inner_room else super()


func _populate() -> void:
	var spawn_table := SpawnTable.new(run)
	for _post: Vector2i in plan.enemies:
		_enemy_specs.append(spawn_table.pick(spawn_table.any_level(), 0.0))
	_expect_enemies(_enemy_specs)
	var ground := field.ground
	door = add_interactable(
		&"door", ground.feet_in(layout.exit), "{interact} Enter the crypt", _enter_crypt
	)
	for index: int in plan.chests.size():
		var feet := ground.feet_in(plan.chests[index])
		chests.append(add_interactable(&"chest", feet, "{interact} Open", _open_chest.bind(index)))
		if run.place.is_spent("chest", index):
			chests[index].spend()
	hud.map.watch(plan)
	hud.map.show()
	hud.show_title("Emeric's dungeons", tr("Find the door to %s") % tr(run.chapter().title))
	_enter_room(heroes[0])
	for hero: Hero in heroes if room != 0 else []:
		hero.protect(RESUMING_GRACE)
	if run.place.chapter == 0 and run.kills == 0 and room == 0:
		_tutorial = Tutorial.new(self)
		add_child(_tutorial)


func _follow() -> void:
	_coop.keep_up()
	for hero: Hero in heroes:
		if hero.is_alive() and plan.room_at(hero.center()) != room:
			_enter_room(hero)


# Only the current room has enemies. Those left alive return when the heroes do.
func _enter_room(hero: Hero) -> void:
	var is_first := room < 0
	room = plan.room_at(hero.center())
	var cells := plan.rooms[room]
	var corner := Vector2(cells.position) * Ground.TILE
	if is_first:
		camera.position = corner
	camera.slide_to(corner)
	field.view = camera.view()
	if plan.room_at(hero.motor.safe_feet + Vector2.UP) != room:
		hero.motor.safe_feet = plan.anchor(room)
	if not is_first:
		_coop.follow(hero)
		Sounds.cue(hero, &"room")
	field.propagate_call(&"collect_soul")
	field.remove_foes_left_of(INF)
	field.clear_attacks()
	give_grace(Tutorial.ROOM_GRACE if is_instance_valid(_tutorial) else run.chapter().room_grace)
	for index: int in plan.enemies.size():
		if cells.has_point(plan.enemies[index]):
			add_level_enemy(index, _enemy_specs[index], plan.enemies[index])
	run.place.checkpoint = room
	if room not in run.place.visited:
		run.place.visited.append(room)
	_show_map()


func _show_map() -> void:
	var opened: Array[int] = []
	opened.assign(range(chests.size()).filter(func(at: int) -> bool: return chests[at].is_spent))
	hud.map.show_rooms(run.place.visited, room, opened, run.gear.power("candle") > 0.0)


func _open_chest(index: int) -> void:
	chests[index].spend()
	run.place.spend("chest", index)
	var id := run.gear.unfound_artefact(run.random_for("chest %d" % index))
	if id.is_empty():
		run.gain_souls(SPARE_SOULS)
	else:
		run.gear.add_artefact(id)
		hud.show_find(Gear.ARTEFACTS.data[id])
	field.effects.play(&"level_up", chests[index].position)
	Sounds.cue(self, &"chest")
	_show_map()
	save()


func _enter_crypt() -> void:
	Sounds.cue(self, &"door")
	leave(0.0)
