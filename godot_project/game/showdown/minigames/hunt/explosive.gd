class_name Explosive
extends Hazard
## One of the host's hunters, which goes off once on every screen, and at a touch.
##
## The low three bits of its `state` are its phase: 0 in its den, and `GONE` at the end.

signal phase_changed
## Once on each machine: when the host says so, or sooner if it has hit a runner here.
signal exploded

const PHASE_BITS := 7
const IN_SPAWNER := 0
const GONE := 7
## The host keeps it for this long after it has gone off, so that every guest hears of that.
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


## For how many seconds this machine has shown its phase.
func age() -> float:
	return (stage.clock.tick - _phase_tick) * RoundClock.TICK


## On the host.
func begin(next: int) -> void:
	state = state & ~PHASE_BITS | next


## On the host, each tick after play.
func remove_after_play() -> void:
	begin(GONE)


## Each tick on every machine.
func step() -> void:
	if stage.session.link.is_host and is_over() and age() >= LINGER_TICKS * RoundClock.TICK:
		stage.hazards.remove(self)


## On the host: another has just blown up, and reaches `reach` from `origin`.
func react_to_blast(_origin: Vector2, _reach: float) -> void:
	pass


## Whether it only lingers.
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
		begin(GONE)


# `Hazards` has removed it, and every word of its end may have been lost.
func _on_hidden() -> void:
	if not visible and not is_over():
		_explode()
