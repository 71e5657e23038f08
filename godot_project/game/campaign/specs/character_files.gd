class_name CharacterFiles
extends RefCounted
## Reads the files in `data/characters`.

const PATH := "res://datos/characters/%s.json"


## Returns a new character from the file of this name.
static func new_sheet(file: String) -> CharacterSheet:
	return CharacterSheet.create(PATH % file)


## Returns the `meta` in the description of an item or an ability. It is empty if there is none.
static func meta_of(info: Dictionary) -> Dictionary:
	return info["meta"] if info["meta"] is Dictionary else {}
