class_name Loot
extends RefCounted
## Chooses the items that chests, shrines and doors offer. The same run, in the same state, gets the
## same offers for the same purpose.

var _run: Run
var _gear: Gear
var _random: RandomNumberGenerator
## What it has already offered, so that nothing comes twice.
var _offered: Array[String] = []


func _init(run: Run, purpose: String) -> void:
	_run = run
	_gear = run.gear
	_random = run.random_for(purpose)


## Returns the cards of a choice of "artefacts", "rarities", "curses", "weapons" or "tempers". It
## has fewer of them if there are not enough items left.
func choice(kind: String) -> Array[String]:
	var last := artefact_or_curse if kind == "artefacts" else Callable()
	var picks: Dictionary[String, Callable] = {
		"artefacts": artefact,
		"rarities": _artefact_of.bind(["rare", "legendary"]),
		"curses": _artefact_of.bind(["curse"]),
		"weapons": weapon,
		"tempers": temper,
	}
	return _deal([], picks[kind], last)


## Returns the choice after a seal: the boss's own weapon, and then others.
func spoils(boss: BossSpec) -> Array[String]:
	var own := _pick([boss.dropped_weapon])
	return _deal([own if own else weapon(), weapon()], temper)


## Returns a choice from `ids` only.
func choice_of(ids: Array) -> Array[String]:
	return _deal([], _pick.bind(ids))


func shrine_stock() -> Array[String]:
	var third := weapon() if _random.randf() < 0.6 else _pick([Gear.VIGOUR])
	return _without_blanks([artefact(), artefact_or_curse(), third, temper(), temper()])


## This and the next three return an id, or "" if no such item is left.
func artefact() -> String:
	return _artefact_of(["common", "rare", "legendary"])


func artefact_or_curse() -> String:
	var curse := _artefact_of(["curse"]) if _random.randf() < _run.stat("curse_share") else ""
	return curse if curse else artefact()


## It prefers a kind of weapon that it has not offered yet, so that a choice is not of three bows.
func weapon() -> String:
	var slots := _offered.map(func(id: String) -> String: return _gear.info(id)["slot"])
	var is_new := func(id: String) -> bool: return _gear.info(id)["slot"] not in slots
	var unlike := _pick(_gear.all_variants().filter(is_new))
	return unlike if unlike else _pick(_gear.all_variants())


func temper() -> String:
	return _pick(range(WeaponSpec.NAMES.size()).map(Gear.temper_item))


## Adds to `cards` what `pick` returns, until the choice is full. `last` may pick the last card.
func _deal(cards: Array[String], pick: Callable, last: Callable = Callable()) -> Array[String]:
	var count := roundi(_run.stat("choices"))
	while cards.size() < count:
		cards.append((last if last.is_valid() and cards.size() == count - 1 else pick).call())
	return _without_blanks(cards.slice(0, count))


func _artefact_of(kinds: Array) -> String:
	var is_wanted := func(id: String) -> bool: return _gear.kind_of(id) in kinds
	return _pick(_gear.all_artefacts().filter(is_wanted))


func _pick(ids: Array) -> String:
	var left := ids.filter(_can_offer.bind(_gear.found_items()))
	if left.is_empty():
		return ""
	_offered.append(left[_random.rand_weighted(left.map(_weight_of))])
	return _offered[-1]


# An item that feeds on a status is useless until another item gives that status.
func _can_offer(id: String, held: Array) -> bool:
	var item := _gear.info(id)
	var meta := CharacterFiles.meta_of(item)
	if _run.place.depth >= meta.get("before_depth", INF):
		return false
	var is_useful := "needs" not in meta or held.any(Gear.feeds.bind(item))
	return is_useful and _gear.can_take(id) and id not in _offered and id not in _run.locked_items


func _weight_of(id: String) -> float:
	var weights: Vector2 = _run.rules.rarity_weights.get(_gear.kind_of(id), Vector2.ONE)
	var progress := _run.place.depth / (_run.rules.depths.size() - 1.0) + _run.stat("luck")
	var has_needs := "needs" in CharacterFiles.meta_of(_gear.info(id))
	var weight := lerpf(weights.x, weights.y, clampf(progress, 0.0, 1.5))
	return weight * (_run.rules.synergy_weight if has_needs else 1.0)


static func _without_blanks(ids: Array[String]) -> Array[String]:
	return ids.filter(func(id: String) -> bool: return not id.is_empty())
