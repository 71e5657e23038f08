@tool
@icon("../icons/UpgradeShopView.svg")
class_name UpgradeShopView
extends Control
## Shows an [UpgradeShop], and lets the player buy with a mouse, a keyboard or a gamepad.
##
## [codeblock]
## $UpgradeShopView.shop = shop
## $UpgradeShopView.price_text = "{amount} souls"
## [/codeblock]
## The theme type is [code]UpgradeShopView[/code], and the inspector lists its items under Theme
## Overrides. Its buttons have your theme's style for a [Button].

## Emitted when the player presses the button of an upgrade, even if [member allow_buying] is off.
signal offer_pressed(id: String)
## Emitted when the player has bought one rank of an upgrade.
signal bought(id: String)
## Emitted when a purchase fails. Pass [param reason] to [method explain] for a message.
signal refused(id: String, reason: Dictionary)

# gdlint: disable=load-constant-name
const _Icons := preload("skill_tree/skill_icons.gd")
const _RowList := preload("controls/row_list.gd")
const _Texts := preload("controls/texts.gd")
const _ThemeItems := preload("controls/theme_items.gd")

## A character's data file to show in the editor. The running game ignores it.
@export_file("*.json") var preview_file := "":
	set(value):
		preview_file = value
		_load_preview()
## The heading. It is translated, and [code]{amount}[/code] is what the player has.
@export var currency_text := "Gold: {amount}":
	set(value):
		currency_text = value
		_refresh()
## The text of a button. It is translated, and [code]{amount}[/code] is the price.
@export var price_text := "{amount} gold":
	set(value):
		price_text = value
		_refresh()
## The folder for each upgrade's [code]icon[/code] that is a relative path, such as "heart.png".
@export_dir var icon_folder := "":
	set(value):
		icon_folder = value
		_apply_style()
## If [code]true[/code], pressing an upgrade buys it. To ask the player first, turn this off and
## connect to [signal offer_pressed].
@export var allow_buying := true

## The shop to show, or [code]null[/code].
var shop: UpgradeShop:
	set(value):
		if shop:
			shop.changed.disconnect(_refresh)
		shop = value
		if shop:
			shop.changed.connect(_refresh)
		_refresh()
## A function that takes an upgrade's [code]icon[/code] and returns a [Texture2D] or
## [code]null[/code]. If it is set, icons are not loaded from paths.
var icon_provider: Callable:
	set(value):
		icon_provider = value
		_apply_style()

var _list := _RowList.new()
var _icons := _Icons.new()


func _init() -> void:
	add_child(_list, false, INTERNAL_MODE_FRONT)
	_list.minimum_size_changed.connect(update_minimum_size)
	_apply_style()


func _notification(what: int) -> void:
	match what:
		NOTIFICATION_THEME_CHANGED, NOTIFICATION_TRANSLATION_CHANGED:
			_apply_style()
		NOTIFICATION_VISIBILITY_CHANGED:
			_refresh()


func _get_minimum_size() -> Vector2:
	return _list.get_combined_minimum_size()


func _get_property_list() -> Array[Dictionary]:
	return _ThemeItems.override_properties(self, _RowList.defaults(&"UpgradeShopView"))


func _get_configuration_warnings() -> PackedStringArray:
	return shop.error.split("\n", false) if shop else []


## Does the same as a click on the button of the upgrade [param id].
func press(id: String) -> void:
	offer_pressed.emit(id)
	if not allow_buying or shop == null:
		return
	if shop.buy(id):
		bought.emit(id)
	else:
		refused.emit(id, shop.why_not_buy(id))


## Gives the focus to the first upgrade. Call it when you show the shop to a player with no mouse.
func focus_first() -> void:
	_list.focus_first()


## Returns the button of the upgrade [param id], or [code]null[/code] if it is not shown.
func get_button(id: String) -> Button:
	return _list.get_button(id, 0)


## Turns a reason from [signal refused] or [method UpgradeShop.why_not_buy] into translated text.
func explain(reason: Dictionary) -> String:
	match reason.get("code"):
		"max_rank":
			return atr("Sold out")
		"currency":
			return atr("Needs %s") % _price(reason.needed)
		"requires":
			return atr("Needs %s") % _name_rank({upgrade = reason.upgrade, rank = reason.needed})
		"requires_any":
			return atr("Needs %s") % atr(" or ").join(reason.options.map(_name_rank))
	return reason.get("text", "")


func _refresh() -> void:
	# The currency may change many times in a second while the shop is closed.
	if not is_visible_in_tree() or not is_inside_tree():
		return
	var ids: Array[String] = []
	if shop:
		ids = shop.ids()
	_list.set_heading(atr(currency_text).format({amount = shop.currency if shop else 0}))
	var rows := _list.arrange(ids, 1, _on_button_pressed)
	for index: int in ids.size():
		var offer := shop.offer(ids[index])
		var code: String = offer.refusal.get("code", "")
		var lines: Array[String] = [
			"%s  %d/%d" % [atr(offer.name), offer.rank, offer.ranks],
			_Texts.lines([atr(offer.description), _Texts.effects(offer.effects, 1, self)]),
			"" if code in ["max_rank", "currency"] else explain(offer.refusal),
		]
		rows[index].fill(_list.items, _icons.find(offer.icon), lines, code == "max_rank")
		var price := explain(offer.refusal) if code == "max_rank" else _price(offer.cost)
		rows[index].set_button(0, price, code.is_empty())


func _on_button_pressed(_index: int, id: String) -> void:
	press(id)


func _price(amount: int) -> String:
	return atr(price_text).format({amount = amount})


func _name_rank(need: Dictionary) -> String:
	var is_known: bool = shop and need.upgrade in shop.ids()
	var title := atr(shop.offer(need.upgrade).name if is_known else need.upgrade)
	return title if need.rank == 1 else "%s %d" % [title, need.rank]


func _apply_style() -> void:
	_list.apply_style(_ThemeItems.new(self, _RowList.defaults(&"UpgradeShopView")))
	_icons.set_source(icon_folder, icon_provider)
	_refresh()


func _load_preview() -> void:
	if Engine.is_editor_hint():
		var sample := UpgradeShop.new()
		if preview_file:
			sample.load(ResourceUID.ensure_path(preview_file))
		shop = sample
		update_configuration_warnings()
