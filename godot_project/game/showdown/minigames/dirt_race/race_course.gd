class_name RaceCourse
extends RefCounted
## The course of Dirt Race. It generates a level from the round's seed, and adds a starting
## straight, a finish, mud, boosts and respawn points.

const ATTEMPTS := 24
## `STRAIGHT` columns of flat ground are added before the level. `LAUNCH` of them are after the
## starting line, so that all lanes are level with each other before the first jump.
const STRAIGHT := 21
const LAUNCH := 8
## A start any higher would be hidden by the introduction.
const HIGHEST_START_ROW := 11
## The columns after the finish, where the runners who have finished line up.
const RUN_OUT := 11
const MUD_WIDTH := 32.0
## The clean ground between a landing on the generator's route and mud (x), and between mud and the
## next take-off (y). The second is long enough for a runner to regain full speed.
const MUD_CLEARANCE := Vector2(28, 52)
const MUD_SPACING := 150.0

var layout: LevelLayout
## The bots' ways through the level. In the second, the lower path of each fork is blocked.
var navigation: PlatformerNavigation
var upper_navigation: PlatformerNavigation
## The feet of a runner on the starting line, and on the finishing line.
var start: Vector2
var finish: Vector2
## The positions of the puddles, the boosts, and the places where a runner can respawn. Each list is
## sorted from left to right.
var puddles := PackedVector2Array()
var boosts := PackedVector2Array()
var respawn_points := PackedVector2Array()

var _ground: Ground
var _tuning: RaceSpec


func _init(tuning: RaceSpec, movement: MovementProfile, round_seed: int) -> void:
	_tuning = tuning
	var random := RandomNumberGenerator.new()
	random.seed = round_seed
	var level := _generate(movement, random)
	var rows := _with_a_straight(level)
	var shift := Vector2(STRAIGHT * Ground.TILE, 0)
	layout = LevelLayout.from_text("\n".join(rows))
	_ground = Ground.new(layout)
	start = _ground.feet_in(layout.start - Vector2i(LAUNCH, 0))
	finish = _ground.feet_in(layout.exit - Vector2i(RUN_OUT, 0))
	for pickup: Dictionary in level.pickups:
		boosts.append(_ground.feet_in(pickup["cell"]) + shift - Vector2(0, Ground.TILE * 0.75))
	for beat: Dictionary in level.beats:
		if beat["family"] == "fork":
			_block_lower_path(beat["from"] + STRAIGHT, beat["to"] + STRAIGHT, rows)
	navigation = _navigation_of(layout, movement)
	upper_navigation = _navigation_of(LevelLayout.from_text("\n".join(rows)), movement)
	for move: Dictionary in level.route:
		if move["kind"] == "walk":
			_add_puddles(move["from"] + shift, move["to"] + shift, random)
	puddles.sort()
	boosts.sort()
	_find_respawn_points(start)
	for move: Dictionary in level.route:
		_find_respawn_points(move["to"] + shift)
	respawn_points.sort()


func is_muddy(feet: Vector2) -> bool:
	var index := puddles.bsearch(feet - Vector2(MUD_WIDTH / 2.0, 0))
	if index == puddles.size():
		return false
	var gap := (feet - puddles[index]).abs()
	return gap.x <= MUD_WIDTH / 2.0 and gap.y < 1.0


## The last respawn point that is left of `x`, or the first one if there is none.
func respawn_point_before(x: float) -> Vector2:
	return respawn_points[maxi(respawn_points.bsearch(Vector2(x, -INF)) - 1, 0)]


func _generate(movement: MovementProfile, random: RandomNumberGenerator) -> LevelLayout:
	var generator: LevelGenerator = _tuning.generator.duplicate()
	generator.movement = movement
	var best: LevelLayout = null
	for _attempt: int in ATTEMPTS:
		var level := generator.generate(random.randi())
		if level != null:
			best = level
			var families := level.beats.map(func(beat: Dictionary) -> String: return beat["family"])
			if level.start.y >= HIGHEST_START_ROW and "fork" in families:
				break
	if best == null:
		push_error("Dirt Race has no level after %d tries: %s" % [ATTEMPTS, generator.error])
		return LevelLayout.from_text(_tuning.arena)
	return best


func _navigation_of(level: LevelLayout, movement: MovementProfile) -> PlatformerNavigation:
	return PlatformerNavigation.create(LevelGeometry.from_layout(level, Ground.TILE), movement)


func _with_a_straight(level: LevelLayout) -> PackedStringArray:
	var rows := level.to_text().split("\n", false)
	for row: int in rows.size():
		rows[row] = rows[row].insert(1, rows[row][1].repeat(STRAIGHT))
	return rows


# Blocks a fork's lower path in `rows`. That path has no spikes, so it gets mud to make it slower.
func _block_lower_path(from: int, to: int, rows: PackedStringArray) -> void:
	var covered := PackedVector2Array()
	for column: int in range(from, to):
		var row := _lower_path_row(column)
		if row >= 0:
			covered.append(_ground.feet_in(Vector2i(column, row)))
		while row >= 0 and _ground.kind_at(column, row) == Ground.Cell.AIR:
			rows[row] = rows[row].erase(column).insert(column, Ground.SOLID)
			row -= 1
	if covered.size() * Ground.TILE >= MUD_WIDTH + MUD_CLEARANCE.y:
		puddles.append(covered[1] + Vector2(Ground.TILE / 2.0, 0))


# The row of the lower path in a column that has two paths, or −1 if the column has only one.
func _lower_path_row(column: int) -> int:
	var openings: Array[int] = []
	for row: int in layout.height - 1:
		var below := _ground.kind_at(column, row + 1)
		if _ground.kind_at(column, row) != Ground.Cell.SOLID and below == Ground.Cell.SOLID:
			openings.append(row)
	return openings[-1] if openings.size() > 1 else -1


func _add_puddles(from: Vector2, to: Vector2, random: RandomNumberGenerator) -> void:
	var x := from.x + MUD_CLEARANCE.x + MUD_WIDTH / 2.0
	var last := minf(to.x, finish.x) - MUD_CLEARANCE.y - MUD_WIDTH / 2.0
	while x <= last:
		var feet := Vector2(roundf(minf(x + random.randf() * MUD_WIDTH, last)), roundf(from.y))
		if not _can_be_hopped(feet):
			x += Ground.TILE
			continue
		if random.randf() < _tuning.mud_chance:
			puddles.append(feet)
		x += MUD_SPACING


func _can_be_hopped(feet: Vector2) -> bool:
	for side: float in [-1.0, 0.0, 1.0]:
		var spot := feet + Vector2(side * (MUD_WIDTH + Ground.TILE / 2.0), 0)
		var is_open := _ground.is_clear(spot - Vector2(0, 4), spot - Vector2(0, 5.0 * Ground.TILE))
		if not (is_open and _ground.is_solid(spot + Vector2.DOWN)):
			return false
	return true


# Adds respawn points along the whole ledge on which a move of the generator's route ends.
func _find_respawn_points(landing: Vector2) -> void:
	var feet := _ground.feet_in(_ground.cell_at(landing - Vector2(0, Ground.TILE / 2.0)))
	var step := Vector2(Ground.TILE, 0)
	while _has_room(feet - step):
		feet -= step
	while feet.x < finish.x and feet not in respawn_points and _has_room(feet):
		var is_clean := not (is_muddy(feet) or is_muddy(feet + step))
		if is_clean and _ground.can_walk(feet, _tuning.run_up):
			respawn_points.append(feet)
		feet += step


func _has_room(feet: Vector2) -> bool:
	return _ground.is_footing(feet) and not _ground.is_solid(feet - Vector2(0, 1.5 * Ground.TILE))
