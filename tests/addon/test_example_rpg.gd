extends TestCase
## Plays the RPG example through its buttons.

const SCENE = "res://addons/cripta/examples/rpg/rpg.tscn"


func test_a_hero_grows_saves_and_comes_back():
	var rpg = _open()
	_press(rpg, "Load")
	check_eq(rpg.get_node("%Notice").text, "Nothing is saved yet.")
	_press(rpg, "Dragon")
	await ticks(150)
	check_contains(rpg.get_node("%Notice").text, "Level 6!")
	rpg.get_node("%Skills").press("cleave", true)
	check_eq(rpg.tree.rangos(), {might = 2, cleave = 1})
	_press(rpg, "Save")
	var again = _open()
	_press(again, "Load")
	check_eq(again.get_node("%Notice").text, "Loaded.")
	check_eq(again.tree.rangos(), {might = 2, cleave = 1})
	check_eq(again.get_node("%Hero").text, "Points: 2    Health: 150    Damage: 10.0")
	check_eq(again.get_node("%Xp").get_shown_text(), "Level 6: 0 / 600 XP")
	await ticks(2)


func _open():
	var rpg = load(SCENE).instantiate()
	rpg.save_path = scratch_path("rpg.save")
	add_child(rpg)
	return rpg


func _press(rpg, button):
	rpg.get_node("%" + button).pressed.emit()
