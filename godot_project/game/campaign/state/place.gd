class_name Place
extends RefCounted
## The position of a run: its chapter, its area and its checkpoint. It also records which enemies,
## chests and hearts of that area are used up ("spent"), so that loading does not bring them back.

enum Stage { DUNGEON, CRYPT, ARENA }

var chapter := 0
var stage := Stage.DUNGEON
## Where a run that is loaded in a crypt starts. 0 is the entrance, and 1 is the middle shrine.
var checkpoint := 0
## What `DungeonState.to_dict` gave for this dungeon. It is empty until the heroes have entered.
var dungeon := {}

## The names of what is used up, such as "enemy 3" and "chest 0".
var _spent: Array[String] = []
## The total damage that each enemy here has taken, by the same names as in `_spent`.
var _damage: Dictionary[String, int] = {}


func spend(kind: String, index: int = 0) -> void:
	_spent.append(_name_of(kind, index))


func is_spent(kind: String, index: int = 0) -> bool:
	return _name_of(kind, index) in _spent


## Call it when the area has only `count` of a kind. An update may have taken away some that were
## spent, and then as many others are spent in their place.
func fit_spent(kind: String, count: int) -> void:
	var unspent := range(count).filter(func(index: int) -> bool: return not is_spent(kind, index))
	for at: int in _spent.size():
		var is_gone := _spent[at].get_slice(" ", 1).to_int() >= count
		if is_gone and _spent[at].get_slice(" ", 0) == kind and not unspent.is_empty():
			_spent[at] = _name_of(kind, unspent.pop_front())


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
	dungeon = {}
	_spent.clear()
	_damage.clear()


func to_dict() -> Dictionary:
	return {
		"chapter": chapter,
		"stage": stage,
		"checkpoint": checkpoint,
		"dungeon": dungeon.duplicate(true),
		"spent": _spent.duplicate(),
		"damage": _damage.duplicate(),
		"generators": str(LevelGenerator.VERSION),
	}


func from_dict(saved: Dictionary) -> void:
	chapter = saved.get("chapter", 0)
	stage = saved.get("stage", Stage.DUNGEON)
	# These are stored by index, so the same number of them stays spent even if the level has
	# changed.
	_spent.assign(saved.get("spent", []))
	_damage.assign(saved.get("damage", {}))
	# Older saves have a second number, which was for the dungeons.
	var version: String = saved.get("generators", "").get_slice(".", 0)
	var is_same_crypt := stage == Stage.CRYPT and version == str(LevelGenerator.VERSION)
	checkpoint = saved.get("checkpoint", 0) if is_same_crypt else 0
	dungeon = saved.get("dungeon", {}).duplicate(true)


static func _name_of(kind: String, index: int) -> String:
	return "%s %d" % [kind, index]
