@tool
extends RefCounted
## Numbers that fit a narrow inspector.


## 1,234,567
static func grouped(number: int) -> String:
	var text := str(number)
	for index: int in range(text.length() - 3, 0, -3):
		text = text.insert(index, ",")
	return text


## 1.23M
static func short(number: float) -> String:
	var group := 0
	while number >= 999.5 and group < 5:
		number /= 1000.0
		group += 1
	var digits := String.num(number, 2 if number < 10.0 else 1 if number < 100.0 else 0)
	return digits.trim_suffix(".0") + ["", "k", "M", "G", "T", "P"][group]


## In full while that is short enough.
static func brief(number: float) -> String:
	return grouped(roundi(number)) if number < 1e5 else short(number)


static func duration(hours: float) -> String:
	if hours < 1.0 / 60.0:
		return "%.0f s" % (hours * 3600.0)
	if hours < 1.0:
		return "%.0f min" % (hours * 60.0)
	return "%.1f h" % hours if hours < 100.0 else brief(hours) + " h"
