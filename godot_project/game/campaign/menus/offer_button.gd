class_name OfferButton
extends Button
## The button for one `Offer` in a `ShopMenu`. It shows the icon, name, ranks and price, and a
## padlock if it cannot be bought.

const UNAVAILABLE := Color(0.6, 0.6, 0.7)

var offer: Offer


func show_offer(new_offer: Offer, can_buy: bool) -> void:
	offer = new_offer
	($Icon as TextureRect).texture = Icons.named(offer.icon)
	($Title as Label).text = offer.title
	($Ranks as RankMarks).show_rank(offer.rank, offer.ranks)
	($Note as Label).text = "" if offer.ranks or not offer.kind else ItemOffers.KINDS[offer.kind][0]
	($Note as Label).modulate = ItemOffers.color_of(offer)
	var no_price := offer.obstacle if offer.is_sold else ""
	($Price as Label).text = no_price if offer.obstacle else str(offer.price)
	($Price as Label).theme_type_variation = &"Accent" if can_buy else &"Dim"
	($Lock as Control).visible = not (can_buy or offer.is_complete() or offer.is_sold)
	for part: Control in [$Icon, $Title]:
		part.modulate = Color.WHITE if can_buy or offer.is_complete() else UNAVAILABLE
