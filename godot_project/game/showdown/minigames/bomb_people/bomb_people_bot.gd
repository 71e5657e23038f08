class_name BombPeopleBot
extends HuntedBot
## Hops the walkers, gets out of their rings, and now and then kicks one at a rival.

const KICK_REACH := 44.0
## About as far as a kicked keg rolls.
const ROLL := 170.0
## The room that it likes to leave.
const MARGIN := 5.0


func wants_to_barge() -> bool:
	if not runner.legs.can_barge():
		return false
	for walker: Walker in stage.hazards.all:
		var gap := (walker.position - runner.position) * Vector2(way, 1.0)
		var is_ahead := gap.x > 0.0 and gap.x < KICK_REACH and absf(gap.y) < 4.0
		if is_ahead and walker.is_harmful and not walker.has_gone_off and walker.burnt() < 0.5:
			return stage.standing().any(_is_in_line) and random.randf() < 0.02 / skill.reaction
	return super()


func _is_in_line(rival: Runner) -> bool:
	var gap := (rival.position - runner.position) * Vector2(way, 1.0)
	return gap.x > KICK_REACH and gap.x < KICK_REACH + ROLL and gap.y > -Ground.TILE


func _news(explosive: Explosive) -> int:
	return int(explosive.phase == Walker.Phase.ROLLING)


func _cost(explosive: Explosive, escape: Escape) -> float:
	var walker: Walker = explosive
	var is_lit := walker.is_lit()
	var to_chest := Vector2(0, runner.profile.body_size.y / 2.0)
	var reach := (walker.size + runner.profile.body_size) / 2.0 + Vector2(MARGIN, MARGIN)
	var ring := walker.radius + 2.0 * MARGIN
	# Where its own feet would be if it were right on the walker.
	var at := walker.position - Vector2(0, walker.size.y / 2.0) + to_chest
	at.y += Ground.TILE if walker.phase == Walker.Phase.FALLING else 0.0
	var stride := walker.velocity.x * Escape.STEP
	var track := Rect2(at, Vector2(stride * Escape.STEPS, 0)).abs()
	if not track.grow(reach.y + (ring if is_lit else 0.0)).intersects(escape.bounds, true):
		return 0.0
	var is_burning := is_lit and has_noticed(-walker.id)
	var left := (1.0 - walker.burnt()) * walker.spec.fuse if is_burning else INF
	var slowing := Walker.FRICTION * Escape.STEP * Escape.STEP if is_lit else 0.0
	var is_in_ring := false
	for step: int in Escape.STEPS:
		left -= Escape.STEP
		if left < -walker.spec.blast_seconds:
			return 0.0
		stride = move_toward(stride, 0.0, slowing)
		at.x += stride
		var gap := (escape.path[step] - at).abs()
		is_in_ring = is_burning and (gap - to_chest).maxf(0.0).length() < ring
		if (gap.x < reach.x and gap.y < reach.y) or (is_in_ring and left < 0.1):
			return Escape.urgency(step)
	return 0.2 if is_in_ring else 0.0
