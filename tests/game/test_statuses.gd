extends "crypt_case.gd"
## Tests the five statuses and their reactions. The hero's potency is 100 here.


func before_each():
	await enter()
	add_to_stat(run, "sword_damage", 87)


func test_burn_does_not_stack_and_follows_the_best_weapon():
	var target = dummy(100)
	_give(target, "burn", 3)
	target.sheet.advance(10.0)
	check_eq(lost(target), 320)
	add_to_stat(run, "magic_damage", 234)
	_give(target, "burn")
	target.sheet.advance(10.0)
	check_eq(lost(target), 320 + 640)


func test_a_dodge_puts_out_a_burning_hero():
	hero.sheet.apply("burn", dummy(100).sheet)
	await ticks(35)
	check(lost(hero) > 0 and hero.state == Fighter.State.FREE and hero.is_exposed())
	await tap(key(KEY_Q), 3)
	check_eq(hero.sheet.stacks("burn"), 0)


func test_bleed_bursts_at_five_stacks():
	var target = dummy(100)
	_give(target, "bleed", 4)
	check_eq(_strike(target), 0)
	_give(target, "bleed")
	check_eq([_strike(target), target.sheet.stacks("bleed")], [160, 0])
	check_contains(words(), "Burst!")


func test_poison_makes_a_burst_fester():
	var target = dummy(100)
	_give(target, "poison", 5)
	_give(target, "bleed", 5)
	check_eq(_strike(target), 240)
	check_contains(words(), "Fester!")


func test_poison_stacks_and_spreads_on_death():
	var foes = [dummy(100), dummy(150), dummy(250)]
	_give(foes[0], "poison", 20)
	foes[0].sheet.advance(1.0)
	check_eq(lost(foes[0]), 99)
	foes[0].health = 1
	foes[0].sheet.advance(1.0)
	check_eq(foes.slice(1).map(func(it): return it.sheet.stacks("poison")), [9, 0])


func test_burn_ignites_poison():
	var foes = [dummy(100), dummy(120)]
	_give(foes[0], "poison", 4)
	_give(foes[0], "burn")
	foes[0].sheet.advance(0.5)
	check_eq([foes.map(lost), foes[0].sheet.stacks("poison")], [[40 + 180, 180], 0])
	check_contains(words(), "Ignite!")


func test_chill_slows_then_freezes_and_a_heavy_blow_shatters():
	var target = dummy(100)
	_give(target, "chill", 3)
	check_near(target.sheet.value("pace"), 0.7)
	_give(target, "chill")
	check(target.sheet.has_tag("frozen") and target.state == Fighter.State.HURT)
	check_eq([_strike(target), _strike(target, true), _strike(target, true)], [0, 200, 0])
	check("Frozen!" in words() and "Shatter!" in words())


func test_a_boss_under_constant_chill_is_frozen_a_tenth_of_the_time():
	var boss = run.new_foe_sheet("boss")
	var frozen = 0
	for _step in 300:
		boss.apply("chill", hero.sheet, 4)
		frozen += int(boss.has_tag("frozen"))
		check(boss.value("pace") >= 0.85)
		boss.advance(0.1)
	check_near(frozen, 30, 4)


func test_a_revived_hero_is_rid_of_his_statuses():
	hero.sheet.apply("burn", dummy(100).sheet)
	hero.take_hit(blow(9999))
	hero.revive()
	check_eq([hero.is_alive(), hero.sheet.stacks("burn")], [true, 0])


func test_a_chilled_hero_attacks_slowly_and_never_freezes():
	var usual = hero.attacks.windup()
	hero.sheet.apply("chill", dummy(100).sheet, 4)
	check_near(hero.attacks.windup(), usual / 0.6)
	check(not hero.sheet.has_tag("frozen"))


func test_shock_arcs_to_the_nearest_neighbour_or_else_into_its_victim():
	var foes = [dummy(60), dummy(110), dummy(140), dummy(300)]
	for index in [0, 3]:
		_give(foes[index], "shock")
		_strike(foes[index])
		hero.sheet.advance(1.0)
	check_eq(foes.map(lost), [1, 60, 0, 1 + 36])


func test_a_blow_on_a_shocked_hero_wounds_him_more():
	var foe = dummy(28)
	foe.sheet.set_base("damage_factor", 1)
	foe.sheet.set_base("base_damage", 125)
	hero.sheet.apply("shock", foe.sheet)
	hero.take_hit(Hit.raw(foe, 10))
	check_eq(lost(hero), 10 + 18)


func test_chill_conducts_shock():
	var foes = [dummy(60), dummy(110), dummy(200), dummy(300)]
	_give(foes[0], "shock")
	_give(foes[0], "chill")
	_strike(foes[0])
	check_eq(foes.map(lost), [1, 100, 100, 100])
	check_contains(words(), "Conduct!")


func test_the_wounds_of_a_status_show_as_one_number_and_do_not_stop_the_fight():
	var target = dummy(100)
	_give(target, "poison", 9)
	target.sheet.advance(1.0)
	check(not field.is_frozen())
	await ticks(2)
	check_eq(words(), ["99"])
	check(target.status_view.tint != Color.WHITE)
	target.sheet.dispel("ailment")
	check_eq(target.status_view.tint, Color.WHITE)


func _give(target, status, stacks = 1):
	target.sheet.apply(status, hero.sheet, stacks)


## Deals a hit of 1, and returns the further damage that came of it.
func _strike(target, is_heavy = false):
	var before = target.health
	var hit = Hit.raw(hero, 1)
	hit.is_heavy = is_heavy
	target.take_hit(hit)
	return before - target.health - 1
