class_name BossShell
extends AnimatedSprite2D
## A boss's answer to one key. If it is hit with only one weapon for a while, and no hero dodges, a
## shell blocks that weapon. A dodge, or a hit with another weapon, breaks the shell.

## It has risen or fallen.
signal changed
## It has blocked so many hits that the player may not know how to break it.
signal puzzled
## It has risen against the weapon that hurt the boss most in an earlier run.
signal remembered

const PUZZLING_HITS := 3

var is_up := false
## The weapon of the latest hits, which it blocks while it is up.
var weapon := Hit.NO_WEAPON

var _boss: BossBody
var _field: Battlefield
var _memory: BossMemory
var _first_hit_at := 0.0
## The hits with `weapon` before it rose, or since.
var _hits := 0
## Whether any of the hits was not made by a dodge, which can cut with an artefact.
var _has_attacked := false


func _init(boss: BossBody, memory: BossMemory) -> void:
	_memory = memory
	_boss = boss
	_field = boss.field
	sprite_frames = Effects.FRAMES
	position.y = -boss.body_size.y / 2.0
	hide()
	for hero: Hero in _field.heroes:
		hero.dodged.connect(_on_dodged)


## Counts `hit`, which must have a weapon, and returns whether the shell blocks it.
func stops(hit: Hit) -> bool:
	if hit.weapon != weapon:
		drop()
		weapon = hit.weapon
		_first_hit_at = _field.run.seconds()
	_hits += 1
	if not is_instance_valid(hit.attacker) or hit.attacker.state != Fighter.State.DODGE:
		_has_attacked = true
	var spec := _boss.boss_spec
	var delay := spec.shell_seconds * _field.run.stat("shell_delay") * _memory.shell_delay(weapon)
	var has_lasted := _field.run.seconds() - _first_hit_at >= delay
	if not is_up and has_lasted and _hits > spec.shell_hits:
		_rise()
	elif is_up and _hits == PUZZLING_HITS:
		puzzled.emit()
	return is_up


func raise_from_memory() -> void:
	if _memory.weapon != Hit.NO_WEAPON and _boss.is_alive():
		weapon = _memory.weapon
		_has_attacked = true
		_rise()
		remembered.emit()


## Breaks the shell if it is up, and starts the count again.
func drop() -> void:
	weapon = Hit.NO_WEAPON
	_hits = 0
	_has_attacked = false
	if not is_up:
		return
	is_up = false
	hide()
	stop()
	_field.effects.particles.spray(
		PixelParticles.Kind.CHIP, PixelParticles.STEEL, global_position, Vector2(0, -260), 24, 1.6
	)
	Sounds.cue(self, &"ward_break")
	changed.emit()


# A hero who does nothing but dodge is using one key too.
func _on_dodged() -> void:
	if _has_attacked:
		drop()


func _rise() -> void:
	is_up = true
	_hits = 0
	show()
	play(&"shell")
	create_tween().tween_property(self, ^"scale", Vector2.ONE, 0.15).from(Vector2(1.6, 1.6))
	Sounds.cue(self, &"tell_shell")
	changed.emit()
