class_name HitManager
extends Node
## Handles hits, penalties and the end of each runner's round.
##
## The machine that owns a runner detects what happens to it, and reports that to the host. The host
## checks the report with a `ShowdownReferee`, and tells everyone the result.

## A report that is further ahead of the host's clock than this cannot be honest, and is ignored.
const MAX_TICKS_AHEAD := 60
const MAX_WAITING_PER_SEAT := 16

## It is used only on the host.
var referee := ShowdownReferee.new()

## Reports from a guest whose clock is ahead. Each waits until the host's clock reaches its tick.
var _waiting: Array[Dictionary] = []

@onready var _stage: Minigame = owner
@onready var _link := _stage.session.link
@onready var _rules := _stage.session.rules


func _ready() -> void:
	referee.max_health = _rules.max_health
	referee.grace = minf(_rules.grace, _rules.barge_grace)
	referee.start(Seat.COUNT)
	referee.hit_confirmed.connect(_on_hit_confirmed)
	referee.health_changed.connect(_on_health_changed)
	referee.knocked_out.connect(_on_knocked_out)
	_link.message_received.connect(_on_message)


func step() -> void:
	if _link.is_host:
		_update_referee()
		for report: Dictionary in _waiting.duplicate():
			if report["tick"] <= _stage.clock.tick:
				_waiting.erase(report)
				_judge_report(report)
	# List the bargers before any hit, because a hit ends a barge. Otherwise, when two runners barge
	# each other, only one of them would be hit.
	var bargers := _stage.runners.filter(func(it: Runner) -> bool: return it.is_barging())
	for runner: Runner in _stage.runners:
		if _is_reportable(runner) and not runner.is_invulnerable():
			_detect_hit(runner, bargers)


func report_penalty(runner: Runner) -> void:
	if _is_reportable(runner):
		runner.stagger(0.0)
		_report(Message.Kind.PENALTY, runner, {})


func report_exit(runner: Runner, exit: Runner.Exit) -> void:
	if _is_reportable(runner):
		_report(Message.Kind.EXIT, runner, {"exit": exit})
		runner.leave(exit, _stage.clock.tick)


func _is_reportable(runner: Runner) -> bool:
	var is_play := _stage.manager.phase == RoundManager.Phase.PLAY
	return is_play and runner.is_local() and runner.is_in_round()


func _update_referee() -> void:
	var now := _stage.time
	for hazard: Hazard in _stage.hazards.all:
		if hazard.is_harmful:
			referee.see_hazard(hazard.id, hazard.area(), hazard.damage, now)
	for runner: Runner in _stage.runners:
		if runner.is_barging():
			var id := Hazards.FIRST_BARGE_ID + runner.seat.index
			referee.see_hazard(id, runner.hitbox(), _rules.barge_damage, now)


func _detect_hit(runner: Runner, bargers: Array) -> void:
	for hazard: Hazard in _stage.hazards.all:
		if hazard.touches(runner):
			hazard.touched.emit(runner)
			runner.stagger(signf(runner.position.x - hazard.position.x))
			_report_hit(runner, hazard.id)
			return
	for rival: Runner in bargers if runner.can_be_barged() else []:
		if rival != runner and rival.hitbox().intersects(runner.hitbox()):
			runner.take_barge(rival.facing)
			_report_hit(runner, Hazards.FIRST_BARGE_ID + rival.seat.index)
			return


# The runner has already staggered. It loses health only when the host confirms the hit.
func _report_hit(runner: Runner, hazard_id: int) -> void:
	_report(Message.Kind.HIT, runner, {"at": runner.position, "hazard": hazard_id})


func _report(kind: Message.Kind, runner: Runner, fields: Dictionary) -> void:
	fields["tick"] = _stage.clock.tick
	_link.send_to_host(_make_message(kind, runner.seat.index, fields))


func _make_message(kind: Message.Kind, seat: int, fields: Dictionary) -> Dictionary:
	return fields.merged({"kind": kind, "round": _stage.manager.round_id, "seat": seat})


func _on_message(message: Dictionary, peer: int) -> void:
	if not _stage.manager.is_about_this_round(message):
		return
	match message["kind"]:
		Message.Kind.HEALTH:
			_stage.runners[message["seat"]].health = message["health"]
		Message.Kind.EXITED:
			_stage.runners[message["seat"]].leave(message["exit"], message["tick"])
		Message.Kind.HIT, Message.Kind.PENALTY, Message.Kind.EXIT:
			var early: int = message["tick"] - _stage.clock.tick
			if _stage.runners[message["seat"]].seat.peer != peer:
				return
			if early <= 0:
				_judge_report(message)
			elif early <= MAX_TICKS_AHEAD and _has_room_for(message["seat"]):
				_waiting.append(message)


func _has_room_for(seat: int) -> bool:
	var own := _waiting.filter(func(report: Dictionary) -> bool: return report["seat"] == seat)
	return own.size() < MAX_WAITING_PER_SEAT


func _judge_report(report: Dictionary) -> void:
	var runner := _stage.runners[report["seat"]]
	var tick: int = report["tick"]
	var is_scored := _stage.manager.phase == RoundManager.Phase.SCORES
	if is_scored or tick < 0 or tick > _stage.manager.end_tick or not runner.is_in_round():
		return
	var then := tick * RoundClock.TICK
	match report["kind"]:
		Message.Kind.HIT:
			var body := runner.hitbox_at(report["at"])
			referee.claim_hit(runner.seat.index, report["hazard"], body, then, _stage.time)
		Message.Kind.PENALTY:
			referee.wound(runner.seat.index, _stage.spec.penalty_damage, then)
		Message.Kind.EXIT when report["exit"] == Runner.Exit.FINISH:
			# An earlier finish ranks higher, so a guest may date it back only as far as any other
			# report.
			var earliest := _stage.clock.tick - RoundClock.ticks_in(referee.patience)
			var exit := Runner.Exit.FINISH if _stage.accepts_finish(runner) else Runner.Exit.FALL
			_announce_exit(runner.seat.index, exit, maxi(tick, earliest))
		Message.Kind.EXIT when report["exit"] != Runner.Exit.NONE:
			_announce_exit(runner.seat.index, report["exit"], tick)


func _announce_exit(seat: int, exit: Runner.Exit, tick: int) -> void:
	_link.send_to_all(_make_message(Message.Kind.EXITED, seat, {"exit": exit, "tick": tick}))


func _on_hit_confirmed(seat: int, hazard_id: int, _health: int) -> void:
	var hazard := _stage.hazards.with_id(hazard_id)
	if hazard != null:
		hazard.struck.emit(_stage.runners[seat])


func _on_health_changed(seat: int, health: int) -> void:
	_link.send_to_all(_make_message(Message.Kind.HEALTH, seat, {"health": health}))


func _on_knocked_out(seat: int, time: float) -> void:
	_announce_exit(seat, Runner.Exit.WOUNDS, RoundClock.ticks_in(time))
