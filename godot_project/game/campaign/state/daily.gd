class_name Daily
extends RefCounted
## The daily run, which is the same for every player on one UTC day.

## The key in the `Journal` of a day's best result. It takes that day's seed.
const BEST := "daily %d"


## Returns the seed of the day, which is its date: 20270131 for the last of January 2027.
static func seed_at(unix_time: float = Time.get_unix_time_from_system()) -> int:
	return Time.get_date_string_from_unix_time(int(unix_time)).replace("-", "").to_int()


## Returns an entry for the journal. A win beats a death, and a faster win a slower. Deaths are
## compared by their seals and then their souls.
static func result_of(run: Run) -> Array:
	return [int(run.is_won), run.seals, -int(run.seconds()) if run.is_won else run.souls_gathered]


## Returns the translated words for a result, which may be empty.
static func describe(result: Array) -> String:
	if result.is_empty():
		return TranslationServer.translate("You have not tried it today.")
	if result[0] > 0:
		var time := NumberText.duration(-result[2])
		return TranslationServer.translate("Your best today: a win in %s.") % time
	return TranslationServer.translate("Your best today: seals %d, souls %d.") % result.slice(1)
