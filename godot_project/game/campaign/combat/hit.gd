class_name Hit
extends RefCounted
## The data of one attack: its damage, its weapon, its direction and who made it. It also holds the
## weapon triangle, in which sword beats bow, bow beats magic, and magic beats sword.

## The weapon of a hazard, which neither beats nor loses to any other.
const NO_WEAPON := Controls.NO_ATTACK
## The mark shown after a damage number. The index is `advantage_over` + 1.
const ADVANTAGE_MARKS: PackedStringArray = ["↓", "", "↑"]

var weapon := NO_WEAPON
var damage := 0.0
## The fighter who made the attack. It may be null, or have been freed.
var attacker: Fighter
## Whether it damages heroes. If not, it damages their foes.
var is_hostile := true
## The direction in which it pushes: −1 or 1.
var direction := 1.0
var is_critical := false
## True for the last hit of a sword combo, and for a fully charged arrow.
var is_heavy := false
var passes_guard := false
## True if its weapon is a boss's weakness, which beats whatever the boss holds.
var is_weakness := false
## A boss sets this when it blocks the hit, so that a blocked shot does not explode.
var was_blocked := false


static func of(source: Fighter, amount: float) -> Hit:
	var hit := Hit.new()
	hit.attacker = source
	hit.is_hostile = source.is_hostile
	hit.weapon = source.weapon
	hit.direction = source.facing
	hit.damage = amount
	hit.passes_guard = source.weapon == EnemyBrain.Weapon.MAGIC
	return hit


## Returns a hit that belongs to no weapon, and that no guard blocks.
static func raw(source: Fighter, amount: float) -> Hit:
	var hit := of(source, amount)
	hit.weapon = NO_WEAPON
	hit.passes_guard = true
	return hit


## Returns the weapon that beats `held`. Each beats the next, and the last beats the first.
static func counter_to(held: int) -> int:
	return posmod(held - 1, WeaponSpec.NAMES.size())


## Returns 1 if this hit beats the weapon `held`, −1 if it loses to it, and otherwise 0.
func advantage_over(held: int) -> int:
	if is_weakness:
		return 1
	if weapon == NO_WEAPON or weapon == held:
		return 0
	return 1 if weapon == counter_to(held) else -1


func scaled(factor: float) -> Hit:
	var copy := Hit.new()
	copy.weapon = weapon
	copy.damage = damage * factor
	copy.attacker = attacker if is_instance_valid(attacker) else null
	copy.is_hostile = is_hostile
	copy.direction = direction
	copy.is_critical = is_critical
	copy.is_heavy = is_heavy
	copy.passes_guard = passes_guard
	return copy
