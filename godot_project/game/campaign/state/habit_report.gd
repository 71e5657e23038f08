class_name HabitReport
extends RefCounted
## Puts into words the habits that the enemies have really seen in a run, for the results screen and
## for Hue.

## A choice is a habit if it was seen this often, and makes up at least this share.
const FEWEST := 8
const LEAST_SHARE := 0.62
## For each habit and choice: its name in a list, and what Hue says of it. He gives the real counts.
const WORDS: Dictionary[String, PackedStringArray] = {
	"weapon/sword": ["Trusts the sword", "I have been counting. The sword, %d times out of %d."],
	"weapon/bow": ["Trusts the bow", "I have been counting. The bow, %d times out of %d."],
	"weapon/magic": ["Trusts magic", "I have been counting. A spell, %d times out of %d."],
	"dodge/toward":
	["Rolls at the foe", "You roll straight at the blade, %d times out of %d. I will be waiting."],
	"dodge/away": ["Rolls away", "You roll away, %d times out of %d. I will be waiting there."],
	"dodge_time/early": ["Rolls early", "You flinch before the blow falls, %d times out of %d."],
	"dodge_time/late":
	["Rolls late", "You leave your roll to the last breath, %d times out of %d."],
	"combo/full":
	["Finishes combos", "On and on. You cannot resist the last blow, %d times out of %d."],
	"combo/short":
	["Cuts combos short", "You lose your nerve before the last blow, %d times out of %d."],
	"approach/jump": ["Jumps in", "You come leaping in, %d times out of %d. So eager."],
	"approach/on_foot": ["Walks in", "You walk straight up to my servants, %d times out of %d."],
	"retreat/up": ["Climbs when hurt", "When it hurts, you climb, %d times out of %d."],
	"retreat/back": ["Backs off when hurt", "When it hurts, you run, %d times out of %d."],
	"retreat/never":
	["Stands firm when hurt", "When it hurts, you stay for more, %d times out of %d."],
}
const NOTHING_SEEN := "I watched you all the way down, and still I cannot read you."
## The habits on which enemies bet. They come first, since those are the ones worth breaking.
const PUNISHED: PackedStringArray = ["weapon", "dodge"]


## Returns the run's habits, those that matter most first. Each has a `name` and a `quote`, both
## translated, and a `share` from 0 to 1.
static func of(run: Run) -> Array[Dictionary]:
	var habits := run.memory.history.habits()
	var found: Array[Dictionary] = []
	for habit: String in habits:
		var seen: Dictionary = habits[habit]
		var share: float = seen["share"]
		# A weapon is only a number until the first enemy of a loaded run has named it.
		var choice: String = (
			WeaponSpec.NAMES[seen["choice"]] if seen["choice"] is int else seen["choice"]
		)
		var words: PackedStringArray = WORDS.get("%s/%s" % [habit, choice], [])
		if seen["total"] >= FEWEST and share >= LEAST_SHARE and words:
			var entry := {
				"name": TranslationServer.translate(words[0]),
				"quote": TranslationServer.translate(words[1]) % [seen["count"], seen["total"]],
				"share": share,
				"rank": share + float(habit in PUNISHED),
			}
			found.append(entry)
	found.sort_custom(func(a: Dictionary, b: Dictionary) -> bool: return a["rank"] > b["rank"])
	return found
