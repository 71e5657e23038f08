class_name Offer
extends RefCounted
## Something for sale, in a shrine or among the upgrades.

var id: String
var icon: String
var title: String
var description: String
var price: int
## How many times it has been bought, and the most that it can be. Both are 0 if there is no limit.
var rank := 0
var ranks := 0
## Why it cannot be bought, whatever its price; empty if it can.
var obstacle := ""
var grant: Callable


func _init(its_id: String, its_icon: String, its_title: String, effect: Callable) -> void:
	id = its_id
	icon = its_icon
	title = its_title
	grant = effect


func is_complete() -> bool:
	return ranks > 0 and rank >= ranks
