class_name MissileMayhemBot
extends HuntBot
## The bot for Missile Mayhem. It predicts where each missile will fly and keeps away from there. It
## also tries to lead the missiles that chase it into rivals.

## What leading a missile into a rival is worth to a bot that is never sloppy.
const RIVAL_HIT_REWARD := 0.4
## The reward for a plan that ends next to a rival, while a missile is chasing the bot.
const NEAR_RIVAL_REWARD := 0.2
const MARGIN := 3.0


func _notice_key(explosive: Explosive) -> int:
	return 0 if explosive.phase == Explosive.IN_SPAWNER else 1


func _cost(explosive: Explosive, escape: Escape) -> float:
	var missile: Missile = explosive
	var target := missile.target()
	var is_mine := target == runner and missile.phase != Missile.Phase.SPENT
	var attack_weight := maxf(1.0 - 3.5 * skill.sloppiness, 0.0) if is_mine else 0.0
	var rivals := stage.remaining_runners().filter(_can_be_hit) if is_mine else []
	var reward := attack_weight * NEAR_RIVAL_REWARD * _closeness(rivals, escape)
	var stride := missile.velocity.length() * STEP
	var is_far := missile.position.distance_to(runner.position) > STEPS * (stride + 6.0)
	if is_far or not missile.is_flying():
		return -reward
	var turn := deg_to_rad((stage as Hunt).ramped(missile.spec.turn_rate)) * STEP
	var to_chest := Vector2(0, runner.profile.body_size.y / 2.0)
	var reach := (missile.size + runner.profile.body_size) / 2.0 + Vector2(MARGIN, MARGIN)
	var at := missile.position
	var heading := missile.heading
	for step: int in STEPS:
		var chest := escape.path[step] - to_chest
		if missile.phase == Missile.Phase.HOMING:
			heading = Missile.steer(heading, at, chest if is_mine else _guess(target, step), turn)
		at += Vector2.from_angle(heading) * stride
		if absf(at.x - chest.x) < reach.x and absf(at.y - chest.y) < reach.y:
			return urgency(step)
		if stage.field.ground.is_solid(at):
			break
		for rival: Runner in rivals:
			var gap := (_guess(rival, step) - at).abs()
			if gap.x < reach.x and gap.y < reach.y:
				reward = maxf(reward, attack_weight * RIVAL_HIT_REWARD)
	return -reward


func _can_be_hit(rival: Runner) -> bool:
	return rival != runner and not rival.is_invulnerable()


## How close the plan comes to the nearest rival, from 0 (far) to 1 (touching).
func _closeness(rivals: Array, escape: Escape) -> float:
	var nearest := AreaCamera.SIZE.x
	for rival: Runner in rivals:
		nearest = minf(nearest, rival.position.distance_to(escape.path[STEPS / 2]))
	return 1.0 - nearest / AreaCamera.SIZE.x


func _guess(rival: Runner, step: int) -> Vector2:
	return rival.center() + Vector2(rival.velocity.x * (step + 1) * STEP, 0)
