class_name Parting
extends RefCounted
## Why a guest is not, or is no longer, at a table. Only the code travels, so a host cannot put
## words of its own on a guest's screen.

## Other versions read these numbers too, so new ones go at the end.
enum Reason {
	NONE,
	OTHER_VERSION,
	FULL,
	UNDER_WAY,
	REFUSED,
	NO_SEAT,
	DROPPED,
	NO_ANSWER,
	UNKNOWN_NAME,
	UNREACHABLE,
	HOST_CLOSED,
	HOST_SILENT,
	CODE_NEEDED,
	WRONG_CODE,
	TOO_MANY_TRIES,
	REMOVED,
	NETWORK_BANNED,
	IDLE,
}

const PHRASES: Dictionary[Reason, String] = {
	Reason.OTHER_VERSION: "The host has another version of the game.",
	Reason.FULL: "The lobby is full.",
	Reason.UNDER_WAY: "A tournament is under way. Join when it is over.",
	Reason.REFUSED: "The host cannot take you in now.",
	Reason.NO_SEAT: "You took no seat, so the host let you go.",
	Reason.DROPPED: "The host stopped hearing from you.",
	Reason.NO_ANSWER: "Nobody answers at that address.",
	Reason.UNKNOWN_NAME: "No machine of that name was found.",
	Reason.UNREACHABLE: "That address cannot be reached from here.",
	Reason.HOST_CLOSED: "The host has left.",
	Reason.HOST_SILENT: "The connection to the host was lost.",
	Reason.CODE_NEEDED: "This table needs its join code.",
	Reason.WRONG_CODE: "That join code is wrong.",
	Reason.TOO_MANY_TRIES: "Too many wrong codes came from your address. Try again in 30 seconds.",
	Reason.REMOVED: "The leader removed you from the table.",
	Reason.NETWORK_BANNED:
	"The leader removed a player at your address, so you cannot join for now.",
	Reason.IDLE: "Nobody pressed a button for a long time, so the server freed the seats.",
}


## What to tell the player, whatever the code.
static func phrase(reason: int) -> String:
	return PHRASES.get(reason, PHRASES[Reason.REFUSED])


## The code for what `Link.refusal` gave.
static func of_refusal(refusal: String) -> Reason:
	if refusal.is_empty():
		return Reason.NONE
	return PHRASES.find_key(refusal) if refusal in PHRASES.values() else Reason.REFUSED
