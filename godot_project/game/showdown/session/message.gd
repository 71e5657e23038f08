class_name Message
extends RefCounted
## Lists the messages that machines send each other. A message is a dictionary with a `kind`, and
## the fields that are listed below for that kind. `MessageCodec` gives each field its range.
##
## `round` is a `Session.round_id`, and `tick` is that round's clock. A body is a snapshot of a
## runner, with `seat`, `tick`, `at`, `pose`, `faces_left`, `fuse` and `extra_bits`. A hazard has
## `id`, `type`, `at`, `heading` and `state`.

enum Kind {
	## To the host: `slot`, `name`. It seats that player of the sender, or renames one who has a
	## seat.
	TAKE_SEAT,
	## To the host: `slot`.
	LEAVE_SEAT,
	## To the host, from the leader: `skill`.
	SET_SKILL,
	## To the host, from the leader: `screen`. It is the lobby, or the standings to start a
	## tournament.
	REQUEST_SCREEN,
	## To the host, from the leader: `peer`, the machine whose players must go.
	REMOVE_PEER,
	## To the host, with no fields: somebody at this machine has pressed a button.
	ACTIVE,
	## To the host, 20 times a second: `round`, `body`.
	BODY,
	## To the host: `round`, `seat`, `tick`, `at`, `hazard`.
	HIT,
	## To the host, when a runner must lose `MinigameSpec.penalty_damage`: `round`, `seat`, `tick`.
	PENALTY,
	## To the host: `round`, `seat`, `tick`, `exit`.
	EXIT,
	## From the host: `seed`, `skill`, `leader`, and `seats`, each with `peer`, `slot` and `name`.
	ROSTER,
	## From the host: `screen`, `rematch`.
	SCREEN,
	## From the host, to a guest that has rejoined: `screen`, `rematch`, `results` (the `finish` of
	## each round so far), and the `slots` of its players.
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
	## To the host: `stamp`. `NetLink` handles this kind and the next two itself.
	PING,
	## From the host: the `stamp` of a ping.
	PONG,
	## From the host, to a guest who must go: `reason`, a `DisconnectReason.Code`.
	DISCONNECT,
}
