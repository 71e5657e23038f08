@abstract class_name Handshake
extends RefCounted
## The four packets that open a connection. Neither the join code nor a ticket is in any of them.
##
## 1. Greeting, from the guest: its `NetVersion.stamp`.
## 2. Challenge, from the host: `NONE`, whether the table has a code, and a fresh nonce.
## 3. Answer, from the guest: its own nonce, whether it has a code, and a proof each of the code
##    and of its ticket. A proof is an HMAC of both nonces, so it is of no use a second time.
## 4. Verdict, from the host: `NONE`, and whether the guest keeps its ticket.
##
## In place of 2 or 4 the host may refuse, with one byte: a `DisconnectReason.Code`. A ticket is the
## secret by which the host knows a guest who comes back. Both ends work it out when the guest first
## joins.

## `packet` must be sent to `peer`.
signal packet_ready(peer: int, packet: PackedByteArray)
signal accepted(peer: int)

## Keeps an HMAC that was made for one of these from serving as another.
enum Purpose { CODE_PROOF, TICKET_PROOF, NEW_TICKET }

const NONCE_BYTES := 16
const HMAC_BYTES := 32
const CHALLENGE_BYTES := 2 + NONCE_BYTES
const ANSWER_BYTES := NONCE_BYTES + 1 + 2 * HMAC_BYTES
const VERDICT_BYTES := 2

## `JoinCode.NONE` if the table is open, or if a guest has none.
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
