class_name Run
extends RefCounted
## The state of one attempt at the campaign: its seed, location, level, skills, items and souls. All
## of it is lost when the heroes die.

signal souls_changed(total: int)

const RULES := "res://datos/run_rules.tres"
const TREE := "res://datos/arbol_habilidades.json"
const REWARDS := "res://datos/recompensas.json"
const NOBODY := -1
## The properties that are saved as they are, with their names as keys. Do not rename them.
const PLAIN_STATE: Array[StringName] = [
	&"id",
	&"ticks",
	&"kills",
	&"seals",
	&"souls",
	&"souls_gathered",
	&"has_used_second_wind",
	&"fallen",
	&"reads",
	&"weapon_reads_broken",
	&"dodge_reads_broken",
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
		souls_changed.emit(total)
var souls_gathered := 0
## The health that each player has lost. Storing the loss means that a higher maximum also heals.
var wounds: Array[int] = [0, 0]
## The lost health that did not fit when a player's maximum went down. It counts again when the
## maximum goes back up.
var excess_wounds: Array[int] = [0, 0]
var mana_spent: Array[float] = [0.0, 0.0]
## For each player, what is left of the cooldown of each ability or artefact that he has used.
var cooldowns: Array[Dictionary] = [{}, {}]
var chosen_abilities: Array[String] = ["", ""]
## The player who is dead and waits to be revived in co-op, or `NOBODY`.
var fallen := NOBODY
var has_used_second_wind := false
var is_won := false
## How often an enemy has bet on a habit, and how many of each kind of bet the heroes broke.
var reads := 0
var weapon_reads_broken := 0
var dodge_reads_broken := 0
## The habits whose reads have been taught in this run.
var taught_reads: Array[String] = []
## For each habit, how many of its reads the heroes have fallen for in a row.
var kept_streaks: Dictionary[String, int] = {}

var rules: RunRules
var place := Place.new()
var stats := Stats.new()
var progression := Progresion.new()
var tree := ArbolHabilidades.crear(stats, progression)
var gear := Gear.new(stats)
var memory := EnemyMemory.new()

## The `MetaProgresion` as the run began. Upgrades that are bought later are for the next run.
var _upgrades: Dictionary


func _init(meta: MetaProgresion, new_seed: int, run_rules: RunRules = load(RULES)) -> void:
	run_seed = new_seed
	rules = run_rules
	progression.curva = rules.curve
	GameData.report_problems(tree.cargar(TREE))
	GameData.report_problems(progression.cargar_recompensas(REWARDS, stats))
	meta.aplicar_a(stats)
	_upgrades = meta.a_dict()
	souls = roundi(stats.valor("herencia"))
	var random := random_for("heirlooms")
	for _heirloom: int in roundi(stats.valor("reliquias")):
		gear.add_artefact(gear.unfound_artefact(random))


func chapter() -> Chapter:
	return rules.chapters[place.chapter]


## Returns the name of the current area, such as "ossuary_crypt".
func area_id() -> String:
	var stage: String = Place.Stage.find_key(place.stage)
	return "%s_%s" % [chapter().look, stage.to_lower()]


func reads_broken() -> int:
	return weapon_reads_broken + dodge_reads_broken


## Returns whether the player has broken a read, in this run or an earlier one. `counter` is the
## name of the property that counts that kind.
func has_ever_broken(counter: String) -> bool:
	return get(counter) > 0 or counter in _upgrades.get("records", {})


## Returns a generator that depends only on the run's seed, the chapter and `purpose`.
func random_for(purpose: String) -> RandomNumberGenerator:
	var random := RandomNumberGenerator.new()
	random.seed = ("%d %d %s" % [run_seed, place.chapter, purpose]).md5_buffer().decode_s64(0)
	return random


func seconds() -> float:
	return ticks / float(rules.brothers[0].movement.ticks_per_second)


func fragments() -> int:
	return floori(souls_gathered * rules.fragments_per_soul) + seals * rules.fragments_per_seal


## Returns the factor by which its upgrades multiply a weapon's damage.
func temper_factor(weapon: int) -> float:
	return 1.0 + gear.tempers[weapon] * rules.temper_gain


func gain_souls(amount: int) -> void:
	var gained := roundi(amount * stats.valor("almas"))
	souls_gathered += gained
	souls += gained


func gain_xp(amount: float) -> void:
	progression.ganar_xp(roundi(amount * stats.valor("aprendizaje")))


func to_dict() -> Dictionary:
	var saved := {
		"seed": run_seed,
		"party": party.duplicate(),
		"wounds": wounds.duplicate(),
		"excess_wounds": excess_wounds.duplicate(),
		"upgrades": _upgrades.duplicate(true),
		"mana_spent": mana_spent.duplicate(),
		"cooldowns": cooldowns.duplicate(true),
		"chosen_abilities": chosen_abilities.duplicate(),
		"taught_reads": taught_reads.duplicate(),
		"kept_streaks": kept_streaks.duplicate(),
		"place": place.to_dict(),
		"gear": gear.to_dict(),
		"progression": progression.a_dict(),
		"tree": tree.a_dict(),
		"history": memory.history.to_dict(),
		"books": memory.books_to_dict(),
	}
	for key: String in PLAIN_STATE:
		saved[key] = get(key)
	return saved


func from_dict(saved: Dictionary) -> void:
	for key: String in PLAIN_STATE:
		set(key, saved.get(key, get(key)))
	run_seed = saved.get("seed", 0)
	party.assign(saved.get("party", [0]))
	wounds.assign(saved.get("wounds", [0, 0]))
	excess_wounds.assign(saved.get("excess_wounds", [0, 0]))
	# An older save does not list its upgrades, so the run uses those that the profile has now.
	if "upgrades" in saved:
		_restore_upgrades(saved["upgrades"])
	cooldowns.assign(saved.get("cooldowns", [{}, {}]))
	mana_spent.assign(saved.get("mana_spent", [0.0, 0.0]))
	chosen_abilities.assign(saved.get("chosen_abilities", ["", ""]))
	taught_reads.assign(saved.get("taught_reads", []))
	kept_streaks.assign(saved.get("kept_streaks", {}))
	place.from_dict(saved.get("place", {}))
	gear.from_dict(saved.get("gear", {}))
	GameData.report_problems(progression.de_dict(saved.get("progression", {})))
	GameData.report_problems(memory.history.from_dict(saved.get("history", {})))
	memory.books_from_dict(saved.get("books", {}))
	# These messages report skills refunded because the tree has changed. They are not errors.
	for refund: String in tree.de_dict(saved.get("tree", {})):
		print(refund)
	progression.conciliar()


## Version 1 had only one hero and one crypt. They become the first brother and the first chapter.
static func migrate_from_1(old: Dictionary) -> Dictionary:
	var stage := Place.Stage.ARENA if old.get("has_reached_arena", false) else Place.Stage.CRYPT
	var changes := {
		"wounds": [old.get("wounds", 0), 0],
		"souls_gathered": old.get("souls", 0),
		"place": {"stage": stage},
	}
	return old.merged(changes, true)


func _restore_upgrades(saved: Dictionary) -> void:
	var meta := MetaProgresion.new()
	GameData.report_problems(meta.cargar_catalogo(Profile.CATALOGUE))
	# These messages report changes to the upgrade catalogue, which the profile has already
	# refunded.
	for change: String in meta.de_dict(saved):
		print(change)
	meta.aplicar_a(stats)
	_upgrades = saved.duplicate(true)
