@tool
extends RefCounted
## The dictionary that an UpgradeShop is saved as. It holds what that of a MetaProgresion holds,
## under the English keys that a migration would use.

const FORMAT := 1
const MAX_AMOUNT := (1 << 53) - 1
const AMOUNT := "a whole number from 0 to 9007199254740991"


static func is_number(value: Variant) -> bool:
	return value is int or (value is float and is_finite(value))


static func is_amount(value: Variant) -> bool:
	return is_number(value) and value >= 0 and value <= MAX_AMOUNT and value == int(value)


static func from_meta(meta: Dictionary) -> Dictionary:
	var paid := {}
	for id: String in meta.get("pagos", {}):
		paid[id] = []
		for payment: Dictionary in meta.pagos[id]:
			paid[id].append({"rank": payment.rango, "cost": payment.coste})
	return {
		"format": FORMAT,
		"currency": meta.fragmentos,
		"ranks": meta.mejoras,
		"paid": paid,
		"unpriced": meta.get("sin_precio", meta.mejoras.duplicate()),
		"records": meta.records,
	}


## Returns the problems. If there are any, nothing has changed.
static func restore(meta: MetaProgresion, saved: Variant) -> Array[String]:
	if saved is Dictionary and "fragmentos" in saved:
		return meta.de_dict(saved)
	var problems := _find_problems(saved)
	if problems:
		return problems
	var payments := {}
	for id: Variant in saved.get("paid", {}):
		payments[id] = []
		for payment: Dictionary in saved.paid[id]:
			payments[id].append({"rango": payment.rank, "coste": payment.cost})
	var converted := {
		"formato": 2,
		"fragmentos": saved.currency,
		"mejoras": saved.get("ranks", {}),
		"pagos": payments,
		"sin_precio": saved.get("unpriced", {}),
		"records": saved.get("records", {}),
	}
	return meta.de_dict(converted)


static func _find_problems(saved: Variant) -> Array[String]:
	# The wrong dictionary would otherwise pass as a new player, and wipe this one.
	if saved is not Dictionary or "currency" not in saved or not is_amount(saved.get("format")):
		return ['a saved shop is a dictionary with the keys "format" and "currency"']
	if saved.format > FORMAT:
		return ["the saved shop has format %d, from a newer Cripta" % saved.format]
	var problems: Array[String] = []
	if not is_amount(saved.currency):
		problems.append('"currency" must be ' + AMOUNT)
	for rule: Array in [
		["ranks", _is_rank, "a rank"],
		["unpriced", _is_rank, "a rank"],
		["paid", _is_payments, 'a list of dictionaries with a "rank" and a "cost"'],
		["records", func(_value: Variant) -> bool: return true, ""],
	]:
		var entries: Variant = saved.get(rule[0], {})
		if entries is not Dictionary:
			problems.append('"%s" must be a dictionary' % rule[0])
			continue
		for id: Variant in entries:
			if not rule[1].call(entries[id]):
				problems.append('"%s" in "%s" must be %s' % [id, rule[0], rule[2]])
	return problems


static func _is_rank(value: Variant) -> bool:
	return is_amount(value) and value < (1 << 32)


static func _is_payments(value: Variant) -> bool:
	return value is Array and value.all(_is_payment)


static func _is_payment(value: Variant) -> bool:
	if value is not Dictionary:
		return false
	return _is_rank(value.get("rank")) and value.rank > 0 and is_amount(value.get("cost"))
