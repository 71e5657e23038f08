class_name MessageCodec
extends RefCounted
## Turns a `Message` into bytes and back: its kind, and then its fields in the order given here.
## Whatever it decodes has every field, each of the right type and within its range.

const EARLIEST_TICK := -3600
const LATEST_TICK := EARLIEST_TICK + 0xFFFF
## How far from the origin anything can be, in pixels.
const FURTHEST := 65536.0
const STEPS_IN_A_PIXEL := 64.0
const LAST_PEER := 0x7FFFFFFF
const LAST_SEED := 0x7FFFFFFFFFFFFFFF

var _records: Dictionary[Message.Kind, Wire.Record] = {}


func _init(rules: ShowdownRules) -> void:
	var byte := Wire.Whole.new(0, 0xFF)
	var word := Wire.Whole.new(0, 0xFFFF)
	var seat := Wire.Whole.new(0, Seat.COUNT - 1)
	var slot := Wire.Whole.new(0, Seat.NO_SLOT - 1)
	var tick := Wire.Whole.new(EARLIEST_TICK, LATEST_TICK)
	var at := Wire.Point.new(Wire.Real.new(-FURTHEST, FURTHEST, STEPS_IN_A_PIXEL))
	var title := Wire.Text.new(Roster.LONGEST_NAME)
	var skill := Wire.Whole.new(0, rules.skills.size() - 1)
	var screen := Wire.Whole.new(0, Director.Screen.size() - 1)
	var exit := Wire.Whole.new(Runner.Exit.NONE + 1, Runner.Exit.size() - 1)
	var health := Wire.Whole.new(0, rules.max_health)
	var body := (
		Wire
		. Record
		. new(
			{
				"seat": seat,
				"tick": tick,
				"at": at,
				"pose": Wire.Whole.new(0, RunnerFigure.Pose.size() - 1),
				"faces_left": Wire.Flag.new(),
				"fuse": Wire.Real.new(0.0, 1.0, 0xFF),
				"detail": word,
			}
		)
	)
	var hazard := Wire.Record.new(
		{"id": word, "type": byte, "at": at, "heading": Wire.Angle.new(), "state": byte}
	)
	var peer := Wire.Whole.new(Seat.HOST, LAST_PEER)
	var sitter := Wire.Record.new({"peer": peer, "slot": byte, "name": title})
	var finish := Wire.Permutation.new(Seat.COUNT)
	_define(Message.Kind.SIT, {"slot": slot, "name": title})
	_define(Message.Kind.STAND, {"slot": slot})
	_define(Message.Kind.SKILL, {"skill": skill})
	_define(Message.Kind.REQUEST, {"screen": screen})
	_define(Message.Kind.REMOVE, {"peer": peer})
	_define(Message.Kind.ACTIVE, {})
	_define(Message.Kind.BODY, {"round": word, "body": body})
	_define(Message.Kind.HIT, {"round": word, "seat": seat, "tick": tick, "at": at, "hazard": word})
	_define(Message.Kind.MISHAP, {"round": word, "seat": seat, "tick": tick})
	_define(Message.Kind.EXIT, {"round": word, "seat": seat, "tick": tick, "exit": exit})
	_define(
		Message.Kind.ROSTER,
		{
			"seed": Wire.Whole.new(0, LAST_SEED),
			"skill": skill,
			"leader": Wire.Whole.new(Roster.NO_LEADER, LAST_PEER),
			"seats": Wire.List.new(sitter, Seat.COUNT, Seat.COUNT),
		}
	)
	_define(Message.Kind.SCREEN, {"screen": screen, "rematch": word})
	_define(
		Message.Kind.RESUME,
		{
			"screen": Wire.Whole.new(Director.Screen.CORRIDOR, Director.Screen.PODIUM),
			"rematch": word,
			"results": Wire.List.new(finish, 0, rules.round_count()),
			"slots": Wire.List.new(slot, 1, Seat.COUNT),
		}
	)
	_define(
		Message.Kind.WORLD,
		{
			"round": word,
			"tick": tick,
			"bodies": Wire.List.new(body, 0, Seat.COUNT),
			"hazards": Wire.List.new(hazard, 0, Hazards.MOST_SPAWNED),
		}
	)
	_define(Message.Kind.HEALTH, {"round": word, "seat": seat, "health": health})
	_define(Message.Kind.EXITED, {"round": word, "seat": seat, "tick": tick, "exit": exit})
	_define(Message.Kind.OVER, {"round": word, "tick": tick})
	_define(Message.Kind.RESULT, {"round": word, "finish": finish})
	_define(Message.Kind.PING, {"stamp": word})
	_define(Message.Kind.PONG, {"stamp": word})
	_define(Message.Kind.BYE, {"reason": byte})


func encode(message: Dictionary) -> PackedByteArray:
	var bytes := StreamPeerBuffer.new()
	bytes.put_u8(message["kind"])
	_records[message["kind"]].write(message, bytes)
	return bytes.data_array


## Empty unless the bytes are exactly one message.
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


func _define(kind: Message.Kind, fields: Dictionary[String, Wire.Type]) -> void:
	_records[kind] = Wire.Record.new(fields)
