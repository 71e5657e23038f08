class_name GuestHandshake
extends Handshake
## The guest's side of the `Handshake`. It sends the greeting and the answer.

## The host has refused this guest. `reason` is a `DisconnectReason.Code`.
signal refused(reason: int)

## At first, the ticket from the last session, or empty. Once the guest is accepted, this session's.
var ticket := PackedByteArray()

## The host's nonce followed by the guest's. It is empty until the challenge has arrived.
var _nonces := PackedByteArray()
var _is_over := false


func begin(peer: int, _address: String) -> void:
	packet_ready.emit(peer, _stamp)


func receive(peer: int, packet: PackedByteArray) -> void:
	if _is_over:
		return
	var reason := packet[0]
	var expected := CHALLENGE_BYTES if _nonces.is_empty() else VERDICT_BYTES
	if reason != DisconnectReason.Code.NONE or packet.size() != expected:
		_is_over = true
		refused.emit(reason)
	elif _nonces.is_empty():
		packet_ready.emit(peer, _answer(packet))
	else:
		_is_over = true
		if packet[1] == 0:
			ticket = _hmac(JoinCode.key(code), Purpose.NEW_TICKET, _nonces)
		accepted.emit(peer)


func _answer(challenge: PackedByteArray) -> PackedByteArray:
	if challenge[1] == 0:
		code = JoinCode.NONE
	var answer := _crypto.generate_random_bytes(NONCE_BYTES)
	_nonces = challenge.slice(2) + answer
	answer.append(int(code != JoinCode.NONE))
	answer += _hmac(JoinCode.key(code), Purpose.CODE_PROOF, _nonces)
	if ticket.is_empty():
		return answer + _crypto.generate_random_bytes(HMAC_BYTES)
	return answer + _hmac(ticket, Purpose.TICKET_PROOF, _nonces)
