extends TestCase
## Plays the RPG example through its buttons.

const SCENE = "res://addons/cripta/examples/rpg/rpg.tscn"

var rpg


func before_each():
	rpg = load(SCENE).instantiate()
	rpg.get_node("Slots").folder = scratch_path("rpg")
	add_child(rpg)


func test_a_hero_fights_grows_shops_and_comes_back():
	rpg.get_node("%Gear/sword").button_pressed = true
	for _dart in 3:
		rpg.get_node("%Venom").pressed.emit()
	check_eq(rpg.troll.stacks("poison"), 3)
	while not rpg.troll.has_tag("dead"):
		rpg.get_node("%Strike").pressed.emit()
		await ticks(40)
	check_eq([rpg.hero.level(), rpg.shop.currency], [2, 25])
	rpg.get_node("%Skills").press("might")
	rpg.get_node("%Shop").press("training")
	rpg.free()
	before_each()
	check_eq(rpg.get_node("%Figures").text, "Might 11    Damage 24.0    Armour 0    Skill points 0")
	check_eq(rpg.get_node("%Xp").get_shown_text(), "Level 2: 50 / 200 XP")
	check_eq([rpg.get_node("%Gear/sword").button_pressed, rpg.shop.currency], [true, 5])
	await ticks(100)
	check_eq(rpg.troll.amount("health"), 70.0)


func test_the_troll_hits_back_and_another_slot_is_another_hero():
	rpg.get_node("%Gear/sword").button_pressed = true
	rpg.get_node("%Gear/dagger").button_pressed = true
	check(not rpg.get_node("%Gear/sword").button_pressed)
	rpg.get_node("%Strike").pressed.emit()
	await ticks(40)
	check(rpg.hero.amount("health") < 100.0)
	var menu = rpg.get_node("%Saves")
	menu.show()
	menu.get_button(2, SaveSlotMenu.Action.OPEN).pressed.emit()
	check_eq([rpg.hero.gear(), rpg.hero.amount("health")], [[], 100.0])
	menu.get_button(1, SaveSlotMenu.Action.OPEN).pressed.emit()
	check(rpg.get_node("%Gear/dagger").button_pressed)
	await ticks(2)
