@tool
extends RefCounted
## Formats numbers so that they fit in a narrow inspector.


## For example, "1,234,567".
static func with_commas(number: int) -> String:
	var text := str(number)
	for index: int in range(text.length() - 3, 0, -3):
		text = text.insert(index, ",")
	return text


## For example, "1.23M".
static func abbreviated(number: float) -> String:
	var group := 0
	while number >= 999.5 and group < 5:
		number /= 1000.0
		group += 1
	var digits := String.num(number, 2 if number < 10.0 else 1 if number < 100.0 else 0)
	return digits.trim_suffix(".0") + ["", "k", "M", "G", "T", "P"][group]


## Returns a number below 100,000 in full, and abbreviates a larger one.
static func compact(number: float) -> String:
	return with_commas(roundi(number)) if number < 1e5 else abbreviated(number)


static func duration(hours: float) -> String:
	if hours < 1.0 / 60.0:
		return "%.0f s" % (hours * 3600.0)
	if hours < 1.0:
		return "%.0f min" % (hours * 60.0)
	return "%.1f h" % hours if hours < 100.0 else compact(hours) + " h"
