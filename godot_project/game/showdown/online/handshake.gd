@abstract class_name Handshake
extends RefCounted
## The exchange that opens a connection. In it, the guest proves that it knows the join code, and
## perhaps a ticket, without sending either. A ticket is a secret by which the host recognises a
## guest that comes back. Both sides calculate it when the guest first joins.
##
## 1. Greeting, from the guest: its `NetVersion.stamp`.
## 2. Challenge, from the host: 0, whether the session has a code, and a nonce (random bytes).
## 3. Answer, from the guest: its own nonce, whether it has a code, a proof of the code and a proof
##    of its ticket. A proof is an HMAC of both nonces, so a recorded one cannot be used again.
## 4. Verdict, from the host: 0, and whether the guest keeps its old ticket.
##
## Instead of step 2 or 4, the host may refuse by sending one byte, a `DisconnectReason.Code`.

## `packet` must be sent to `peer`.
signal packet_ready(peer: int, packet: PackedByteArray)
signal accepted(peer: int)

## Each HMAC includes its purpose, so that one made for one purpose cannot be used for another.
enum Purpose { CODE_PROOF, TICKET_PROOF, NEW_TICKET }

const NONCE_BYTES := 16
const HMAC_BYTES := 32
const CHALLENGE_BYTES := 2 + NONCE_BYTES
const ANSWER_BYTES := NONCE_BYTES + 1 + 2 * HMAC_BYTES
const VERDICT_BYTES := 2

## `JoinCode.NONE` if the session is open to anyone, or if this guest has no code.
var code: String

var _stamp: PackedByteArray
var _crypto := Crypto.new()


func _init(stamp: PackedByteArray, join_code: String) -> void:
	_stamp = stamp
	code = JoinCode.normalize(join_code)


## ENet has connected to `peer`, which is at this IP address.
@abstract func begin(peer: int, address: String) -> void

## Handles the next packet of the handshake, which is never empty.
@abstract func receive(peer: int, packet: PackedByteArray) -> void


## The connection to `peer` has ended.
func forget(_peer: int) -> void:
	pass


func _hmac(secret: PackedByteArray, purpose: Purpose, nonces: PackedByteArray) -> PackedByteArray:
	var text := PackedByteArray([purpose]) + nonces
	return _crypto.hmac_digest(HashingContext.HASH_SHA256, secret, text)
