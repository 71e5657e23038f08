class_name NumberText
extends RefCounted
## Formats numbers and durations as text in the player's language.


static func duration(seconds: float) -> String:
	return "%d:%02d" % [floori(seconds / 60.0), int(seconds) % 60]


static func number(value: float) -> String:
	var digits := String.num(value, 2).trim_suffix(".0")
	var has_comma := TranslationServer.get_locale().get_slice("_", 0) in ["es", "ca"]
	return digits.replace(".", ",") if has_comma else digits
