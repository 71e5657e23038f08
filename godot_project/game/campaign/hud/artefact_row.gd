class_name ArtefactRow
extends HBoxContainer
## The icons of the run's artefacts, in one row along the bottom of the screen, which is below the
## floor. Icons that do not fit side by side overlap.

const ICON_WIDTH := 16
const WIDEST := 476.0

var _gear: Gear


func watch(gear: Gear) -> void:
	_gear = gear
	gear.changed.connect(_show_artefacts)
	_show_artefacts()


func _show_artefacts() -> void:
	var ids := _gear.artefacts()
	while get_child_count() > ids.size():
		get_child(-1).free()
	while get_child_count() < ids.size():
		var icon := TextureRect.new()
		icon.mouse_filter = Control.MOUSE_FILTER_IGNORE
		add_child(icon)
	for index: int in ids.size():
		(get_child(index) as TextureRect).texture = Icons.named(_gear.info(ids[index])["icon"])
	var pitch := floori((WIDEST - ICON_WIDTH) / maxi(ids.size() - 1, 1))
	add_theme_constant_override(&"separation", mini(pitch - ICON_WIDTH, 0))
	reset_size()
