extends TestCase
## A small part of `cargo xtask dungeons play` and `gates`.

const Trials = preload("trials.gd")


func test_a_real_body_collects_the_items_and_reaches_the_exit():
	check_eq(await Trials.play(self, "stock", [0, 1], 13), ["exit", "exit"])
	check_eq(await Trials.play(self, "hero", [4], 13), ["exit"])


func test_with_every_item_a_real_body_goes_back_to_every_room():
	check_eq(await Trials.play(self, "capsule", [2], 12, true), ["exit"])


func test_random_inputs_get_past_a_lock_or_a_gate_only_with_its_item():
	for it in await Trials.attack(self, "stock", 8, 8, 4000):
		check_eq([it.id, it.is_passed_early, it.is_passed_later], [it.id, false, true])


## One jump of this dungeon works only with the generator's own take-off.
func test_navigation_finds_a_jump_that_the_generator_has_proven():
	var generator = Trials.SampleSettings.generator("heavy", 5257, 20)
	var layout = generator.generate(5257)
	var held = layout.items.slice(0, 2).map(func(it): return it.id)
	var geometry = LevelGeometry.from_layout(layout.to_level(held), 32)
	var navigation = PlatformerNavigation.create(geometry, generator.movement_with(held))
	var feet = func(item): return (Vector2(layout.items[item].cell) + Vector2(0.5, 1)) * 32
	check(navigation.find_route(feet.call(1), feet.call(2)).size() > 0)
