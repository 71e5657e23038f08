extends RefCounted
## Compares values for the checks, and describes how they differ.

const CallSource := preload("call_source.gd")
const _LONGEST_SHOWN := 600


## Like [method difference], given the [param expression] that [param actual] came from. If that is
## an array literal, each element that differs is named by its own expression, not by its index.
static func named_difference(actual: Variant, expected: Variant, expression: String) -> String:
	var elements := CallSource.array_elements(expression)
	var fits := func(list: Variant) -> bool:
		return _is_list(list) and list.size() == elements.size()
	if elements.is_empty() or not [actual, expected].all(fits):
		return difference(actual, expected, expression)
	var found := PackedStringArray()
	for index: int in elements.size():
		if difference(actual[index], expected[index]):
			found.append(named_difference(actual[index], expected[index], elements[index]))
	return "; ".join(found)


## Describes the first place where two values differ, or returns "" if they are equal.
static func difference(actual: Variant, expected: Variant, path: String = "") -> String:
	if _is_list(actual) and _is_list(expected):
		if actual.size() == expected.size():
			return _list_difference(actual, expected, path)
	elif actual is Dictionary and expected is Dictionary:
		if actual.size() == expected.size() and actual.has_all(expected.keys()):
			return _dictionary_difference(actual, expected, path)
	elif _same_kind(actual, expected) and actual == expected:
		return ""
	var place := "" if path.is_empty() else path + ": "
	return "%sexpected %s, got %s" % [place, show(expected), show(actual)]


## The gap between two numbers or vectors. NAN, which is near nothing, for anything else.
static func distance(actual: Variant, expected: Variant) -> float:
	if _is_number(actual) and _is_number(expected):
		return 0.0 if actual == expected else absf(actual - expected)
	if typeof(actual) == typeof(expected) and (actual is Vector2 or actual is Vector3):
		return actual.distance_to(expected)
	return NAN


static func contains(haystack: Variant, needle: String) -> bool:
	if _is_list(haystack):
		return Array(haystack).any(func(item: Variant) -> bool: return contains(item, needle))
	return _is_text(haystack) and String(haystack).contains(needle)


static func show(value: Variant) -> String:
	var text := str(value) if typeof(value) in [TYPE_OBJECT, TYPE_ARRAY, TYPE_DICTIONARY] else ""
	if text.is_empty():
		text = var_to_str(value)
	return text if text.length() <= _LONGEST_SHOWN else text.left(_LONGEST_SHOWN) + "..."


static func _list_difference(actual: Variant, expected: Variant, path: String) -> String:
	for index: int in expected.size():
		var found := difference(actual[index], expected[index], "%s[%d]" % [path, index])
		if not found.is_empty():
			return found
	return ""


static func _dictionary_difference(
	actual: Dictionary, expected: Dictionary, path: String
) -> String:
	for key: Variant in expected:
		var found := difference(actual[key], expected[key], "%s[%s]" % [path, show(key)])
		if not found.is_empty():
			return found
	return ""


static func _same_kind(first: Variant, second: Variant) -> bool:
	if typeof(first) == typeof(second) or (_is_text(first) and _is_text(second)):
		return true
	# A native method's null is a null Object, not a Nil.
	return [first, second].all(
		func(value: Variant) -> bool: return typeof(value) in [TYPE_NIL, TYPE_OBJECT]
	)


static func _is_text(value: Variant) -> bool:
	return typeof(value) in [TYPE_STRING, TYPE_STRING_NAME]


static func _is_number(value: Variant) -> bool:
	return typeof(value) in [TYPE_INT, TYPE_FLOAT]


# The packed arrays follow Array in Variant.Type.
static func _is_list(value: Variant) -> bool:
	return typeof(value) >= TYPE_ARRAY
