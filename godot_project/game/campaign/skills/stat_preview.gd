class_name StatPreview
extends RefCounted
## Shows how buying a skill would change the numbers that a player sees, for the skill tooltip.

const DAMAGE_TITLES: PackedStringArray = ["Sword damage", "Bow damage", "Magic damage"]
## The stats that need no formula. Each has a title, a factor to multiply by, and a unit.
const PLAIN: Dictionary[String, Array] = {
	"velocidad": ["Attack speed", 1, "%"],
	"critico": ["Critical chance", 100, "%"],
	"dano_critico": ["Critical damage", 100, "%"],
	"ventaja": ["Winning weapon", 100, "%"],
	"alcance": ["Extra reach", 1, ""],
	"sed": ["Health for a kill", 1, ""],
	"espinas": ["Thorn damage", 1, ""],
	"gracia": ["Untouchable", 1, " s"],
	"curacion": ["Hearts heal", 100, "%"],
	"almas": ["Souls gained", 100, "%"],
}

var _run: Run


func _init(run: Run) -> void:
	_run = run


## Returns a row for each number that would change: its title, its value now, and its value with
## `after`.
func changes(after: Stats) -> Array[PackedStringArray]:
	var now := _figures(_run.stats)
	var then := _figures(after)
	var rows: Array[PackedStringArray] = []
	for title: String in now:
		if now[title] != then[title]:
			rows.append(PackedStringArray([title, now[title], then[title]]))
	return rows


func _figures(stats: Stats) -> Dictionary[String, String]:
	var figures: Dictionary[String, String] = {}
	figures["Health"] = _of_each(func(it: HeroSpec) -> float: return it.max_health(stats))
	figures["Damage taken"] = (
		NumberText.number(roundf(_run.rules.damage_taken_factor(stats) * 100.0)) + "%"
	)
	for weapon: int in DAMAGE_TITLES.size():
		figures[DAMAGE_TITLES[weapon]] = _of_each(_damage.bind(weapon, stats))
	figures["Mana"] = _of_each(_mana.bind(stats.valor("mana")))
	figures["Mana a second"] = _of_each(_mana.bind(stats.valor("flujo")))
	for stat: String in PLAIN:
		figures[PLAIN[stat][0]] = (
			NumberText.number(stats.valor(stat) * PLAIN[stat][1]) + PLAIN[stat][2]
		)
	return figures


func _damage(brother: HeroSpec, weapon: int, stats: Stats) -> float:
	return snappedf(brother.damage(weapon, stats) * _run.temper_factor(weapon), 0.1)


func _mana(brother: HeroSpec, amount: float) -> float:
	return snappedf(amount * brother.mana_factor, 0.1)


## Returns the number for each brother in the party, joined with "/".
func _of_each(figure: Callable) -> String:
	var each := PackedStringArray()
	for brother: int in _run.party:
		each.append(NumberText.number(figure.call(_run.rules.brothers[brother])))
	return "/".join(each)
