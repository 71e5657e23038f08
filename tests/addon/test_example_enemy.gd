extends TestCase
## Plays the enemy example with the keyboard.

var duel


func before_each():
	duel = load("res://addons/cripta/examples/enemy/enemy.tscn").instantiate()
	add_child(duel)


func test_it_counters_a_habit_and_then_the_next():
	for habit in [[KEY_2, "Sword"], [KEY_3, "Bow"], [KEY_1, "Magic"]]:
		await attack([habit[0]], 8)
		check_eq(duel.get_node("%Held").text, habit[1])
		check_contains(duel.get_node("%Outcome").text, "Countered")
	check(duel.get_node("%Sword").value > 0.5)
	check(duel.score["You win"] > 0, "a change of habit should pay at first")


func test_it_learns_a_pattern():
	await attack([KEY_1, KEY_2], 10)
	var before = duel.score["Countered"]
	await attack([KEY_1, KEY_2], 5)
	var countered = duel.score["Countered"] - before
	check(countered >= 8, "%d of 10 were countered" % countered)


func test_it_finds_a_favourite_among_other_attacks():
	await attack([KEY_1, KEY_1, KEY_2, KEY_1, KEY_3, KEY_1, KEY_1, KEY_2], 1)
	await attack([KEY_1], 8)
	check_eq(duel.get_node("%Held").text, "Magic")


func test_other_keys_do_nothing():
	await attack([KEY_4, KEY_SPACE], 1)
	check_eq(duel.score.values(), [0, 0, 0])


func attack(keys, rounds):
	for _round in rounds:
		for key in keys:
			for is_pressed in [true, false]:
				var event = InputEventKey.new()
				event.physical_keycode = key
				event.pressed = is_pressed
				Input.parse_input_event(event)
			await ticks(60)
