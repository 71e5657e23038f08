class_name ItemOffers
extends RefCounted
## Describes an item as an `Offer`, in the same way for a shrine and for a choice.

## One title for each weapon. Each is a whole phrase, because in other languages the article depends
## on the noun.
const TEMPER_TITLES: PackedStringArray = ["Temper the sword", "Temper the bow", "Temper the staff"]
## The name and the colour of each `Gear.kind_of`.
const KINDS: Dictionary[String, Array] = {
	"common": ["Common", Color("c9c4d8")],
	"rare": ["Rare", Color("6fd3ff")],
	"legendary": ["Legendary", Color("ffc94d")],
	"curse": ["Curse", Color("ff6f91")],
	"weapon": ["Weapon", Color("9be37a")],
	"temper": ["Tempering", Color("c9c4d8")],
	"vigour": ["Blessing", Color("c9c4d8")],
}
const REPLACES: Dictionary[String, String] = {
	"sword": "Replaces your sword", "bow": "Replaces your bow", "magic": "Replaces your staff"
}


## The offer has no price.
static func of(gear: Gear, id: String) -> Offer:
	var item := gear.info(id)
	var offer := Offer.new(id, item["icon"], item["name"], gear.take.bind(id))
	offer.item = id
	offer.kind = gear.kind_of(id)
	offer.description = item["description"]
	offer.note = REPLACES.get(item["slot"], KINDS[offer.kind][0])
	for held: Dictionary in gear.found_items():
		var is_replaced: bool = item["slot"] and held["slot"] == item["slot"]
		if is_replaced:
			offer.note = (
				TranslationServer.translate("Replaces %s")
				% TranslationServer.translate(held["name"])
			)
		elif Gear.feeds(held, item) or Gear.feeds(item, held):
			offer.partners.append(held["icon"])
	if offer.kind == "temper":
		offer.icon = id.get_slice("_", 1)
		offer.title = TEMPER_TITLES[WeaponSpec.NAMES.find(offer.icon)]
		offer.rank = item["copies"]
		offer.ranks = item["max_copies"]
		var percent := roundi(item["effects"][0]["value"] * 100)
		offer.description = TranslationServer.translate("+%d%% damage for each rank.") % percent
	return offer


static func color_of(offer: Offer) -> Color:
	return KINDS[offer.kind][1] if offer.kind else Color.WHITE
