class_name RunMigrations
extends RefCounted
## Converts the saved runs of earlier versions of the game.

## In version 2, these had the state that the brothers' sheets now hold.
const MOVED_TO_SHEETS: PackedStringArray = [
	"wounds",
	"mana_spent",
	"cooldowns",
	"fallen",
	"has_used_second_wind",
	"gear",
	"progression",
	"tree",
]


## Version 1 had only one hero and one crypt. They become the first brother and the first chapter.
static func from_1(old: Dictionary) -> Dictionary:
	var stage := Place.Stage.ARENA if old.get("has_reached_arena", false) else Place.Stage.CRYPT
	var changes := {
		"wounds": [old.get("wounds", 0), 0],
		"souls_gathered": old.get("souls", 0),
		"place": {"stage": stage},
	}
	return old.merged(changes, true)


## Version 2 did not list the run's upgrades, so the run takes those that `meta` has now.
static func from_2(old: Dictionary, meta: MetaProgresion, rules: RunRules) -> Dictionary:
	var saved := old.duplicate()
	saved["variants"] = old.get("gear", {}).get("variants", [])
	saved["place"] = old.get("place", {}).duplicate()
	# The crypts had only one order.
	saved["place"]["route"] = range(saved["place"].get("chapter", 0) + 1)
	saved["place"].erase("chapter")
	saved["brothers"] = []
	for brother: int in rules.brothers.size():
		var sheet := rules.brothers[brother].new_sheet(meta)
		_restore_shared(sheet, old)
		var player: int = old.get("party", [0]).find(brother)
		if player >= 0:
			_restore_player(sheet, old, player)
		saved["brothers"].append(sheet.to_dict())
	for key: String in MOVED_TO_SHEETS:
		saved.erase(key)
	return saved


static func _restore_shared(sheet: CharacterSheet, old: Dictionary) -> void:
	GameData.report_problems(sheet.progression.de_dict(old.get("progression", {})))
	# These messages report skills refunded because the tree has changed. They are not errors.
	for refund: String in sheet.tree.de_dict(old.get("tree", {})):
		print(refund)
	sheet.progression.conciliar()
	var gear: Dictionary = old.get("gear", {})
	for id: String in Array(gear.get("artefacts", [])) + Array(gear.get("wielded", [])):
		if id in sheet.item_ids():
			sheet.equip(id)
	var tempers: Array = gear.get("tempers", [])
	for weapon: int in tempers.size():
		for _rank: int in tempers[weapon]:
			sheet.equip(Gear.temper_item(weapon))
	sheet.refill()
	if old.get("has_used_second_wind", false):
		sheet.set_amount("spare_lives", 0.0)


static func _restore_player(sheet: CharacterSheet, old: Dictionary, player: int) -> void:
	var wounds: int = old.get("wounds", [0, 0])[player]
	if old.get("fallen", -1) == player:
		sheet.set_amount("health", 0.0)
	else:
		# After a skill reset, his wounds may be more than his health. The sheet remembers the rest if
		# it sees the maximum fall.
		sheet.set_bonus("room", [{"stat": "max_health", "value": wounds}])
		sheet.set_amount("health", sheet.maximum("health") - wounds)
		sheet.set_bonus("room", [])
	sheet.set_amount("mana", sheet.maximum("mana") - old.get("mana_spent", [0.0, 0.0])[player])
	var cooldowns: Dictionary = old.get("cooldowns", [{}, {}])[player]
	for id: String in cooldowns:
		sheet.set_cooldown(id, maxf(cooldowns[id], 0.0))
