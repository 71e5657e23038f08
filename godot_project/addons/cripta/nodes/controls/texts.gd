@tool
extends RefCounted
## Translated pieces of text that several controls show. Each takes the control that translates.

## A longer time is shown in minutes.
const MAX_SECONDS := 99.0


static func number(value: float) -> String:
	return String.num(value, 2).trim_suffix(".0")


## A short time, rounded up so that nothing shows 0 while it still runs.
static func time_left(seconds: float, view: Node) -> String:
	if seconds > 3600.0:
		return view.atr("{hours}h").format({hours = ceili(seconds / 3600.0)})
	if seconds > MAX_SECONDS:
		return view.atr("{minutes}m").format({minutes = ceili(seconds / 60.0)})
	var tenths := maxi(ceili(seconds * 10.0 - 1e-6), 1)
	return "%.1f" % (tenths / 10.0) if tenths < 30 else str(ceili(tenths / 10.0))


## Such as "+2 might, -15% speed", for [param ranks] ranks or stacks.
static func effects(list: Array, ranks: int, view: Node) -> String:
	var parts := PackedStringArray()
	for effect: Dictionary in list:
		var amount: float = effect.value * ranks
		var shown := ("+" if amount >= 0.0 else "") + number(amount)
		if effect.mode == "percent":
			shown = ("+" if amount >= 0.0 else "") + number(amount * 100.0) + "%"
		elif effect.mode == "multiplier":
			shown = "×" + number(pow(effect.value, ranks))
		parts.append("%s %s" % [shown, view.atr(effect.stat)])
	return ", ".join(parts)


## Joins the lines that are not empty.
static func lines(all: Array) -> String:
	return "\n".join(all.filter(func(line: String) -> bool: return not line.is_empty()))
