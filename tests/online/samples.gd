extends RefCounted
## A sample message of every kind, with values that the codec does not round.

const AT = Vector2(4321.25, -17.5)
const HAZARD = {"id": 30004, "type": 2, "at": AT, "heading": -PI / 2, "state": 255}
const SEAT_ENTRY = {"peer": 0x7FFFFFFF, "slot": 3, "name": "Añil ç"}


static func body(seat = 3):
	var where = {"seat": seat, "tick": -450, "at": AT, "pose": RunnerFigure.Pose.CROUCH}
	return where.merged({"faces_left": true, "fuse": 1.0, "extra_bits": 65535})


static func of_kind(kind, changes = {}):
	var about = {"round": 513, "seat": 2, "tick": 3599}
	var seats = [SEAT_ENTRY, SEAT_ENTRY, SEAT_ENTRY, SEAT_ENTRY]
	var fields = {
		Message.Kind.TAKE_SEAT: {"slot": 1, "name": "Ω😀 [b]%s"},
		Message.Kind.LEAVE_SEAT: {"slot": 0},
		Message.Kind.SET_SKILL: {"skill": 2},
		Message.Kind.REQUEST_SCREEN: {"screen": Session.Screen.STANDINGS},
		Message.Kind.REMOVE_PEER: {"peer": 0x7FFFFFFF},
		Message.Kind.ACTIVE: {},
		Message.Kind.BODY: {"round": 65535, "body": body()},
		Message.Kind.HIT: about.merged({"at": AT, "hazard": 30001}),
		Message.Kind.PENALTY: about,
		Message.Kind.EXIT: about.merged({"exit": Runner.Exit.FINISH}),
		Message.Kind.ROSTER:
		{"seed": 999_999_999_999_999_999, "skill": 0, "leader": 1, "seats": seats},
		Message.Kind.SCREEN: {"screen": Session.Screen.PODIUM, "rematch": 65535},
		Message.Kind.RESUME:
		{"screen": 2, "rematch": 9, "results": [PackedInt32Array([2, 0, 3, 1])], "slots": [0, 3]},
		Message.Kind.WORLD:
		{"round": 1, "tick": 0, "bodies": [body(0), body(1)], "hazards": [HAZARD]},
		Message.Kind.HEALTH: {"round": 0, "seat": 0, "health": 100},
		Message.Kind.EXITED: about.merged({"exit": Runner.Exit.FUSE}),
		Message.Kind.ROUND_OVER: {"round": 0, "tick": 3600},
		Message.Kind.RESULT: {"round": 0, "finish": PackedInt32Array([2, 0, 3, 1])},
		Message.Kind.PING: {"stamp": 12345},
		Message.Kind.PONG: {"stamp": 0},
		Message.Kind.DISCONNECT: {"reason": DisconnectReason.Code.FULL},
	}
	return fields[kind].merged({"kind": kind}).merged(changes, true)
