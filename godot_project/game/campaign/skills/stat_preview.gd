class_name StatPreview
extends RefCounted
## Shows how buying a skill would change the numbers that a player sees, for the skill tooltip.

## The stats that differ between the brothers, with their titles.
const OF_EACH: Dictionary[String, String] = {
	"max_health": "Health",
	"sword_damage": "Sword damage",
	"bow_damage": "Bow damage",
	"magic_damage": "Magic damage",
	"max_mana": "Mana",
	"mana_regen": "Mana a second",
}
## The other stats. Each has a title, a factor to multiply by, a unit, and a step to round to.
const SHARED: Dictionary[String, Array] = {
	"damage_taken": ["Damage taken", 100, "%", 1.0],
	"velocidad": ["Attack speed", 1, "%", 0.0],
	"critical_chance": ["Critical chance", 100, "%", 0.0],
	"critical_multiplier": ["Critical damage", 100, "%", 0.0],
	"advantage": ["Winning weapon", 100, "%", 0.0],
	"extra_reach": ["Extra reach", 1, "", 0.0],
	"health_for_a_kill": ["Health for a kill", 1, "", 0.0],
	"thorns": ["Thorn damage", 1, "", 0.0],
	"grace": ["Untouchable", 1, " s", 0.0],
	"heart_factor": ["Hearts heal", 100, "%", 0.0],
	"soul_factor": ["Souls gained", 100, "%", 0.0],
}

var _run: Run


func _init(run: Run) -> void:
	_run = run


## Returns a row for each number that one more rank of `node` would change: its title, its value
## now, and its value then.
func changes(node: String) -> Array[PackedStringArray]:
	var now := _figures("")
	var then := _figures(node)
	var rows: Array[PackedStringArray] = []
	for title: String in now:
		if now[title] != then[title]:
			rows.append(PackedStringArray([title, now[title], then[title]]))
	return rows


## Returns the text of each number by its title, as it would be with `node` if that is not empty.
func _figures(node: String) -> Dictionary[String, String]:
	var players: Array[Dictionary] = []
	for player: int in _run.party.size():
		players.append(_values(_run.sheet_of(player), node))
	var figures: Dictionary[String, String] = {}
	for stat: String in OF_EACH:
		var text := func(it: Dictionary) -> String:
			return NumberText.number(snappedf(it[stat], 0.1))
		figures[OF_EACH[stat]] = "/".join(players.map(text))
	for stat: String in SHARED:
		var form := SHARED[stat]
		figures[form[0]] = (
			NumberText.number(snappedf(players[0][stat] * form[1], form[3])) + form[2]
		)
	return figures


func _values(sheet: CharacterSheet, node: String) -> Dictionary:
	var values := sheet.preview_buy(node) if node else {}
	for stat: String in OF_EACH.keys() + SHARED.keys():
		values.get_or_add(stat, sheet.value(stat))
	return values
