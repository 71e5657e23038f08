class_name Feats
extends RefCounted
## The feats in `data/feats.json`. One is done when a `measure` of the `Journal` reaches its `goal`.
## It then either `unlocks` an item, which no run offers until then, or pays `fragments`.

const FILE := preload("res://datos/feats.json")


static func all() -> Array:
	return FILE.data["feats"]


static func is_swift(seconds_to_win: float) -> bool:
	return seconds_to_win < FILE.data["swift_win_minutes"] * 60.0


## A feat that was noted stays done, even if an update raises its goal.
static func is_done(feat: Dictionary, journal: Journal) -> bool:
	return (
		journal.has(Journal.FEAT % feat["id"]) or journal.measure(feat["measure"]) >= feat["goal"]
	)


static func done_in(journal: Journal) -> Array:
	return all().filter(is_done.bind(journal))


## Returns the feat that each locked item waits for, by the item's id.
static func locks(journal: Journal) -> Dictionary[String, Dictionary]:
	var found: Dictionary[String, Dictionary] = {}
	for feat: Dictionary in all():
		if feat.get("unlocks") and not is_done(feat, journal):
			found[feat["unlocks"]] = feat
	return found


## Returns the translated words for what `feat` gives.
static func reward_of(feat: Dictionary, gear: Gear) -> String:
	if not feat.get("unlocks"):
		return TranslationServer.translate("Pays %d fragments") % feat.get("fragments", 0)
	var item := TranslationServer.translate(gear.info(feat["unlocks"])["name"])
	return TranslationServer.translate("Unlocks %s") % item
