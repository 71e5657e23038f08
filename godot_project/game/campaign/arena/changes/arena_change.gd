@abstract class_name ArenaChange
extends Node2D
## The base class of what happens to an arena in its boss's second phase. It is added to the
## battlefield as that phase begins, and stops when the boss dies.

var field: Battlefield
var terrain: ArenaTerrain
## The `arena` entry of the boss's file of moves.
var numbers: Dictionary

var _boss: Boss
## The seconds of play since it began.
var _age := 0.0
var _beats := 0


## Call it before adding this node to the tree.
func set_up(boss: Boss, arena_terrain: ArenaTerrain) -> void:
	_boss = boss
	field = boss.field
	terrain = arena_terrain
	numbers = boss.boss_spec.moves.data["arena"]
	boss.died.connect(_stop)


func _physics_process(delta: float) -> void:
	if field.is_frozen():
		return
	_age += delta
	if _age >= numbers["start"] + _beats * numbers.get("period", 0.0) and _has_beat(_beats):
		_beats += 1
		_beat(_beats - 1)
	_advance(delta)


## Runs `start` seconds after the phase begins, and then once every `period`. `index` starts at 0.
@abstract func _beat(index: int) -> void


func _has_beat(index: int) -> bool:
	return index == 0 or "period" in numbers


## Runs in every tick of play.
func _advance(_delta: float) -> void:
	pass


## The arena removes the hazards. Subclasses remove whatever else is dangerous.
func _stop() -> void:
	set_physics_process(false)


## Warns of a hazard for the `warning` of its numbers. The hit has no weapon and no attacker.
func _add_hazard(kind: StringName, area: Rect2, seconds: float) -> HazardZone:
	var hazard := field.spawn_hazard(kind, _hit(), area, numbers["warning"], seconds)
	hazard.is_terrain = true
	return hazard


## Shows a warning that never fires. Remove it with `vanish`.
func _add_warning(area: Rect2) -> HazardZone:
	var warning := field.spawn_hazard(HazardZone.UNSEEN, _hit(), area, INF, 0.0)
	warning.is_terrain = true
	return warning


func _hit() -> Hit:
	var hit := Hit.new()
	hit.damage = _boss.damage * numbers.get("damage", 0.0)
	return hit


## Returns an area that stands on the floor, centred on `x`.
func _on_floor(x: float, width: float, height: float) -> Rect2:
	return Rect2(x - width / 2.0, terrain.floor_y - height, width, height)


## Returns the floor between the walls, up to `height`.
func _whole_floor(height: float) -> Rect2:
	return _on_floor(field.view.get_center().x, field.view.size.x - 2.0 * Ground.TILE, height)


## Throws chips up from every tile's width of the top of `area`.
func _spray(area: Rect2, ramp: PackedColorArray, speed: float, count: int) -> void:
	for column: int in ceili(area.size.x / Ground.TILE):
		var at := area.position + Vector2((column + 0.5) * Ground.TILE, -1.0)
		field.effects.particles.spray(
			PixelParticles.Kind.CHIP, ramp, at, Vector2(0, -speed), count, 1.0
		)
