class_name Elite
extends RefCounted
## The traits of an elite enemy. Each is an item of `data/characters/elites.json`. This class equips
## them, and raises the event `pulse`, on which their timed effects depend.

## The tag of an elite's sheet, and the id of the item that every elite has.
const TAG := "elite"
const TRAIT := "trait"
const PULSE_SECONDS := 0.25
## A pulse has the tag `moved` if it has walked this many pixels since the last.
const SHORTEST_MOVE := 6.0

var traits: Array[String]

var _enemy: Enemy
var _colors := PackedColorArray()
var _until_pulse := 0.0
var _last_x: float


func _init(enemy: Enemy, its_traits: Array[String]) -> void:
	_enemy = enemy
	_last_x = enemy.position.x
	traits = its_traits
	enemy.sheet.equip(TAG)
	for id: String in traits:
		enemy.sheet.equip(id)
		_colors.append(Color(CharacterFiles.meta_of(enemy.sheet.item_info(id))["color"]))
	enemy.sheet.raise("became_elite")
	enemy.brain.struck.connect(_on_struck.unbind(2))


## Returns the traits of the area's enemy number `index`, or none if it is not an elite. The same
## seed always gives the same answer.
static func roll(run: Run, enemy: Enemy, index: int) -> Array[String]:
	var random := run.random_for("elite %d %d" % [run.place.stage, index])
	var chosen: Array[String] = []
	if random.randf() < run.depth().elite_share + run.stat("extra_elite_share"):
		var left := traits_for(enemy)
		for _trait: int in mini(1 + roundi(run.stat("extra_elite_traits")), left.size()):
			chosen.append(left.pop_at(random.randi() % left.size()))
	return chosen


## Returns the traits that `enemy` can have.
static func traits_for(enemy: Enemy) -> Array[String]:
	var suitable: Array[String] = []
	for id: String in enemy.sheet.item_ids():
		var info := enemy.sheet.item_info(id)
		var needs_floor: bool = CharacterFiles.meta_of(info).get("needs_floor", false)
		if TRAIT in info["tags"] and not (needs_floor and enemy.spec.hover > 0.0):
			suitable.append(id)
	return suitable


## Returns the names of its traits, not translated.
func names() -> PackedStringArray:
	return traits.map(func(id: String) -> String: return _enemy.sheet.item_info(id)["name"])


func color(index: int = 0) -> Color:
	return _colors[index]


func advance(delta: float) -> void:
	_until_pulse -= delta
	if _until_pulse > 0.0:
		return
	_until_pulse = PULSE_SECONDS
	var has_moved := absf(_enemy.position.x - _last_x) >= SHORTEST_MOVE and _enemy.is_on_floor()
	_last_x = _enemy.position.x
	if _enemy.is_exposed() and _enemy.is_in_view() and not _enemy.sheet.has_tag(Enemy.STUN):
		_enemy.sheet.raise("pulse", null, 0.0, ["moved"] if has_moved else [])


func _on_struck() -> void:
	_enemy.sheet.raise("struck", _enemy.target.sheet)
