@tool
extends RefCounted
## Gives a ProfileBody2D the upgrades that are held, and takes them away again in a new dungeon.

## For each upgraded body, by its instance id: its own profile, and the one that it was given.
var _profiles: Dictionary[int, Array] = {}


## [param upgrades] is a generator's dictionary of them. The body's own profile is the starting
## point, so each of several characters keeps its own way of moving.
func apply(body: CharacterBody2D, upgrades: Dictionary, held: Array[String]) -> void:
	var id := body.get_instance_id()
	var is_ours: bool = id in _profiles and _profiles[id][1] == body.profile
	var own: MovementProfile = _profiles[id][0] if is_ours else body.profile
	var upgraded := own
	if held:
		var generator := DungeonGenerator.new()
		generator.movement = own
		generator.upgrades = upgrades
		upgraded = generator.movement_with(held)
		if upgraded == null:
			return
	_profiles[id] = [own, upgraded]
	if body.profile != upgraded:
		body.profile = upgraded
