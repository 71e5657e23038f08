class_name MessageGuard
extends RefCounted
## Checks each packet from an admitted peer: its rate, its format, and whether that peer may send
## it. Packets that fail are counted and dropped, and nothing is logged.

enum Cause { MALFORMED, FORBIDDEN, TOO_FREQUENT, NOT_OWNER }

const FROM_GUESTS: Array[Message.Kind] = [
	Message.Kind.TAKE_SEAT,
	Message.Kind.LEAVE_SEAT,
	Message.Kind.SET_SKILL,
	Message.Kind.REQUEST_SCREEN,
	Message.Kind.REMOVE_PEER,
	Message.Kind.ACTIVE,
	Message.Kind.BODY,
	Message.Kind.HIT,
	Message.Kind.PENALTY,
	Message.Kind.EXIT,
	Message.Kind.PING,
]
const FROM_THE_LEADER: Array[Message.Kind] = [
	Message.Kind.SET_SKILL, Message.Kind.REQUEST_SCREEN, Message.Kind.REMOVE_PEER
]
## These kinds are sent unreliably, because the next one replaces a lost one. All the others are
## reliable, and arrive in order.
const STREAMED: Array[Message.Kind] = [
	Message.Kind.BODY, Message.Kind.WORLD, Message.Kind.PING, Message.Kind.PONG
]

## How many have been dropped, by `Cause`.
var drops: Array[int] = [0, 0, 0, 0]

var _codec: MessageCodec
## The peer of each seat.
var _owners: Array[int] = []
var _leader := Roster.NO_LEADER


func _init(codec: MessageCodec) -> void:
	_codec = codec


## The host calls this with each `Message.Kind.ROSTER` that it sends.
func update_seats(roster: Dictionary) -> void:
	_leader = roster["leader"]
	_owners.clear()
	for entry: Dictionary in roster["seats"]:
		_owners.append(entry["peer"])


func is_seated(peer: int) -> bool:
	return peer in _owners


## Returns the message in a packet from `peer`, or an empty dictionary if it is dropped.
func check(packet: PackedByteArray, peer: int, sender: RemotePeer) -> Dictionary:
	var is_streamed := not packet.is_empty() and packet[0] in STREAMED
	if not (sender.stream_limit if is_streamed else sender.event_limit).try_spend():
		return drop(Cause.TOO_FREQUENT)
	var message := _codec.decode(packet)
	if message.is_empty():
		return drop(Cause.MALFORMED)
	var kind: Message.Kind = message["kind"]
	if (
		(kind in FROM_GUESTS) == (peer == Seat.HOST)
		or (kind in FROM_THE_LEADER and peer != _leader)
	):
		return drop(Cause.FORBIDDEN)
	var seat: int = message.get("body", message).get("seat", -1)
	if peer != Seat.HOST and seat >= 0 and (_owners.is_empty() or _owners[seat] != peer):
		return drop(Cause.NOT_OWNER)
	return message


func drop(cause: Cause) -> Dictionary:
	drops[cause] += 1
	return {}
