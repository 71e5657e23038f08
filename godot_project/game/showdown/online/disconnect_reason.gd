class_name DisconnectReason
extends RefCounted
## The reasons why a guest is refused or disconnected, and the text that the player reads for each.
## Only the code is sent, so a host cannot put its own words on a guest's screen.

## Other versions of the game read these numbers too, so add new ones at the end.
enum Code {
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

const MESSAGES: Dictionary[Code, String] = {
	Code.OTHER_VERSION: "The host has another version of the game.",
	Code.FULL: "The lobby is full.",
	Code.UNDER_WAY: "A tournament is under way. Join when it is over.",
	Code.REFUSED: "The host cannot take you in now.",
	Code.NO_SEAT: "You took no seat, so the host let you go.",
	Code.DROPPED: "The host stopped hearing from you.",
	Code.NO_ANSWER: "Nobody answers at that address.",
	Code.UNKNOWN_NAME: "No machine of that name was found.",
	Code.UNREACHABLE: "That address cannot be reached from here.",
	Code.HOST_CLOSED: "The host has left.",
	Code.HOST_SILENT: "The connection to the host was lost.",
	Code.CODE_NEEDED: "This table needs its join code.",
	Code.WRONG_CODE: "That join code is wrong.",
	Code.TOO_MANY_TRIES: "Too many wrong codes came from your address. Try again in 30 seconds.",
	Code.REMOVED: "The leader removed you from the table.",
	Code.NETWORK_BANNED: "The leader removed a player at your address, so you cannot join for now.",
	Code.IDLE: "Nobody pressed a button for a long time, so the server freed the seats.",
}


## The text for the player. An unknown code gets a general text.
static func message_for(reason: int) -> String:
	return MESSAGES.get(reason, MESSAGES[Code.REFUSED])


## The code for a text that `Link.join_refusal` returned.
static func from_message(join_refusal: String) -> Code:
	if join_refusal.is_empty():
		return Code.NONE
	return MESSAGES.find_key(join_refusal) if join_refusal in MESSAGES.values() else Code.REFUSED
