class_name Hit
extends RefCounted
## The data of one attack: its damage, its weapon, its direction and who made it. It also holds the
## weapon triangle, in which sword beats bow, bow beats magic, and magic beats sword.

## The weapon of a hazard, which neither beats nor loses to any other.
const NO_WEAPON := Controls.NO_ATTACK
## The mark shown after a damage number. The index is `advantage_over` + 1.
const ADVANTAGE_MARKS: PackedStringArray = ["↓", "", "↑"]
## The tag of a hit that has this advantage, by the same index.
const ADVANTAGE_TAGS: PackedStringArray = ["losing", "even", "winning"]

var weapon := NO_WEAPON
var damage := 0.0
## The fighter who made the attack. It may be null, or have been freed.
var attacker: Fighter
## The attacker's sheet, which still deals the hit after his body has been freed. It may be null.
var source: CharacterSheet
## Further tags for the triggers in the data, beside those that `all_tags` works out.
var tags: Array[String] = []
## Whether it damages heroes. If not, it damages their foes.
var is_hostile := true
## The direction in which it pushes: −1 or 1.
var direction := 1.0
## True for the last blow of a combo, and for a fully charged one.
var is_heavy := false
var passes_guard := false
## True if its weapon is a boss's weakness, which beats whatever the boss holds.
var is_weakness := false
## A boss sets this when it blocks the hit, so that a blocked shot does not explode.
var was_blocked := false


static func of(fighter: Fighter, amount: float) -> Hit:
	var hit := Hit.new()
	hit.attacker = fighter
	hit.source = fighter.sheet
	hit.is_hostile = fighter.is_hostile
	hit.weapon = fighter.weapon
	hit.direction = fighter.facing
	hit.damage = amount
	hit.passes_guard = fighter.weapon == EnemyBrain.Weapon.MAGIC
	return hit


## Returns a hit that belongs to no weapon, and that no guard blocks.
static func raw(fighter: Fighter, amount: float) -> Hit:
	var hit := of(fighter, amount)
	hit.weapon = NO_WEAPON
	hit.passes_guard = true
	return hit


## Returns the weapon that beats `held`. Each beats the next, and the last beats the first.
static func counter_to(held: int) -> int:
	return posmod(held - 1, WeaponSpec.NAMES.size())


## Returns the `advantage_over` that the tags of a wound record.
static func advantage_in(wound_tags: Array) -> int:
	return int(ADVANTAGE_TAGS[2] in wound_tags) - int(ADVANTAGE_TAGS[0] in wound_tags)


## Returns 1 if this hit beats the weapon `held`, −1 if it loses to it, and otherwise 0.
func advantage_over(held: int) -> int:
	if is_weakness:
		return 1
	if weapon == NO_WEAPON or weapon == held:
		return 0
	return 1 if weapon == counter_to(held) else -1


## Returns the tags that describe it to the triggers in the data.
func all_tags() -> Array[String]:
	var all := tags.duplicate()
	if weapon != NO_WEAPON:
		all.append(WeaponSpec.NAMES[weapon])
	if is_heavy:
		all.append("heavy")
	if is_instance_valid(attacker) and attacker.is_exposed():
		all.append("attacker_exposed")
	return all


func scaled(factor: float) -> Hit:
	var copy := Hit.new()
	copy.weapon = weapon
	copy.damage = damage * factor
	copy.attacker = attacker if is_instance_valid(attacker) else null
	copy.is_hostile = is_hostile
	copy.direction = direction
	copy.source = source
	copy.tags = tags.duplicate()
	copy.is_heavy = is_heavy
	copy.passes_guard = passes_guard
	return copy
