extends Control
## A small RPG. Its stats, skills, gear, poison, abilities and shop are all in the JSON files.

const HERO := "res://addons/cripta/examples/rpg/hero.json"

var hero := CharacterSheet.create(HERO)
var troll := CharacterSheet.create("res://addons/cripta/examples/rpg/troll.json")
var shop := UpgradeShop.create(HERO)

@onready var slots: SaveSlots = %Slots


func _ready() -> void:
	hero.id = "hero"  # With ids, a save remembers who poisoned whom.
	troll.id = "troll"
	troll.died.connect(func(_killer: CharacterSheet) -> void: shop.earn(25))
	hero.changed.connect(_show_hero)
	shop.attach(hero)
	# Every bar, button and tree below these nodes gets the sheet that it shows.
	%HeroSide.propagate_call(&"set", [&"sheet", hero])
	%Tabs.propagate_call(&"set", [&"sheet", hero])
	%TrollSide.propagate_call(&"set", [&"sheet", troll])
	%Abilities.propagate_call(&"set", [&"targets", [troll]])
	(%Shop as UpgradeShopView).shop = shop
	for item: String in hero.item_ids():
		var button := Button.new()
		button.toggle_mode = true
		button.name = item
		button.text = "{name} ({slot}): {description}".format(hero.item_info(item))
		button.toggled.connect(_on_item_toggled.bind(item))
		%Gear.add_child(button)
	_show_hero()

	slots.track("hero", hero)
	slots.track("troll", troll)
	slots.track("shop", shop)
	slots.summary_provider = func() -> Dictionary: return {"level": hero.level()}
	shop.changed.connect(slots.request_save)
	if slots.open(slots.list()[0].slot if slots.list() else "1") != OK:
		(%Saves as Control).show()  # The menu says what is wrong with the slot.
	(%Strike as Control).grab_focus()


func _physics_process(delta: float) -> void:
	CharacterSheet.advance_all([hero, troll], delta)
	troll.use("club", [hero])  # The data says when these are possible. A refusal costs nothing.
	troll.use("rise")
	hero.use("rise")


func _on_item_toggled(is_on: bool, item: String) -> void:
	hero.call(&"equip" if is_on else &"unequip", item)


func _show_hero() -> void:
	var figures := ["might", "damage", "armour"].map(hero.value) + [hero.points()]
	(%Figures as Label).text = "Might %d    Damage %.1f    Armour %d    Skill points %d" % figures
	for button: Button in %Gear.get_children():
		button.set_pressed_no_signal(String(button.name) in hero.gear())
