extends RefCounted
## Six very different characters, and generators with keys and upgrades for them.

const SampleProfiles = preload("../levels/sample_profiles.gd")
const Characters = preload("../levels/verdicts/characters.gd")
const NAMES = ["stock", "hero", "giant", "heavy", "accelerating", "capsule"]
const UPGRADE_SETS = [
	["air jump", "dash", "wall jump"],
	["boots"],
	["dash", "air jump"],
	["wall jump"],
	["gloves", "dash"],
	["air jump", "wall jump"],
	["dash"],
]


static func profile_of(title):
	var profiles = SampleProfiles.all()
	return profiles[title] if title in profiles else Characters.profile_of(title)


## The seed chooses the upgrades, the number of keys and the difficulty.
static func generator(title, dungeon_seed, room_count):
	var made = DungeonGenerator.new()
	made.movement = profile_of(title)
	made.room_count = room_count
	made.difficulty = (dungeon_seed % 5) / 4.0
	made.keys = ["red", "blue"].slice(0, 1 + dungeon_seed % 2)
	for id in UPGRADE_SETS[dungeon_seed % UPGRADE_SETS.size()]:
		made.upgrades[id] = changes(id, made.movement)
	return made


static func changes(id, movement):
	return {
		"air jump": {air_jumps = 1},
		"dash": {dash_speed = 3 * movement.run_speed},
		"wall jump": {wall_jump_speed = Vector2(movement.run_speed, movement.jump_speed)},
		"boots": {jump_speed = 1.5 * movement.jump_speed},
		"gloves": {climb_speed = movement.run_speed / 2},
	}[id]
