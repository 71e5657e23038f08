class_name RoundManager
extends Node
## Runs one round, tick by tick, through its phases. `SETTLING` is a short wait after play, in which
## late reports from guests still count. On the host it also decides when the round ends.

signal phase_changed(phase: Phase)
## Emitted once a second, with the time left in the countdown, and later in the round.
signal second_passed(seconds_left: int)
signal scores_shown(sheet: ScoreSheet)
## In an offline game, only bots are left. Holding Jump now makes the round run faster.
signal hurry_offered
## On a guest: the round has stopped because no messages come from the host, or has resumed.
signal stall_changed(is_stalled: bool)

enum Phase { INTRODUCTION, COUNTDOWN, PLAY, SETTLING, SCORES }

const HURRIED_STEPS := 4

var phase := Phase.INTRODUCTION
var round_id := 0
## The tick at which play stopped.
var end_tick := RoundClock.NEVER

var _sheets: Array[ScoreSheet] = []
var _next_sheet_tick := RoundClock.NEVER
var _can_hurry := false
var _is_stalled := false

@onready var _stage: Minigame = owner
@onready var _session := _stage.session
@onready var _driver: RunnerDriver = $"../RunnerDriver"
@onready var _replicator: Replicator = $"../Replicator"


func _physics_process(_delta: float) -> void:
	for _step: int in HURRIED_STEPS if _is_hurried() else _stage.clock.steps_due():
		step()
	if _is_stalled != _stage.clock.is_waiting():
		_is_stalled = not _is_stalled
		stall_changed.emit(_is_stalled)


func begin() -> void:
	var rules := _session.rules
	var is_first_heat := _session.tournament.heat == 0
	round_id = _session.round_id()
	phase = Phase.INTRODUCTION if is_first_heat else Phase.COUNTDOWN
	var wait := rules.countdown + (rules.introduction if is_first_heat else 0.0)
	_stage.clock.tick = -RoundClock.ticks_in(wait) - 1
	_session.link.message_received.connect(_on_message)
	_session.tournament.heat_scored.connect(_on_heat_scored)
	_session.tournament.game_scored.connect(_on_game_scored)
	_driver.begin()


func step() -> void:
	_stage.clock.tick += 1
	_update_phase()
	var is_play := phase == Phase.PLAY
	_stage.advance()
	if is_play and _session.link.is_host:
		_stage.host_step()
		_stage.hazards.think()
	_stage.hazards.advance()
	_driver.step(is_play)
	_stage.hit_manager.step()
	_replicator.step()
	_stage.late_step()
	_stage.field.view = _stage.camera.view()
	if _session.link.is_host:
		_check_for_end()


## Whether a message is about this round.
func is_about_this_round(message: Dictionary) -> bool:
	return message.get("round") == round_id and is_inside_tree()


## For how many ticks the runner was in play. Time in which its owner was silent does not count, or
## a guest could win by losing the connection.
func ticks_lasted(runner: Runner) -> int:
	if not runner.is_in_round():
		return runner.exit_tick
	return end_tick if runner.is_local() else mini(end_tick, runner.snapshots.latest_tick)


func _update_phase() -> void:
	var tick := _stage.clock.tick
	if phase == Phase.INTRODUCTION and tick >= -RoundClock.ticks_in(_session.rules.countdown):
		_enter(Phase.COUNTDOWN)
	if phase == Phase.COUNTDOWN and tick >= 0:
		_enter(Phase.PLAY)
	if tick % RoundClock.TICKS_PER_SECOND == 0 and phase in [Phase.COUNTDOWN, Phase.PLAY]:
		var until := 0.0 if phase == Phase.COUNTDOWN else _stage.spec.time_limit
		second_passed.emit(maxi(roundi(until - _stage.time), 0))
	if tick >= _next_sheet_tick:
		_show_next_sheet()
	if phase == Phase.PLAY and not _can_hurry and _are_only_bots_left():
		_can_hurry = true
		hurry_offered.emit()


func _check_for_end() -> void:
	var tick := _stage.clock.tick
	if phase == Phase.PLAY and (_stage.time >= _stage.spec.time_limit or _stage.is_over()):
		_session.link.send_to_all(
			{"kind": Message.Kind.ROUND_OVER, "round": round_id, "tick": tick}
		)
	elif (
		phase == Phase.SETTLING and tick >= end_tick + RoundClock.ticks_in(_session.rules.settling)
	):
		var finish := _session.tournament.rank(_stage.runners.map(_stage.score))
		_session.link.send_to_all(
			{"kind": Message.Kind.RESULT, "round": round_id, "finish": finish}
		)


func _on_message(message: Dictionary, _peer: int) -> void:
	if not is_about_this_round(message):
		return
	match message["kind"]:
		Message.Kind.ROUND_OVER when phase < Phase.SETTLING:
			end_tick = message["tick"]
			for runner: Runner in _stage.runners:
				runner.stop(end_tick)
			_enter(Phase.SETTLING)
		Message.Kind.RESULT when phase == Phase.SETTLING:
			if _session.tournament.record(message["finish"]):
				_enter(Phase.SCORES)
				_show_next_sheet()


func _on_heat_scored(
	_minigame: String, heat: int, finish: PackedInt32Array, sums: PackedInt32Array
) -> void:
	if is_inside_tree():
		_sheets.append(ScoreSheet.of_heat(heat, finish, sums))


func _on_game_scored(_minigame: String, finish: PackedInt32Array, gained: PackedInt32Array) -> void:
	if is_inside_tree():
		_sheets.append(ScoreSheet.of_game(finish, gained, _session.tournament.points))


func _show_next_sheet() -> void:
	if _sheets.is_empty():
		_next_sheet_tick = RoundClock.NEVER
		_stage.finished.emit()
	else:
		_next_sheet_tick = _stage.clock.tick + RoundClock.ticks_in(_session.rules.scores)
		scores_shown.emit(_sheets.pop_front())


func _enter(next: Phase) -> void:
	phase = next
	phase_changed.emit(next)


func _players() -> Array[Runner]:
	return _stage.runners.filter(func(runner: Runner) -> bool: return runner.seat.input != null)


func _are_only_bots_left() -> bool:
	if _session.link.is_online or _players().is_empty():
		return false
	return not _players().any(func(runner: Runner) -> bool: return runner.is_in_round())


func _is_hurried() -> bool:
	if _session.link.is_online or not (phase in [Phase.INTRODUCTION, Phase.SCORES] or _can_hurry):
		return false
	return _players().any(func(runner: Runner) -> bool: return runner.held.jump)
