class_name EnemyThrow
extends RefCounted
## Throws something at an enemy's target, in an arc that clears the walls between them.

## A throw takes at least this many seconds, so that the hero can step aside.
const SHORTEST_FLIGHT := 0.6
## It aims ahead of a running hero, by at most this many seconds.
const LONGEST_LEAD := 1.2
## A running hero is expected to jump onto ground that is up to this many pixels higher.
const HIGHEST_STEP := 40.0


static func launch(thrower: EnemyBody, kind: StringName, hit: Hit, from: Vector2) -> Projectile:
	var hero := thrower.target
	var speed := thrower.spec.shot_speed
	var gap := absf(hero.position.x - from.x)
	var shot := thrower.field.shoot(kind, hit, from, from.direction_to(hero.center()) * speed)
	if hero.state == Fighter.State.FREE and hero.velocity.x != 0.0:
		var closing := maxf(speed - thrower.side_of_target() * hero.velocity.x, 1.0)
		var lead := clampf(gap / closing, SHORTEST_FLIGHT, LONGEST_LEAD)
		if _bend(shot, thrower, _place_after(lead, thrower), lead):
			return shot
	# If no arc fits either, as under a low ceiling, it flies straight.
	_bend(shot, thrower, hero.center(), maxf(gap / speed, SHORTEST_FLIGHT))
	return shot


## Returns where the middle of the running hero will be after `seconds`.
static func _place_after(seconds: float, thrower: EnemyBody) -> Vector2:
	var hero := thrower.target
	var feet := hero.position + Vector2(hero.velocity.x * seconds, 0)
	var ground := thrower.navigation.get_ground_below(feet - Vector2(0, HIGHEST_STEP))
	feet.y = ground.y if ground.is_finite() else feet.y
	return feet - Vector2(0, hero.body_size.y / 2.0)


## Sends `shot` along an arc that gets to `spot` in `seconds`. Returns false if there is none.
static func _bend(shot: Projectile, thrower: EnemyBody, spot: Vector2, seconds: float) -> bool:
	var from := shot.position
	var velocity := thrower.navigation.find_throw(from, spot, thrower.spec.throw_height, 1.0)
	if not velocity.is_finite():
		return false
	var landing_speed := sqrt(maxf(velocity.y ** 2 + 2.0 * (spot.y - from.y), 0.0))
	# With the speed times k and gravity times k squared, the arc is the same and takes 1/k as long.
	var pace := (landing_speed - velocity.y) / seconds
	shot.gravity = pace * pace
	# A shot moves before it gains speed in each tick, which would carry it too high.
	shot.velocity = (
		velocity * pace + Vector2(0, shot.gravity / Engine.physics_ticks_per_second / 2.0)
	)
	return true
