class_name DungeonRewards
extends RefCounted
## Places a dungeon's key, chests and hearts, and gives what the heroes take from them.

## The key or a chest has been taken.
signal taken

## The roles of the rooms that have a chest. Chests are numbered in this order, so that a run which
## was saved in another dungeon keeps the same kinds of chest open.
const CHEST_ROLES: Array[String] = [Ambush.ROLE, "treasure", "challenge", "secret"]
const KEY := {
	"name": "Emeric's key", "description": "It opens every lock of this dungeon.", "icon": "key"
}

## The keys that had not been taken when the area began.
var keys: Array[Interactable] = []
## The chest of an ambush is not visible until that ambush is over.
var chests: Array[Interactable] = []

var _dungeon: Dungeon
var _run: Run
var _chest_rooms: Array[int] = []


func _init(dungeon: Dungeon) -> void:
	_dungeon = dungeon
	_run = dungeon.run
	for item: Dictionary in dungeon.plan.items:
		if not dungeon.state.has(item["id"]):
			var take := _take_key.bind(keys.size(), item["id"])
			keys.append(dungeon.add_interactable(&"key", dungeon.spot_in(item["room"]), "", take))
	for role: String in CHEST_ROLES:
		for room: int in dungeon.plan.rooms.size():
			if dungeon.plan.rooms[room]["role"] == role:
				_add_chest(room, role)


## Makes the chest of an ambush's room appear.
func reveal_chest(room: int) -> void:
	chests[_chest_rooms.find(room)].show()


## Returns whether this room had the key or a chest, and no longer does.
func is_emptied(room: int) -> bool:
	if room in _chest_rooms:
		return chests[_chest_rooms.find(room)].is_spent
	var is_taken_here := func(item: Dictionary) -> bool:
		return item["room"] == room and _dungeon.state.has(item["id"])
	return _dungeon.plan.items.any(is_taken_here)


func _add_chest(room: int, role: String) -> void:
	var index := chests.size()
	var open := _open_chest.bind(index, role)
	chests.append(
		_dungeon.add_interactable(&"chest", _dungeon.spot_in(room), "{interact} Open", open)
	)
	chests[index].visible = role != Ambush.ROLE
	_chest_rooms.append(room)
	if _run.place.is_spent("chest", index):
		_mark_as_open(index)
	var beside := _dungeon.plan.pickups.filter(
		func(it: Dictionary) -> bool: return it["room"] == room
	)
	if role in _run.rules.chest_souls and not beside.is_empty():
		_dungeon.add_heart(index, beside[-1]["cell"])


func _take_key(index: int, id: String) -> void:
	var key := keys[index]
	key.spend()
	key.hide()
	_dungeon.state.collect(id)
	_dungeon.hud.show_find(KEY)
	_dungeon.field.effects.play(&"level_up", key.position)
	Sounds.cue(key, &"key")
	taken.emit()
	_dungeon.save()


func _open_chest(index: int, role: String) -> void:
	_run.place.spend("chest", index)
	_mark_as_open(index)
	var souls := _run.souls
	if role in _run.rules.chest_souls:
		_run.gain_souls(roundi(_run.rules.chest_souls[role] * _run.depth().reward_factor))
	# Souls alone are a dull first prize, so the first chest of a run always has a choice.
	if role not in _run.rules.chest_souls or _is_first_chest():
		var has_weapons := role == "treasure" and _needs_a_weapon()
		var loot := Loot.new(_run, "chest %d" % index)
		_run.offer(loot.choice("weapons" if has_weapons else "artefacts"))
	var field := _dungeon.field
	var at := chests[index].position
	if _run.souls > souls:
		_dungeon.hud.announce("The chest holds %d souls", [_run.souls - souls])
		field.soul_taken.emit(at, _run.souls - souls)
		field.effects.particles.spray(
			PixelParticles.Kind.GLIMMER, PixelParticles.SOUL, at, Vector2(0, -220), 40, 0.8
		)
	field.effects.play(&"level_up", at)
	Sounds.cue(_dungeon, &"chest")
	taken.emit()
	_dungeon.save()


func _needs_a_weapon() -> bool:
	var has_a_plain_one := "" in range(WeaponSpec.NAMES.size()).map(_run.gear.wielded)
	return has_a_plain_one and _run.place.depth < _run.rules.weapon_chest_depths


func _is_first_chest() -> bool:
	var opened := chests.filter(func(chest: Interactable) -> bool: return chest.is_spent)
	return _run.place.depth == 0 and opened.size() == 1


func _mark_as_open(index: int) -> void:
	chests[index].spend()
	# This takes the room's mark off the map.
	_dungeon.state.use_up("spot", _chest_rooms[index])
