class_name BombPeople
extends Hunt
## Walking powder kegs come out of the tombs, and make for whoever is nearest or dawdles.

## Indices into `Hazards.types`.
enum Type { KEG, TUN }

const TICKS_APART := 6
## A tomb this near to its quarry is too near to be fair.
const ELBOW_ROOM := 48.0

## By seat, how far across each has lately been. Only on the host.
var _haunts: Array[Array] = [[], [], [], []]

@onready var _spec: BombPeopleSpec = spec


func direct() -> void:
	if clock.tick % TICKS_APART == 0:
		for runner: Runner in standing():
			var haunt := _haunts[runner.seat.index]
			haunt.append(runner.position.x)
			if haunt.size() * TICKS_APART > RoundClock.ticks_in(_spec.dawdle_seconds) + TICKS_APART:
				haunt.pop_front()
	super()


func release(quarry: Runner, free: Array[Den]) -> void:
	var best: Den
	var lowest := INF
	for den: Den in free:
		var gap := quarry.position.distance_to(den.position)
		var cost := gap + random.randf_range(0.0, 160.0)
		# Walkers cannot climb.
		if gap < ELBOW_ROOM or den.position.y > quarry.position.y + Ground.TILE:
			cost += AreaCamera.SIZE.x
		if cost < lowest:
			lowest = cost
			best = den
	var type := Type.TUN if random.randf() < rising(_spec.tun_share) else Type.KEG
	var walker := hazards.spawn(type, best.position)
	if walker != null:
		walker.heading = 0.0 if quarry.position.x > best.position.x else PI


## On the host.
func is_dawdling(runner: Runner) -> bool:
	var haunt := _haunts[runner.seat.index]
	var is_known := haunt.size() * TICKS_APART > RoundClock.ticks_in(_spec.dawdle_seconds)
	return is_known and haunt.max() - haunt.min() < _spec.dawdle_width


## On the host: whom a walker with these feet goes for. Null if nobody is left.
func quarry_from(feet: Vector2) -> Runner:
	var best: Runner
	var lowest := INF
	for runner: Runner in standing():
		var gap := runner.position - feet
		var cost := absf(gap.x) + gap.y * (1.5 if gap.y > 0.0 else -4.0)
		cost -= _spec.dawdle_lure if is_dawdling(runner) else 0.0
		if cost < lowest:
			lowest = cost
			best = runner
	return best
