class_name AreaAttacks
extends RefCounted
## The side effects of one fighter's statuses and items that reach several opponents: blasts,
## lightning, zones and shards. Their hits have no weapon, and are `triggered`.

## Lightning that finds no neighbour deals this share of its damage to the foe that it starts from.
const GROUNDED_SHARE := 0.6
## A zone falls at most this many pixels to the floor.
const ZONE_DROP := 96.0
## An effect that stands on the floor is drawn with its centre this far above it.
const FLOOR_EFFECT_RISE := 14.0

var _fighter: Fighter
var _field: Battlefield


func _init(fighter: Fighter) -> void:
	_fighter = fighter
	_field = fighter.field


## Gives `victim` the damage of `hit`, if it has any, and then the status that `details` name.
static func afflict(victim: Fighter, hit: Hit, details: Dictionary) -> void:
	if hit.damage > 0.0:
		victim.take_hit(hit)
	if "status" in details:
		victim.sheet.apply(details["status"], hit.source, int(details.get("stacks", 1)))


func blast(middle: Rect2, damage: float, details: Dictionary) -> void:
	var from := middle.get_center()
	if "effect" in details:
		_field.effects.play(details["effect"], from)
	if "floor_effect" in details:
		_field.effects.play(
			details["floor_effect"], Vector2(from.x, middle.end.y - FLOOR_EFFECT_RISE)
		)
	var victims := _opponents_near(middle, details["radius"])
	if "only" in details:
		victims = victims.filter(
			func(it: Fighter) -> bool: return it.sheet.has_tag(details["only"])
		)
	if "sound" in details and (victims or "effect" in details):
		Sounds.cue(_fighter, details["sound"])
	for victim: Fighter in victims:
		if "effect_on_each" in details:
			_field.effects.play(details["effect_on_each"], victim.center())
		var hit := _hit(damage, details)
		hit.direction = -1.0 if victim.position.x < from.x else 1.0
		afflict(victim, hit, details)


## Sends lightning from `first` to its nearest neighbour, and on from there.
func arc(first: Fighter, damage: float, details: Dictionary) -> void:
	var chain: Array[Fighter] = [first]
	for _jump: int in int(_fighter.sheet.value("arc_jumps") + details.get("extra_jumps", 0)):
		var next := _nearest_other(chain, details["radius"])
		if next == null:
			break
		LightningArc.show_between(_field, chain[-1].center(), next.center())
		chain.append(next)
	Sounds.cue(first, &"zap")
	if chain.size() == 1 and first.health > 0:
		LightningArc.show_between(_field, first.hitbox().position + Vector2(0, -16), first.position)
		afflict(first, _hit(damage * GROUNDED_SHARE, details), details)
	for victim: Fighter in chain.slice(1):
		afflict(victim, _hit(damage, details), details)


## Leaves a zone on the floor below `at`. There is none over a pit.
func leave_zone(at: Vector2, damage: float, details: Dictionary) -> void:
	var ground := _field.ground
	var spot := Vector2(at.x, ceilf(at.y / Ground.TILE) * Ground.TILE)
	# A shot that has landed may be just inside the floor.
	if ground.is_solid(at):
		spot.y -= Ground.TILE
	while spot.y <= at.y + ZONE_DROP and not ground.is_footing(spot):
		spot.y += Ground.TILE
	if ground.is_footing(spot):
		_field.add_zone(StatusZone.new(_field, spot, _hit(damage, details), details))


## Throws a shot from `origin` at each angle of `turns`, measured from `ahead`.
func scatter(origin: Fighter, ahead: Vector2, damage: float, details: Dictionary) -> void:
	for turn: float in details["turns"]:
		var heading := ahead.rotated(turn * signf(ahead.x))
		var hit := _hit(damage, details)
		hit.direction = signf(heading.x)
		# It starts outside the body, so that it does not hit the foe that it comes from.
		var to_edge := (origin.body_size / 2.0 + Projectile.USUAL_SIZE) / heading.abs()
		var from := origin.center() + heading * minf(to_edge.x, to_edge.y)
		var shot := _field.shoot(details["shot"], hit, from, heading * details["speed"])
		shot.pierces = details.get("pierces", false)


func _hit(damage: float, details: Dictionary) -> Hit:
	var hit := Hit.raw(_fighter, damage)
	hit.tags.assign(details.get("tags", []) + ["triggered"])
	return hit


func _opponents_near(middle: Rect2, radius: float) -> Array[Fighter]:
	var from := middle.get_center()
	var is_in_wall := _field.ground.is_solid(from)
	return _field.fighters_in(middle.grow(radius), _fighter.is_hostile).filter(
		func(it: Fighter) -> bool:
			return it.health > 0 and (is_in_wall or _field.ground.is_clear(from, it.center()))
	)


func _nearest_other(chain: Array[Fighter], radius: float) -> Fighter:
	var from := chain[-1].center()
	var nearest: Fighter = null
	for other: Fighter in _opponents_near(chain[-1].hitbox(), radius):
		if other in chain:
			continue
		if nearest == null or from.distance_to(other.center()) < from.distance_to(nearest.center()):
			nearest = other
	return nearest
