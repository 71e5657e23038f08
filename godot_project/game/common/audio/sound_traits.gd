class_name SoundTraits
extends RefCounted
## Lists the sound effects that need special treatment: a fixed pitch, a priority or a longer
## cooldown.

enum Rank { SLIGHT, USUAL, VITAL }

## These are short melodies, so their pitch and volume do not vary, and they play from the centre.
const TUNES: Array[StringName] = [
	&"begin",
	&"chest",
	&"count",
	&"death",
	&"feat",
	&"go",
	&"habit_read",
	&"key",
	&"level_up",
	&"podium_fanfare",
	&"podium_step",
	&"purchase",
	&"revive",
	&"seal_break",
	&"shrine",
	&"skill",
	&"stop",
	&"tally",
	&"tally_first",
	&"ui_accept",
	&"ui_back",
	&"weakness",
]
## Sounds whose names start with one of these have the highest priority, as tunes do.
const VITAL: PackedStringArray = ["tel", "roar", "warning", "hurt", "low_health", "boss_death"]
const SLIGHT: Array[StringName] = [&"step", &"land", &"soul", &"shatter", &"letter", &"room"]
## The ticks before a sound may start again, since copies that start together only make it louder.
const USUAL_COOLDOWN := 3
const COOLDOWNS: Dictionary[StringName, int] = {
	&"burn": 12,
	&"bleed": 12,
	&"poison": 12,
	&"chill": 12,
	&"zap": 12,
	&"letter": 5,
	&"step": 6,
	&"warning": 12,
	&"mana_lack": 30,
	&"level_up": 30,
	&"low_health": 120,
}


static func rank(sound: StringName) -> Rank:
	for start: String in VITAL:
		if sound.begins_with(start):
			return Rank.VITAL
	if sound in TUNES:
		return Rank.VITAL
	return Rank.SLIGHT if sound in SLIGHT else Rank.USUAL


static func cooldown(sound: StringName) -> int:
	return COOLDOWNS.get(sound, USUAL_COOLDOWN)
