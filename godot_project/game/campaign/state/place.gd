class_name Place
extends RefCounted
## The position of a run: its chapter, its area and its checkpoint. It also records which enemies,
## chests and hearts of that area are used up ("spent"), so that loading does not bring them back.

enum Stage { DUNGEON, CRYPT, ARENA }

var chapter := 0
var stage := Stage.DUNGEON
## Where a loaded run starts. 0 is the entrance. In a dungeon it is the index of a room, and in a
## crypt 1 is the middle shrine.
var checkpoint := 0
## The rooms of a dungeon that have been seen.
var visited: Array[int] = []

## The names of what is used up, such as "enemy 3" and "chest 0".
var _spent: Array[String] = []
## The total damage that each enemy here has taken, by the same names as in `_spent`.
var _damage: Dictionary[String, int] = {}


static func generators() -> String:
	return "%d.%d" % [LevelGenerator.VERSION, DungeonPlan.VERSION]


func spend(kind: String, index: int = 0) -> void:
	_spent.append(_name_of(kind, index))


func is_spent(kind: String, index: int = 0) -> bool:
	return _name_of(kind, index) in _spent


func note_damage(kind: String, index: int, total: int) -> void:
	_damage[_name_of(kind, index)] = total


func damage_to(kind: String, index: int = 0) -> int:
	return _damage.get(_name_of(kind, index), 0)


func move_on(chapters: Array[Chapter]) -> void:
	if stage == Stage.ARENA:
		chapter += 1
		stage = Stage.ARENA if chapters[chapter].crypt == null else Stage.DUNGEON
	else:
		stage = Stage.CRYPT if stage == Stage.DUNGEON else Stage.ARENA
	checkpoint = 0
	visited.clear()
	_spent.clear()
	_damage.clear()


func to_dict() -> Dictionary:
	return {
		"chapter": chapter,
		"stage": stage,
		"checkpoint": checkpoint,
		"visited": visited.duplicate(),
		"spent": _spent.duplicate(),
		"damage": _damage.duplicate(),
		"generators": generators(),
	}


func from_dict(saved: Dictionary) -> void:
	chapter = saved.get("chapter", 0)
	stage = saved.get("stage", Stage.DUNGEON)
	# These are stored by index, so the same number of them stays spent even if the level has
	# changed.
	_spent.assign(saved.get("spent", []))
	_damage.assign(saved.get("damage", {}))
	var versions: String = saved.get("generators", "")
	# A dungeon does not come from the level generator, so only the second version matters to it.
	var is_same_level := versions == generators()
	if stage == Stage.DUNGEON:
		is_same_level = versions.get_extension() == str(DungeonPlan.VERSION)
	checkpoint = saved.get("checkpoint", 0) if is_same_level else 0
	visited.assign(saved.get("visited", []) if is_same_level else [])


static func _name_of(kind: String, index: int) -> String:
	return "%s %d" % [kind, index]
