class_name Offer
extends RefCounted
## Something for sale, in a shrine or among the upgrades, or a card of a choice.

var id: String
## The id of the item that it gives, and the `Gear.kind_of` that item. Both may be empty.
var item := ""
var kind := ""
var icon: String
var title: String
var description: String
## A few words on what kind of thing it is. They may be empty.
var note := ""
## The icons of the held items that give a status that it needs, or need one that it gives.
var partners: Array[String] = []
var price: int
## How many times it has been bought, and the most that it can be. Both are 0 if there is no limit.
var rank := 0
var ranks := 0
## Why it cannot be bought, whatever its price; empty if it can.
var obstacle := ""
var is_sold := false
var grant: Callable


func _init(its_id: String, its_icon: String, its_title: String, effect: Callable) -> void:
	id = its_id
	icon = its_icon
	title = its_title
	grant = effect


func mark_as_sold() -> void:
	is_sold = true
	obstacle = "Sold"


func is_complete() -> bool:
	return ranks > 0 and rank >= ranks
