class_name BombPeopleBot
extends HuntBot
## The bot for Bomb People. It jumps over walking bombs, leaves their blast rings, and sometimes
## kicks one at a rival.

const KICK_REACH := 44.0
## About as far as a kicked keg rolls.
const ROLL := 170.0
## The distance in pixels that it tries to keep from a bomb.
const MARGIN := 5.0


func wants_to_barge() -> bool:
	if not runner.mover.can_barge():
		return false
	for walker: WalkingBomb in stage.hazards.all:
		var gap := (walker.position - runner.position) * Vector2(direction, 1.0)
		var is_ahead := gap.x > 0.0 and gap.x < KICK_REACH and absf(gap.y) < 4.0
		if is_ahead and walker.is_harmful and not walker.has_exploded and walker.burnt() < 0.5:
			return (
				stage.remaining_runners().any(_is_in_line)
				and random.randf() < 0.02 / skill.reaction
			)
	return super()


func _is_in_line(rival: Runner) -> bool:
	var gap := (rival.position - runner.position) * Vector2(direction, 1.0)
	return gap.x > KICK_REACH and gap.x < KICK_REACH + ROLL and gap.y > -Ground.TILE


func _notice_key(explosive: Explosive) -> int:
	return int(explosive.phase == WalkingBomb.Phase.ROLLING)


func _cost(explosive: Explosive, escape: Escape) -> float:
	var walker: WalkingBomb = explosive
	var is_lit := walker.is_lit()
	var to_chest := Vector2(0, runner.profile.body_size.y / 2.0)
	var reach := (walker.size + runner.profile.body_size) / 2.0 + Vector2(MARGIN, MARGIN)
	var ring := walker.radius + 2.0 * MARGIN
	# This is where the bot's feet would be if its centre were on the bomb's centre.
	var at := walker.position - Vector2(0, walker.size.y / 2.0) + to_chest
	at.y += Ground.TILE if walker.phase == WalkingBomb.Phase.FALLING else 0.0
	var stride := walker.velocity.x * STEP
	var path_bounds := Rect2(at, Vector2(stride * STEPS, 0)).abs()
	if not path_bounds.grow(reach.y + (ring if is_lit else 0.0)).intersects(escape.bounds, true):
		return 0.0
	var is_burning := is_lit and has_noticed(-walker.id)
	var left := (1.0 - walker.burnt()) * walker.spec.fuse if is_burning else INF
	var slowing := WalkingBomb.FRICTION * STEP * STEP if is_lit else 0.0
	var is_in_ring := false
	for step: int in STEPS:
		left -= STEP
		if left < -walker.spec.blast_seconds:
			return 0.0
		stride = move_toward(stride, 0.0, slowing)
		at.x += stride
		var gap := (escape.path[step] - at).abs()
		is_in_ring = is_burning and (gap - to_chest).maxf(0.0).length() < ring
		if (gap.x < reach.x and gap.y < reach.y) or (is_in_ring and left < 0.1):
			return urgency(step)
	return 0.2 if is_in_ring else 0.0
