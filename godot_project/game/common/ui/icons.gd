class_name Icons
extends RefCounted
## Finds icons by the names that data files use.

const FOLDER := "res://game/assets/ui/icons/"
const FALLBACK := "star"


static func named(icon: String) -> Texture2D:
	var path := FOLDER + icon + ".png"
	return load(path if ResourceLoader.exists(path) else FOLDER + FALLBACK + ".png")
