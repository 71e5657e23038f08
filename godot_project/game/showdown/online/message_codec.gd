class_name MessageCodec
extends RefCounted
## Turns a `Message` into bytes and back: its kind, and then its fields in the order given here.
## Whatever it decodes has every field, each of the right type and within its range.

const EARLIEST_TICK := -3600
const LATEST_TICK := EARLIEST_TICK + 0xFFFF
## How far from the origin anything can be, in pixels.
const MAX_COORDINATE := 65536.0
const STEPS_PER_PIXEL := 64.0
const MAX_PEER := 0x7FFFFFFF
const MAX_SEED := 0x7FFFFFFFFFFFFFFF

var _records: Dictionary[Message.Kind, WireTypes.Record] = {}


func _init(rules: ShowdownRules) -> void:
	var byte := WireTypes.Integer.new(0, 0xFF)
	var word := WireTypes.Integer.new(0, 0xFFFF)
	var seat := WireTypes.Integer.new(0, Seat.COUNT - 1)
	var slot := WireTypes.Integer.new(0, Seat.NO_SLOT - 1)
	var tick := WireTypes.Integer.new(EARLIEST_TICK, LATEST_TICK)
	var at := WireTypes.Point.new(
		WireTypes.FixedPoint.new(-MAX_COORDINATE, MAX_COORDINATE, STEPS_PER_PIXEL)
	)
	var player_name := WireTypes.Text.new(Roster.MAX_NAME_LENGTH)
	var skill := WireTypes.Integer.new(0, rules.skills.size() - 1)
	var screen := WireTypes.Integer.new(0, Session.Screen.size() - 1)
	var exit := WireTypes.Integer.new(Runner.Exit.NONE + 1, Runner.Exit.size() - 1)
	var health := WireTypes.Integer.new(0, rules.max_health)
	var body := (
		WireTypes
		. Record
		. new(
			{
				"seat": seat,
				"tick": tick,
				"at": at,
				"pose": WireTypes.Integer.new(0, RunnerFigure.Pose.size() - 1),
				"faces_left": WireTypes.Boolean.new(),
				"fuse": WireTypes.FixedPoint.new(0.0, 1.0, 0xFF),
				"extra_bits": word,
			}
		)
	)
	var hazard := WireTypes.Record.new(
		{"id": word, "type": byte, "at": at, "heading": WireTypes.Angle.new(), "state": byte}
	)
	var peer := WireTypes.Integer.new(Seat.HOST, MAX_PEER)
	var seat_entry := WireTypes.Record.new({"peer": peer, "slot": byte, "name": player_name})
	var finish := WireTypes.Permutation.new(Seat.COUNT)
	_define(Message.Kind.TAKE_SEAT, {"slot": slot, "name": player_name})
	_define(Message.Kind.LEAVE_SEAT, {"slot": slot})
	_define(Message.Kind.SET_SKILL, {"skill": skill})
	_define(Message.Kind.REQUEST_SCREEN, {"screen": screen})
	_define(Message.Kind.REMOVE_PEER, {"peer": peer})
	_define(Message.Kind.ACTIVE, {})
	_define(Message.Kind.BODY, {"round": word, "body": body})
	_define(Message.Kind.HIT, {"round": word, "seat": seat, "tick": tick, "at": at, "hazard": word})
	_define(Message.Kind.PENALTY, {"round": word, "seat": seat, "tick": tick})
	_define(Message.Kind.EXIT, {"round": word, "seat": seat, "tick": tick, "exit": exit})
	_define(
		Message.Kind.ROSTER,
		{
			"seed": WireTypes.Integer.new(0, MAX_SEED),
			"skill": skill,
			"leader": WireTypes.Integer.new(Roster.NO_LEADER, MAX_PEER),
			"seats": WireTypes.List.new(seat_entry, Seat.COUNT, Seat.COUNT),
		}
	)
	_define(Message.Kind.SCREEN, {"screen": screen, "rematch": word})
	_define(
		Message.Kind.RESUME,
		{
			"screen": WireTypes.Integer.new(Session.Screen.STANDINGS, Session.Screen.PODIUM),
			"rematch": word,
			"results": WireTypes.List.new(finish, 0, rules.round_count()),
			"slots": WireTypes.List.new(slot, 1, Seat.COUNT),
		}
	)
	_define(
		Message.Kind.WORLD,
		{
			"round": word,
			"tick": tick,
			"bodies": WireTypes.List.new(body, 0, Seat.COUNT),
			"hazards": WireTypes.List.new(hazard, 0, Hazards.MAX_SPAWNED),
		}
	)
	_define(Message.Kind.HEALTH, {"round": word, "seat": seat, "health": health})
	_define(Message.Kind.EXITED, {"round": word, "seat": seat, "tick": tick, "exit": exit})
	_define(Message.Kind.ROUND_OVER, {"round": word, "tick": tick})
	_define(Message.Kind.RESULT, {"round": word, "finish": finish})
	_define(Message.Kind.PING, {"stamp": word})
	_define(Message.Kind.PONG, {"stamp": word})
	_define(Message.Kind.DISCONNECT, {"reason": byte})


func encode(message: Dictionary) -> PackedByteArray:
	var bytes := StreamPeerBuffer.new()
	bytes.put_u8(message["kind"])
	_records[message["kind"]].write(message, bytes)
	return bytes.data_array


## Returns an empty dictionary unless the bytes are exactly one valid message.
func decode(packet: PackedByteArray) -> Dictionary:
	if packet.is_empty() or packet[0] not in _records:
		return {}
	var bytes := StreamPeerBuffer.new()
	bytes.data_array = packet
	var kind := bytes.get_u8()
	var message: Variant = _records[kind].read(bytes)
	if message == null or bytes.get_available_bytes() > 0:
		return {}
	message["kind"] = kind
	return message


func _define(kind: Message.Kind, fields: Dictionary[String, WireTypes.Type]) -> void:
	_records[kind] = WireTypes.Record.new(fields)
