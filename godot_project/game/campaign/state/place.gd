class_name Place
extends RefCounted
## The position of a run: its chapter, its area and its checkpoint. It also records which enemies,
## chests and hearts of that area are used up ("spent"), so that loading does not bring them back.

## Saves hold these numbers, so the set piece is last, although it comes before the arena.
enum Stage { DUNGEON, CRYPT, ARENA, SET_PIECE }

## The chapters that the run has entered, in order, as indices into `RunRules.chapters`.
var route: Array[int] = [0]
## The current chapter. Setting it gives the route that reaches it in the order of that list.
var chapter: int:
	get:
		return route[-1]
	set(index):
		route.assign(range(index + 1))
## How many chapters came before this one.
var depth: int:
	get:
		return route.size() - 1
var stage := Stage.DUNGEON
## Where a run that is loaded in a crypt starts. 0 is the entrance, and 1 is the middle shrine.
var checkpoint := 0
## What `DungeonState.to_dict` gave for this dungeon. It is empty until the heroes have entered.
var dungeon := {}
## For each shrine here that has been opened: its `items`, which are `sold`, its `rerolls`, and
## whether it `has_healed`.
var stocks := {}
## The stat `extra_waves` as this dungeon began, or −1. Enemies are saved by their numbers, so their
## list must not change.
var extra_waves := -1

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


## Returns the chapters that may follow this one. The last comes only after all the others.
func next_chapters(chapters: Array[Chapter]) -> Array[int]:
	var left: Array[int] = []
	left.assign(range(chapters.size()).filter(func(index: int) -> bool: return index not in route))
	return left.slice(0, -1) if left.size() > 1 else left


## Goes to the next area. After an arena, that is in the chapter `next`.
func move_on(chapters: Array[Chapter], next: int) -> void:
	match stage:
		Stage.DUNGEON:
			stage = Stage.CRYPT
		Stage.CRYPT:
			stage = Stage.SET_PIECE if chapters[chapter].set_piece else Stage.ARENA
		Stage.SET_PIECE:
			stage = Stage.ARENA
		Stage.ARENA:
			route.append(next)
			stage = Stage.DUNGEON if chapters[next].crypt else Stage.ARENA
	stocks = {}
	extra_waves = -1
	checkpoint = 0
	dungeon = {}
	_spent.clear()
	_damage.clear()


func to_dict() -> Dictionary:
	return {
		"route": route.duplicate(),
		"stocks": stocks.duplicate(true),
		"extra_waves": extra_waves,
		"stage": stage,
		"checkpoint": checkpoint,
		"dungeon": dungeon.duplicate(true),
		"spent": _spent.duplicate(),
		"damage": _damage.duplicate(),
		"generators": str(LevelGenerator.VERSION),
	}


func from_dict(saved: Dictionary) -> void:
	route.assign(saved.get("route", [0]))
	stocks = saved.get("stocks", {}).duplicate(true)
	extra_waves = saved.get("extra_waves", -1)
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
