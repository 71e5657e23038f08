class_name EnemyPace
extends RefCounted
## Makes an enemy walk, and rest between its attacks, as fast as its stat `pace` says. Its wind-ups,
## rushes and jumps keep their length, so warnings stay fair and its navigation stays right.

const LIMITS := Vector2(0.3, 2.0)
## A brain thinks only now and then, so it is hurried or held back this many seconds early.
const LEAD := 0.1

var value := 1.0

var _enemy: Enemy
## The part of a step that it has not yet taken.
var _owed_steps := 0.0
## The seconds from a blow to the next wind-up, as its rules give them.
var _rest := 0.0
## The seconds since its last blow: by the clock, and at its own pace.
var _since_blow := 0.0
var _rested := 0.0
var _cooldown := NAN
var _reaction := 0.0


func _init(enemy: Enemy) -> void:
	_enemy = enemy


## Returns how many steps to take in this tick. Its navigation has planned with steps of one length,
## so a walker takes more or fewer of them.
func advance(delta: float) -> int:
	value = clampf(_enemy.sheet.value("pace"), LIMITS.x, LIMITS.y)
	_since_blow += delta
	_rested += delta * value
	if value == 1.0 or not is_walking():
		return 1
	_owed_steps += value
	var steps := floori(_owed_steps)
	_owed_steps -= steps
	return steps


func is_walking() -> bool:
	var is_free := _enemy.state == Fighter.State.FREE and not _enemy.motor.is_rushing()
	return is_free and _enemy.is_on_floor() and _enemy.agent.navigation != null


func begin_rest() -> void:
	if is_nan(_cooldown):
		_cooldown = _read_rules("cooldown")
		_reaction = _read_rules("reaction")
	_rest = maxf(_cooldown, _enemy.brain.busy_for)
	_since_blow = 0.0
	_rested = 0.0


## Adds to `facts` what makes the brain attack sooner or later. All brains must share one clock, so
## the pace cannot simply change that.
func adjust(facts: Dictionary) -> Dictionary:
	if _rested == _since_blow or _enemy.state == Fighter.State.WINDUP:
		return facts
	if _rested < _since_blow:
		if _rested < _rest and _since_blow >= _rest - LEAD:
			facts["line_of_sight"] = false
	elif _enemy.navigation != null:
		# The rule `hurry`, which leads to the attack, lasts as long as its reaction.
		var is_due := _rested + (_reaction + LEAD) * value >= _rest
		facts["is_hurried"] = is_due and _since_blow < _rest
	return facts


func _read_rules(key: String) -> float:
	var level := _enemy.spec.level - 1
	var own: Dictionary = load(EnemyMemory.RULES % _enemy.spec.rule_file).data["levels"][level]
	if key in own:
		return own[key]
	return JSON.parse_string(RuleBook.built_in_text())["levels"][level][key]
