class_name Hazards
extends Node2D
## Holds every hazard on a stage. On a guest, it also creates and moves copies of the hazards that
## the host has spawned.

## Scheduled hazards have ids below this. Next come four ids for the runners' barges, and then the
## ids of spawned hazards.
const FIRST_BARGE_ID := 30000
const FIRST_SPAWNED_ID := FIRST_BARGE_ID + Seat.COUNT
const MAX_ID := 65535
## The limit keeps `Message.Kind.WORLD` within one packet.
const MAX_SPAWNED := 40

## The scenes that `spawn` can make. Each has a `Hazard` as its root.
@export var types: Array[PackedScene] = []

var all: Array[Hazard] = []

var _types: Dictionary[Hazard, int] = {}
var _last_places: Dictionary[Hazard, Vector2] = {}
var _next_id := FIRST_SPAWNED_ID
## On a guest: the snapshots of each spawned hazard, by id.
var _buffers: Dictionary[int, SnapshotBuffer] = {}
var _last_received_tick := -(1 << 30)

@onready var _stage: Minigame = owner


## Adds a scheduled hazard. Every machine must use the same `id`, which is below `FIRST_BARGE_ID`.
func add(hazard: Hazard, id: int) -> void:
	hazard.stage = _stage
	hazard.id = id
	all.append(hazard)
	add_child(hazard)


## On the host: spawns a hazard. `type` is an index into `types`. Returns null if there are too
## many.
func spawn(type: int, at: Vector2) -> Hazard:
	if _types.size() >= MAX_SPAWNED or _next_id > MAX_ID:
		return null
	_next_id += 1
	return _make(type, _next_id - 1, at)


func remove(hazard: Hazard) -> void:
	all.erase(hazard)
	_types.erase(hazard)
	_last_places.erase(hazard)
	hazard.hide()
	hazard.queue_free()


## Null if there is none.
func with_id(id: int) -> Hazard:
	for hazard: Hazard in all:
		if hazard.id == id:
			return hazard
	return null


func think() -> void:
	for hazard: Hazard in _types.keys():
		if hazard in _types:
			hazard.think()


## Every machine calls this once in each tick. It plays back snapshots and measures velocities.
func advance() -> void:
	for id: int in _buffers.keys():
		_play_back(id)
	for hazard: Hazard in all:
		var last: Vector2 = _last_places.get(hazard, hazard.position)
		hazard.velocity = (hazard.position - last) / RoundClock.TICK
		_last_places[hazard] = hazard.position


## Snapshots of the spawned hazards, for `Message.Kind.WORLD`.
func describe() -> Array[Dictionary]:
	var entries: Array[Dictionary] = []
	for hazard: Hazard in _types:
		var entry := {"id": hazard.id, "type": _types[hazard], "at": hazard.position}
		entries.append(entry.merged({"heading": hazard.heading, "state": hazard.state}))
	return entries


## On a guest: stores the snapshots that the host made at `tick`.
func follow(tick: int, entries: Array) -> void:
	if tick <= _last_received_tick:
		return
	_last_received_tick = tick
	for entry: Dictionary in entries:
		if entry["id"] >= FIRST_SPAWNED_ID and entry["type"] < types.size():
			(_buffers.get_or_add(entry["id"], SnapshotBuffer.new()) as SnapshotBuffer).add(
				tick, entry
			)


func _play_back(id: int) -> void:
	var buffer := _buffers[id]
	var shown := buffer.advance()
	var hazard := with_id(id)
	if buffer.is_finished() and buffer.latest_tick < _last_received_tick:
		_buffers.erase(id)
		if hazard != null:
			remove(hazard)
	elif not shown.is_empty():
		if hazard == null:
			hazard = _make(shown["type"], id, shown["at"])
		hazard.position = shown["at"]
		hazard.heading = shown["heading"]
		hazard.state = shown["state"]


func _make(type: int, id: int, at: Vector2) -> Hazard:
	var hazard: Hazard = types[type].instantiate()
	hazard.position = at
	_types[hazard] = type
	add(hazard, id)
	return hazard
