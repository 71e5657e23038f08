class_name ShopMenu
extends Menu
## A menu with a grid of offers and a description of the focused one. Shrines and the upgrades
## screen both use it.

signal chosen(id: String)

const OFFER_BUTTON := preload("res://game/campaign/menus/offer_button.tscn")

var buttons: Dictionary[String, OfferButton] = {}

var _funds := 0

@onready var back: Button = %Back


## `currency` is the name of an icon.
func set_heading(heading: String, funds: int, currency: String) -> void:
	_funds = funds
	(%Heading as Label).text = heading
	(%Funds as Label).text = str(funds)
	(%Coin as TextureRect).texture = Icons.named(currency)


## Adds a button for `offer`, or updates the one that it already has.
func stock(offer: Offer) -> void:
	if offer.id not in buttons:
		_add_offer_button(offer.id)
	buttons[offer.id].show_offer(offer, offer.obstacle.is_empty() and offer.price <= _funds)
	if buttons[offer.id].has_focus():
		_describe(offer.id)


func focus_first() -> void:
	buttons.values()[0].grab_focus()


func _add_offer_button(id: String) -> void:
	var offer_button: OfferButton = OFFER_BUTTON.instantiate()
	offer_button.pressed.connect(chosen.emit.bind(id))
	offer_button.focus_entered.connect(_describe.bind(id))
	adopt(offer_button)
	%List.add_child(offer_button)
	buttons[id] = offer_button


func _describe(id: String) -> void:
	var offer := buttons[id].offer
	var terms := tr("Costs %d") % offer.price
	if offer.price > _funds:
		terms = tr("Costs %d. You need %d more") % [offer.price, offer.price - _funds]
	(%Description as Label).text = offer.description
	(%Price as Label).text = offer.obstacle if offer.obstacle else terms
