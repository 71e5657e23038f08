class_name Replicator
extends Node
## Keeps the machines' stages alike. It sends snapshots of this machine's runners, and on the host
## also of the spawned hazards and the guests' runners. It stores the snapshots that arrive.

const TICKS_BETWEEN_UPDATES := 3

@onready var _stage: Minigame = owner
@onready var _link := _stage.session.link


func _ready() -> void:
	_link.message_received.connect(_on_message)


func step() -> void:
	var tick := _stage.clock.tick
	if not _link.is_online or tick % TICKS_BETWEEN_UPDATES != 0:
		return
	var round_id := _stage.manager.round_id
	var bodies: Array[Dictionary] = []
	for runner: Runner in _stage.remaining_runners():
		if runner.is_local():
			bodies.append(runner.to_body())
		elif _link.is_host and not runner.snapshots.latest.is_empty():
			bodies.append(runner.snapshots.latest)
	if _link.is_host:
		var world := {"kind": Message.Kind.WORLD, "round": round_id, "tick": tick}
		_link.send_to_guests(world.merged({"bodies": bodies, "hazards": _stage.hazards.describe()}))
	else:
		for body: Dictionary in bodies:
			_link.send_to_host({"kind": Message.Kind.BODY, "round": round_id, "body": body})


func _on_message(message: Dictionary, peer: int) -> void:
	if not _stage.manager.is_about_this_round(message):
		return
	match message["kind"]:
		Message.Kind.BODY:
			_take_from_guest(message["body"], peer)
		Message.Kind.WORLD:
			_stage.clock.follow(message["tick"], _link.delay_seconds())
			_stage.hazards.follow(message["tick"], message["hazards"])
			for body: Dictionary in message["bodies"]:
				if not _stage.runners[body["seat"]].is_local():
					_stage.runners[body["seat"]].snapshots.add(body["tick"], body)


func _take_from_guest(body: Dictionary, peer: int) -> void:
	var runner := _stage.runners[body["seat"]]
	var tick: int = body["tick"]
	if runner.seat.peer != peer or tick > _stage.clock.tick + HitManager.MAX_TICKS_AHEAD:
		return
	runner.snapshots.add(tick, body)
	if tick >= 0:
		var area := runner.hitbox_at(body["at"])
		_stage.hit_manager.referee.see_body(runner.seat.index, area, tick * RoundClock.TICK)
