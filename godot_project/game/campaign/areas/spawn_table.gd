class_name SpawnTable
extends RefCounted
## Chooses the kind of enemy for each spawn point of a level. The same seed gives the same choices.

var _run: Run
var _random: RandomNumberGenerator


func _init(run: Run) -> void:
	_run = run
	_random = run.random_for("muster %d" % run.place.stage)


## `special_enemy_share` is the chance of choosing this chapter's special enemy.
func pick(level: int, special_enemy_share: float) -> EnemySpec:
	var roll := _random.randf()
	if roll < special_enemy_share:
		return _run.chapter().special_enemy
	if roll < special_enemy_share + _run.rules.earlier_enemy_share and _run.place.depth > 0:
		return (
			_run.rules.chapters[_run.place.route[_random.randi() % _run.place.depth]].special_enemy
		)
	return _run.rules.enemies[level - 1]


func any_level() -> int:
	var shares := _run.depth().level_shares
	return _random.rand_weighted([shares.x, shares.y, shares.z]) + 1
