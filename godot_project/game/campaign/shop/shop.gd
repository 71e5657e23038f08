class_name Shop
extends RefCounted
## The shop at a shrine. It sells its stock of items, which follows from the run's seed and can be
## rerolled. It also sells one healing, a skill reset and weapon swaps.

const PLAIN_NAMES: PackedStringArray = ["Plain sword", "Plain bow", "Plain staff"]

var _run: Run
var _heroes: Array[Hero]
var _shrine: int
## Its entry in `Place.stocks`.
var _stock: Dictionary


## `shrine` is its number in the crypt.
func _init(run: Run, heroes: Array[Hero], shrine: int) -> void:
	_run = run
	_heroes = heroes
	_shrine = shrine
	_stock = run.place.stocks.get_or_add(shrine, {})
	if _stock.is_empty():
		_fill(0)
	# An update may have removed an item.
	_stock["items"] = _stock["items"].filter(run.brothers.shared.item_ids().has)


func offers() -> Array[Offer]:
	var all: Array[Offer] = []
	all.assign(_stock["items"].map(_stocked))
	all.append_array([_reroll(), _healing(), _respec()])
	for weapon: int in WeaponSpec.NAMES.size():
		if _run.gear.next_variant(weapon) != _run.gear.wielded(weapon):
			all.append(_swap(weapon))
	for offer: Offer in all:
		offer.price = roundi(offer.price * _run.stat("price_factor"))
	return all


func can_buy(offer: Offer) -> bool:
	return offer.obstacle.is_empty() and offer.price <= _run.souls


func buy(id: String) -> bool:
	for offer: Offer in offers():
		if offer.id == id and can_buy(offer):
			_run.souls -= offer.price
			offer.grant.call()
			if offer.item:
				_stock["sold"].append(offer.item)
			return true
	return false


func _fill(rerolls: int) -> void:
	_stock["items"] = Loot.new(_run, "shrine %d %d" % [_shrine, rerolls]).shrine_stock()
	_stock["sold"] = []
	_stock["rerolls"] = rerolls


func _stocked(id: String) -> Offer:
	var offer := ItemOffers.of(_run.gear, id)
	if offer.kind == "temper":
		offer.price = _run.rules.temper_price * (offer.rank + 1)
	elif offer.kind in _run.rules.rarity_prices:
		var factor := _run.depth().artefact_price_factor
		offer.price = roundi(_run.rules.rarity_prices[offer.kind] * factor)
	else:
		offer.price = _at_this_depth(_run.rules.item_prices[offer.kind])
	if id in _stock["sold"] or not _run.gear.can_take(id):
		offer.mark_as_sold()
	return offer


func _reroll() -> Offer:
	var next: int = _stock["rerolls"] + 1
	var offer := Offer.new("reroll", "dice", "Reroll", _fill.bind(next))
	offer.description = "Replaces the goods of this shrine. Each time costs more."
	var paid_times := maxi(next - roundi(_run.stat("free_rerolls")), 0)
	offer.price = _at_this_depth(_run.rules.reroll_price * paid_times)
	return offer


func _at_this_depth(price: int) -> int:
	return roundi(price * _run.depth().reward_factor)


func _healing() -> Offer:
	var share := _run.stat("shrine_healing")
	var heal := func() -> void:
		_stock["has_healed"] = true
		for hero: Hero in _heroes:
			hero.heal(roundi(hero.max_health * share))
	var offer := Offer.new("heal", "heart", "Heal", heal)
	offer.description = tr("Gives back %d%% of your health.") % roundi(share * 100.0)
	offer.price = _at_this_depth(_run.rules.healing_price)
	if _stock.get("has_healed", false):
		offer.mark_as_sold()
	elif not _heroes.any(
		func(it: Hero) -> bool: return it.is_alive() and it.health < it.max_health
	):
		offer.obstacle = "You are not wounded"
	return offer


func _respec() -> Offer:
	var offer := Offer.new("respec", "respec", "Unlearn skills", _run.tree.respec)
	offer.description = "Gives back every skill point that you have spent."
	offer.price = _run.rules.respec_price
	if _run.tree.puntos_gastados() == 0:
		offer.obstacle = "You have learned nothing"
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
	return offer
