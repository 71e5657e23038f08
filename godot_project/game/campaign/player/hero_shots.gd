class_name HeroShots
extends RefCounted
## Makes a hero's arrows and spells, and gives them what his stats add to every shot.

## With no foe to aim at, a lobbed shot comes down this many pixels ahead.
const LOB_DISTANCE := 100.0

var _hero: Hero
var _aim: AimAssist


func _init(hero: Hero, aim: AimAssist) -> void:
	_hero = hero
	_aim = aim


func shoot(blow: Blow, hit: Hit) -> void:
	for turn: float in blow.turns:
		var shot := shoot_one(blow.shot, hit, turn * _hero.facing, blow.speed, blow.flight)
		if blow.lob > 0.0:
			var foe := _aim.target()
			var ahead := shot.position + Vector2(_hero.facing * LOB_DISTANCE, 0.0)
			shot.lob_at(foe.center() if foe else ahead, blow.lob)


## `turn` is its angle from his aim, in radians, and `speed` is a factor.
func shoot_one(kind: StringName, hit: Hit, turn: float, speed := 1.0, flight := {}) -> Projectile:
	var sheet := _hero.sheet
	var velocity := _aim.direction().rotated(turn) * _hero.spec.weapons[hit.weapon].shot_speed
	var shot := _hero.field.shoot(kind, hit, _aim.muzzle(), velocity * speed)
	shot.fly_as(flight)
	shot.landed.connect(_hero.events.raise_at.bind("shot_landed", hit))
	if hit.weapon == EnemyBrain.Weapon.MAGIC:
		shot.blast_radius = sheet.value("spell_burst_radius")
	else:
		hit.passes_guard = sheet.value("arrow_piercing") > 0.0
		shot.pierces = shot.pierces or hit.passes_guard
		shot.growth = sheet.value("arrow_growth")
	return shot
