class_name BotDodging
extends RefCounted
## The part of a bot that avoids attacks, shots and hazards, once it has had time to notice them.

## It tries to dodge this many seconds before an attack would land.
const DODGE_LEAD := 0.16
const MARGIN := 4.0

var _hero: Hero
var _field: Battlefield
var _skill: BotSkill
var _random: RandomNumberGenerator
var _reads: BotReads
## For each threat's instance id: when the bot notices it (`x`), and how early it dodges (`y`).
var _plans: Dictionary[int, Vector2] = {}
var _noticed: Array[Node2D] = []
var _was_dodging := false


func _init(hero: Hero, skill: BotSkill, random: RandomNumberGenerator, reads: BotReads) -> void:
	_hero = hero
	_field = hero.field
	_skill = skill
	_random = random
	_reads = reads


func watch() -> void:
	var plans: Dictionary[int, Vector2] = {}
	_noticed.clear()
	for shot: Projectile in _field.shots:
		if shot.hit.is_hostile:
			_see(shot, plans, shot.hit.attacker if is_instance_valid(shot.hit.attacker) else null)
	for hazard: HazardZone in _field.hazards:
		if hazard.is_hostile():
			var ring := hazard as BellRing
			_see(hazard, plans, ring.ringer if ring and is_instance_valid(ring.ringer) else null)
	for foe: Fighter in _field.foes:
		if (
			foe is Enemy
			and (foe.state == Fighter.State.WINDUP or (foe as Enemy).motor.is_rushing())
		):
			_see(foe, plans, null)
	_plans = plans


## Sets `controls` to escape a threat, and returns whether there is one to escape.
func press(controls: Controls) -> bool:
	var was_dodging := _was_dodging
	_was_dodging = false
	for threat: Node2D in _noticed:
		var lead := _plans[threat.get_instance_id()].y
		var side := _side_to_dodge(threat, lead)
		if side != 0.0 and _hero.dodge_cooldown <= 0.0:
			controls.move = _within_the_room(_reads.side_to_dodge(_hero, side))
			controls.dodge = not was_dodging
			_was_dodging = controls.dodge
			return true
	for threat: Node2D in _noticed:
		if _area_of(threat).intersects(_hero.hitbox()):
			controls.move = _way_out((threat as HazardZone).area)
			return controls.move != 0.0
	return false


## Returns whether it has noticed a hazard that stays in one place and touches `body`.
func is_in_danger(body: Rect2) -> bool:
	return _noticed.any(func(threat: Node2D) -> bool: return _area_of(threat).intersects(body))


## Returns whether it stands in a danger of the arena, from which it cannot walk away.
func is_trapped() -> bool:
	for threat: Node2D in _noticed:
		if _area_of(threat).intersects(_hero.hitbox()) and (threat as HazardZone).is_terrain:
			return _way_out((threat as HazardZone).area) == 0.0
	return false


## Returns whether a wave is about to arrive, while it cannot yet roll again.
func is_wave_coming() -> bool:
	for threat: Node2D in _noticed:
		var shot := threat as Projectile
		if shot != null and shot.animation in Projectile.ROLLING:
			var lead := _plans[shot.get_instance_id()].y
			if _hero.dodge_cooldown > 0.0 and _will_cross(shot.hitbox(), shot.velocity, lead):
				return true
	return false


## Releases the stick if the next step would enter a hazard. Returns whether it did.
func keep_out_of_hazards(controls: Controls) -> bool:
	var next := _hero.hitbox()
	next.position.x += controls.move * 2.0 * MARGIN
	for threat: Node2D in _noticed if not controls.dodge else []:
		var area := _area_of(threat)
		if area.intersects(next) and not area.intersects(_hero.hitbox()):
			controls.move = 0.0
			return true
	return false


## Returns the area to stay out of. It is empty unless `threat` is a hazard that stays in one place.
func _area_of(threat: Node2D) -> Rect2:
	var hazard := threat as HazardZone
	var is_still := hazard != null and hazard is not BellRing and hazard.velocity == Vector2.ZERO
	return hazard.area.grow(MARGIN) if is_still else Rect2()


# If the bot noticed the shooter's wind-up, it needs no extra time to notice the shot.
func _see(threat: Node2D, plans: Dictionary[int, Vector2], shooter: Node2D) -> void:
	var id := threat.get_instance_id()
	var now := _field.run.seconds()
	if id in _plans:
		plans[id] = _plans[id]
	else:
		var delay := maxf(_random.randfn(_skill.reaction, _skill.timing_noise), 0.1)
		var is_plain := threat is HazardZone and (threat as HazardZone).is_terrain
		var noticed_at := now + delay if _random.randf() < _skill.dodge_rate or is_plain else INF
		if shooter != null and shooter.get_instance_id() in _plans:
			noticed_at = _plans[shooter.get_instance_id()].x
		plans[id] = Vector2(noticed_at, _random.randfn(DODGE_LEAD, _skill.timing_noise))
	if now >= plans[id].x:
		_noticed.append(threat)


## Returns the direction to dodge in if `threat` lands within `lead` seconds, and otherwise 0.
func _side_to_dodge(threat: Node2D, lead: float) -> float:
	var body := _hero.hitbox()
	if threat is Projectile:
		var shot := threat as Projectile
		return _against(shot.velocity) if _will_cross(shot.hitbox(), shot.velocity, lead) else 0.0
	if threat is BellRing:
		var is_near := (threat as BellRing).seconds_until(_hero) <= lead
		return _against(_hero.position - threat.position) if is_near else 0.0
	if threat is HazardZone:
		var hazard := threat as HazardZone
		if hazard.velocity != Vector2.ZERO:
			return (
				_against(hazard.velocity)
				if _will_cross(hazard.area, hazard.velocity, lead)
				else 0.0
			)
		var is_due := hazard.delay - hazard.age <= lead and hazard.area.intersects(body)
		return _way_out(hazard.area) if is_due else 0.0
	return _side_to_dodge_a_blow(threat, lead)


func _side_to_dodge_a_blow(enemy: Enemy, lead: float) -> float:
	var body := _hero.hitbox()
	if enemy.motor.is_rushing():
		return (
			_against(enemy.velocity) if _will_cross(enemy.hitbox(), enemy.velocity, lead) else 0.0
		)
	var area := enemy.threatened_area()
	var is_imminent := enemy.windup - enemy.state_age <= lead and area.has_area()
	return _either_way(enemy) if is_imminent and area.grow(MARGIN).intersects(body) else 0.0


# A roll in either direction avoids a blow, so it varies. Only a roll towards a shot avoids that.
func _either_way(enemy: Enemy) -> float:
	return enemy.facing if _random.randf() < 0.5 else -enemy.facing


# A roll out of a dungeon's room would start its fight again, from the enemies' posts.
func _within_the_room(side: float) -> float:
	var end := _hero.center() + Vector2(side * _hero.spec.dodge_length(), 0)
	var is_open := _field.ground.can_walk(_hero.position, end.x - _hero.position.x)
	return -side if is_open and not _field.view.has_point(end) else side


func _against(velocity: Vector2) -> float:
	return -signf(velocity.x) if velocity.x != 0.0 else _hero.facing


func _will_cross(box: Rect2, velocity: Vector2, seconds: float) -> bool:
	var later := Rect2(box.position + velocity * maxf(seconds, 0.0), box.size)
	return box.merge(later).intersects(_hero.hitbox())


func _way_out(area: Rect2) -> float:
	area = _with_neighbours(area)
	var nearer := 1.0 if _hero.position.x >= area.get_center().x else -1.0
	for side: float in [nearer, -nearer]:
		var goal := area.get_center().x + side * (area.size.x / 2.0 + _hero.body_size.x)
		if (
			goal > _field.left_edge
			and _field.ground.can_walk(_hero.position, goal - _hero.position.x)
		):
			return side
	return 0.0


## Returns `area` together with the hazards that leave no room to stand beside it.
func _with_neighbours(area: Rect2) -> Rect2:
	for threat: Node2D in _noticed:
		var other := (threat as HazardZone).area if _area_of(threat).has_area() else area
		if not area.encloses(other) and area.grow(_hero.body_size.x).intersects(other):
			return _with_neighbours(area.merge(other).grow(0.01))
	return area
