class_name Run
extends RefCounted
## One life: everything that death erases.

signal souls_changed(total: int)

const RULES := "res://datos/run_rules.tres"
const TREE := "res://datos/arbol_habilidades.json"
const REWARDS := "res://datos/recompensas.json"

## Tells this run from every other, even one with the same seed.
var id := 1 + (Crypto.new().generate_random_bytes(8).decode_u64(0) & 0xFFFFFFFFFFFF)
var crypt_seed := 0
var ticks := 0
var kills := 0
var seals := 0
var souls := 0:
	set(total):
		souls = total
		souls_changed.emit(total)
## The health lost, so that a rise in the maximum heals by as much.
var wounds := 0
var has_reached_arena := false
var has_used_second_wind := false

var rules: RunRules = load(RULES)
var stats := Stats.new()
var progression := Progresion.new()
var tree := ArbolHabilidades.crear(stats, progression)
var memory := EnemyMemory.new()


func _init(meta: MetaProgresion, new_seed: int) -> void:
	crypt_seed = new_seed
	progression.curva = rules.curve
	GameData.expect_sound(tree.cargar(TREE))
	GameData.expect_sound(progression.cargar_recompensas(REWARDS, stats))
	meta.aplicar_a(stats)
	meta.desbloquear_en(progression)


func seconds() -> float:
	return ticks / float(rules.crypt.movement.ticks_per_second)


func fragments() -> int:
	return floori(souls * rules.fragments_per_soul) + seals * rules.fragments_per_seal


func gain_souls(amount: int) -> void:
	souls += roundi(amount * stats.valor("almas"))


func to_dict() -> Dictionary:
	return {
		"id": id,
		"seed": crypt_seed,
		"ticks": ticks,
		"kills": kills,
		"seals": seals,
		"souls": souls,
		"wounds": wounds,
		"has_reached_arena": has_reached_arena,
		"has_used_second_wind": has_used_second_wind,
		"progression": progression.a_dict(),
		"tree": tree.a_dict(),
		"history": memory.history.to_dict(),
		"books": memory.books_to_dict(),
	}


func from_dict(saved: Dictionary) -> void:
	id = saved.get("id", id)
	crypt_seed = saved.get("seed", 0)
	ticks = saved.get("ticks", 0)
	kills = saved.get("kills", 0)
	seals = saved.get("seals", 0)
	souls = saved.get("souls", 0)
	wounds = saved.get("wounds", 0)
	has_reached_arena = saved.get("has_reached_arena", false)
	has_used_second_wind = saved.get("has_used_second_wind", false)
	GameData.expect_sound(progression.de_dict(saved.get("progression", {})))
	GameData.expect_sound(memory.history.from_dict(saved.get("history", {})))
	memory.books_from_dict(saved.get("books", {}))
	# These are refunds after a change to the tree: the points are back, so play goes on.
	for refund: String in tree.de_dict(saved.get("tree", {})):
		print(refund)
	progression.conciliar()
