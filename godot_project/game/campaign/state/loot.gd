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
	var cards: Array[String] = []
	var count := roundi(_run.stat("choices"))
	for card: int in count:
		match kind:
			"artefacts":
				cards.append(artefact_or_curse() if card == count - 1 else artefact())
			"rarities":
				cards.append(artefact(["rare", "legendary"]))
			"curses":
				cards.append(artefact(["curse"]))
			"weapons":
				cards.append(weapon())
			"tempers":
				cards.append(temper())
	return _without_blanks(cards)


## Returns the choice after a seal: the boss's own weapon, and then others.
func spoils(boss: BossSpec) -> Array[String]:
	var own := _pick([boss.dropped_weapon])
	var cards: Array[String] = [own if own else weapon()]
	while cards.size() < roundi(_run.stat("choices")):
		cards.append(weapon() if cards.size() == 1 else temper())
	return _without_blanks(cards)


## Returns a choice from `ids` only.
func choice_of(ids: Array) -> Array[String]:
	var cards: Array[String] = []
	for _card: int in roundi(_run.stat("choices")):
		cards.append(_pick(ids))
	return _without_blanks(cards)


func shrine_stock() -> Array[String]:
	var third := weapon() if _random.randf() < 0.6 else _pick([Gear.VIGOUR])
	return _without_blanks([artefact(), artefact_or_curse(), third, temper(), temper()])


## This and the next three return an id, or "" if no such item is left.
func artefact(kinds: Array[String] = ["common", "rare", "legendary"]) -> String:
	var is_wanted := func(id: String) -> bool: return _gear.kind_of(id) in kinds
	return _pick(_gear.all_artefacts().filter(is_wanted))


func artefact_or_curse() -> String:
	var curse := artefact(["curse"]) if _random.randf() < _run.stat("curse_share") else ""
	return curse if curse else artefact()


func weapon() -> String:
	return _pick(_gear.all_variants())


func temper() -> String:
	return _pick(range(WeaponSpec.NAMES.size()).map(Gear.temper_item))


func _pick(ids: Array) -> String:
	var given := []
	for item: Dictionary in _gear.found_items():
		given.append_array(CharacterFiles.meta_of(item).get("gives", []))
	var left := ids.filter(_can_offer.bind(given))
	if left.is_empty():
		return ""
	_offered.append(left[_random.rand_weighted(left.map(_weight_of))])
	return _offered[-1]


# An item that feeds on a status is useless until another item gives that status.
func _can_offer(id: String, given: Array) -> bool:
	var meta := CharacterFiles.meta_of(_gear.info(id))
	if _run.place.depth >= meta.get("before_depth", INF):
		return false
	var needs: Array = meta.get("needs", [])
	var is_useful := needs.is_empty() or needs.any(given.has)
	return is_useful and _gear.can_take(id) and id not in _offered and id not in _run.locked_items


func _weight_of(id: String) -> float:
	var weights: Vector2 = _run.rules.rarity_weights.get(_gear.kind_of(id), Vector2.ONE)
	var progress := _run.place.depth / (_run.rules.depths.size() - 1.0) + _run.stat("luck")
	var has_needs := "needs" in CharacterFiles.meta_of(_gear.info(id))
	var weight := lerpf(weights.x, weights.y, clampf(progress, 0.0, 1.5))
	return weight * (_run.rules.synergy_weight if has_needs else 1.0)


static func _without_blanks(ids: Array[String]) -> Array[String]:
	return ids.filter(func(id: String) -> bool: return not id.is_empty())
