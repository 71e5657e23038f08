class_name AutoplayResult
extends RefCounted
## The keys of the line of JSON that `--autoplay` prints. It needs no native class, so the line can
## also be printed when the library did not load.


## Returns the result of a run that has not begun.
static func blank(outcome: String) -> Dictionary:
	return {
		"outcome": outcome,
		"seals": 0,
		"level": 0,
		"ticks": 0,
		"damage_taken": 0,
		"reads": 0,
		"reads_broken": 0,
		"artefacts": [],
		"path": [],
	}
