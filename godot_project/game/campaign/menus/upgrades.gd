class_name UpgradesScreen
extends Control
## The screen that sells permanent upgrades for fragments, the currency that is kept between runs.

signal closed

var profile: Profile

@onready var shop_menu: ShopMenu = $ShopMenu


func _ready() -> void:
	shop_menu.chosen.connect(_buy)
	shop_menu.closed.connect(closed.emit)
	_refresh()
	shop_menu.focus_first()


func _buy(id: String) -> void:
	Sounds.cue(self, &"purchase" if profile.buy(id) else &"ui_deny")
	_refresh()


func _refresh() -> void:
	var meta := profile.meta
	shop_menu.set_heading("Upgrades", meta.fragmentos, "fragment")
	# The list fills the screen, so a notice takes the place of the heading.
	var notice: Label = shop_menu.get_node(^"%Notice")
	notice.text = profile.notice
	notice.visible = not profile.notice.is_empty()
	(shop_menu.get_node(^"%Heading") as Label).visible = not notice.visible
	var offers: Array[Offer] = []
	for id: String in meta.ids():
		var upgrade := meta.mejora(id)
		var offer := Offer.new(id, upgrade["icono"], upgrade["nombre"], Callable())
		offer.description = upgrade["descripcion"]
		offer.price = meta.coste(id)
		offer.rank = meta.rango(id)
		offer.ranks = upgrade["rangos"]
		offer.obstacle = "Complete" if offer.is_complete() else ""
		offers.append(offer)
	shop_menu.stock(offers)
