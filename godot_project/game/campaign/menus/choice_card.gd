class_name ChoiceCard
extends Button
## One item of a `ChoiceMenu`: its icon, name, rarity and effect.


func show_offer(offer: Offer) -> void:
	var color := ItemOffers.color_of(offer)
	(%Icon as TextureRect).texture = Icons.named(offer.icon)
	(%Title as Label).text = offer.title
	(%Note as Label).text = offer.note
	(%Note as Label).modulate = color
	(%Rule as ColorRect).color = color
	(%Description as Label).text = offer.description
