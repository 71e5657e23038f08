class_name ShopMenu
extends Menu
## A menu with a grid of offers and a description of the focused one. Shrines and the upgrades
## screen both use it.

signal chosen(id: String)

const OFFER_BUTTON := preload("res://game/campaign/menus/offer_button.tscn")

## The button of each offer, by the offer's id.
var buttons: Dictionary[String, OfferButton] = {}

var _funds := 0

@onready var back: Button = %Back


## `currency` is the name of an icon.
func set_heading(heading: String, funds: int, currency: String) -> void:
	_funds = funds
	(%Heading as Label).text = heading
	(%Funds as Label).text = str(funds)
	(%Coin as TextureRect).texture = Icons.named(currency)


## Shows `offers` in place of the last ones. The focus stays where it is.
func stock(offers: Array[Offer]) -> void:
	var list: GridContainer = %List
	while list.get_child_count() < offers.size():
		_add_offer_button()
	buttons.clear()
	for button: OfferButton in list.get_children():
		button.visible = button.get_index() < offers.size()
		if button.visible:
			var offer := offers[button.get_index()]
			buttons[offer.id] = button
			button.show_offer(offer, offer.obstacle.is_empty() and offer.price <= _funds)
			if button.has_focus():
				_describe(button)


func focus_first() -> void:
	buttons.values()[0].grab_focus()


func _add_offer_button() -> void:
	var button: OfferButton = OFFER_BUTTON.instantiate()
	button.pressed.connect(func() -> void: chosen.emit(button.offer.id))
	button.focus_entered.connect(_describe.bind(button))
	adopt(button)
	%List.add_child(button)


func _describe(button: OfferButton) -> void:
	var offer := button.offer
	var terms := tr("Costs %d") % offer.price
	if offer.price > _funds:
		terms = tr("Costs %d. You need %d more") % [offer.price, offer.price - _funds]
	(%Description as Label).text = offer.description
	(%Price as Label).text = offer.obstacle if offer.obstacle else terms
