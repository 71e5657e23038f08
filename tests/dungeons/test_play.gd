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
