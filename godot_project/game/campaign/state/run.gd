class_name Run
extends RefCounted
## The state of one attempt at the campaign: its seed, location, level, skills, items and souls. All
## of it is lost when the heroes die.

signal souls_changed(total: int)

const RULES := "res://datos/run_rules.tres"
## The properties that are saved as they are, with their names as keys. Do not rename them.
const PLAIN_STATE: Array[StringName] = [
	&"id",
	&"ticks",
	&"kills",
	&"seals",
	&"souls",
	&"souls_gathered",
	&"reads",
	&"weapon_reads_broken",
	&"dodge_reads_broken",
	&"has_lessons",
	&"rung",
	&"is_daily",
	&"number",
]

## Tells this run from every other, even one with the same seed.
var id := 1 + (Crypto.new().generate_random_bytes(8).decode_u64(0) & 0xFFFFFFFFFFFF)
var run_seed := 0
## The brother that each player has chosen, as indices into `rules.brothers`.
var party: Array[int] = [0]
var ticks := 0
var kills := 0
var seals := 0
## The souls that are left to spend.
var souls := 0:
	set(total):
		souls = total
		for sheet: CharacterSheet in brothers.sheets:
			sheet.set_base("souls", total)
		souls_changed.emit(total)
var souls_gathered := 0
var chosen_abilities: Array[String] = ["", ""]
var is_won := false
## Its rung of the `Ladder`.
var rung := 0
var is_daily := false
## It is higher for a later run of the same profile.
var number := 1
## What has happened in this run that the profile will keep, and what the profile has already.
var journal := Journal.new()
var past := Journal.new()
## The translated name of what dealt the last wound. It is not saved.
var last_wounded_by := ""
## Whether its first dungeon teaches the controls.
var has_lessons := true
## The items that this run never offers, because the player has not yet unlocked them.
var locked_items: Array[String] = []
## The choices that wait for the player, oldest first. Each is a list of the ids of items.
var choices: Array[Array] = []
## How often an enemy has bet on a habit, and how many of each kind of bet the heroes broke.
var reads := 0
var weapon_reads_broken := 0
var dodge_reads_broken := 0
## The habits whose reads need no lesson, because of this run or an earlier one.
var taught_reads: Array[String] = []
## For each habit, how many of its reads the heroes have fallen for in a row.
var kept_streaks: Dictionary[String, int] = {}

var rules: RunRules
var place := Place.new()
var brothers: Brothers
var gear: Gear
var memory := EnemyMemory.new()
## The brothers' XP and skill points, and their skill tree.
var progression: Progresion:
	get:
		return brothers.shared.progression
var tree: ArbolHabilidades:
	get:
		return brothers.shared.tree

## One sheet for each file of a foe, so that no file is read twice.
var _foe_sheets: Dictionary[String, CharacterSheet] = {}


## The run keeps the upgrades that `meta` has now. Those that are bought later are for the next.
func _init(
	meta: MetaProgresion,
	new_seed: int,
	run_rules: RunRules = load(RULES),
	locked: Array[String] = [],
	ladder_rung: int = 0
) -> void:
	locked_items = locked
	run_seed = new_seed
	rules = run_rules
	brothers = Brothers.new(rules.brothers, meta)
	gear = Gear.new(brothers)
	rung = ladder_rung
	for rule: Dictionary in Ladder.rules_of(rung):
		gear.equip(rule["id"])
	souls = roundi(stat("starting_souls"))
	var loot := Loot.new(self, "heirlooms")
	for _heirloom: int in roundi(stat("starting_artefacts")):
		gear.take(loot.artefact())
	for curse: String in loot.choice("curses").slice(0, roundi(stat("starting_curses"))):
		gear.take(curse)
	for _choice: int in roundi(stat("starting_choices")):
		offer(loot.choice("weapons"))


## Returns a stat that is the same for both brothers, such as those in `characters/run.json`.
func stat(key: String) -> float:
	return brothers.shared.value(key)


## Lets the player choose one of `items`, as soon as the area allows it.
func offer(items: Array[String]) -> void:
	choices.append(items)


## Answers the oldest choice. If `item` is empty, the heroes get some souls instead.
func choose(item: String) -> void:
	choices.pop_front()
	if item:
		gear.take(item)
		return
	var gathered := souls_gathered
	gain_souls(refusal_souls())
	# Otherwise refusing a run's first gift and giving up would earn fragments.
	if not has_fought():
		souls_gathered = gathered
	for sheet: CharacterSheet in brothers.sheets:
		sheet.heal(roundi(sheet.maximum("health") * stat("refusal_healing")))


func has_fought() -> bool:
	return kills > 0 or seals > 0


func refusal_souls() -> int:
	return roundi(rules.refusal_souls * depth().reward_factor)


func sheet_of(player: int) -> CharacterSheet:
	return brothers.sheets[party[player]]


## Returns a new character from the file of this name in `data/characters`.
func new_foe_sheet(file: String) -> CharacterSheet:
	if file not in _foe_sheets:
		_foe_sheets[file] = CharacterFiles.new_sheet(file)
	return _foe_sheets[file].duplicate()


## Returns the sheet of a new enemy, as strong as this depth makes it.
func new_enemy_sheet(spec: EnemySpec) -> CharacterSheet:
	var sheet := new_foe_sheet(spec.character)
	sheet.set_base("base_health", spec.health)
	sheet.set_base("base_damage", spec.damage)
	var here := depth()
	var odds := stat("rung_strength") * (here.co_op_factors if party.size() > 1 else Vector2.ONE)
	var is_boss := spec is BossSpec
	var health := here.boss_health_factor if is_boss else here.health_factor
	var damage := here.boss_damage_factor if is_boss else here.damage_factor
	sheet.set_base("health_factor", health * stat("enemy_health") * odds.x)
	sheet.set_base("damage_factor", damage * stat("enemy_damage") * odds.y)
	return sheet


func chapter() -> Chapter:
	return rules.chapters[place.chapter]


func depth() -> Depth:
	return rules.depths[place.depth]


## Returns how many enemies may wind up at the same time.
func max_attackers() -> int:
	return depth().max_attackers + roundi(stat("extra_attackers")) + party.size() - 1


## Returns the number of enemies in each wave of this dungeon's ambush.
func ambush_waves() -> Array[int]:
	var waves := depth().ambush_waves.duplicate()
	for _extra: int in place.extra_waves:
		waves.append(waves[-1])
	return waves


## Returns the name of the current area, such as "ossuary_crypt".
func area_id() -> String:
	var stage: String = Place.Stage.find_key(place.stage)
	return "%s_%s" % [chapter().look, stage.to_lower()]


func reads_broken() -> int:
	return weapon_reads_broken + dodge_reads_broken


## Returns a generator that depends only on the run's seed, the chapter and `purpose`.
func random_for(purpose: String) -> RandomNumberGenerator:
	var random := RandomNumberGenerator.new()
	random.seed = ("%d %d %s" % [run_seed, place.chapter, purpose]).md5_buffer().decode_s64(0)
	return random


func seconds() -> float:
	return ticks / float(rules.brothers[0].movement.ticks_per_second)


func fragments() -> int:
	var first := mini(souls_gathered, rules.first_souls)
	var for_souls := (
		first * rules.fragments_per_first_soul + (souls_gathered - first) * rules.fragments_per_soul
	)
	var usual := floori(for_souls) + seals * rules.fragments_per_seal
	return roundi(usual * stat("fragment_factor"))


## Returns how many souls `gain_souls` would give.
func souls_for(amount: int) -> int:
	return roundi(amount * stat("soul_factor"))


func gain_souls(amount: int) -> void:
	var gained := souls_for(amount)
	souls_gathered += gained
	souls += gained


func gain_xp(amount: float) -> void:
	brothers.add_xp(roundi(amount * stat("xp_factor")))


func to_dict() -> Dictionary:
	var saved := {
		"seed": run_seed,
		"party": party.duplicate(),
		"brothers": brothers.to_array(),
		"variants": gear.variants.duplicate(),
		"locked_items": locked_items.duplicate(),
		"choices": choices.duplicate(true),
		"journal": journal.to_dict(),
		"chosen_abilities": chosen_abilities.duplicate(),
		"taught_reads": taught_reads.duplicate(),
		"kept_streaks": kept_streaks.duplicate(),
		"place": place.to_dict(),
		"history": memory.history.to_dict(),
		"books": memory.books_to_dict(),
	}
	for key: String in PLAIN_STATE:
		saved[key] = get(key)
	return saved


func from_dict(saved: Dictionary) -> void:
	brothers.from_array(saved.get("brothers", []))
	gear.restore_variants(saved.get("variants", []))
	for key: String in PLAIN_STATE:
		set(key, saved.get(key, get(key)))
	run_seed = saved.get("seed", 0)
	party.assign(saved.get("party", [0]))
	locked_items.assign(saved.get("locked_items", locked_items.duplicate()))
	# An update may have removed an item.
	var known := func(items: Array) -> Array: return items.filter(brothers.shared.item_ids().has)
	choices.assign(saved.get("choices", []).map(known))
	journal.merge(saved.get("journal", {}))
	chosen_abilities.assign(saved.get("chosen_abilities", ["", ""]))
	taught_reads.assign(saved.get("taught_reads", []))
	kept_streaks.assign(saved.get("kept_streaks", {}))
	place.from_dict(saved.get("place", {}))
	GameData.report_problems(memory.history.from_dict(saved.get("history", {})))
	memory.books_from_dict(saved.get("books", {}))
