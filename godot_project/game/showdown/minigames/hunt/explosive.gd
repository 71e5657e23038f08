class_name Explosive
extends Hazard
## A hazard of a `Hunt`, which chases runners and explodes. The host controls it. It is the base of
## `WalkingBomb` and `Missile`.
##
## The low three bits of its `state` are its phase, from `IN_SPAWNER` to `GONE`.

signal phase_changed
## Emitted once on each machine: when the host says so, or earlier if it has hit a local runner.
signal exploded

const PHASE_BITS := 7
const IN_SPAWNER := 0
const GONE := 7
## The host keeps it for this long after it has exploded, so that the news reaches every guest.
const LINGER_TICKS := 36

var phase := IN_SPAWNER
var has_exploded := false

var _phase_tick := 0


func _ready() -> void:
	_phase_tick = stage.clock.tick
	damage = (stage.spec as HuntSpec).damage
	is_harmful = false
	struck.connect(_on_struck)
	if not stage.session.link.is_host:
		touched.connect(_explode.unbind(1))
		hidden.connect(_on_hidden)


## For how many seconds it has been in its current phase on this machine.
func age() -> float:
	return (stage.clock.tick - _phase_tick) * RoundClock.TICK


## Only the host calls this.
func set_phase(next: int) -> void:
	state = state & ~PHASE_BITS | next


## The host calls this in each tick after play has stopped.
func remove_after_play() -> void:
	set_phase(GONE)


## Every machine calls this in each tick.
func step() -> void:
	if stage.session.link.is_host and is_over() and age() >= LINGER_TICKS * RoundClock.TICK:
		stage.hazards.remove(self)


## On the host: another explosive has just exploded at `origin`, with the radius `reach`.
func react_to_blast(_origin: Vector2, _reach: float) -> void:
	pass


## Whether it can do nothing more, and is only waiting to be removed.
func is_over() -> bool:
	return phase == GONE


func _enter(next: int) -> void:
	if next & PHASE_BITS != phase:
		phase = next & PHASE_BITS
		_phase_tick = stage.clock.tick
		phase_changed.emit()
		if phase == GONE:
			_explode()


func _explode() -> void:
	if not has_exploded:
		has_exploded = true
		is_harmful = false
		exploded.emit()


func _on_struck(_runner: Runner) -> void:
	if not is_over():
		set_phase(GONE)


# On a guest, `Hazards` has removed it. The messages about its explosion may all have been lost.
func _on_hidden() -> void:
	if not visible and not is_over():
		_explode()
