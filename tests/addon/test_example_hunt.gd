extends TestCase
## Watches the hunt example, with a player who stands still.


func test_every_enemy_finds_the_player_and_strikes():
	var example = load("res://addons/cripta/examples/hunt/hunt.tscn").instantiate()
	add_child(example)
	var enemies = example.get_node("Enemies").get_children()
	var blows = enemies.map(func(it): return record(it.get_node("Agent").brain.struck))
	await until(func(): return blows.all(func(it): return not it.is_empty()), 1200)
	check(example.hits >= enemies.size())
