class_name HeroStatus
extends Control
## The part of the HUD that shows one hero's health, mana, weapons, chosen ability and statuses.

const KEY_TOP := 18.0
const KEY_HEIGHT := 12.0
const STATUSES_TOP := 23.0

var _hero: Hero
## The whole cooldown of the chosen ability.
var _cooldown := 0.0

@onready var health: TrailingBar = $Bars/Health
@onready var health_text: Label = $Bars/HealthText
@onready var mana: TrailingBar = $Bars/Mana
@onready var weapons: Array[ActionSlot] = [$Slots/Sword, $Slots/Bow, $Slots/Magic]
@onready var ability: ActionSlot = $Slots/Ability
@onready var emblem: TextureRect = $Bars/Emblem
@onready var statuses: StatusBar = $Statuses


func watch(hero: Hero) -> void:
	_hero = hero
	hero.health_changed.connect(_show_health)
	hero.weapon_changed.connect(_show_weapon)
	hero.sheet.pool_changed.connect(_on_pool_changed)
	hero.attacks.mana_lacked.connect(_show_lack)
	hero.abilities.changed.connect(_show_ability)
	if Effects.are_visible:
		hero.abilities.cooled.connect(_show_wait)
		_watch_statuses(hero.sheet)
	hero.field.run.gear.changed.connect(_show_gear)
	for slot: ActionSlot in weapons + [ability]:
		slot.key.minimum_size_changed.connect(_stagger_keys)
		slot.bind_to(hero.player)
	if hero.field.heroes.size() > 1:
		emblem.texture = HeroEffects.MARKS[hero.player]
	_show_health(hero.health, hero.max_health)
	mana.fill(hero.sheet.amount("mana"), hero.sheet.maximum("mana"))
	_show_weapon(hero.weapon)
	_show_gear()
	_show_ability()
	show()
	_stagger_keys()


# A status without an icon is bookkeeping, which the player need not see.
func _watch_statuses(sheet: CharacterSheet) -> void:
	var has_no_icon := func(id: String) -> bool: return not sheet.status_info(id)["icon"]
	statuses.hidden_tags += PackedStringArray(sheet.status_ids().filter(has_no_icon))
	statuses.icon_provider = Icons.named
	statuses.minimum_size_changed.connect(_fit_statuses)
	statuses.sheet = sheet


# A row that is wider than the bars goes below the names of the buttons.
func _fit_statuses() -> void:
	statuses.reset_size()
	var is_long := statuses.size.x > ($Slots as Control).position.x
	statuses.position.y = STATUSES_TOP + (KEY_HEIGHT if is_long else 0.0)


# Buttons whose names are wider than a slot take two rows, so that none covers another.
func _stagger_keys() -> void:
	var slots := weapons + [ability]
	var is_tight := false
	for slot: ActionSlot in slots:
		is_tight = is_tight or slot.key.get_minimum_size().x > slot.size.x
	for index: int in slots.size():
		var key: Prompt = slots[index].key
		key.offset_top = KEY_TOP + (KEY_HEIGHT if is_tight and index % 2 == 1 else 0.0)
		key.offset_bottom = key.offset_top


func _show_health(left: int, maximum: int) -> void:
	health.fill(left, maximum)
	health_text.text = "%d/%d" % [left, maximum]


func _on_pool_changed(pool: String, amount: float, maximum: float) -> void:
	if pool == "mana":
		mana.fill(amount, maximum)


func _show_lack() -> void:
	if Effects.are_visible:
		create_tween().tween_property(mana, ^"modulate", Color.WHITE, 0.3).from(Effects.PAIN)


func _show_weapon(held: int) -> void:
	for weapon: int in weapons.size():
		weapons[weapon].is_held = weapon == held


func _show_gear() -> void:
	var gear := _hero.field.run.gear
	for weapon: int in weapons.size():
		var variant := gear.wielded(weapon)
		var icon: String = gear.info(variant)["icon"] if variant else WeaponSpec.NAMES[weapon]
		weapons[weapon].icon.texture = Icons.named(icon)


func _show_ability() -> void:
	ability.visible = not _hero.abilities.chosen.is_empty()
	if ability.visible:
		var info := _hero.abilities.chosen_info()
		ability.icon.texture = Icons.named(info["icon"])
		_cooldown = info["cooldown"]
		_show_wait()


func _show_wait() -> void:
	ability.show_wait(_hero.abilities.wait_left(), _cooldown)
