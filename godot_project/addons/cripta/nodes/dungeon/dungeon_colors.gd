@tool
extends RefCounted
## The default colours of a dungeon's keys, upgrades and roles. The view, the map and the editor's
## preview all use them, so that they agree.

const ITEMS: Array[Color] = [
	Color("ffb14a"),
	Color("5fd0f0"),
	Color("e879f9"),
	Color("b4e05a"),
	Color("ff7f9c"),
	Color("9a8cff"),
	Color("4fe0b0"),
	Color("f0e68c"),
]
## Godot's own colours of these names are too harsh or too dark beside the others.
const NAMED: Dictionary[String, Color] = {
	"red": Color("f2555a"), "green": Color("5fd068"), "blue": Color("5b8cff")
}
const ROLES: Dictionary[String, Color] = {
	"exit": Color("8eef97"),
	"treasure": Color("ffd76a"),
	"secret": Color("ffd76a"),
	"challenge": Color("ee7b7b"),
	"shop": Color("6fd3ff"),
	"rest": Color("ffa8d0"),
}
const SHORTCUT := Color("d3a068")


## An id that names a colour, such as "red" or "gold_key", gets that colour.
static func of_item(layout: DungeonLayout, id: String) -> Color:
	for word: String in id.to_snake_case().split("_", false):
		# Godot would also read a word such as "face" as a hexadecimal colour.
		var named := Color.from_string(word, Color.TRANSPARENT)
		if named.a == 1.0 and not Color.html_is_valid(word):
			return NAMED.get(word, named)
	var items: Array = layout.items if layout else []
	var ids := items.map(func(it: Dictionary) -> String: return it["id"])
	# The order of the items differs between seeds, and an id must keep its colour.
	ids.sort()
	return ITEMS[maxi(ids.find(id), 0) % ITEMS.size()]
