class_name BotReads
extends RefCounted
## The part of a bot that notices a read, after its reaction time, and remembers what the enemy
## expects. It sees what a person sees: the weapon beside the eye, or where the shade stands.

var _reads: Reads
var _skill: BotSkill
var _random: RandomNumberGenerator
var _seen_id := 0
## The age of the current read at which the bot notices it.
var _noticed_at := INF


func _init(area: Area, skill: BotSkill, random: RandomNumberGenerator) -> void:
	_reads = area.get_node(^"Reads")
	_skill = skill
	_random = random


## Returns the read against a weapon that the bot means to break, or null.
func of_weapon() -> WeaponRead:
	return _noticed() as WeaponRead if _skill.only_weapon == Hit.NO_WEAPON else null


## Returns the direction in which to roll, given that `wanted` suits the threat best.
func side_to_dodge(hero: Hero, wanted: float) -> float:
	if _skill.only_dodge:
		var enemy := HabitWatcher.threat_to(hero)
		return HabitWatcher.side_of_dodge(_skill.only_dodge, hero, enemy) if enemy else wanted
	var read := _noticed() as DodgeRead
	return -read.side if read != null and read.hero == hero else wanted


func _noticed() -> Read:
	if not is_instance_valid(_reads.current) or _reads.current.is_answered:
		return null
	var read := _reads.current
	if read.get_instance_id() != _seen_id:
		_seen_id = read.get_instance_id()
		var delay := maxf(_random.randfn(_skill.reaction, _skill.timing_noise), 0.1)
		_noticed_at = delay if _random.randf() < _skill.read_rate else INF
	return read if read.age >= _noticed_at else null
