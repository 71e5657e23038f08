@tool
extends RefCounted
## The translated texts of a SaveSlotMenu.

const Texts := preload("../controls/texts.gd")


## Returns the title, the detail and the warning for the result of [method SaveSlots.info].
static func lines(info: Dictionary, summary_text: String, view: Node) -> Array[String]:
	var title: String = info.slot
	if title.is_valid_int():
		title = view.atr("Slot {number}").format({number = title})
	if info.state == "empty":
		return [title, view.atr("Empty"), ""]
	if info.state == "damaged":
		return [title, "", failure(ERR_FILE_CORRUPT, "", view)]
	var summary := view.atr(summary_text).format(info.summary) if info.summary else ""
	var times := {time = _clock(info.play_time), date = _local_date(info.saved_at)}
	var detail := Texts.lines([summary, view.atr("Played {time}, saved {date}").format(times)])
	if info.state == "newer":
		return [title, detail, failure(ERR_FILE_UNRECOGNIZED, "", view)]
	return [title, detail, view.atr("A backup is used") if info.state == "recovered" else ""]


static func failure(code: Error, cause: String, view: Node) -> String:
	match code:
		ERR_FILE_CORRUPT:
			return view.atr("This save is damaged")
		ERR_FILE_UNRECOGNIZED:
			return view.atr("This save is from a newer version of the game")
	return view.atr("That did not work: {cause}").format({cause = cause})


static func _clock(seconds: int) -> String:
	return "%d:%02d:%02d" % [floori(seconds / 3600.0), floori(seconds / 60.0) % 60, seconds % 60]


static func _local_date(unix_time: float) -> String:
	var offset: int = Time.get_time_zone_from_system().bias * 60
	return Time.get_datetime_string_from_unix_time(int(unix_time) + offset, true).left(-3)
