class_name GameSeed
extends RefCounted
## The seed that a player can choose, in a menu or with `--seed`, for a run or a tournament.

## Means that the player has not chosen a seed.
const RANDOM := -1
const MAX_DIGITS := 18
## Random seeds are below this, so that they are easy to read out and to type.
const RANDOM_LIMIT := 1_000_000


## Returns whether `text` is a whole number that is not negative and that fits in an `int`.
static func is_valid(text: String) -> bool:
	return text.is_valid_int() and text[0] != "-" and text.length() <= MAX_DIGITS


## Returns `chosen`, or a new random seed if `chosen` is `RANDOM`.
static func resolve(chosen: int) -> int:
	return randi() % RANDOM_LIMIT if chosen == RANDOM else chosen
