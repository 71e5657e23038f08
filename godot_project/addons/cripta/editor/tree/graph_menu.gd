@tool
extends PopupMenu
## The context menu of the skill tree editor's graph. Each item holds the function that it calls.

const Model := preload("tree_model.gd")
const LinkArrows := preload("link_arrows.gd")
## A higher rank must be typed in the form.
const MAX_RANKS_IN_MENU := 10


func _init() -> void:
	auto_translate_mode = Node.AUTO_TRANSLATE_MODE_DISABLED
	index_pressed.connect(func(index: int) -> void: get_item_metadata(index).call())


func reset() -> void:
	clear()
	reset_size()


func add_action(text: String, action: Callable) -> void:
	add_item(text)
	set_item_metadata(item_count - 1, action)


func add_link_actions(model: Model, link: Dictionary) -> void:
	add_separator("%s to %s" % [model.id_of(link.other), model.id_of(link.node)])
	add_action("Unlink", model.unlink.bind(link.node, link.key, link.other))
	add_separator()
	for key in Model.LINK_KEYS:
		var action := model.link.bind(link.node, key, link.other, link.rank)
		_add_radio_action(LinkArrows.NAMES[key], key == link.key, action)
	if not link.key in Model.MUTUAL_KEYS and maxi(model.ranks_of(link.other), link.rank) > 1:
		add_separator()
		for rank in range(1, mini(model.ranks_of(link.other), MAX_RANKS_IN_MENU) + 1):
			var action := model.link.bind(link.node, link.key, link.other, rank)
			_add_radio_action("At Rank %d" % rank, rank == link.rank, action)


func _add_radio_action(text: String, is_chosen: bool, action: Callable) -> void:
	add_action(text, action)
	set_item_as_radio_checkable(item_count - 1, true)
	set_item_checked(item_count - 1, is_chosen)
