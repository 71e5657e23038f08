extends TestCase
## An UpgradeShop, the sheets that follow it, and its view.

const UPGRADES = [
	{
		id = "heart",
		name = "Heart [b]%s",
		ranks = 3,
		cost = [10, 20, 40],
		effects = [{stat = "max_health", value = 50}]
	},
	{id = "map", cost = 5, requires = [{node = "heart", rank = 2}], unlocks = "map"},
	{id = "key", cost = 1, requires_any = [{node = "map"}, {node = "heart", rank = 3}]},
]

var shop
var hero
var path = scratch_path("hero.json")


func before_each():
	_write(UPGRADES)
	shop = UpgradeShop.create(path)
	hero = CharacterSheet.create(path)


func test_offers_and_refusals_are_in_english():
	shop.earn(9)
	var offer = shop.offer("heart")
	check_eq([offer.name, offer.rank, offer.ranks, offer.cost], ["Heart [b]%s", 0, 3, 10])
	check_eq(offer.effects, [{stat = "max_health", mode = "flat", value = 50.0}])
	var reasons = shop.offers().map(func(it): return it.refusal)
	reasons.map(func(it): it.erase("text"))
	check_eq(reasons[0], {code = "currency", needed = 10, current = 9})
	check_eq(reasons[1], {code = "requires", upgrade = "heart", needed = 2, current = 0})
	check_eq(reasons[2].options, [{upgrade = "map", rank = 1}, {upgrade = "heart", rank = 3}])
	check(not shop.buy("heart"))
	_buy(["heart", "heart", "heart"])
	check_eq([shop.why_not_buy("heart").code, shop.offer("heart").cost], ["max_rank", -1])
	expect_error('no upgrade "hart"')
	check_eq([shop.buy("hart"), shop.why_not_buy("hart").code], [false, "mistake"])
	expect_error("currency must be")
	shop.currency = -1
	check_eq(
		[shop.spend(10), shop.spend(-1), shop.spend(4), shop.currency], [false, false, true, 5]
	)


func test_an_attached_sheet_has_the_upgrade_before_any_signal_and_another_keeps_its_own():
	var runner = hero.duplicate()
	shop.attach(hero)
	_buy(["heart"])
	shop.apply_to(runner)
	shop.earn(20)
	var seen = []
	shop.currency_changed.connect(func(total): seen.append([total, hero.maximum("health")]))
	var bought = record(shop.bought)
	shop.buy("heart")
	check_eq([seen, bought], [[[0, 200.0]], [["heart", 2]]])
	shop.detach(hero)
	_buy(["map"])
	await ticks(2)
	check_eq([hero.upgrades(), runner.upgrades()], [{heart = 2}, {heart = 1}])
	check_eq([shop.has_unlock("map"), hero.has_unlock("map")], [true, false])


func test_the_shop_does_not_keep_a_sheet_alive():
	shop.attach(hero)
	var reference = weakref(hero)
	hero = null
	_buy(["heart"])
	check_eq([reference.get_ref(), shop.ranks()], [null, {heart = 1}])


func test_a_sheet_that_loads_before_its_shop_keeps_its_health_and_an_older_one_catches_up():
	var young = hero.to_dict()
	shop.attach(hero)
	_buy(["heart", "heart"])
	hero.refill()
	var saved = JSON.parse_string(JSON.stringify([hero.to_dict(), shop.to_dict()]))
	before_each()
	shop.attach(hero)
	hero.from_dict(saved[0])
	check_eq(shop.from_dict(saved[1]), [])
	await ticks(2)
	check_eq(hero.amount("health"), 200.0)
	hero.from_dict(young)
	await ticks(2)
	check_eq(hero.upgrades(), {heart = 2})


func test_a_patch_refunds_the_price_that_was_paid_in_any_order_of_loading():
	shop.attach(hero)
	_buy(["heart", "heart", "map"])
	var saved = shop.to_dict()
	_write([{id = "life", former_ids = ["heart"], cost = 7}])
	var refunds = record(shop.refunded)
	check_eq([shop.load(path), hero.load(path)], [[], []])
	await ticks(2)
	check_eq([shop.currency, shop.ranks(), hero.upgrades()], [28, {life = 1}, {life = 1}])
	check_eq(refunds.size(), 2)
	var data_first = UpgradeShop.create(path)
	check_contains(data_first.from_dict(saved), '"map" has rank 0, and 5 was refunded')
	var save_first = UpgradeShop.new()
	save_first.from_dict(saved)
	check_eq(save_first.to_dict(), saved)
	save_first.load(path)
	check_eq([data_first.to_dict(), save_first.to_dict()], [shop.to_dict(), shop.to_dict()])
	check_eq(data_first.error, "")


func test_a_wrong_dictionary_changes_nothing_and_an_old_one_is_read():
	_buy(["heart"])
	var saved = shop.to_dict()
	var changes = [{format = 2}, {currency = -1}, {ranks = {heart = 1.5}}, {paid = {heart = [3]}}]
	for wrong in [null, {}, hero.to_dict()] + changes.map(func(it): return it.merged(saved)):
		check(not shop.from_dict(wrong).is_empty() and shop.error != "", str(wrong))
		check_eq(shop.to_dict(), saved)
	shop.from_dict({fragmentos = 4, mejoras = {heart = 2}, records = {depth = 3}})
	shop.from_dict(shop.to_dict())
	check_eq([shop.currency, shop.ranks(), shop.records()], [4, {heart = 2}, {depth = 3}])


func test_a_shop_without_data_takes_nothing_from_a_sheet():
	hero.set_upgrades({heart = 1})
	var empty = UpgradeShop.new()
	check(not empty.load("res://missing.json").is_empty() and empty.error != "")
	expect_error("call load first")
	check_eq([empty.attach(hero), hero.upgrades()], [false, {heart = 1}])


func test_records_know_which_way_is_better():
	var beaten = record(shop.record_beaten)
	for value in [50, 60, 40]:
		shop.submit_record("time", value)
		shop.submit_record("score", value)
	check_eq([shop.records(), beaten.size()], [{time = 40, score = 60}, 4])


func test_the_view_buys_with_a_pad_keeps_the_focus_and_explains():
	var screen = SubViewport.new()
	add_child(screen)
	var view = UpgradeShopView.new()
	view.shop = shop
	view.size = Vector2(400, 400)
	screen.add_child(view)
	shop.earn(15)
	await ticks(2)
	view.focus_first()
	var refusals = record(view.refused)
	for button in [JOY_BUTTON_A, JOY_BUTTON_A, JOY_BUTTON_DPAD_DOWN, JOY_BUTTON_A]:
		for is_down in [true, false]:
			var event = InputEventJoypadButton.new()
			event.button_index = button
			event.pressed = is_down
			Input.parse_input_event(event)
			Input.flush_buffered_events()
			screen.push_input(event)
	check_eq([shop.ranks(), view.get_button("heart").text], [{heart = 1}, "20 gold"])
	var messages = refusals.map(func(it): return view.explain(it[1]))
	check_eq(messages, ["Needs 20 gold", "Needs Heart [b]%s 2"])
	view.allow_buying = false
	shop.earn(100)
	view.press("heart")
	check_eq(shop.rank("heart"), 1)


func _buy(ids):
	for id in ids:
		shop.earn(shop.offer(id).cost)
		check(shop.buy(id))


func _write(upgrades):
	var data = {
		stats = {max_health = 100},
		pools = {health = "max_health"},
		upgrades = upgrades,
		records = {time = "lower"}
	}
	DirAccess.make_dir_recursive_absolute(path.get_base_dir())
	FileAccess.open(path, FileAccess.WRITE).store_string(JSON.stringify(data))
