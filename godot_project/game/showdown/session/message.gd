class_name Message
extends RefCounted
## What machines tell each other. A message is a dictionary of its `kind` and the fields listed.
##
## `round` tells one round from every other, and `tick` is that round's clock. A body has `seat`,
## `tick`, `at`, `pose`, `faces_left`, `fuse` and `extra_bits`; a hazard has `id`, `type`, `at`,
## `heading` and `state`. `MessageCodec` gives each field its range.

enum Kind {
	## To the host, for a machine's player number `slot`: `slot`, `name`. It also renames him.
	TAKE_SEAT,
	## To the host: `slot`.
	LEAVE_SEAT,
	## To the host, from the leader: `skill`.
	SET_SKILL,
	## To the host, from the leader: `screen`, the lobby or the corridor that opens a tournament.
	REQUEST_SCREEN,
	## To the host, from the leader: `peer`, the machine whose players must go.
	REMOVE_PEER,
	## To the host, with no fields: somebody at this machine has pressed a button.
	ACTIVE,
	## To the host, 20 times a second: `round`, `body`.
	BODY,
	## To the host: `round`, `seat`, `tick`, `at`, `hazard`.
	HIT,
	## To the host, from one who has met a pit or the like: `round`, `seat`, `tick`.
	PENALTY,
	## To the host: `round`, `seat`, `tick`, `exit`.
	EXIT,
	## From the host: `seed`, `skill`, `leader`, and `seats`, each with `peer`, `slot` and `name`.
	ROSTER,
	## From the host: `screen`, `rematch`.
	SCREEN,
	## From the host, to a guest who is back in mid-tournament: `screen`, `rematch`, `results`,
	## which is each round's `finish` so far, and the `slots` of his players.
	RESUME,
	## From the host, 20 times a second: `round`, `tick`, `bodies`, `hazards`.
	WORLD,
	## From the host: `round`, `seat`, `health`.
	HEALTH,
	## From the host: `round`, `seat`, `tick`, `exit`.
	EXITED,
	## From the host, when play stops: `round`, `tick`.
	ROUND_OVER,
	## From the host: `round`, and `finish`, the seats with the best first.
	RESULT,
	## Between `NetLink`s, which keep these three to themselves. To the host: `stamp`.
	PING,
	## From the host: the `stamp` of a ping.
	PONG,
	## From the host, to a guest who must go: `reason`, a `DisconnectReason.Code`.
	DISCONNECT,
}
