extends "game_case.gd"
## Tests a shrine's stock, its reroll and its services, through its menu.

const RICH = 10_000


func test_each_shrine_and_each_seed_has_its_own_stock():
	var stocks = {}
	for run_seed in 5:
		var fresh = Run.new(MetaProgresion.new(), run_seed)
		for shrine in 2:
			stocks[_items(Shop.new(fresh, [], shrine))] = true
	check_eq(stocks.size(), 10)


func test_an_item_is_sold_once_at_its_price_and_stays_sold():
	await _open()
	var items = _items()
	check_eq(items.size(), 5)
	for item in items:
		var before = [run.souls, area.menus.shop_menu.buttons[item].offer.price]
		for _twice in 2:
			await _press(item)
		check_eq([run.gear.info(item).copies, run.souls], [1, before[0] - before[1]], item)
	await resume()
	area.menus.open_shop(0)
	check_eq(_items(), items)
	check(items.all(func(item): return area.menus.shop_menu.buttons[item].offer.is_sold))


func test_artefacts_are_cheapest_in_the_first_crypt():
	var prices = []
	for chapter in 5:
		var fresh = Run.new(MetaProgresion.new(), 1)
		fresh.place.chapter = chapter
		fresh.place.stocks[0] = {items = ["tinderbox"], sold = [], rerolls = 0}
		prices.append(Shop.new(fresh, [], 0).offers()[0].price)
	check_eq(prices, [152, 304, 608, 760, 874])


func test_a_reroll_changes_the_stock_costs_more_each_time_and_is_not_undone_by_loading():
	await _open()
	var first = _items()
	await _press("reroll")
	check(_items() != first and run.souls == RICH - 25)
	await tap(button(JOY_BUTTON_A))
	var third = _items()
	check_eq(run.souls, RICH - 75, "the focus stays on the reroll")
	await resume()
	area.menus.open_shop(0)
	check_eq([_items(), run.souls], [third, RICH - 75])


func test_it_heals_once_unlearns_and_swaps():
	await begin_at(Place.Stage.CRYPT)
	hero.health = 10
	give_points(run, 1)
	run.tree.invertir("filo")
	run.gear.take("cleaver")
	await _open(false)
	for id in ["heal", "heal", "respec", "swap sword"]:
		await _press(id)
	check_eq(hero.health, 10 + roundi(0.3 * hero.max_health))
	check_eq([run.tree.puntos_gastados(), run.gear.wielded(SWORD)], [0, ""])
	check_eq(run.souls, RICH - 60 - 80 - 20)


func test_it_takes_nothing_for_what_it_cannot_give():
	await _open()
	var shop = area.menus.shop
	for id in ["heal", "respec", "swap bow"]:
		check(not shop.buy(id), id)
	check_eq(run.souls, RICH)
	var offer = shop.offers()[0]
	run.souls = offer.price - 1
	check(not shop.buy(offer.id))


func _open(is_new = true):
	if is_new:
		await begin_at(Place.Stage.CRYPT)
	run.souls = RICH
	hero.motor.put_at(area.shrines[0].feet)
	await tap(key(KEY_E), 3)


func _items(shop = area.menus.shop):
	return shop.offers().filter(func(it): return it.item).map(func(it): return it.item)


func _press(id):
	area.menus.shop_menu.buttons[id].grab_focus()
	await tap(button(JOY_BUTTON_A))
