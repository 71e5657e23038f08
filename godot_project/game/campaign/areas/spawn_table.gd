class_name SpawnTable
extends RefCounted
## Chooses the kind of enemy for each spawn point of a level. The same seed gives the same choices.

## The rooms within this many doors of a run's entrance have only ordinary enemies.
const FIRST_ROOMS_DEPTH := 2
## A dungeon has this share of the crypt's `special_enemy_share`.
const DUNGEON_SHARE := 0.5

var _run: Run
var _random: RandomNumberGenerator
## The chapter's two own enemies come in turn, so that a level has both.
var _own_picks: int


func _init(run: Run) -> void:
	_run = run
	_random = run.random_for("muster %d" % run.place.stage)
	_own_picks = run.random_for("natives %d" % run.place.stage).randi() % 2


## Returns whether `room`, of a `DungeonLayout`, is one in which the tutorial can still be running.
static func is_first_room(run: Run, room: Dictionary) -> bool:
	return run.place.depth == 0 and room["depth"] <= FIRST_ROOMS_DEPTH


## `special_enemy_share` is the chance of choosing one of this chapter's own two enemies.
func pick(level: int, special_enemy_share: float) -> EnemySpec:
	var roll := _random.randf()
	if roll < special_enemy_share:
		_own_picks += 1
		return _own_enemy(_run.chapter(), _own_picks)
	if roll < special_enemy_share + _run.rules.earlier_enemy_share and _run.place.depth > 0:
		var earlier := _run.place.route[_random.randi() % _run.place.depth]
		return _own_enemy(_run.rules.chapters[earlier], _random.randi())
	return _run.rules.enemies[level - 1]


## Chooses an enemy for `room`, of a `DungeonLayout`.
func pick_in_room(room: Dictionary) -> EnemySpec:
	var share := _run.rules.special_enemy_share * DUNGEON_SHARE
	return pick(any_level(), 0.0 if is_first_room(_run, room) else share)


func any_level() -> int:
	var shares := _run.depth().level_shares
	return _random.rand_weighted([shares.x, shares.y, shares.z]) + 1


func _own_enemy(chapter: Chapter, number: int) -> EnemySpec:
	return chapter.special_enemy if number % 2 == 0 else chapter.second_enemy
