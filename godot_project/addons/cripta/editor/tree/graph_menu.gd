@tool
extends PopupMenu
## The graph's context menu.

const Model := preload("tree_model.gd")
const Wires := preload("wires.gd")
## Higher ranks are typed in the form.
const RANKS_OFFERED := 10


func _init() -> void:
	auto_translate_mode = Node.AUTO_TRANSLATE_MODE_DISABLED
	index_pressed.connect(func(index: int) -> void: get_item_metadata(index).call())


func reset() -> void:
	clear()
	reset_size()


func offer(text: String, action: Callable) -> void:
	add_item(text)
	set_item_metadata(item_count - 1, action)


func offer_link(model: Model, link: Dictionary) -> void:
	add_separator("%s to %s" % [model.id_of(link.other), model.id_of(link.node)])
	offer("Unlink", model.unlink.bind(link.node, link.key, link.other))
	add_separator()
	for key in Model.LINK_KEYS:
		var action := model.link.bind(link.node, key, link.other, link.rank)
		_choice(Wires.NAMES[key], key == link.key, action)
	if link.key != "excluye" and maxi(model.ranks_of(link.other), link.rank) > 1:
		add_separator()
		for rank in range(1, mini(model.ranks_of(link.other), RANKS_OFFERED) + 1):
			var action := model.link.bind(link.node, link.key, link.other, rank)
			_choice("At Rank %d" % rank, rank == link.rank, action)


func _choice(text: String, is_chosen: bool, action: Callable) -> void:
	offer(text, action)
	set_item_as_radio_checkable(item_count - 1, true)
	set_item_checked(item_count - 1, is_chosen)
