class_name Crypt
extends Area
## The second area of a chapter: a generated level that scrolls to the right and ends at the boss's
## door. It has a shrine (a shop) at its entrance, and another in the middle that is a checkpoint.

## The share of the screen's width that is behind the leading hero. It is usually `x`, and grows up
## to `y` to keep the other hero in view.
const LEAD := Vector2(0.4, 0.8)
## Enemies appear this far past the right edge of the screen.
const SPAWN_MARGIN := 32.0
const MOST_SEEDS := 20
const SHRINE_ROOM := 32.0
## A move of the camera by more than this many pixels in one tick is shown as a slide.
const LONGEST_STEP := 8.0

var shrines: Array[Interactable] = []
var side_ways: SideWays

var _enemy_specs: Array[EnemySpec] = []
## The indices of the enemies that have not spawned yet. The nearest is last.
var _waiting: Array[int] = []

@onready var _floors := FloorFinder.new()


## Generates the level of the run's current crypt. Every brother is able to finish it.
static func layout_of(of_run: Run) -> LevelLayout:
	var random := of_run.random_for("crypt")
	for _attempt: int in MOST_SEEDS:
		var level := of_run.chapter().crypt.generate(random.randi())
		var feet := Ground.new(level).feet_in(level.start)
		var has_route := func(brother: HeroSpec) -> bool:
			return not level.route_from(feet, brother.movement, false).is_empty()
		if of_run.rules.brothers.all(has_route):
			return level
	push_error("No level of %s suits both brothers." % of_run.chapter().title)
	return null


func _make_layout() -> LevelLayout:
	return layout_of(run)


func _checkpoint_feet() -> Vector2:
	_floors.survey(field.ground)
	return _shrine_feet(1) if run.place.checkpoint == 1 else super()


func _populate() -> void:
	_follow_heroes()
	var spawn_table := SpawnTable.new(run)
	var posts := layout.enemies
	for index: int in posts.size():
		var is_perched: bool = posts[index]["role"] == "archer"
		var level: int = spawn_table.any_level()
		var spec := spawn_table.pick(level, run.rules.special_enemy_share)
		_enemy_specs.append(run.rules.enemies[maxi(level, 2) - 1] if is_perched else spec)
		_waiting.append(index)
	_expect_enemies(_enemy_specs)
	give_grace(run.chapter().crypt_grace)
	_waiting.sort_custom(func(a: int, b: int) -> bool: return posts[a]["cell"] > posts[b]["cell"])
	for index: int in layout.pickups.size():
		add_heart(index, layout.pickups[index]["cell"])
	for index: int in 2:
		var feet := _shrine_feet(index)
		var open_shop := menus.open_shop.bind(index)
		shrines.append(add_interactable(&"shrine", feet, "{interact} Spend souls", open_shop))
	_add_exit()
	ProximityHazard.scatter(run.chapter().proximity_hazard, field, _floors, $Interactables, shrines)
	_add_side_ways()
	hud.show_title(run.chapter().title, run.chapter().hint)


func _add_side_ways() -> void:
	var landmarks: Array[Vector2] = [
		shrines[0].feet, shrines[1].feet, field.ground.feet_in(layout.exit)
	]
	# A level that was made from text has no route, beside which a way could go.
	var spots: Array[Vector2] = _floors.spots.slice(0, 0 if layout.route.is_empty() else -1)
	var planner := SideWayPlanner.new(field.ground, spots, landmarks)
	side_ways = SideWays.new(self, planner, $Interactables)


func _shrine_feet(index: int) -> Vector2:
	var start := field.ground.feet_in(layout.start).x + 3.0 * Ground.TILE
	return _floors.nearest(start if index == 0 else layout.width * Ground.TILE / 2.0, SHRINE_ROOM)


func _follow() -> void:
	var leader := _follow_heroes()
	if field.view.position.x > 0.0:
		field.wakes_enemies_in_view = true
	field.remove_foes_left_of(field.view.position.x - 2.0 * Ground.TILE)
	_spawn_nearby_enemies()
	if run.place.checkpoint == 0 and leader.position.x >= shrines[1].feet.x - SHRINE_ROOM:
		run.place.checkpoint = 1
		hud.announce("Your run is saved at this shrine")
		Sounds.cue(shrines[1], &"shrine")
		save()


## Scrolls the camera with the heroes, and returns the one who is furthest right.
func _follow_heroes() -> Hero:
	var leader: Hero = field.nearest_hero(Vector2(1e7, 0))
	var last: Hero = field.nearest_hero(Vector2(-1e7, 0))
	var behind := AreaCamera.SIZE.x * LEAD
	# The last hero's safe position stays in view too, since a fall into a pit sends him back there.
	var anchor := minf(last.position.x, last.motor.safe_feet.x) - 2.0 * Ground.TILE
	if side_ways != null:
		anchor = minf(anchor, side_ways.anchor_for(leader.position.x) - 2.0 * Ground.TILE)
	var wanted := clampf(anchor, leader.position.x - behind.y, leader.position.x - behind.x)
	var end := layout.width * Ground.TILE - AreaCamera.SIZE.x
	var left := minf(maxf(camera.position.x, roundf(wanted)), end)
	if side_ways != null and left > camera.position.x + LONGEST_STEP:
		camera.slide_to(Vector2(left, camera.position.y))
	camera.position.x = left
	if heroes.size() > 1:
		# A hero who touches the left edge is fetched, since it could push him into a wall or a pit.
		var kept := camera.view().grow_individual(0.5 - leader.body_size.x / 2.0, 1e4, 1e4, 1e4)
		_coop.share_safe_feet(leader, camera.position.x)
		_coop.gather(kept, leader.motor.safe_feet)
	# After a long ride on a platform, a fall can still send him back past the screen's left edge.
	leader = field.nearest_hero(Vector2(1e7, 0))
	if leader.position.x < camera.position.x:
		camera.slide_to(Vector2(maxf(leader.position.x - 2.0 * Ground.TILE, 0.0), 0.0))
	field.view = camera.view()
	field.left_edge = field.view.position.x
	if heroes.size() > 1:
		# During such a ride the other hero waits at that safe position, and must not be pushed off
		# it.
		field.left_edge = minf(field.left_edge, leader.motor.safe_feet.x - Ground.TILE / 2.0)
	return leader


func _spawn_nearby_enemies() -> void:
	while not _waiting.is_empty():
		var index: int = _waiting.back()
		var cell: Vector2i = layout.enemies[index]["cell"]
		if cell.x * Ground.TILE > field.view.end.x + SPAWN_MARGIN:
			return
		_waiting.pop_back()
		if cell.x * Ground.TILE > field.left_edge:
			add_level_enemy(index, _enemy_specs[index], cell)
