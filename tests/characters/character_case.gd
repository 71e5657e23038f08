extends TestCase
## The base class of the tests in this folder. Each test gets a new hero and a new rat.

const DATA = {
	"stats":
	{
		"vitality": 5,
		"might": 3,
		"max_health": "50 + 10 * vitality",
		"armour": {"base": 0, "min": -100, "max": 75}
	},
	"pools": {"health": "max_health", "mana": 30},
	"statuses":
	[
		{
			"id": "burn",
			"duration": 3,
			"period": 0.5,
			"stacking": "stack",
			"max_stacks": 5,
			"each_period": [{"pool": "health", "value": -1}]
		},
		{
			"id": "rage",
			"duration": 8,
			"effects": [{"stat": "might", "mode": "percent", "value": 0.5}]
		}
	],
	"abilities":
	[
		{
			"id": "ember",
			"cost": {"mana": 10},
			"cooldown": 2,
			"on_target":
			[
				{"pool": "health", "value": "-4 * source.might * (1 - target.armour / 100)"},
				{"status": "burn"}
			]
		}
	],
	"items": [{"id": "ring", "slot": "finger", "effects": [{"stat": "vitality", "value": 2}]}],
	"nodes":
	[
		{"id": "drill", "ranks": 3, "effects": [{"stat": "might", "value": 1}]},
		{"id": "spark", "cost": 2, "requires": [{"node": "drill", "rank": 2}], "unlocks": "ember"}
	]
}

var hero: CharacterSheet
var rat: CharacterSheet


func before_each():
	hero = sheet_with()
	rat = sheet_with()


## A new sheet, in whose data `changes` replace some top-level keys.
func sheet_with(changes = {}) -> CharacterSheet:
	var sheet = CharacterSheet.new()
	patch(sheet, changes)
	return sheet


func patch(sheet, changes):
	for problem in sheet.load_text(JSON.stringify(DATA.merged(changes, true))):
		push_error(problem)


func learn_ember():
	hero.add_xp(3000)
	for node in ["drill", "drill", "spark"]:
		if not hero.buy(node):
			push_error(hero.why_not_buy(node).text)


## Returns an array that gains `[name, arguments…]` for each signal of `sheet`.
func journal(sheet) -> Array:
	var entries = []
	for found in ClassDB.class_get_signal_list("CharacterSheet", true):
		sheet.connect(found.name, func(...values): entries.append([found.name] + values))
	return entries
