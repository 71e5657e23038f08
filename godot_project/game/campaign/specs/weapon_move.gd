class_name WeaponMove
extends RefCounted
## What a weapon does when its button is pressed: the `meta.move` of a variant, or of the ability
## that is the plain weapon. Keys that are not named here are shared by all of its blows.

const OWN_KEYS: Array[String] = ["blows", "charged", "charge"]

## Its combo. If there are several blows, the last is heavy.
var blows: Array[Blow] = []
## The heavy blow that comes if the button was held for long enough. It may be null.
var charged: Blow
## Multiplies `WeaponSpec.charge_time`.
var charge := 1.0


func _init(data: Dictionary) -> void:
	var shared := data.duplicate()
	for key: String in OWN_KEYS:
		shared.erase(key)
	for blow: Dictionary in data.get("blows", [{}]):
		blows.append(Blow.new(blow.merged(shared)))
	blows[-1].is_heavy = blows.size() > 1
	charge = data.get("charge", 1.0)
	if "charged" in data:
		charged = Blow.new((data["charged"] as Dictionary).merged(shared))
		charged.is_heavy = true
