class_name BotFootwork
extends RefCounted
## The part of a bot that copes with a boss's arena as it changes. It hops over pits, low hazards
## and waves, and climbs onto a platform when the whole floor is in danger.

const HOP_TICKS := 22
## It looks this many pixels ahead for something to hop over.
const TAKE_OFF := 12.0
## A hop ends this many pixels away, and clears a hazard up to `y` high.
const HOP := Vector2(78, 18)
## It can jump onto a platform this many pixels above.
const CLIMB := 48.0

var _hero: Hero
var _field: Battlefield
var _dodging: BotDodging
var _hop_ticks := 0
var _hop_side := 0.0


func _init(hero: Hero, dodging: BotDodging) -> void:
	_hero = hero
	_field = hero.field
	_dodging = dodging


## Sets `controls` for a hop that has begun, and returns whether there is one.
func keep_hopping(controls: Controls) -> bool:
	_hop_ticks -= 1
	if _hop_ticks <= 0 and (_hero.is_on_floor() or not _hero.has_control()):
		_hop_side = 0.0
		return false
	controls.move = _hop_side
	controls.jump = _hop_ticks > 0
	return _hop_ticks > 0 or _hop_side != 0.0


## Sets `controls` for what a roll or a step cannot escape, and returns whether there is any.
func escape(controls: Controls) -> bool:
	if _dodging.is_wave_coming():
		_hop(controls, 0.0)
		return true
	var offset := _offset_of_platform() if _dodging.is_trapped() else INF
	if is_inf(offset):
		return false
	if absf(offset) > Ground.TILE / 4.0:
		controls.move = signf(offset)
	else:
		_hop(controls, 0.0)
	return true


## Drops through a platform from which no foe can be aimed at, and returns whether it does.
func come_down(controls: Controls) -> bool:
	var feet := _hero.position
	var is_below := func(foe: Fighter) -> bool:
		return foe.position.y > feet.y + Ground.TILE and not _hero.attacks.aim.can_aim_at(foe)
	if _field.foes.is_empty() or not _field.foes.all(is_below):
		return false
	if _field.ground.is_solid(feet + Vector2.DOWN) or not _is_safe(feet + Vector2(0, Ground.TILE)):
		return false
	controls.down = true
	controls.jump = not _hero.controls.jump
	return true


## Turns a step into a pit or a hazard into a hop over it, or else stops that step.
func mind_the_step(controls: Controls) -> void:
	var side := controls.move
	if side == 0.0 or controls.dodge or controls.jump or not _is_safe(_hero.position):
		return
	var ahead := _hero.position + Vector2(side * TAKE_OFF, 0)
	if _is_safe(ahead) or _field.ground.is_solid(ahead + Vector2.UP):
		return
	var path := _hero.hitbox().merge(_body_at(_hero.position + Vector2(side * HOP.x, 0)))
	path.position.y -= HOP.y
	var can_hop := not _dodging.is_in_danger(path) and _hero.state == Fighter.State.FREE
	if can_hop and _is_safe(_hero.position + Vector2(side * HOP.x, 0)):
		_hop(controls, side)
	else:
		controls.move = 0.0


func _hop(controls: Controls, side: float) -> void:
	_hop_ticks = HOP_TICKS
	_hop_side = side
	controls.move = side
	controls.jump = true
	controls.attack = Hit.NO_WEAPON


## Returns whether a hero at `feet` stands on safe ground, or would fall onto it.
func _is_safe(feet: Vector2) -> bool:
	while feet.y < _field.view.end.y:
		if _field.ground.is_footing(feet):
			return not _dodging.is_in_danger(_body_at(feet))
		feet.y += Ground.TILE
	return false


func _body_at(feet: Vector2) -> Rect2:
	return Rect2(feet - _hero.body_size * Vector2(0.5, 1.0), _hero.body_size)


## Returns how far to the right the nearest platform above is, or INF if there is none.
func _offset_of_platform() -> float:
	var ground := _field.ground
	var row := ground.cell_at(_hero.position - Vector2(0, CLIMB + 1.0)).y
	var nearest := INF
	for column: int in ground.layout.width:
		var feet := ground.feet_in(Vector2i(column, row))
		if ground.is_footing(feet) and absf(feet.x - _hero.position.x) < absf(nearest):
			nearest = feet.x - _hero.position.x
	return nearest
