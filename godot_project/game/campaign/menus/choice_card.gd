class_name ChoiceCard
extends Button
## One item of a `ChoiceMenu`: its icon, name, rarity and effect, and the held items that it works
## with.

## The pixels above and below its rows.
const MARGINS := 18.0
const MOST_PARTNERS := 2

@onready var _rows: Control = $Rows


# A button does not grow to fit its children.
func _ready() -> void:
	_rows.minimum_size_changed.connect(
		func() -> void: custom_minimum_size.y = _rows.get_minimum_size().y + MARGINS
	)


func show_offer(offer: Offer) -> void:
	var color := ItemOffers.color_of(offer)
	(%Icon as TextureRect).texture = Icons.named(offer.icon)
	(%Title as Label).text = offer.title
	(%Note as Label).text = offer.note
	(%Note as Label).modulate = color
	(%Rule as ColorRect).color = color
	(%Description as Label).text = offer.description
	(%Partners as Control).visible = not offer.partners.is_empty()
	for partner: String in offer.partners.slice(-MOST_PARTNERS):
		var picture := TextureRect.new()
		picture.texture = Icons.named(partner)
		picture.mouse_filter = MOUSE_FILTER_IGNORE
		%Partners.add_child(picture)
