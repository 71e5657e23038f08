class_name WalkingBomb
extends Explosive
## The enemy of Bomb People: a skeleton whose body is a barrel of powder. It walks to a runner,
## lights its fuse and explodes. A barge kicks it away.
##
## The high five bits of its `state` say how much of the fuse has burnt. Its `heading` is left or
## right.

enum Phase { IN_SPAWNER, WALKING, HURRYING, FALLING, LIT, ROLLING, CRUMBLED, GONE }

const BURNT_SHIFT := 3
const BURNT_STEPS := 31.0
const GRAVITY := 700.0
## How quickly it slows down once it is lit, in pixels per second per second.
const FRICTION := 190.0
## It chooses a direction only this often, so that it does not turn back and forth under a runner
## who is jumping over it.
const TICKS_BETWEEN_DECISIONS := 30
## For this many ticks it is harmless to whoever has barged it.
const SPARED_TICKS := 45
## It stays harmless for this many ticks after it lands from a fall.
const DAZED_TICKS := 14
## A guest's barge reaches this much further, because the guest sees the bomb where it was a moment
## ago.
const GUEST_KICK_REACH := 20.0

@export var is_tun := false

var _speed := Vector2.ZERO
var _lifetime := 0
var _dazed := 0
var _fuse := 0.0
var _fuse_left := 0.0
## Whether its blast hurts on this machine. It does not if a touch already set it off here.
var _is_blasting := false
var _spared_until: Dictionary[Runner, int] = {}

@onready var spec: BombPeopleSpec = stage.spec
@onready var radius := spec.tun_radius if is_tun else spec.keg_radius
@onready var _game: BombPeople = stage
@onready var _slowness := spec.tun_slowness if is_tun else 1.0


func center() -> Vector2:
	return position - Vector2(0, size.y * 0.7)


func facing() -> float:
	return signf(cos(heading))


func is_lit() -> bool:
	return phase == Phase.LIT or phase == Phase.ROLLING


## The fraction of the fuse that has burnt, from 0 to 1.
func burnt() -> float:
	return (state >> BURNT_SHIFT) / BURNT_STEPS


func area() -> Rect2:
	return Rect2(center(), Vector2.ZERO).grow(radius) if phase == Phase.GONE else super()


func touches(runner: Runner) -> bool:
	if not is_harmful:
		return false
	if phase == Phase.GONE:
		return gap_to(runner.hitbox()) < radius
	var is_spared: bool = runner.is_barging() or stage.clock.tick < _spared_until.get(runner, 0)
	return not is_spared and super(runner)


func gap_to(box: Rect2) -> float:
	return center().distance_to(center().clamp(box.position, box.end))


func is_over() -> bool:
	return phase >= Phase.CRUMBLED


func remove_after_play() -> void:
	if not is_over():
		set_phase(Phase.CRUMBLED)


func step() -> void:
	if phase == Phase.GONE:
		is_harmful = _is_blasting and age() <= spec.blast_seconds
	elif is_harmful:
		for runner: Runner in stage.runners:
			if runner.is_barging() and area().intersects(runner.hitbox()):
				_spared_until[runner] = stage.clock.tick + SPARED_TICKS
	super()


func think() -> void:
	if is_over() or (phase == Phase.IN_SPAWNER and age() < spec.warning):
		return
	if is_lit():
		_burn()
	else:
		_hunt()
	if not is_over():
		_check_for_kick()
		_move()


## On the host: lights the fuse, unless it is already burning and has less time left.
func light(seconds: float) -> void:
	if is_over() or phase == Phase.IN_SPAWNER or (is_lit() and _fuse_left <= seconds):
		return
	_fuse = seconds / maxf(1.0 - burnt(), 0.01)
	_fuse_left = seconds
	if not is_lit():
		set_phase(Phase.LIT)


func react_to_blast(origin: Vector2, reach: float) -> void:
	if origin.distance_to(center()) < reach + size.x / 2.0:
		light(spec.chain_fuse * _slowness)


func _enter(next: int) -> void:
	var is_fresh := not has_exploded
	super(next)
	if phase != Phase.GONE:
		is_harmful = is_fresh and phase not in [Phase.IN_SPAWNER, Phase.FALLING, Phase.CRUMBLED]
	elif is_fresh:
		# The blast hurts only from the next tick, when the referee has seen its area.
		_is_blasting = true
		for other: Explosive in stage.hazards.all if stage.session.link.is_host else []:
			other.react_to_blast(center(), radius)


func _hunt() -> void:
	_dazed = DAZED_TICKS if _speed.y > 0.0 else _dazed - 1
	if _dazed > 0:
		set_phase(Phase.FALLING)
		_speed.x = move_toward(_speed.x, 0.0, FRICTION * RoundClock.TICK / 2.0)
		return
	if _lifetime % TICKS_BETWEEN_DECISIONS == 0 or phase == Phase.FALLING:
		_choose_direction()
	_lifetime += 1
	var pace := (
		_game.ramped(spec.walk_speed) * (spec.hurry_scale if phase == Phase.HURRYING else 1.0)
	)
	_speed.x = facing() * pace / _slowness
	if (
		_lifetime * RoundClock.TICK > spec.max_walk_seconds
		or stage.remaining_runners().any(_is_near)
	):
		light(spec.fuse * _slowness)


func _choose_direction() -> void:
	var target := _game.choose_target(position)
	set_phase(Phase.HURRYING if target != null and _game.is_lingering(target) else Phase.WALKING)
	if target == null:
		return
	var aim := _game.aim_at(target)
	var side := 1.0 if aim.x > position.x else -1.0
	# If no way leads to a target on a lower level, it walks on, and so drops off the next edge.
	if target.position.y >= position.y + Ground.TILE:
		side = _game.direction_to(position, aim)
	if side != 0.0:
		heading = 0.0 if side > 0.0 else PI


func _is_near(runner: Runner) -> bool:
	var gap := _game.aim_at(runner) - center()
	return absf(gap.x) < spec.trigger_distance and gap.y < size.y and gap.y > -spec.trigger_distance


func _burn() -> void:
	_speed.x = move_toward(_speed.x, 0.0, FRICTION * RoundClock.TICK)
	_fuse_left -= RoundClock.TICK
	var steps := clampi(roundi((1.0 - _fuse_left / _fuse) * BURNT_STEPS), 0, int(BURNT_STEPS))
	state = phase | steps << BURNT_SHIFT
	if _fuse_left <= 0.0:
		set_phase(Phase.GONE)
	elif _speed.x == 0.0:
		set_phase(Phase.LIT)


func _check_for_kick() -> void:
	for runner: Runner in stage.runners:
		if not runner.is_barging() or (phase == Phase.ROLLING and facing() == runner.facing):
			continue
		var reach := 2.0 if runner.is_local() else GUEST_KICK_REACH
		if runner.hitbox().grow_individual(reach, 0, reach, 0).intersects(area()):
			heading = 0.0 if runner.facing > 0.0 else PI
			_speed.x = runner.facing * spec.kick_speed
			_fuse = spec.fuse * _slowness
			_fuse_left = _fuse
			_spared_until[runner] = stage.clock.tick + SPARED_TICKS
			state = Phase.ROLLING
			return


func _move() -> void:
	var ground := stage.field.ground
	if ground.is_solid(center() + Vector2(facing() * (size.x / 2.0 + 3.0), 0)):
		heading = PI if facing() > 0.0 else 0.0
		_speed.x *= -0.4
	var row := ceili(position.y / Ground.TILE)
	_speed.y += GRAVITY * RoundClock.TICK
	position += _speed * RoundClock.TICK
	var below := ground.kind_at(floori(position.x / Ground.TILE), row)
	if position.y >= row * Ground.TILE and below != Ground.Cell.AIR:
		position.y = row * Ground.TILE
		_speed.y = 0.0
