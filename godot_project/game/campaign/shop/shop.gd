class_name Shop
extends RefCounted
## The shop at a shrine. It sells healing, a skill reset, weapon upgrades (called tempering) and
## weapon swaps, for souls.

## One title for each weapon. Each is a whole phrase, because in other languages the article depends
## on the noun.
const TEMPER_TITLES: PackedStringArray = ["Temper the sword", "Temper the bow", "Temper the staff"]
const SWAP_TITLES: PackedStringArray = ["Change sword", "Change bow", "Change staff"]
const PLAIN_NAMES: PackedStringArray = ["Plain sword", "Plain bow", "Plain staff"]

var _run: Run
var _heroes: Array[Hero]


func _init(run: Run, heroes: Array[Hero]) -> void:
	_run = run
	_heroes = heroes


func offers() -> Array[Offer]:
	var all: Array[Offer] = [_healing(), _respec()]
	for weapon: int in WeaponSpec.NAMES.size():
		all.append_array([_tempering(weapon), _swap(weapon)])
	for offer: Offer in all:
		offer.price = roundi(offer.price * _run.brothers.shared.value("price_factor"))
	return all


func can_buy(offer: Offer) -> bool:
	return offer.obstacle.is_empty() and offer.price <= _run.souls


func buy(id: String) -> bool:
	for offer: Offer in offers():
		if offer.id == id and can_buy(offer):
			_run.souls -= offer.price
			offer.grant.call()
			return true
	return false


func _healing() -> Offer:
	var share := _run.rules.healing_share
	var heal := func() -> void:
		for hero: Hero in _heroes:
			hero.heal(roundi(hero.max_health * share))
	var offer := Offer.new("heal", "heart", "Heal", heal)
	offer.description = tr("Gives back %d%% of your health.") % roundi(share * 100.0)
	offer.price = roundi(_run.rules.healing_price * _run.chapter().reward_factor)
	if not _heroes.any(func(it: Hero) -> bool: return it.is_alive() and it.health < it.max_health):
		offer.obstacle = "You are not wounded"
	return offer


func _respec() -> Offer:
	var offer := Offer.new("respec", "respec", "Unlearn skills", _run.tree.respec)
	offer.description = "Gives back every skill point that you have spent."
	offer.price = _run.rules.respec_price
	if _run.tree.puntos_gastados() == 0:
		offer.obstacle = "You have learned nothing"
	return offer


func _tempering(weapon: int) -> Offer:
	var noun := WeaponSpec.NAMES[weapon]
	var item := _run.gear.info(Gear.temper_item(weapon))
	var temper := _run.gear.equip.bind(item["id"])
	var offer := Offer.new("temper " + noun, noun, TEMPER_TITLES[weapon], temper)
	offer.rank = item["copies"]
	offer.ranks = item["max_copies"]
	offer.description = (
		tr("+%d%% damage for each rank.") % roundi(item["effects"][0]["value"] * 100)
	)
	offer.price = _run.rules.temper_price * (offer.rank + 1)
	if offer.is_complete():
		offer.obstacle = "It can be no better"
	return offer


func _swap(weapon: int) -> Offer:
	var noun := WeaponSpec.NAMES[weapon]
	var next := _run.gear.next_variant(weapon)
	var plain := {"icon": noun, "name": PLAIN_NAMES[weapon], "description": "As you began with it."}
	var entry := _run.gear.info(next) if next else plain
	var swap := _run.gear.swap.bind(weapon)
	var offer := Offer.new("swap " + noun, entry["icon"], entry["name"], swap)
	offer.description = tr("Take it up instead. %s") % tr(entry["description"])
	offer.price = _run.rules.swap_price
	if next == _run.gear.wielded(weapon):
		offer.title = SWAP_TITLES[weapon]
		offer.description = "Bosses yield other weapons."
		offer.obstacle = "You have no other"
	return offer
