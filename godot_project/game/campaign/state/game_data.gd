class_name GameData
extends RefCounted
## Helps to read the game's data files through the addon, and logs the problems that it finds.

const CHARACTERS := "res://datos/characters/%s.json"


static func report_problems(problems: Array[String]) -> void:
	for problem: String in problems:
		push_error(problem)


## Returns a new character from the file of this name in `data/characters`.
static func new_sheet(file: String) -> CharacterSheet:
	return CharacterSheet.create(CHARACTERS % file)


## Returns the `meta` in the description of an item or an ability. It is empty if there is none.
static func meta_of(info: Dictionary) -> Dictionary:
	return info["meta"] if info["meta"] is Dictionary else {}
