class_name HeroPlunge
extends Node
## A hero's downward strike, which bounces off foes, spikes and each `Bouncer`.

signal bounced

const TAG := "plunge"
const POSE := &"sword_plunge"
const BOUNCE_POSE := &"sword_bounce"
## What it hits, measured from his feet. It is much wider than the blade, so that it seldom misses.
const AREA := Rect2(-17, -8, 34, 26)
## Spikes are smaller than their cells, so it looks for them only this far from his feet.
const SPIKE_REACH := Vector2(8, 10)
## After a bounce he cannot attack for this long, so that he is out of reach of the same target.
const REST_SECONDS := 0.2

## The bounces off foes since he last stood on a floor.
var _foe_bounces := 0
var _hit: Hit
var _blade: AnimatedSprite2D

@onready var _hero: Hero = get_parent()
@onready var _field := _hero.field


func start() -> void:
	_hit = _hero.attacks.begin_plunge()
	_hero.attacks.strike_animation = POSE
	_hero.enter(Fighter.State.STRIKE, _hero.spec.plunge_time)
	Sounds.cue(self, &"plunge")
	if Effects.are_visible:
		_blade = _field.effects.add_sprite(&"plunge", _hero.sprite, Vector2.ZERO)
	_hero.sheet.raise("attack", null, _hit.damage, _hit.all_tags())


func tick() -> void:
	if _hero.is_on_floor():
		_foe_bounces = 0
	if _hit == null:
		return
	if _hero.state != Fighter.State.STRIKE or _hero.attacks.strike_animation != POSE:
		_stop()
	elif _hero.is_on_floor():
		_stop()
		_hero.enter(Fighter.State.FREE)
	else:
		_strike(Rect2(_hero.position + AREA.position, AREA.size))


func _strike(area: Rect2) -> void:
	_hero.attacks.parry(area)
	var foes := _hero.attacks.foes_in(area)
	var bouncers := get_tree().get_nodes_in_group(Bouncer.GROUP).filter(
		func(it: Bouncer) -> bool: return it.field == _field and it.hitbox().intersects(area)
	)
	if foes.is_empty() and bouncers.is_empty() and not _is_over_spikes():
		return
	var hit := _hit
	_stop()
	_foe_bounces += int(not foes.is_empty())
	# Without a limit, he could stay above a boss for the whole fight.
	if foes.is_empty() or _foe_bounces <= _hero.spec.most_foe_bounces:
		_bounce()
	else:
		_hero.attacks.strike_animation = BOUNCE_POSE
		_hero.enter(Fighter.State.STRIKE, _hero.spec.plunge_time)
	for bouncer: Bouncer in bouncers:
		bouncer.strike()
	for foe: Fighter in foes:
		foe.take_hit(hit)


func _is_over_spikes() -> bool:
	for side: float in [-1.0, 1.0]:
		var cell := _field.ground.cell_at(_hero.position + SPIKE_REACH * Vector2(side, 1.0))
		if _field.ground.kind_at(cell.x, cell.y) == Ground.Cell.SPIKES:
			return true
	return false


func _bounce() -> void:
	_hero.motor.bounce()
	_hero.sheet.recharge(Hero.ROLL)
	_hero.attacks.strike_animation = BOUNCE_POSE
	_hero.enter(Fighter.State.STRIKE, REST_SECONDS)
	_field.effects.play(&"bounce", _hero.position + Vector2(0, SPIKE_REACH.y))
	_field.hit_stop(2, 1.5)
	Sounds.cue(self, &"bounce")
	bounced.emit()


func _stop() -> void:
	_hit = null
	if is_instance_valid(_blade):
		_blade.queue_free()
